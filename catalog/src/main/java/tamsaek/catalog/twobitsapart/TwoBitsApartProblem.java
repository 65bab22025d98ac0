package tamsaek.catalog.twobitsapart;

import java.util.stream.LongStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 2개 이하로 다른 비트: which is the next number that differs in one or two bits? */
public final class TwoBitsApartProblem extends Definition {
  private static final long MOST = 1_000_000_000_000_000L;

  public TwoBitsApartProblem() {
    super("numbers: long[1..100_000] of 0..1e15");
    task(
        "For each number, give the smallest larger one that differs from it in at most two"
            + " bits.",
        "수마다 그보다 크면서 비트가 1~2개 다른 수 중 가장 작은 수를 구합니다.");
    idea(
        "To grow, some 0 must become 1, and the lowest 0 adds the least. The second change"
            + " takes back as much as it can: it clears the 1 just below, if there is one.",
        "수가 커지려면 0 하나를 1로 바꿔야 하고, 가장 낮은 자리의 0을 바꿀 때 가장 적게 커집니다. 바로 아랫자리에 1이 있으면 그것을 0으로 바꿔"
            + " 최대한 줄입니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[2,7]", "[3,11]");
    unit("{0} number", "{0} numbers", "수 {0}개");
    tiny(5, 100);
    sharesParameterNames();
    declaredUpTo(2000);
    family(
        "trailing-ones",
        "numbers that end in many ones",
        "2진법으로 끝에 1이 길게 이어지는 수",
        1,
        100_000,
        (size, dice) ->
            Arguments.of(
                Value.of(LongStream.range(0, size).map(i -> endingInOnes(dice)).toArray())));
  }

  private static long endingInOnes(Dice dice) {
    int ones = dice.between(0, 49);
    long above = dice.percent(30) ? 0 : dice.between(0, (MOST >> ones) - 1);
    return (above << ones) + (1L << ones) - 1;
  }
}
