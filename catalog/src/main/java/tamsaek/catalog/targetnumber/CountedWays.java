package tamsaek.catalog.targetnumber;

import java.math.BigInteger;
import java.util.List;
import tamsaek.core.CapacityExceededException;
import tamsaek.core.ComputedList;
import tamsaek.core.sums.SignedSums;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Value;

/** The number of ways to reach the target, and the first few of them. */
final class CountedWays implements Solved {
  private static final int WAYS_LISTED = 10;

  private final long[] numbers;
  private final long target;
  private final SignedSums sums;

  record Witness(List<String> expressions, boolean complete) {}

  CountedWays(long[] numbers, long target, SignedSums sums) {
    this.numbers = numbers;
    this.target = target;
    this.sums = sums;
  }

  @Override
  public Value answer() {
    return Value.of(sums.count());
  }

  @Override
  public Record witness() {
    return new Witness(
        ComputedList.map(firstWays(), way -> String.join("", terms(way))), isAllListed());
  }

  @Override
  public List<Still> stills() {
    List<String> given = ComputedList.of(numbers.length, i -> Long.toString(numbers[i]));
    Still input =
        Still.listing(Message.of("Numbers", "주어진 수"), List.of(new Figure.Line(given)), " ");
    if (sums.count().signum() == 0) {
      return List.of(
          input,
          Still.note(
              Message.of(
                  "No choice of signs totals {0}.", "부호를 어떻게 붙여도 만들 수 없는 합입니다: {0}", target)));
    }
    Message title =
        isAllListed()
            ? Message.of("Every way to total {0}", "합 {0}: 모든 방법", target)
            : Message.of(
                "The first {1} ways to total {0}", "합 {0}: 처음 {1}가지 방법", target, WAYS_LISTED);
    return List.of(
        input,
        Still.listing(
            title, ComputedList.map(firstWays(), way -> new Figure.Line(terms(way))), " "));
  }

  private boolean isAllListed() {
    return sums.count().compareTo(BigInteger.valueOf(WAYS_LISTED)) <= 0;
  }

  private List<String> firstWays() {
    try {
      return sums.first(WAYS_LISTED);
    } catch (CapacityExceededException e) {
      throw new Refusal(
          Message.of(
              "these ways can be counted, but listing them would take too long. Leave out --show"
                  + " and --json",
              "방법의 수는 셀 수 있지만 식을 나열하기에는 너무 오래 걸립니다. --show와 --json 없이 실행하세요"));
    }
  }

  private List<String> terms(String signs) {
    return ComputedList.of(
        numbers.length,
        i ->
            signs.charAt(i)
                + (numbers[i] < 0 ? "(" + numbers[i] + ")" : Long.toString(numbers[i])));
  }
}
