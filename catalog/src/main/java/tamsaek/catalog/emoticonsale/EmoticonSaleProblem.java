package tamsaek.catalog.emoticonsale;

import java.util.stream.IntStream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 이모티콘 할인행사: which discounts win the most subscribers? */
public final class EmoticonSaleProblem extends Definition {
  public EmoticonSaleProblem() {
    super(
        "users: int[1..100][2] of (1..40, 100..1_000_000); emoticons: int[1..7] of"
            + " 100..1_000_000");
    task(
        "Each emoticon gets 10, 20, 30 or 40% off. A user [rate, price] buys all that are at"
            + " least rate % off, but subscribes instead if they would cost price or more. Give the"
            + " most subscribers, and with those the most sales.",
        "이모티콘마다 할인율을 10, 20, 30, 40% 중에서 정합니다. 사용자마다 기준 [비율, 가격]이 있어, 그 비율 이상 할인하는 이모티콘을 모두"
            + " 사되 합계가 그 가격 이상이면 사지 않고 서비스에 가입합니다. 최대 가입자 수와 그때의 최대 매출을 구합니다.");
    idea(
        "There are at most 4^7 = 16,384 ways to set the discounts, so try them all. Prices are"
            + " multiples of 100: divide first, and everything stays whole.",
        "할인율을 정하는 방법이 최대 4^7 = 16,384가지이므로 모두 시도합니다. 가격이 100의 배수이니 먼저 100으로 나누면 정수만으로 계산할 수 있습니다.");
    cost(
        "O(4^m · n · m) time for n users and m emoticons, O(m) memory.",
        "사용자 n명, 이모티콘 m개일 때 시간 O(4^m · n · m), 메모리 O(m).");
    example("[[40, 10000], [25, 10000]], [7000, 9000]", "[1, 5400]");
    example(
        "[[40, 2900], [23, 10000], [11, 5200], [5, 5900], [40, 3100], [27, 9200], [32, 6900]],"
            + " [1300, 1500, 1600, 4900]",
        "[4, 13860]");
    promise(
        "Each price must be a multiple of 100.",
        "가격은 모두 100의 배수여야 합니다.",
        EmoticonSaleProblem::rounded);
    unit("{0} emoticon", "{0} emoticons", "이모티콘 {0}개", input -> input.get(1).asList().size(), 7);
    tiny(3, 1_000_000);
    family(
        "close-budgets",
        "users whose limit is near what they would pay",
        "구매액과 기준 가격이 비슷한 사용자",
        (size, dice) -> sale(dice.between(1, 8), size, dice));
    family(
        "many-users",
        "a hundred users",
        "사용자 100명",
        1,
        7,
        (size, dice) -> sale(size == 7 || dice.percent(10) ? 100 : 3 * size, size, dice));
  }

  private static Arguments rounded(Arguments input) {
    int[][] users = input.get(0).asIntRows();
    for (int[] user : users) {
      user[1] -= user[1] % 100;
    }
    return Arguments.of(
        Value.of(users),
        Value.of(IntStream.of(input.get(1).asInts()).map(it -> it - it % 100).toArray()));
  }

  private static Arguments sale(int count, int emoticons, Dice dice) {
    int unit = dice.oneOf(100, 1000, 10_000);
    Value users =
        Rows.of(
            count,
            i ->
                new int[] {
                  dice.flip() ? 10 * dice.between(1, 4) : dice.between(1, 40),
                  Math.max(100, unit / 10 * dice.between(1, 70 * emoticons) % 1_000_000)
                });
    return Arguments.of(
        users,
        Value.of(IntStream.of(dice.numbers(emoticons, 1, 12)).map(it -> it * unit).toArray()));
  }
}
