package tamsaek.catalog.phonebook;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 전화번호 목록: does any number begin with another? */
public final class PhoneBookProblem extends Definition {
  private static final String DIGITS = "0123456789";

  public PhoneBookProblem() {
    super("phone_book: string(1..20)[1..1_000_000] of \"1234567890\" distinct");
    task(
        "The numbers in a phone book all differ. Give false if one of them is the beginning"
            + " of another, and true otherwise.",
        "서로 다른 전화번호들이 주어집니다. 어떤 번호가 다른 번호의 접두어이면 false, 그런 경우가 없으면 true를 반환합니다.");
    idea(
        "Sort the numbers as strings. All that begin with a number then stand right after it,"
            + " so only neighbours need comparing. Looking up each number's prefixes in a hash set"
            + " works too.",
        "번호를 문자열로 정렬하면 어떤 번호로 시작하는 번호들은 그 바로 뒤에 모이므로 이웃끼리만 비교하면 됩니다."
            + " 번호마다 접두어를 모두 해시 집합에서 찾아보는 방법도 있습니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[\"119\",\"97674223\",\"1195524421\"]", "false");
    example("[\"123\",\"456\",\"789\"]", "true");
    example("[\"12\",\"123\",\"1235\",\"567\",\"88\"]", "false");
    unit("{0} number", "{0} numbers", "전화번호 {0}개", 0);
    scoresSpeed();
    declaredUpTo(1000);
    family(
        "no-prefix",
        "no number begins another",
        "접두어인 번호가 하나도 없는 경우",
        1,
        150_000,
        (size, dice) -> book(prefixFree(size, dice), dice));
    family(
        "one-prefix",
        "just one number begins another",
        "접두어인 번호가 딱 하나 있는 경우",
        2,
        150_000,
        (size, dice) -> book(withPart(size, true, dice), dice));
    family(
        "one-inside-another",
        "one number occurs within another",
        "한 번호가 다른 번호의 중간에 나오는 경우",
        (size, dice) -> book(withPart(Math.max(2, size), false, dice), dice));
  }

  /** The numbers have beginnings of one length that all differ, and tails of any length. */
  private static List<String> prefixFree(int size, Dice dice) {
    int head = Integer.toString(size).length() + 1;
    String shared = dice.word(size > 10_000 ? 0 : dice.oneOf(0, 0, 3, 19 - head), DIGITS);
    int room = Math.min(size > 10_000 ? 10 : 20, 20 - head - shared.length());
    Set<String> heads = new LinkedHashSet<>();
    while (heads.size() < size) {
      heads.add(shared + dice.word(head, DIGITS));
    }
    return heads.stream()
        .map(it -> it + dice.word(dice.between(0, room), DIGITS))
        .collect(Collectors.toCollection(ArrayList::new));
  }

  private static List<String> withPart(int size, boolean atStart, Dice dice) {
    List<String> numbers = prefixFree(size - 1, dice);
    String whole = dice.pick(numbers);
    int length = whole.length();
    String part =
        atStart
            ? whole.substring(0, dice.flip() ? length - 1 : dice.between(1, length - 1))
            : whole.substring(dice.between(1, length - 1));
    if (!numbers.contains(part)) {
      numbers.add(part);
    }
    return numbers;
  }

  private static Arguments book(List<String> numbers, Dice dice) {
    dice.shuffle(numbers);
    return Arguments.of(Value.of(numbers.toArray(String[]::new)));
  }
}
