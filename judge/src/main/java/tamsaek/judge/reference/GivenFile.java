package tamsaek.judge.reference;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Refusals;
import tamsaek.judge.verdict.Culprit;
import tamsaek.judge.verdict.Given;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Value;

/** A reference, a validator or a generator, by the name that its faults are reported under. */
public record GivenFile(Given part, String name) {
  private static final int LONGEST_QUOTED = 2000;

  /** Runs an action, any refusal of which is this file's fault unless it names another. */
  public <T> T blamed(Supplier<T> action) {
    try {
      return action.get();
    } catch (GivenFailure named) {
      throw named;
    } catch (Refusal cause) {
      throw failure(
          Message.of(
              "The {0} {1} cannot be run. That says nothing about your solution.\n{2}",
              "{0}({1})를 실행할 수 없습니다. 내 풀이의 잘못은 아닙니다.\n{2}", role(), name, cause.reason()),
          Map.of());
    }
  }

  /** Returns the failure of a call that did not do what it should. */
  GivenFailure failedIn(String call, Message what) {
    return failure(
        Message.of(
            "The {0} {1} fails. That says nothing about your solution.\n\n  {2}\n  {3}",
            "{0}({1})에 문제가 있습니다. 내 풀이의 잘못은 아닙니다.\n\n  {2}\n  {3}", role(), name, call, what),
        Map.of());
  }

  GivenFailure failure(Message reason, Map<String, Value> input) {
    return new GivenFailure(reason, new Culprit(part, Optional.of(name), Optional.empty(), input));
  }

  private Message role() {
    return switch (part) {
      case VALID -> Message.of("validator", "입력 검사기");
      case GENERATOR -> Message.of("generator", "입력 생성기");
      default -> Message.of("reference", "기준 풀이");
    };
  }

  Message describe(Outcome outcome) {
    if (outcome instanceof Outcome.Returned returned) {
      return Message.of("{0}: returned {1}", "{0}: 반환값 {1}", name, quoted(returned.value()));
    }
    if (outcome instanceof Outcome.Crashed crash) {
      String line = crash.line().isPresent() ? ":" + crash.line().getAsInt() : "";
      return Message.verbatim(name + line + ": " + Refusals.printable(crash.description()));
    }
    return switch (((Outcome.Exhausted) outcome).resource()) {
      case TIME -> Message.of("{0}: did not end", "{0}: 끝나지 않음", name);
      case MEMORY -> Message.of("{0}: ran out of memory", "{0}: 메모리 초과", name);
      case STACK -> Message.of("{0}: overflowed the stack", "{0}: 스택 오버플로", name);
      case OUTPUT -> Message.of("{0}: printed too much", "{0}: 출력 크기 초과", name);
    };
  }

  static String quoted(Object value) {
    String text = value.toString();
    return text.length() > LONGEST_QUOTED ? text.substring(0, LONGEST_QUOTED) + " ..." : text;
  }
}
