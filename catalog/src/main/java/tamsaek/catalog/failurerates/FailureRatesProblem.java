package tamsaek.catalog.failurerates;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 실패율: which stages of a game hold up the largest share of their players? */
public final class FailureRatesProblem extends Definition {
  public FailureRatesProblem() {
    super("N: int of 1..500 size; stages: int[1..200_000] of 1..N+1");
    task(
        "A game has N stages, and each player is stuck on one, or is at N + 1 after"
            + " clearing all. A stage's failure rate is the share of those who reached it that"
            + " are stuck on it, or 0 if nobody did. List the stages from the highest rate"
            + " down, the lower number first in a tie.",
        "스테이지가 N개이고 플레이어마다 멈춰 있는 스테이지가 주어집니다(N + 1은 모두 깬 경우). 실패율은 도달한 사람 중"
            + " 그 스테이지에 멈춘 사람의 비율이며, 도달한 사람이 없으면 0입니다. 실패율이 높은 순으로, 같으면 번호가 작은"
            + " 순으로 스테이지를 나열합니다.");
    idea(
        "Count the players on each stage once. Everyone reached stage 1, and each later"
            + " stage was reached by those of the one before, less those stuck there. Take care"
            + " not to divide by zero.",
        "스테이지별 인원을 한 번만 셉니다. 1번에는 모두가 도달했고, 그다음부터는 앞 스테이지에 도달한 인원에서 거기에 멈춘 인원을 빼면 됩니다. 0으로"
            + " 나누지 않도록 주의합니다.");
    cost("O(players + N log N) time, O(N) memory.", "시간 O(플레이어 수 + N log N), 메모리 O(N).");
    example("5, [2,1,2,6,2,4,3,3]", "[3,4,2,1,5]");
    example("4, [4,4,4,4,4]", "[4,1,2,3]");
    declaredUpTo(2000);
    family(
        "many-players",
        "many players, spread over the stages",
        "여러 스테이지에 퍼진 많은 플레이어",
        1,
        200_000,
        (size, dice) -> {
          int last = Math.min(size, 500);
          return Arguments.of(
              Value.of(last), Value.of(dice.numbers(size, 1, last + dice.below(2))));
        });
    family(
        "close-rates",
        "two rates that are very nearly equal",
        "실패율이 거의 같은 두 스테이지",
        3,
        200_000,
        FailureRatesProblem::closeRates);
    slowCodeAccepted(
        "The site accepts solutions that go through all the players again for each stage.",
        "사이트에서는 스테이지마다 모든 플레이어를 다시 세는 풀이도 통과합니다.");
  }

  /** Ratios of Fibonacci numbers differ by the least that their denominators allow. */
  private static Arguments closeRates(int size, Dice dice) {
    int fewer = 1;
    int more = 1;
    while (3 * more + 2 * fewer <= size) {
      more += fewer;
      fewer = more - fewer;
    }
    int[] stages = new int[2 * more + fewer];
    Arrays.fill(stages, 3);
    Arrays.fill(stages, 0, more, 1);
    Arrays.fill(stages, more, more + fewer, 2);
    return Arguments.of(Value.of(dice.between(2, 3)), Value.of(stages));
  }
}
