package tamsaek.catalog.quadcompression;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 쿼드압축 후 개수 세기: how many zeros and ones are left in a quadtree? */
public final class QuadCompressionProblem extends Definition {
  public QuadCompressionProblem() {
    super("let n: 1..1024; arr: int[n][n] of 0..1");
    task(
        "A square of zeros and ones is compressed: if all its cells are equal, it becomes"
            + " that one number, and otherwise each of its four quarters is compressed in the"
            + " same way. Count the zeros and the ones that are left.",
        "0과 1로 된 정사각형을 압축합니다. 모든 칸이 같으면 그 수 하나로 줄이고, 아니면 넷으로 똑같이 나눠 각각을 같은"
            + " 방법으로 압축합니다. 남는 0의 개수와 1의 개수를 구합니다.");
    idea(
        "Write a recursive function of a square's corner and side. It counts one if the"
            + " square is uniform, as a single cell always is, and otherwise calls itself on"
            + " the quarters.",
        "정사각형의 꼭짓점과 변의 길이를 받는 재귀 함수를 만듭니다. 모든 칸이 같으면 하나를 세고(한 칸짜리는 항상"
            + " 그렇습니다), 아니면 네 조각에 대해 다시 호출합니다.");
    cost(
        "O(n² log n) time for a side of n, O(log n) memory.",
        "한 변이 n일 때 시간 O(n² log n), 메모리 O(log n).");
    example("[[1,1,0,0],[1,0,0,0],[1,0,0,1],[1,1,1,1]]", "[4,9]");
    example(
        "[[1,1,1,1,1,1,1,1],[0,1,1,1,1,1,1,1],[0,0,0,0,1,1,1,1],[0,1,0,0,1,1,1,1],"
            + "[0,0,0,0,0,0,1,1],[0,0,0,0,0,0,0,1],[0,0,0,0,1,0,0,1],[0,0,0,0,1,1,1,1]]",
        "[10,15]");
    promise(
        "The side of the square is a power of two.",
        "한 변의 길이는 2의 거듭제곱이어야 합니다.",
        input -> Integer.bitCount(input.get(0).asList().size()) == 1,
        (input, dice) -> sampled(input, Integer.highestOneBit(input.get(0).asList().size()), 0, 1));
    unit("{0} by {0}", "{0} by {0}", "{0}×{0}");
    sharesParameterNames();
    declaredUpTo(32);
    family(
        "patches",
        "uniform squares of all sizes",
        "같은 수로 채운 크고 작은 정사각형",
        1,
        1024,
        (size, dice) -> {
          int side = Integer.highestOneBit(size);
          int[][] cells = new int[side][side];
          paint(cells, 0, 0, side, dice.oneOf(50, 80, 100), dice);
          return Arguments.of(Value.of(cells));
        });
    move(
        input -> {
          int half = input.get(0).asList().size() / 2;
          return Stream.concat(
              IntStream.range(0, 4).mapToObj(quarter -> sampled(input, half, quarter, 1)),
              Stream.of(sampled(input, half, 0, 2)));
        });
  }

  private static void paint(
      int[][] cells, int top, int left, int side, int splitPercent, Dice dice) {
    if (side > 1 && (side > 128 || dice.percent(splitPercent))) {
      int half = side / 2;
      for (int quarter = 0; quarter < 4; quarter++) {
        paint(cells, top + quarter / 2 * half, left + quarter % 2 * half, half, splitPercent, dice);
      }
    } else if (dice.flip()) {
      Arrays.stream(cells, top, top + side).forEach(row -> Arrays.fill(row, left, left + side, 1));
    }
  }

  /** Returns a smaller square: one of the quarters or, with a step of 2, every other cell. */
  private static Arguments sampled(Arguments input, int side, int quarter, int step) {
    int[][] cells = input.get(0).asIntRows();
    int[][] part = new int[side][side];
    for (int i = 0; i < side; i++) {
      int[] row = cells[quarter / 2 * side + i * step];
      Arrays.setAll(part[i], j -> row[quarter % 2 * side + j * step]);
    }
    return Arguments.of(Value.of(part));
  }
}
