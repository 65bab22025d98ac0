package tamsaek.catalog.delivery;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 배달: how many villages are within K hours of village 1? */
public final class DeliveryProblem extends Definition {
  public DeliveryProblem() {
    super(
        "N: int of 2..50; road: int[1..2000][3] of (1..N, 1..N, 1..10_000) connected"
            + " parallel; K: int of 1..500_000");
    task(
        "Each road [a, b, c] joins two villages both ways and takes c hours. Several may"
            + " join the same two. Count the villages within K hours of village 1, itself"
            + " included.",
        "도로 [a, b, c]는 두 마을을 양방향으로 잇고 c시간이 걸리며, 같은 두 마을 사이에 여러 개 있을 수 있습니다. 1번 마을에서 K시간 안에"
            + " 갈 수 있는 마을의 수를 1번 마을까지 포함해 구합니다.");
    idea(
        "Roads differ in length, so the first way found to a village need not be the"
            + " quickest. Always go on from the nearest village that is not yet settled"
            + " (Dijkstra).",
        "도로마다 걸리는 시간이 달라서 먼저 찾은 길이 가장 빠르다는 보장이 없습니다. 아직 확정하지 않은 마을 중 가장 가까운 곳부터 확정하는"
            + " 다익스트라로 탐색합니다.");
    cost("O(m log m) time and O(m) memory, for m roads.", "도로가 m개일 때 시간 O(m log m), 메모리 O(m).");
    example("5, [[1,2,1],[2,3,3],[5,2,2],[1,4,2],[5,3,1],[5,4,2]], 3", "4");
    example("6, [[1,2,1],[1,3,2],[2,3,2],[3,4,3],[3,5,2],[3,5,3],[5,6,1]], 4", "4");
    promise(
        "No road may be listed twice.",
        "같은 도로가 두 번 주어질 수 없습니다.",
        input -> input.with(1, Value.of(differentRoads(input))));
    unit("{0} village", "{0} villages", "마을 {0}개");
    tiny(4, 10);
    variation(
        "just-in-time",
        "a village exactly K hours away, or one hour more",
        "정확히 K시간 또는 K + 1시간 걸리는 마을이 있는 경우",
        (input, dice) -> {
          int villages = input.get(0).asInt();
          int[] hours = Solution.hours(villages, input.get(1).asIntRows());
          return input.with(
              2, Value.of(Math.max(1, hours[dice.between(2, villages)] - dice.oneOf(0, 0, 1))));
        });
  }

  private static List<Value> differentRoads(Arguments input) {
    Map<Integer, Value> roads = new LinkedHashMap<>();
    for (Value row : input.get(1).asList()) {
      int[] road = row.asInts();
      roads.putIfAbsent(
          (road[2] * 51 + Math.min(road[0], road[1])) * 51 + Math.max(road[0], road[1]), row);
    }
    return List.copyOf(roads.values());
  }
}
