package tamsaek.catalog.waytoschool;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 등굣길: how many shortest ways avoid the puddles? */
public final class WayToSchoolProblem extends Definition {
  public WayToSchoolProblem() {
    super(
        "m: int of 1..100 size; n: int of 1..100 size; puddles: int[0..10][2] of (1..m,"
            + " 1..n) distinct");
    task(
        "On a grid m wide and n high, walk only right and down from home at (1, 1) to"
            + " school at (m, n), avoiding the puddles, each given as [x, y]. Count the ways,"
            + " modulo 1,000,000,007.",
        "가로 m, 세로 n인 격자에서 집 (1, 1)부터 학교 (m, n)까지 오른쪽과 아래쪽으로만 이동합니다. [x, y]로 주어지는 웅덩이를 피하는"
            + " 경로의 수를 1,000,000,007로 나눈 나머지를 구합니다.");
    idea(
        "The ways to a cell are those to the cell on its left plus those to the cell"
            + " above, and none lead to a puddle. Take the remainder after each sum.",
        "한 칸에 이르는 경로 수는 왼쪽 칸과 위쪽 칸의 경로 수의 합이고, 웅덩이에서는 0입니다. 더할 때마다 나머지를 구합니다.");
    cost("O(mn) time and memory.", "시간과 메모리 O(mn).");
    example("4, 3, [[2,2]]", "4");
    promise(
        "m and n must not both be 1.",
        "m과 n이 모두 1일 수는 없습니다.",
        input -> input.get(0).asInt() * input.get(1).asInt() > 1,
        (input, dice) -> input.with(dice.below(2), Value.of(2)));
    promise(
        "Neither home nor school may be a puddle.",
        "집과 학교는 물에 잠기지 않아야 합니다.",
        input -> {
          List<Value> puddles = new ArrayList<>(input.get(2).asList());
          puddles.removeAll(
              List.of(Value.of(new int[] {1, 1}), Value.of(input.values().subList(0, 2))));
          return input.with(2, Value.of(puddles));
        });
    unit(
        "{0} cell a side",
        "{0} cells a side",
        "한 변 {0}칸",
        input -> Math.max(input.get(0).asInt(), input.get(1).asInt()),
        100);
    tiny(5, 5);
    scoresSpeed();
    variation(
        "wet-borders", "puddles along the borders", "가장자리에 놓인 웅덩이", WayToSchoolProblem::wetBorders);
  }

  private static Arguments wetBorders(Arguments input, Dice dice) {
    int[][] puddles = input.get(2).asIntRows();
    for (int[] puddle : puddles) {
      int axis = dice.below(2);
      puddle[axis] = dice.oneOf(1, input.get(axis).asInt());
    }
    return input.with(2, Value.of(Arrays.stream(puddles).map(Value::of).distinct().toList()));
  }
}
