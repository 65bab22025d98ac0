package tamsaek.catalog.lightcycles;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;

/** 빛의 경로 사이클: how long is each loop that a ray can travel? */
public final class LightCyclesProblem extends Definition {
  public LightCyclesProblem() {
    super("let width: 1..500; grid: string(width)[1..500] of \"SLR\"");
    task(
        "A ray goes straight through a cell marked S, turns left at L and turns right at R."
            + " When it leaves the grid, it comes back at the opposite edge. Give the lengths of"
            + " all the cycles that a ray can travel, in ascending order.",
        "빛은 S 칸에서 직진하고, L 칸에서 좌회전, R 칸에서 우회전합니다. 격자 밖으로 나가면 반대쪽 끝으로 들어옵니다. 빛이 돌 수 있는 모든 사이클의"
            + " 길이를 오름차순으로 구합니다.");
    idea(
        "A state is a cell and a direction. Each state has one next state and one previous, so"
            + " it lies on exactly one cycle. Follow the ray from each state not yet visited, in"
            + " a loop: a cycle may be a million steps long.",
        "상태는 (칸, 방향)입니다. 상태마다 다음 상태와 이전 상태가 하나씩이므로 정확히 한 사이클에 속합니다. 방문하지 않은 상태마다 빛을 따라가되, 길이가"
            + " 100만에 이를 수 있으니 재귀 대신 반복문을 씁니다.");
    cost(
        "O(rows × columns) time and memory, and a sort of the lengths.",
        "시간과 메모리 모두 O(행 × 열)이고, 길이를 정렬하는 시간이 더 듭니다.");
    example("[\"SL\",\"LR\"]", "[16]");
    example("[\"S\"]", "[1,1,1,1]");
    example("[\"R\",\"R\"]", "[4,4]");
    unit("side {0}", "side {0}", "긴 변 {0}칸");
    tiny(4, 1);
    sharesParameterNames();
    declaredUpTo(60);
    family("long-cycles", "a few very long cycles", "아주 긴 사이클 몇 개", 1, 500, square("SLR"));
    family(
        "short-cycles",
        "very many short cycles",
        "아주 많은 짧은 사이클",
        1,
        500,
        square("R".repeat(20) + "L"));
  }

  private static Family.Generator square(String letters) {
    return (side, dice) -> Arguments.of(Rows.ofText(side, row -> dice.word(side, letters)));
  }
}
