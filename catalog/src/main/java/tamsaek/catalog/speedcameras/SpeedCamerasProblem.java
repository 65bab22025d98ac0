package tamsaek.catalog.speedcameras;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 단속카메라: how few cameras does it take for every car to pass one? */
public final class SpeedCamerasProblem extends Definition {
  public SpeedCamerasProblem() {
    super("routes: int[1..10_000][2] of (entry: -30_000..30_000, entry..30_000)");
    task(
        "Each car drives along a motorway from its entry to its exit. Give the fewest"
            + " cameras such that every car passes one. A camera at either end of a route"
            + " counts.",
        "차량마다 고속도로의 진입 지점과 진출 지점이 주어집니다. 모든 차량이 카메라를 한 번은 만나게 하는 카메라 수의 최솟값을 구합니다. 구간의 양"
            + " 끝에 있는 카메라도 만난 것으로 칩니다.");
    idea(
        "Sort the cars by exit. The first car that has met no camera needs one, and its"
            + " exit is the place that catches the most later cars.",
        "진출 지점 순으로 정렬합니다. 아직 카메라를 만나지 못한 첫 차량의 진출 지점에 카메라를 두면 뒤의 차량을 가장 많이 잡을 수 있습니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[[-20,-15],[-14,-5],[-18,-13],[-5,-3]]", "2");
    unit("{0} car", "{0} cars", "차량 {0}대");
    scoresSpeed();
    declaredUpTo(1000);
    slowCodeAccepted(
        "The site accepts solutions that compare every camera with every car.",
        "사이트에서는 카메라마다 모든 차량을 확인하는 풀이도 통과합니다.",
        "short-routes");
    family(
        "short-routes",
        "short routes that often just touch",
        "끝이 자주 맞닿는 짧은 구간",
        1,
        10_000,
        (size, dice) -> routes(size, dice.oneOf(size, 2 * size), 1, 4, dice));
    family(
        "long-routes",
        "long routes that overlap",
        "서로 겹치는 긴 구간",
        1,
        10_000,
        (size, dice) -> routes(size, 15_000, 10_000, 30_000, dice));
  }

  /** Routes whose middles lie within {@code reach} of 0. */
  private static Arguments routes(int size, int reach, int shortest, int longest, Dice dice) {
    int[][] routes = new int[size][];
    for (int i = 0; i < size; i++) {
      int length = dice.between(shortest, longest);
      int entry = dice.between(-reach, reach) - length / 2;
      routes[i] = new int[] {entry, entry + length};
    }
    return Arguments.of(Value.of(routes));
  }
}
