package tamsaek.app.check;

/** A problem that is not in the catalogue: the largest of some numbers. */
final class LargestCode {
  static final String NUMBERS = "xs: int[1..9] of 0..99";
  static final String LARGEST = "def solution(xs):\n    return max(xs)\n";

  /** Right only where the largest comes last. */
  static final String LAST = "def solution(xs):\n    return xs[-1]\n";

  private LargestCode() {}
}
