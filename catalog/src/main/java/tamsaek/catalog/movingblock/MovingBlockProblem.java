package tamsaek.catalog.movingblock;

import java.util.Arrays;
import java.util.stream.IntStream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.common.Traveller;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.shape.GridPattern;
import tamsaek.model.value.Arguments;

/** 블록 이동하기: how soon can a robot of two cells reach the far corner? */
public final class MovingBlockProblem extends Definition {
  public MovingBlockProblem() {
    super("let n: 5..100; board: int[n][n] of 0..1 wall 1");
    task(
        "On a square board, 1 is a wall. A robot covers the first two cells of the top row. In"
            + " a second it shifts one cell up, down, left or right, or turns 90 degrees about"
            + " either of its cells if the corner that it sweeps is empty too. Give the least"
            + " time until it covers the bottom right cell.",
        "정사각형 지도에서 1은 벽입니다. 두 칸짜리 로봇이 맨 윗줄의 첫 두 칸에서 출발합니다. 1초에 상하좌우로 한 칸 움직이거나, 한쪽 칸을 축으로 90도"
            + " 돕니다. 돌면서 스치는 칸도 비어 있어야 합니다. 오른쪽 아래 칸에 닿는 최소 시간을 구합니다.");
    idea(
        "Run a BFS whose state is the robot's top left cell and whether it lies or stands. It"
            + " can turn towards a side exactly when it could shift there, since both need the"
            + " same two cells empty.",
        "로봇의 왼쪽 위 칸과 가로·세로 방향을 상태로 삼아 BFS를 합니다. 옆으로 평행 이동할 때와 그쪽으로 회전할 때 비어 있어야 하는 두 칸이 같다는 점을"
            + " 이용합니다.");
    cost("O(n²) time and memory.", "시간과 메모리 모두 O(n²).");
    example("[[0,0,0,1,1],[0,0,0,1,0],[0,1,0,1,1],[1,1,0,0,1],[0,0,0,0,0]]", "7");
    Traveller robot = new Traveller(2, board -> new Solution().solution(board) > 0);
    promise(
        "The robot's first two cells must be empty, and it must be able to reach the goal.",
        "로봇이 출발하는 두 칸은 비어 있고, 목적지에 도착할 수 있어야 합니다.",
        robot::hasWay,
        (input, dice) -> robot.withWay(input, 0, dice));
    unit("{0} by {0}", "{0} by {0}", "{0}×{0}");
    tiny(5, 1);
    tinyOnlyIf(
        input -> Arrays.stream(input.get(0).asIntRows()).flatMapToInt(Arrays::stream).sum() >= 14);
    sharesParameterNames();
    family(
        "wide-corridors",
        "winding corridors just wide enough to turn in",
        "겨우 회전할 수 있는 너비의 구불구불한 통로",
        MovingBlockProblem::corridors);
    family(
        "one-track",
        "room for one wandering way alone",
        "이리저리 도는 길 하나만 뚫린 지도",
        (side, dice) -> robot.tracks(side, 1, 25, dice));
  }

  /** Stretches a maze so that its passages are two cells wide. */
  private static Arguments corridors(int side, Dice dice) {
    int[] source = IntStream.range(0, side).map(i -> i / 3 * 2 + i % 3 / 2).toArray();
    int small = source[side - 1] + 1;
    GridPattern.Walls walls =
        (dice.flip() ? GridPattern.MAZE : GridPattern.SERPENTINE).walls(small, small, dice);
    int[][] maze = walls.cells(small, small, 1, 0);
    return Arguments.of(
        Rows.of(side, row -> Arrays.stream(source).map(col -> maze[source[row]][col]).toArray()));
  }
}
