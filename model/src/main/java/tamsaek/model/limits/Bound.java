package tamsaek.model.limits;

import java.math.BigInteger;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One end of a range: a number, or a term plus a number, such as {@code n-1} or {@code n*n-1}.
 *
 * @param term null for a plain number
 */
public record Bound(@Nullable Formula term, long offset) {
  /** The missing end of {@code [2..]}. */
  static final Bound OPEN = of(Long.MAX_VALUE);

  private static final BigInteger MOST = BigInteger.valueOf(Long.MAX_VALUE);
  private static final BigInteger LEAST = BigInteger.valueOf(Long.MIN_VALUE);

  static Bound of(long number) {
    return new Bound(null, number);
  }

  static Bound of(String name) {
    return new Bound(new Formula.Name(name), 0);
  }

  /** Returns the name that the term is, or else its text, which is no variable's name. */
  public @Nullable String name() {
    if (term instanceof Formula.Name plain) {
      return plain.name();
    }
    return term == null ? null : term.text(UnaryOperator.identity());
  }

  public Stream<String> names() {
    return term == null ? Stream.of() : term.names();
  }

  boolean isArithmetic() {
    return term instanceof Formula.Operation;
  }

  Bound plus(long more) {
    return new Bound(term, offset + more);
  }

  /** Returns the value where the names stand for these numbers, stopping at the 64-bit ends. */
  public long in(Map<String, Long> scope) {
    if (offset == 0 && term instanceof Formula.Name plain) { // As for each end of each edge.
      return scope.getOrDefault(plain.name(), 0L);
    }
    return term == null ? offset : offsetFrom(term.in(scope));
  }

  /** Returns the least value, where each name may be anything between its two. */
  long lowest(Map<String, Long> least, Map<String, Long> greatest) {
    return term == null ? offset : offsetFrom(term.ends(least, greatest).get(0));
  }

  long highest(Map<String, Long> least, Map<String, Long> greatest) {
    return term == null ? offset : offsetFrom(term.ends(least, greatest).get(1));
  }

  private long offsetFrom(BigInteger value) {
    return value.add(BigInteger.valueOf(offset)).min(MOST).max(LEAST).longValue();
  }

  String text(UnaryOperator<String> naming) {
    if (term == null) {
      return Long.toString(offset);
    }
    return term.text(naming) + (offset > 0 ? "+" : "") + (offset == 0 ? "" : offset);
  }

  @Override
  public String toString() {
    return text(UnaryOperator.identity());
  }
}
