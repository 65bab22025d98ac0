package tamsaek.catalog.overtime;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 야근 지수: how small can n hours make the sum of the squares of the work left? */
public final class OvertimeProblem extends Definition {
  private static final int LARGEST_ROOT = (int) Math.sqrt(Integer.MAX_VALUE);

  public OvertimeProblem() {
    super("n: int of 1..1_000_000 size; works: int[1..20_000] of 1..50_000");
    task(
        "Each of n hours takes 1 off the amount of one job, down to 0. Give the least"
            + " possible sum of the squares of the amounts that are left.",
        "한 시간에 일 하나의 작업량을 1 줄일 수 있고, 0보다 작아지지는 않습니다. n시간 뒤에 남은 작업량의 제곱을 모두 더한 값의 최솟값을 구합니다.");
    idea(
        "Taking 1 off x saves 2x - 1, so each hour goes to the largest job. Keep the jobs"
            + " in a max-heap. The sum needs a long.",
        "x에서 1을 줄이면 제곱은 2x - 1만큼 줄어드니, 매시간 가장 큰 일을 합니다. 작업량을 최대 힙에 넣어 두고, 합은 long으로 구합니다.");
    cost(
        "O((n + m) log m) time and O(m) memory, for m jobs.",
        "일이 m개일 때 시간 O((n + m) log m), 메모리 O(m).");
    example("4, [4,3,3]", "12");
    example("1, [2,1,2]", "6");
    example("3, [1,1]", "0");
    scoresSpeed();
    declaredUpTo(2000);
    siteTestsOnly(
        "The site's tests evidently leave no job whose square is past the largest int.",
        "사이트의 테스트에는 남은 작업량 하나의 제곱이 int의 범위를 넘는 경우가 없는 것으로 보입니다.",
        input ->
            Arrays.stream(input.get(1).asInts()).map(work -> Math.max(0, work - LARGEST_ROOT)).sum()
                <= input.get(0).asInt(),
        (input, dice) ->
            input.with(
                1,
                Value.of(
                    Arrays.stream(input.get(1).asInts())
                        .map(work -> Math.min(work, LARGEST_ROOT))
                        .toArray())));
    family(
        "long-night",
        "many hours for many large jobs",
        "큰 일이 많고 시간도 긴 경우",
        1,
        1_000_000,
        (size, dice) ->
            Arguments.of(
                Value.of(size),
                Value.of(dice.numbers(Math.min(20_000, 1 + size / 8), 1, LARGEST_ROOT))));
    family(
        "nearly-done",
        "about as many hours as there is work",
        "남은 시간이 전체 작업량과 비슷한 경우",
        (size, dice) -> {
          int[] works = new int[dice.between(1, (size + 1) / 2)];
          Arrays.fill(works, 1);
          for (int more = size - works.length + dice.between(-2, 3); more > 0; more--) {
            works[dice.below(dice.between(1, works.length))]++;
          }
          return Arguments.of(Value.of(size), Value.of(works));
        });
  }
}
