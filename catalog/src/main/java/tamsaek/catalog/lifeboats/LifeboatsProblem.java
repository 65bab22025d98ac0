package tamsaek.catalog.lifeboats;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 구명보트: how few boats for two can carry everyone? */
public final class LifeboatsProblem extends Definition {
  public LifeboatsProblem() {
    // The site says that the limit exceeds every weight, though its ranges would let them be equal.
    super("people: int[1..50_000] of 40..limit-1; limit: int of 41..240");
    task(
        "A boat takes at most two people, who may weigh at most limit together. Give the"
            + " fewest boats that carry everyone.",
        "보트 한 대에는 두 명까지 탈 수 있고, 몸무게의 합이 limit 이하여야 합니다. 모두를 태우는 데 필요한 보트 수의 최솟값을 구합니다.");
    idea(
        "Sort by weight. The heaviest person left needs a boat anyway, and if anyone can"
            + " share it, the lightest can. Move two indices inwards instead of removing from"
            + " the list.",
        "몸무게 순으로 정렬합니다. 남은 사람 중 가장 무거운 사람은 어차피 보트가 필요하고, 같이 탈 수 있는지는 가장 가벼운 사람만 보면 됩니다."
            + " 목록에서 지우지 말고 양 끝의 인덱스를 안쪽으로 옮깁니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[70,50,80,50], 100", "3");
    example("[70,80,50], 100", "3");
    alsoSolves("people: int[1..50_000] of 1..limit; limit: int of 1..240");
    unit("{0} person", "{0} people", "{0}명");
    tiny(6, 240);
    scoresSpeed();
    declaredUpTo(2000);
    family(
        "crowd",
        "a crowd in which some are too heavy to share",
        "사람이 많고 일부는 혼자 타야 하는 경우",
        1,
        50_000,
        (size, dice) -> {
          int limit = dice.between(120, 240);
          return Arguments.of(Value.of(dice.numbers(size, 40, limit - 1)), Value.of(limit));
        });
    family(
        "exact-pairs",
        "pairs that weigh the limit, or just over",
        "둘의 합이 제한과 같거나 살짝 넘는 경우",
        1,
        50_000,
        LifeboatsProblem::exactPairs);
  }

  private static Arguments exactPairs(int size, Dice dice) {
    int limit = dice.between(80, 240);
    int[] weights = dice.numbers(size, 40, limit - 40);
    for (int i = 1; i < size; i += 2) {
      weights[i] = limit - weights[i - 1] + (dice.percent(10) ? 1 : 0);
    }
    int[] people = Arrays.stream(dice.permutation(size)).map(i -> weights[i]).toArray();
    return Arguments.of(Value.of(people), Value.of(limit));
  }
}
