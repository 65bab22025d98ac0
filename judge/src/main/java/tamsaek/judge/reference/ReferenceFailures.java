package tamsaek.judge.reference;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/** Says how a reference gave no answer to rely on. */
record ReferenceFailures(GivenFile file, Signature signature) {
  GivenFailure onCase(Finding finding) {
    return failure(
        Message.of(
            "fails one of the pasted cases, so it cannot judge your solution.",
            "붙여 넣은 케이스를 통과하지 못해서 내 풀이를 판정할 수 없습니다."),
        finding.input(),
        Message.of(
            "expected: {0}\n  {1}",
            "기댓값: {0}\n  {1}",
            GivenFile.quoted(finding.expected()),
            file.describe(finding.outcome())));
  }

  GivenFailure on(Arguments input, Outcome outcome, InputSource inputs) {
    Message advice =
        (outcome instanceof Outcome.Crashed crash
                && crash.kind().matches("TypeError|AttributeError"))
            ? Message.of(
                "First see that these are the types that it expects. If they are, mend the reference or {0}.",
                "먼저 입력의 타입이 문제와 맞는지 확인하세요. 맞다면 기준 풀이를 고치거나 {0}.", inputs.narrow())
            : Message.of(
                "Mend the reference or, if the problem has no such input, {0}.",
                "기준 풀이를 고치거나, 문제에 나올 수 없는 입력이라면 {0}.", inputs.narrow());
    return failure(
        Message.of(
            "fails on this input. That says nothing about your solution.",
            "아래 입력에서 실패했습니다. 내 풀이의 잘못은 아닙니다."),
        input,
        Message.join("\n\n", List.of(file.describe(outcome), advice)));
  }

  GivenFailure unsteady(Example first, Outcome second) {
    return failure(
        Message.of(
            "does not repeat its answer to this input, so there is no verdict.",
            "같은 입력에서도 실행할 때마다 다른 결과를 내서 판정하지 못했습니다."),
        first.input(),
        Message.of(
            "{0}: returned {1}\n  {2}\n\nLook in it for randomness, the order of a set or an unset variable.",
            "{0}: 반환값 {1}\n  {2}\n\n난수, set의 순서, 초기화하지 않은 변수에 의존하는 곳이 있는지 살펴보세요.",
            file.name(),
            GivenFile.quoted(first.expected()),
            file.describe(second)));
  }

  private GivenFailure failure(Message predicate, Arguments input, Message details) {
    Map<String, Value> named = signature.named(input);
    String lines =
        named.entrySet().stream()
            .map(it -> "  " + it.getKey() + " = " + GivenFile.quoted(it.getValue()))
            .collect(Collectors.joining("\n"));
    return file.failure(
        Message.of(
            "The reference {0} {1}\n\n{2}\n\n  {3}",
            "기준 풀이({0})가 {1}\n\n{2}\n\n  {3}", file.name(), predicate, lines, details),
        named);
  }
}
