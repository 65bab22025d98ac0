package tamsaek.catalog.returntobase;

import java.util.Arrays;
import tamsaek.catalog.common.Chains;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 부대복귀: how far is each soldier from the base? */
public final class ReturnToBaseProblem extends Definition {
  public ReturnToBaseProblem() {
    super(
        "n: int of 3..100_000; roads: int[2..500_000][2] of 1..n graph; sources: int[1..500]"
            + " of 1..n distinct; destination: int of 1..n");
    task(
        "Two-way roads join n regions, and each takes 1 to travel. For each region in sources,"
            + " in that order, give the least time to destination, or -1 if there is no way.",
        "n개 지역이 양방향 길로 이어져 있고, 길 하나를 지나는 데 1이 걸립니다. sources의 각 지역에서 destination까지 가는 최단 시간을"
            + " 순서대로 구합니다. 갈 수 없으면 -1입니다.");
    idea(
        "Roads go both ways, so one BFS from the destination gives every region's distance at"
            + " once.",
        "길이 양방향이므로 destination에서 BFS를 한 번만 하면 모든 지역까지의 거리를 한꺼번에 얻습니다.");
    cost("O(n + roads) time and memory.", "시간과 메모리 모두 O(n + 길의 수).");
    example("3, [[1,2],[2,3]], [2,3], 1", "[1,2]");
    example("5, [[1,2],[1,4],[2,4],[2,5],[4,5]], [1,3,5], 5", "[2,-1,0]");
    unit("{0} region", "{0} regions", "지역 {0}개");
    tiny(5, 5);
    declaredUpTo(1000);
    family(
        "one-long-road", "all the regions in one line", "모든 지역이 한 줄로 이어진 지도", 3, 100_000, map(0));
    family("many-roads", "five roads for each region", "길이 지역 수의 다섯 배인 지도", 3, 100_000, map(4));
  }

  private static Family.Generator map(int shortCutsEach) {
    return (n, dice) ->
        Arguments.of(
            Value.of(n),
            Value.of(Chains.withShortCuts(n, shortCutsEach * n, dice)),
            Value.of(Arrays.stream(dice.permutation(n)).limit(500).map(i -> i + 1).toArray()),
            Value.of(dice.between(1, n)));
  }
}
