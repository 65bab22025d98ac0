package tamsaek.catalog.immigration;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 입국심사: how soon can the officers see everyone? */
public final class ImmigrationProblem extends Definition {
  public ImmigrationProblem() {
    super("n: int of 1..1e9; times: int[1..100_000] of 1..1e9");
    task(
        "Each officer takes a fixed time for one person. People may wait for any officer."
            + " Give the least time in which all n people are seen.",
        "심사관마다 한 명을 심사하는 데 걸리는 시간이 정해져 있고, 사람들은 어느 심사대든 골라 기다릴 수 있습니다. n명이 모두 심사를 마치는 최소"
            + " 시간을 구합니다.");
    idea(
        "In T minutes an officer sees T / time people, and more time never means fewer. So"
            + " binary search for the least T in which they see n people together.",
        "T분 동안 심사관 한 명은 T / (심사 시간)명을 심사하고, 시간이 늘면 인원은 줄지 않습니다. 합이 n명 이상이 되는 가장 작은 T를"
            + " 이분탐색으로 찾습니다.");
    cost(
        "O(m log(n · time)) time for m officers, O(1) memory.",
        "심사관이 m명일 때 시간 O(m log(n · 심사 시간)), 메모리 O(1).");
    example("6, [7,10]", "28");
    siteTestsOnly(
        "The site's tests seem to have no answer above 10^15, and no case in which the"
            + " people seen in n × the longest time overflow a long.",
        "사이트의 테스트에는 답이 10^15을 넘는 경우나, n × 가장 긴 심사 시간 동안 심사하는 인원이 long의 범위를 넘는 경우가 없는 것으로"
            + " 보입니다.",
        input -> input.get(0).asInt() <= mostPeopleTested(input),
        (input, dice) -> input.with(0, Value.of(mostPeopleTested(input))));
    unit("{0} officer", "{0} officers", "심사관 {0}명");
    tiny(4, 10);
    declaredUpTo(5000);
    family(
        "long-queue",
        "very many people and officers",
        "사람과 심사관이 아주 많은 경우",
        1,
        100_000,
        (size, dice) ->
            Arguments.of(
                Value.of(dice.between(1, 1_000_000_000)),
                Value.of(dice.numbers(size, 1, dice.oneOf(1000, 1_000_000_000)))));
    family(
        "one-slow-officer",
        "one very slow officer among quick ones",
        "빠른 심사관들 사이에 아주 느린 심사관이 있는 경우",
        (size, dice) -> {
          int[] times = dice.numbers(size, 1, 3);
          times[dice.below(size)] = 1_000_000_000;
          return Arguments.of(Value.of(1_000_000_000 - dice.below(1000)), Value.of(times));
        });
  }

  private static long mostPeopleTested(Arguments input) {
    int[] times = input.get(1).asInts();
    double perMinute = Arrays.stream(times).mapToDouble(time -> 1.0 / time).sum();
    int longest = Arrays.stream(times).max().orElseThrow();
    return (long) Math.min(0.99e15 * perMinute, 9e18 / longest / perMinute);
  }
}
