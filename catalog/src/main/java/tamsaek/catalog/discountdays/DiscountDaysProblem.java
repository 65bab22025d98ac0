package tamsaek.catalog.discountdays;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 할인 행사: on how many days can ten days of discounts cover a shopping list? */
public final class DiscountDaysProblem extends Definition {
  private static final int DAYS = 10;

  public DiscountDaysProblem() {
    super(
        "let n: 1..10; want: string(1..12)[n] of a..z distinct; number: int[n] of 1..10;"
            + " discount: string(1..12)[10..100_000] of a..z");
    task(
        "You want ten things in all: so many of each product. Each day one piece of one product is"
            + " on sale. Count the days from which ten days in a row offer exactly what you want.",
        "원하는 제품과 수량이 있고, 수량의 합은 10입니다. 날마다 할인하는 제품 하나를 한 개만 살 수 있습니다. 열흘 연속으로 사서 원하는 제품을 모두"
            + " 살 수 있는 시작 날짜가 몇 개인지 구합니다.");
    idea(
        "Slide a window of ten days, and keep a count of each product in it: one day enters and one"
            + " leaves. Compare the counts with the list at every position.",
        "열흘짜리 구간을 하루씩 밀면서, 들어오는 날과 나가는 날만 반영해 제품별 개수를 유지합니다. 위치마다 그 개수를 원하는 수량과 비교합니다.");
    cost("O(n) time and memory, for n days.", "n일일 때 시간과 메모리 모두 O(n).");
    example(
        "['banana','apple','rice','pork','pot'], [3,2,2,2,1], ['chicken', 'apple', 'apple',"
            + " 'banana', 'rice', 'apple', 'pork', 'banana', 'pork', 'rice', 'pot', 'banana',"
            + " 'apple', 'banana']",
        "3");
    example(
        "['apple'], [10], ['banana', 'banana', 'banana', 'banana', 'banana', 'banana', 'banana',"
            + " 'banana', 'banana', 'banana']",
        "0");
    promise("The numbers must add up to 10.", "수량의 합은 10이어야 합니다.", DiscountDaysProblem::tenInAll);
    unit("{0} day", "{0} days", "{0}일", 2);
    tiny(12, DAYS);
    declaredUpTo(300);
    family(
        "near-misses",
        "the wanted products over and over, with a few changed",
        "원하는 제품이 되풀이되다가 가끔 어긋나는 경우",
        DAYS,
        100_000,
        DiscountDaysProblem::nearMisses);
    move(input -> Stream.of(withOneProductFewer(input)));
  }

  /** Lets the first wanted product stand for the last one too, on the list and in the shop. */
  private static Arguments withOneProductFewer(Arguments input) {
    List<Value> want = input.get(0).asList();
    int last = want.size() - 1;
    int[] number = input.get(1).asInts();
    number[0] += number[last];
    return Arguments.of(
        Value.of(want.subList(0, last)),
        Value.of(Arrays.copyOf(number, last)),
        Value.of(
            input.get(2).asList().stream()
                .map(it -> it.equals(want.get(last)) ? want.get(0) : it)
                .toList()));
  }

  /** Cuts each number to what the later ones leave, and gives the last one the rest. */
  private static Arguments tenInAll(Arguments input) {
    int[] number = input.get(1).asInts();
    int left = DAYS;
    for (int i = 0; i < number.length; i++) {
      int later = number.length - 1 - i;
      number[i] = later == 0 ? left : Math.min(number[i], left - later);
      left -= number[i];
    }
    return input.with(1, Value.of(number));
  }

  private static Arguments nearMisses(int size, Dice dice) {
    int kinds = dice.between(1, DAYS);
    String[] names = Names.distinct(kinds + dice.oneOf(0, 1, size), 'a', dice);
    if (dice.percent(10)) {
      names[0] = "constructor"; // Every plain object in JavaScript has this key already.
    }
    int[] basket =
        Arrays.stream(dice.permutation(DAYS)).map(i -> i < kinds ? i : dice.below(kinds)).toArray();
    int[] number = new int[kinds];
    Arrays.stream(basket).forEach(kind -> number[kind]++);
    int changed = dice.oneOf(0, 5, 15);
    Value discount =
        Rows.ofText(
            size,
            day -> names[dice.percent(changed) ? dice.below(names.length) : basket[day % DAYS]]);
    return Arguments.of(Value.of(Arrays.copyOf(names, kinds)), Value.of(number), discount);
  }
}
