package tamsaek.catalog.doublepriorityqueue;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 이중우선순위큐: what is left in a queue that loses its largest or smallest on demand? */
public final class DoublePriorityQueueProblem extends Definition {
  // The site does not bound the numbers. With nine digits, even their differences fit in an int.
  private static final Pattern OPERATION = Pattern.compile("D -?1|I (0|-?[1-9]\\d{0,8})");
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}");

  public DoublePriorityQueueProblem() {
    super("operations: string(3..12)[1..1_000_000] of 0..9 \"ID -\"");
    task(
        "I x inserts the number x. D 1 deletes one copy of the largest number, and D -1 one"
            + " of the smallest; on an empty queue they do nothing. Give [largest, smallest] at the"
            + " end, or [0, 0] if nothing is left.",
        "I x는 숫자 x를 넣고, D 1은 최댓값을, D -1은 최솟값을 하나 지웁니다. 빈 큐에서의 삭제는"
            + " 무시합니다. 모든 연산 뒤의 [최댓값, 최솟값]을 구하며, 큐가 비었으면 [0, 0]입니다.");
    idea(
        "One heap reaches only one end, and two heaps must be told of each other's deletions."
            + " A sorted map from each number to its count reaches both ends, and keeps the copies.",
        "힙 하나로는 한쪽 끝만 꺼낼 수 있고, 힙 두 개를 쓰면 서로의 삭제를 반영해야 합니다. TreeMap처럼 정렬된 맵에 숫자별 개수를 저장하면"
            + " 최댓값과 최솟값을 모두 꺼낼 수 있고 중복된 숫자도 잃지 않습니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[\"I 16\",\"I -5643\",\"D -1\",\"D 1\",\"D 1\",\"I 123\",\"D -1\"]", "[0,0]");
    example(
        "[\"I -45\",\"I 653\",\"D 1\",\"I -642\",\"I 45\",\"I 97\",\"D 1\",\"D -1\",\"I 333\"]",
        "[333,-45]");
    promise(
        "Each operation must be \"D 1\", \"D -1\", or \"I \" and a number of up to 9 digits.",
        "연산은 \"D 1\", \"D -1\", 또는 \"I \" 뒤에 9자리 이하의 정수를 쓴 것이어야 합니다.",
        input -> Arrays.stream(input.get(0).asStrings()).allMatch(OPERATION.asMatchPredicate()),
        (input, dice) -> of(Arrays.stream(input.get(0).asStrings()).map(it -> mended(it, dice))));
    unit("{0} operation", "{0} operations", "연산 {0}개", 0);
    declaredUpTo(1000);
    family(
        "equal-numbers",
        "the same few numbers, inserted again and again",
        "같은 숫자를 여러 번 넣는 경우",
        (size, dice) -> of(operations(size, 65, 2, dice)));
    family(
        "often-empty",
        "a queue that keeps running empty",
        "큐가 자주 비는 경우",
        (size, dice) -> of(operations(size, 50, dice.oneOf(20, 999_999_999), dice)));
    family(
        "fill-then-drain",
        "many insertions, and then many deletions",
        "많이 넣은 뒤에 많이 지우는 경우",
        1,
        300_000,
        (size, dice) ->
            of(
                Stream.concat(
                    operations(size - size / 2, 90, 99_999, dice),
                    operations(size / 2, 20, 99_999, dice))));
    slowCodeAccepted(
        "The site accepts solutions that search or sort the whole queue for each deletion.",
        "사이트에서는 삭제할 때마다 큐 전체를 뒤지거나 정렬하는 풀이도 통과합니다.");
  }

  private static Stream<String> operations(int count, int insertPercent, int largest, Dice dice) {
    return IntStream.range(0, count)
        .mapToObj(
            i ->
                dice.percent(insertPercent)
                    ? "I " + dice.between(-largest, largest)
                    : "D " + dice.oneOf(1, -1));
  }

  /** Keeps what it can of the letter, the sign and the digits. */
  private static String mended(String text, Dice dice) {
    if (text.startsWith("D") || (!text.startsWith("I") && dice.percent(35))) {
      return text.contains("-") ? "D -1" : "D 1";
    }
    Matcher number = NUMBER.matcher(text);
    return "I " + (number.find() ? Integer.parseInt(number.group()) : 0);
  }

  private static Arguments of(Stream<String> operations) {
    return Arguments.of(Value.of(operations.toArray(String[]::new)));
  }
}
