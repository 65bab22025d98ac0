package tamsaek.catalog.stockprices;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 주식가격: how long does each price last before a lower one comes? */
public final class StockPricesProblem extends Definition {
  private static final int LONGEST = 100_000;

  public StockPricesProblem() {
    super("prices: int[2..100_000] of 1..10_000");
    task(
        "A price is recorded every second. For each, give the seconds until a lower price"
            + " first comes or, if none does, until the last record.",
        "1초마다 기록한 주식 가격이 주어집니다. 시점마다 그보다 낮은 가격이 처음 나올 때까지 몇 초가 걸리는지"
            + " 구합니다. 끝까지 떨어지지 않으면 마지막 시점까지의 시간입니다.");
    idea(
        "Keep the seconds whose price has not fallen yet on a stack. Their prices rise"
            + " towards the top, so a new price settles the top ones and no others. Each second is"
            + " pushed and popped once.",
        "아직 가격이 떨어지지 않은 시점들을 스택에 둡니다. 위로 갈수록 가격이 높으므로, 새 가격보다 비싼 것만"
            + " 위에서부터 꺼내 답을 적습니다. 시점마다 한 번 넣고 한 번 꺼냅니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[1,2,3,2,3]", "[4,3,1,1,0]");
    unit("{0} price", "{0} prices", "가격 {0}개");
    scoresSpeed();
    alsoSolves("prices: int[1..1_000_000] of 0..1e9");
    // Most patterns have long stretches without a fall, which the site does not time.
    declaredUpTo(500);
    family(
        "jumpy",
        "prices that soon fall again",
        "금방 다시 떨어지는 가격",
        2,
        LONGEST,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 1, 10_000))));
    family(
        "long-climb",
        "prices that rise or hold for long, and then crash",
        "오랫동안 오르거나 그대로이다가 폭락하는 가격",
        2,
        LONGEST,
        StockPricesProblem::climb);
    slowCodeAccepted(
        "The site accepts a double loop that stops at the first fall: its prices evidently"
            + " fall soon.",
        "사이트에서는 가격이 떨어지면 멈추는 이중 반복문도 통과합니다. 가격이 오래 버티는 큰 입력은 없는 것으로 보입니다.",
        "long-climb");
  }

  private static Arguments climb(int size, Dice dice) {
    int[] prices = dice.numbers(size, 1, 10_000);
    Arrays.sort(prices);
    prices[dice.between(size * 3 / 4, size - 1)] = prices[dice.below(size)];
    return Arguments.of(Value.of(prices));
  }
}
