package tamsaek.catalog.spicier;

import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.stream.LongStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 더 맵게: how often must the two mildest foods be mixed until all are hot enough? */
public final class SpicierProblem extends Definition {
  /** Only the last mix can use a food of K or more, so no mix reaches 7K. */
  private static final int SAFE_K = Integer.MAX_VALUE / 7;

  public SpicierProblem() {
    super("scoville: int[2..1_000_000] of 0..1_000_000; K: int of 0..1e9");
    task(
        "Mixing replaces the two mildest foods with one, as hot as the mildest plus twice the"
            + " other. Give the number of mixes until every food is at least K, or -1 if that never"
            + " happens.",
        "가장 맵지 않은 두 음식을 섞으면 스코빌 지수가 (가장 낮은 지수 + 두 번째로 낮은 지수 × 2)인 음식 하나가 됩니다. 모든 음식의 지수가 K"
            + " 이상이 될 때까지 섞는 횟수를 구합니다. 불가능하면 -1입니다.");
    idea(
        "Each mix needs only the two smallest values, so keep the foods in a min-heap instead"
            + " of sorting again. Look at the top before each mix, and once more when one food is"
            + " left.",
        "매번 가장 작은 두 값만 필요하므로 다시 정렬하지 말고 최소 힙에 넣어 둡니다. 매번 섞기 전에, 그리고 음식이 하나 남았을 때도 최솟값을 확인합니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[1,2,3,9,10,12], 7", "2");
    unit("{0} food", "{0} foods", "음식 {0}개");
    scoresSpeed();
    declaredUpTo(5000);
    siteTestsOnly(
        "The site's tests evidently have no mix past 2,147,483,647, the largest int.",
        "사이트의 테스트에는 섞은 값이 int의 최댓값 2,147,483,647을 넘는 경우가 없는 것으로 보입니다.",
        input ->
            input.get(1).asInt() <= SAFE_K
                || mixes(input.get(0).asInts(), input.get(1).asInt())
                    .allMatch(mix -> mix <= Integer.MAX_VALUE),
        (input, dice) -> input.with(1, Value.of(dice.between(0, SAFE_K))));
    family(
        "many-mixes",
        "about half of the foods are too mild",
        "음식의 절반쯤을 섞어야 하는 경우",
        2,
        1_000_000,
        (size, dice) ->
            Arguments.of(
                Value.of(dice.numbers(size, 0, 1_000_000)),
                Value.of(dice.between(400_000, 600_000))));
    variation(
        "just-hot-enough",
        "K at, or just above, the value of a mix",
        "섞은 값이 K와 같거나 1 모자란 경우",
        (input, dice) -> {
          long[] mixes = mixes(input.get(0).asInts(), SAFE_K / 7).toArray();
          long mix = mixes[dice.flip() ? mixes.length - 1 : dice.below(mixes.length)];
          return input.with(1, Value.of(mix + dice.below(2)));
        });
  }

  /** Returns the value of each mix on the way to a goal. */
  private static LongStream mixes(int[] scoville, int goal) {
    Queue<Long> foods =
        new PriorityQueue<>(Arrays.stream(scoville).asLongStream().boxed().toList());
    LongStream.Builder mixes = LongStream.builder();
    while (foods.size() > 1 && foods.element() < goal) {
      long mix = foods.remove() + 2 * foods.remove();
      mixes.add(mix);
      foods.add(mix);
    }
    return mixes.build();
  }
}
