package tamsaek.catalog.oildrilling;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.shape.GridPattern;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 석유 시추: which column passes through the most oil? */
public final class OilDrillingProblem extends Definition {
  public OilDrillingProblem() {
    super("land: int[1..500][1..500] of 0..1");
    task(
        "In a cross-section of the ground, 1 is oil. Oil that touches up, down, left or right"
            + " is one pool. A pipe goes down one whole column, and draws all of every pool that"
            + " it passes through. Give the most cells of oil that one pipe can draw.",
        "땅의 단면에서 1은 석유이고, 상하좌우로 이어진 석유는 한 덩어리입니다. 시추관은 열 하나를 끝까지 뚫으며, 지나는 덩어리의 석유를 모두 뽑습니다."
            + " 시추관 하나로 뽑을 수 있는 최대 석유량을 구합니다.");
    idea(
        "Flood each pool once, not once for each column. A pool covers every column from its"
            + " leftmost to its rightmost, so add its size to each of those.",
        "열마다 다시 탐색하지 말고 덩어리마다 한 번만 탐색합니다. 덩어리는 가장 왼쪽 열부터 가장 오른쪽 열까지 빠짐없이 걸쳐 있으므로, 그 열들에 크기를 더해"
            + " 둡니다.");
    cost("O(rows × columns) time and memory.", "시간과 메모리 모두 O(행 × 열).");
    example(
        "[[0,0,0,1,1,1,0,0],[0,0,0,0,1,1,0,0],[1,1,0,0,0,1,1,0],[1,1,1,0,0,0,0,0],"
            + "[1,1,1,0,0,0,1,1]]",
        "9");
    example(
        "[[1,0,1,0,1,1],[1,0,1,0,0,0],[1,0,1,0,0,1],[1,0,0,1,0,0],[1,0,0,1,0,1],[1,0,0,0,0,0],"
            + "[1,1,1,1,1,1]]",
        "16");
    unit("side {0}", "side {0}", "긴 변 {0}칸");
    tiny(4, 1);
    sharesParameterNames();
    scoresSpeed();
    declaredUpTo(100);
    family(
        "one-great-pool",
        "one pool under all the columns",
        "모든 열에 걸친 큰 덩어리 하나",
        1,
        500,
        field(GridPattern.FEW_WALLS));
    family(
        "many-pools",
        "many pools of all sizes",
        "크고 작은 덩어리가 많은 땅",
        1,
        500,
        field(GridPattern.MANY_WALLS));
  }

  private static Family.Generator field(GridPattern pattern) {
    return (side, dice) ->
        Arguments.of(Value.of(pattern.walls(side, side, dice).cells(side, side, 0, 1)));
  }
}
