package tamsaek.catalog.integertriangle;

import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 정수 삼각형: what is the largest sum on a way from the top to the bottom? */
public final class IntegerTriangleProblem extends Definition {
  public IntegerTriangleProblem() {
    super("triangle: int[1..500][1..500] of 0..9999 ragged");
    task(
        "Walk from the top of a triangle of numbers to its bottom row, each step down to"
            + " the left or to the right. Give the largest sum of the numbers on the way.",
        "숫자 삼각형의 꼭대기에서 맨 아래 줄까지, 왼쪽 아래나 오른쪽 아래로 한 칸씩 내려갑니다. 지나간 숫자의 합의 최댓값을 구합니다.");
    idea(
        "The best sum from a cell is its number plus the better of the two cells below it."
            + " Work from the bottom row up, and the edges need no special case.",
        "한 칸에서 얻는 최대 합은 그 칸의 수에 아래 두 칸의 최대 합 중 큰 쪽을 더한 값입니다. 맨 아래 줄부터 올라오면 가장자리를 따로 처리하지"
            + " 않아도 됩니다.");
    cost("O(n²) time and O(n) memory, for n rows.", "높이가 n일 때 시간 O(n²), 메모리 O(n).");
    example("[[7],[3,8],[8,1,0],[2,7,4,4],[4,5,2,6,5]]", "30");
    promise(
        "The first row must hold one number, and each row one more than the last.",
        "첫 줄에는 수가 하나 있고, 한 줄 내려갈 때마다 하나씩 늘어야 합니다.",
        input -> isTriangle(input.get(0).asList()),
        (input, dice) -> {
          int[][] rows = input.get(0).asIntRows();
          return triangle(rows.length, (row, col) -> rows[row][col % rows[row].length]);
        });
    unit("{0} row", "{0} rows", "{0}줄", 0);
    tiny(6, 9999);
    scoresSpeed();
    declaredUpTo(100);
    family(
        "tall",
        "a tall triangle of random numbers",
        "무작위 수로 채운 높은 삼각형",
        1,
        500,
        (size, dice) -> triangle(size, (row, col) -> dice.between(0, 9999)));
    family(
        "rich-edges",
        "the largest numbers lie along the edges",
        "큰 수가 가장자리에 놓인 삼각형",
        1,
        500,
        (size, dice) ->
            triangle(
                size, (row, col) -> dice.between(1, 99) + (col == 0 || col == row ? 9900 : 0)));
    move(
        input -> {
          int[][] rows = input.get(0).asIntRows();
          return IntStream.of(0, 1)
              .mapToObj(side -> triangle(rows.length - 1, (row, col) -> rows[row + 1][col + side]));
        });
  }

  private static boolean isTriangle(List<Value> rows) {
    return IntStream.range(0, rows.size()).allMatch(i -> rows.get(i).asSequence().size() == i + 1);
  }

  private static Arguments triangle(int height, IntBinaryOperator cell) {
    return Arguments.of(
        Rows.of(
            height,
            row -> IntStream.rangeClosed(0, row).map(col -> cell.applyAsInt(row, col)).toArray()));
  }
}
