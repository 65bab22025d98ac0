package tamsaek.catalog.hikingcourse;

import java.util.Arrays;
import java.util.BitSet;
import tamsaek.catalog.common.Chains;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 등산코스 정하기: which summit has the course whose longest path is shortest? */
public final class HikingCourseProblem extends Definition {
  public HikingCourseProblem() {
    super(
        "n: int of 2..50_000; paths: int[n-1..200_000][3] of (1..n, 1..n, 1..10_000_000)"
            + " connected ordered; gates: int[1..n] of 1..n distinct; summits: int[1..n] of 1..n"
            + " distinct");
    task(
        "Two-way paths [i, j, time] join n points. A course leaves a gate, visits one summit"
            + " and returns to the same gate, with no other gate or summit on the way. Its"
            + " intensity is its longest path. Give [summit, intensity] for the least intensity,"
            + " and the lowest summit on a tie.",
        "n개 지점이 양방향 등산로 [i, j, 시간]으로 이어져 있습니다. 코스는 출입구에서 출발해 산봉우리 하나에 들렀다가 같은 출입구로 돌아오며, 도중에"
            + " 다른 출입구나 산봉우리를 지나지 않습니다. 코스에서 가장 오래 걸리는 등산로의 시간이 intensity입니다. 이 값이 가장 작은 코스의"
            + " [산봉우리, intensity]를 구하고, 같으면 번호가 낮은 산봉우리를 고릅니다.");
    idea(
        "The way down can be the way up, so only the climb matters. Run Dijkstra from all the"
            + " gates at once, taking the larger of two times in place of their sum, and never"
            + " go on from a summit.",
        "올라간 길로 내려오면 되므로 올라가는 길만 봅니다. 모든 출입구에서 동시에 다익스트라를 시작하되 시간을 더하는 대신 최댓값을 취하고, 산봉우리에서는 더"
            + " 나아가지 않습니다.");
    cost("O(paths × log n) time, O(n + paths) memory.", "시간 O(등산로 수 × log n), 메모리 O(n + 등산로 수).");
    example(
        "6, [[1,2,3],[2,3,5],[2,4,2],[2,5,4],[3,4,4],[4,5,3],[4,6,1],[5,6,1]], [1,3], [5]",
        "[5,3]");
    example("7, [[1,4,4],[1,6,1],[1,7,3],[2,5,2],[3,7,4],[5,6,6]], [1], [2,3,4]", "[3,4]");
    example("7, [[1,2,5],[1,4,1],[2,3,1],[2,6,7],[4,5,1],[5,6,1],[6,7,1]], [3,7], [1,5]", "[5,1]");
    example("5, [[1,3,10],[1,4,20],[2,3,4],[2,4,6],[3,5,20],[4,5,6]], [1,2], [5]", "[5,6]");
    promise(
        "No point may be both a gate and a summit.",
        "출입구이면서 산봉우리인 지점은 없어야 합니다.",
        input -> !points(input, 2).intersects(points(input, 3)),
        HikingCourseProblem::apart);
    unit("{0} point", "{0} points", "지점 {0}개");
    tiny(5, 10_000_000);
    declaredUpTo(1000);
    variation(
        "long-courses",
        "few gates and summits, with shelters between",
        "출입구와 산봉우리가 적고 그 사이에 쉼터가 많은 산",
        (input, dice) -> withEnds(input, 3, dice));
    variation(
        "tied-courses",
        "few different times, so that courses tie",
        "시간의 종류가 적어 intensity가 같은 코스가 많은 산",
        (input, dice) ->
            withEnds(
                input.with(1, timed(input.get(1).asIntRows(), dice.between(1, 3), dice)), 4, dice));
    family(
        "few-ends",
        "a great mountain with few gates and summits",
        "출입구와 산봉우리가 적은 큰 산",
        2,
        50_000,
        mountain(3));
    family(
        "many-ends",
        "a great mountain with many gates and summits",
        "출입구와 산봉우리가 많은 큰 산",
        2,
        50_000,
        mountain(20_000));
  }

  private static BitSet points(Arguments input, int parameter) {
    BitSet points = new BitSet();
    Arrays.stream(input.get(parameter).asInts()).forEach(points::set);
    return points;
  }

  /** Takes each shared point out of one of the lists. */
  private static Arguments apart(Arguments input, Dice dice) {
    BitSet gates = points(input, 2);
    BitSet summits = points(input, 3);
    for (int point : input.get(2).asInts()) {
      if (summits.get(point)) {
        (dice.flip() ? gates : summits).clear(point);
      }
    }
    if (gates.isEmpty() || summits.isEmpty()) {
      return withEnds(input, 1, dice);
    }
    return input
        .with(2, Value.of(Arrays.stream(input.get(2).asInts()).filter(gates::get).toArray()))
        .with(3, Value.of(Arrays.stream(input.get(3).asInts()).filter(summits::get).toArray()));
  }

  /** Chooses up to so many gates, and as many summits. */
  private static Arguments withEnds(Arguments input, int most, Dice dice) {
    int n = input.get(0).asInt();
    int[] points = Arrays.stream(dice.permutation(n)).map(i -> i + 1).toArray();
    int gates = dice.between(1, Math.min(most, n / 2));
    int summits = dice.between(1, Math.min(most, n - gates));
    return input
        .with(2, Value.of(Arrays.copyOf(points, gates)))
        .with(3, Value.of(Arrays.copyOfRange(points, gates, gates + summits)));
  }

  private static Value timed(int[][] paths, int longest, Dice dice) {
    return Rows.of(
        paths.length, i -> new int[] {paths[i][0], paths[i][1], dice.between(1, longest)});
  }

  private static Family.Generator mountain(int ends) {
    return (n, dice) -> {
      Value paths =
          timed(Chains.withShortCuts(n, dice.oneOf(0, 3 * n, 3 * n), dice), 10_000_000, dice);
      Value none = Value.of(new int[0]);
      return withEnds(Arguments.of(Value.of(n), paths, none, none), ends, dice);
    };
  }
}
