package tamsaek.catalog.steppingstones;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 징검다리: how wide can the narrowest gap get, with n rocks removed? */
public final class SteppingStonesProblem extends Definition {
  public SteppingStonesProblem() {
    super(
        "distance: int of 2..1e9; rocks: int[1..50_000] of 1..999_999_999 distinct; n: int"
            + " of 1..50_000");
    task(
        "Rocks lie between a start at 0 and a goal at distance. Remove n of them, so that"
            + " the narrowest gap between the start, the rocks and the goal is as wide as it can"
            + " be. Give that gap.",
        "출발점 0과 도착점 distance 사이에 바위들이 있습니다. 바위 n개를 없애서 출발점, 바위, 도착점 사이 간격의 최솟값을 가장 크게 만들 때"
            + " 그 값을 구합니다.");
    idea(
        "To keep every gap at some width, walk along the sorted rocks and remove each that"
            + " is too near the last one kept. Binary search for the widest gap that takes at"
            + " most n removals.",
        "간격을 정해 두면, 정렬한 바위를 따라가며 직전에 남긴 바위와 너무 가까운 것만 없애면 됩니다. n개 이하를 없애고 지킬 수 있는 가장 큰 간격을"
            + " 이분탐색으로 찾습니다.");
    cost(
        "O(m log distance) time and O(m) memory, for m rocks.",
        "바위가 m개일 때 시간 O(m log distance), 메모리 O(m).");
    example("25, [2,14,11,21,17], 2", "4");
    promise(
        "Every rock must lie before the goal.",
        "바위의 위치는 모두 distance보다 작아야 합니다.",
        input -> lastRock(input) < input.get(0).asInt(),
        (input, dice) ->
            input.with(
                0, Value.of(Math.min(1_000_000_000, lastRock(input) + input.get(0).asInt()))));
    promise(
        "n must not exceed the number of rocks.",
        "n은 바위의 개수 이하여야 합니다.",
        input -> input.get(2).asInt() <= input.get(1).asSequence().size(),
        (input, dice) ->
            input.with(2, Value.of(dice.between(1, input.get(1).asSequence().size()))));
    unit("{0} rock", "{0} rocks", "바위 {0}개");
    tiny(5, 20);
    declaredUpTo(5000);
    family(
        "similar-gaps",
        "gaps of equal or similar widths",
        "간격이 같거나 비슷한 바위들",
        1,
        50_000,
        SteppingStonesProblem::similarGaps);
    move(
        input ->
            IntStream.range(0, input.get(1).asSequence().size())
                .mapToObj(
                    i -> {
                      List<Value> rocks = new ArrayList<>(input.get(1).asList());
                      rocks.remove(i);
                      return Arguments.of(
                          input.get(0), Value.of(rocks), Value.of(input.get(2).asInt() - 1));
                    }));
  }

  private static int lastRock(Arguments input) {
    return Arrays.stream(input.get(1).asInts()).max().orElseThrow();
  }

  private static Arguments similarGaps(int size, Dice dice) {
    int widest = dice.oneOf(1, 3, 10, 1_000_000_000 / (size + 1));
    int[] places = dice.numbers(size + 1, dice.percent(20) ? widest : 1, widest);
    Arrays.parallelPrefix(places, Integer::sum);
    int[] rocks = Arrays.stream(dice.permutation(size)).map(i -> places[i]).toArray();
    return Arguments.of(Value.of(places[size]), Value.of(rocks), Value.of(dice.between(1, size)));
  }
}
