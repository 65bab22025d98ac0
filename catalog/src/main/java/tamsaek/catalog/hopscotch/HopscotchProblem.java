package tamsaek.catalog.hopscotch;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 땅따먹기: what is the best score down four columns, never twice in one? */
public final class HopscotchProblem extends Definition {

  public HopscotchProblem() {
    super("land: int[1..100_000][4] of 1..100");
    task(
        "Step on one of the four cells in each row, from top to bottom, never in the same"
            + " column twice in a row. Give the largest sum of their scores.",
        "위에서부터 행마다 네 칸 중 하나를 밟되, 같은 열을 연달아 밟을 수는 없습니다. 밟은 칸의 점수 합의 최댓값을 구합니다.");
    idea(
        "For each column, keep the best score of a path that ends there. A cell's best is"
            + " its own score plus the best of the other three columns in the row above.",
        "열마다 그 칸에서 끝나는 경로의 최고 점수를 기억합니다. 한 칸의 최고 점수는 윗행의 다른 세 열 중 최댓값에 자기 점수를 더한 것입니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("[[1,2,3,5],[5,6,7,8],[4,3,2,1]]", "16");
    unit("{0} row", "{0} rows", "{0}행");
    tiny(5, 100);
    sharesParameterNames();
    scoresSpeed();
    declaredUpTo(2000);
    family(
        "one-rich-column",
        "one column that is the best in most rows",
        "대부분의 행에서 같은 열의 점수가 가장 높은 땅",
        1,
        100_000,
        (size, dice) -> {
          int rich = dice.below(4);
          int[][] land = new int[size][];
          for (int row = 0; row < size; row++) {
            land[row] = dice.numbers(4, 1, 80);
            land[row][rich] = dice.between(60, 100);
          }
          return Arguments.of(Value.of(land));
        });
  }
}
