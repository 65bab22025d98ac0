package tamsaek.judge.reference;

import java.util.Optional;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** What a check against a reference says beside its verdict. */
public final class Remarks {
  public static final Message TOLERANCE =
      Message.of(
          "Floating-point answers count as the same within {0}, absolute or relative.",
          "실수 답은 절대 오차나 상대 오차가 {0} 이하이면 같다고 봅니다.", Likeness.TOLERANCE.toPlainString());

  private static final Message OVERFLOW =
      Message.of(
          "The answers differ by a multiple of 2^32, so one of the two probably overflows an int.",
          "두 답의 차이가 2^32의 배수입니다. 둘 중 한쪽에서 int 오버플로가 났을 가능성이 큽니다.");

  private Remarks() {}

  /** Says what is known of which side is right. */
  public static Optional<Message> onDifference(Finding finding, Optional<Task> known) {
    if (!(finding.outcome() instanceof Outcome.Returned returned)) {
      return Optional.empty();
    }
    Optional<Value> own = known.flatMap(task -> task.oracle().answer(finding.input()));
    if (own.isPresent()
        && !Likeness.exactlySame(own.get(), finding.expected())
        && !known.orElseThrow().oracle().accepts(finding.input(), own.get(), finding.expected())) {
      return Optional.of(
          Message.of(
              "As a solution to {0}, the reference is wrong here: Tamsaek's own answer is {1}.",
              "{0} 문제의 풀이라면 이 입력에서는 기준 풀이가 틀렸습니다. Tamsaek이 구한 답: {1}",
              known.orElseThrow().id(),
              own.get()));
    }
    return finding.expected() instanceof Value.Int expected
            && returned.value() instanceof Value.Int actual
            && (int) expected.value() == (int) actual.value()
        ? Optional.of(OVERFLOW)
        : Optional.empty();
  }

  public static Message tooFewAnswers(String file, int cases, InputSource inputs) {
    return Message.of(
        "Inconclusive: the reference {0} is so slow that only {1} of the inputs could be compared."
            + " For smaller ones, {2}.",
        "기준 풀이({0})가 너무 느려서 입력을 {1}개밖에 비교하지 못해 결론을 내릴 수 없습니다. 입력이 작아지도록 {2}.",
        file,
        cases,
        inputs.narrow());
  }
}
