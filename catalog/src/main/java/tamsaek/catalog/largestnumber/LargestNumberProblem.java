package tamsaek.catalog.largestnumber;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 가장 큰 수: in which order do numbers join into the largest one? */
public final class LargestNumberProblem extends Definition {
  public LargestNumberProblem() {
    super("numbers: int[1..100_000] of 0..1000");
    task(
        "Write all the numbers one after another, in any order. Give the largest result, as a string.",
        "주어진 수를 원하는 순서로 모두 이어 붙여 만들 수 있는 가장 큰 수를 문자열로 구합니다.");
    idea(
        "Put a before b when a followed by b is larger than b followed by a. That order"
            + " is consistent, so one sort is enough. If the first number is then 0, they all"
            + " are.",
        "a 뒤에 b를 붙인 것이 b 뒤에 a를 붙인 것보다 크면 a를 앞에 둡니다. 이 기준으로는 순서에 모순이 생기지 않으므로 한 번만 정렬하면 됩니다."
            + " 정렬한 뒤 맨 앞이 0이면 모든 수가 0입니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[6,10,2]", "\"6210\"");
    example("[3,30,34,5,9]", "\"9534330\"");
    sharesParameterNames();
    unit("{0} number", "{0} numbers", "수 {0}개");
    tiny(5, 1000);
    declaredUpTo(3000);
    slowCodeAccepted(
        "The site accepts solutions that take seconds, such as those that turn the whole"
            + " result into one integer.",
        "사이트에서는 결과 전체를 정수로 바꾸는 풀이처럼 몇 초씩 걸리는 풀이도 통과합니다.");
    family(
        "shared-prefixes",
        "numbers that begin alike, such as 12 and 121",
        "12와 121처럼 앞부분이 같은 수",
        LargestNumberProblem::sharedPrefixes);
    family(
        "many-numbers",
        "many numbers of any length",
        "자릿수가 제각각인 수가 많은 경우",
        1,
        100_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 0, 1000))));
  }

  /** Numbers written with the same two digits, which only a full comparison puts in order. */
  private static Arguments sharedPrefixes(int size, Dice dice) {
    String digits = dice.percent(20) ? "10" : dice.word(2, "0123456789");
    int[] numbers = new int[size];
    Arrays.setAll(
        numbers,
        i -> dice.percent(5) ? 1000 : Integer.parseInt(dice.word(dice.between(1, 3), digits)));
    return Arguments.of(Value.of(numbers));
  }
}
