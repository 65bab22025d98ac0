package tamsaek.catalog.squareslice;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** n^2 배열 자르기: what does a stretch of a huge, flattened table hold? */
public final class SquareSliceProblem extends Definition {
  public SquareSliceProblem() {
    super("n: int of 1..1e7; left: long of 0..n*n-1; right: long of left..n*n-1");
    task(
        "For i from 1 to n, the empty cells among the first i rows and columns of an n by"
            + " n table are filled with i. The rows are then joined into one array. Give its"
            + " items from index left to index right.",
        "n×n 표에서 i = 1부터 n까지, 1행 1열부터 i행 i열까지의 빈칸을 i로 채웁니다. 행을 차례로 이어 붙인 배열의"
            + " left번부터 right번까지를 구합니다.");
    idea(
        "The table is too large to build. Index i lies in row i / n and column i % n, and"
            + " holds the greater of the two, plus one. The indices need 64 bits.",
        "표가 너무 커서 만들 수 없습니다. 인덱스 i는 i / n행, i % n열이고 값은 둘 중 큰 수에 1을 더한 것입니다."
            + " 인덱스에는 64비트 정수가 필요합니다.");
    cost("O(right - left) time and memory.", "시간과 메모리 모두 O(right - left).");
    example("3, 2, 5", "[3,2,2,3]");
    example("4, 7, 14", "[4,3,3,3,4,4,4,4]");
    promise(
        "right - left is less than 100,000.",
        "right - left는 100,000보다 작아야 합니다.",
        input -> {
          long left = input.get(1).asLong();
          return input.with(2, Value.of(Math.min(input.get(2).asLong(), left + 99_999)));
        });
    // Beyond this nearly every random slice is 100,000 long, which makes each case dear.
    declaredUpTo(3);
    family(
        "short-slice",
        "a short slice at a row's end, on the diagonal or anywhere",
        "행의 끝이나 대각선 등에 걸친 짧은 구간",
        1,
        14,
        (digits, dice) -> slice(digits, dice.between(0, 12), dice));
    family(
        "long-slice",
        "a long slice",
        "긴 구간",
        1,
        14,
        (digits, dice) -> slice(digits, (int) Math.min(99_999, Math.pow(2.3, digits)), dice));
    clutter(input -> input.get(2).asLong() - input.get(1).asLong());
    move(SquareSliceProblem::earlier);
    slowCodeAccepted(
        "The site accepts solutions that build whole rows of up to 10,000,000 numbers.",
        "사이트에서는 길이가 최대 1,000만인 행을 통째로 만드는 풀이도 통과합니다.");
  }

  /** Moves the whole slice towards the start, by all of the way, half of it, and so on. */
  private static Stream<Arguments> earlier(Arguments input) {
    long left = input.get(1).asLong();
    return LongStream.iterate(left, step -> step > 0, step -> step / 2)
        .mapToObj(
            step ->
                input
                    .with(1, Value.of(left - step))
                    .with(2, Value.of(input.get(2).asLong() - step)));
  }

  private static Arguments slice(int digits, int span, Dice dice) {
    long largest = (long) Math.pow(10, digits / 2.0);
    long n = dice.percent(20) ? largest : dice.between(largest / 3, largest);
    long row = dice.percent(30) ? dice.below(2) * (n - 1) : dice.between(0, n - 1);
    long column = dice.pick(List.of(0L, row, n - 1, dice.between(0, n - 1)));
    long left = Math.max(0, row * n + column - dice.between(0, span));
    return Arguments.of(Value.of(n), Value.of(left), Value.of(Math.min(n * n - 1, left + span)));
  }
}
