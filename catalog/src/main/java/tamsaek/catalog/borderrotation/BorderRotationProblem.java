package tamsaek.catalog.borderrotation;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 행렬 테두리 회전하기: which is the least number that each turn of a border moves? */
public final class BorderRotationProblem extends Definition {
  public BorderRotationProblem() {
    super(
        "rows: int of 2..100; columns: int of 2..100; queries: int[1..10_000][4] of (x1:"
            + " 1..rows-1, y1: 1..columns-1, x1+1..rows, y1+1..columns)");
    task(
        "A table holds 1, 2, 3 and so on, row by row. Each query [x1, y1, x2, y2] moves"
            + " the border of the rectangle from row x1, column y1 to row x2, column y2 one"
            + " cell clockwise. For each in turn, give the least number that moved.",
        "행렬에 1부터 차례로 한 행씩 수가 적혀 있습니다. [x1, y1, x2, y2]마다 x1행 y1열부터 x2행 y2열까지의 직사각형 테두리를 시계"
            + " 방향으로 한 칸 돌립니다. 회전마다 움직인 수의 최솟값을 구합니다.");
    idea(
        "Walk once round the border with a number in hand. At each cell put it down and"
            + " pick up the one that was there, noting the least.",
        "수 하나를 손에 들고 테두리를 한 바퀴 돕니다. 칸마다 들고 있던 수를 내려놓고 원래 있던 수를 집으면서 최솟값을 기록합니다.");
    cost(
        "O(rows + columns) time for each query, O(rows × columns) memory.",
        "회전마다 시간 O(rows + columns), 메모리 O(rows × columns).");
    example("6, 6, [[2,2,5,4],[3,3,6,6],[5,1,6,3]]", "[8,10,25]");
    example("3, 3, [[1,1,2,2],[1,2,2,3],[2,1,3,2],[2,2,3,3]]", "[1,1,5,3]");
    example("100, 97, [[1,1,100,97]]", "[1]");
    unit("{0} rotation", "{0} rotations", "회전 {0}번");
    declaredUpTo(200);
    family(
        "wide-borders",
        "many long borders in a large table",
        "큰 행렬에서 긴 테두리를 여러 번 돌리는 경우",
        1,
        10_000,
        (size, dice) ->
            Arguments.of(Value.of(100), Value.of(100), Rows.of(size, i -> wideBorder(dice))));
  }

  private static int[] wideBorder(Dice dice) {
    return new int[] {
      dice.between(1, 50), dice.between(1, 50), dice.between(51, 100), dice.between(51, 100)
    };
  }
}
