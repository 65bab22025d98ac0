package tamsaek.catalog.racetrack;

import tamsaek.catalog.common.Traveller;
import tamsaek.catalog.definition.Definition;

/** 경주로 건설: what does the cheapest road cost, when each corner costs extra? */
public final class RaceTrackProblem extends Definition {
  public RaceTrackProblem() {
    super("let n: 3..25; board: int[n][n] of 0..1 wall 1");
    task(
        "On a square board, 0 is empty and 1 is a wall. Build a road from the top left cell to the"
            + " bottom right one. Each step up, down, left or right costs 100, and each corner 500"
            + " more. Give the least cost.",
        "정사각형 도면에서 0은 빈칸, 1은 벽입니다. 왼쪽 위 칸에서 오른쪽 아래 칸까지 도로를 놓습니다. 상하좌우로 한 칸을 잇는 직선 도로는"
            + " 100원이고, 코너마다 500원이 더 듭니다. 최소 비용을 구합니다.");
    idea(
        "The cost of the next step depends on the way that the car faces, so a state is a cell and"
            + " a direction. Steps differ in cost, so take the cheapest state first (Dijkstra).",
        "다음 칸의 비용은 지금 향한 방향에 따라 달라지므로 상태는 (칸, 방향)입니다. 이동마다 비용이 다르니 가장 싼 상태부터"
            + " 꺼내는 다익스트라로 탐색합니다.");
    cost("O(n² log n) time, O(n²) memory.", "시간 O(n² log n), 메모리 O(n²).");
    example("[[0,0,0],[0,0,0],[0,0,0]]", "900");
    example(
        "[[0,0,0,0,0,0,0,1],[0,0,0,0,0,0,0,0],[0,0,0,0,0,1,0,0],[0,0,0,0,1,0,0,0],"
            + "[0,0,0,1,0,0,0,1],[0,0,1,0,0,0,1,0],[0,1,0,0,0,1,0,0],[1,0,0,0,0,0,0,0]]",
        "3800");
    example("[[0,0,1,0],[0,0,0,0],[0,1,0,1],[1,0,0,0]]", "2100");
    example(
        "[[0,0,0,0,0,0],[0,1,1,1,1,0],[0,0,1,0,0,0],[1,0,0,1,0,1],[0,1,0,0,0,1],[0,0,0,0,0,0]]",
        "3200");
    Traveller car = new Traveller(1, board -> new Solution().solution(board) > 0);
    promise(
        "Some road must lead from the top left cell to the bottom right one, both empty.",
        "왼쪽 위 칸과 오른쪽 아래 칸은 비어 있고, 둘을 잇는 길이 있어야 합니다.",
        car::hasWay,
        (input, dice) -> car.withWay(input, 20, dice));
    unit("{0} by {0}", "{0} by {0}", "{0}×{0}");
    tiny(4, 1);
    sharesParameterNames();
    // Where two roads meet, the dearer one may be the one that faces the right way.
    family(
        "crossing-roads",
        "a few narrow roads that cross",
        "좁은 길 몇 개가 서로 만나는 도면",
        (side, dice) -> car.tracks(side, dice.between(2, 3), 20, dice));
  }
}
