package tamsaek.judge;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.reference.Functions;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.trace.Recording;
import tamsaek.judge.trace.Trace;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/**
 * Records a function's run, confined as in a check. The outcome always comes from a run that is not
 * traced. Interrupt the thread to cancel. Code that cannot be loaded or traced is refused with a
 * {@link tamsaek.model.text.Refusal}.
 */
public record Tracer(Source source, Candidate function, Signature signature) {
  public static Tracer of(Match match) {
    return new Tracer(match.source(), match.candidate(), match.task().signature());
  }

  /** Takes the function of a right solution that fits a signature's parameters. */
  public static Tracer of(Source source, Signature signature) {
    Candidate function = new Functions(source).taking(signature.parameters()).get(0);
    return new Tracer(source, function, Functions.signature(function, signature.parameters()));
  }

  public Trace trace(Arguments input) {
    Conditions conditions = Conditions.within(Budgets.TRACE_ANSWER);
    return trace(input, conditions, program -> program.run(input, conditions));
  }

  /** Traces a counterexample, whose outcome is known. */
  public Trace trace(Finding finding) {
    Conditions conditions =
        Conditions.within(finding.timeLimit()).withHashSeed(finding.hashSeed().orElse(0));
    return trace(finding.input(), conditions, program -> finding.outcome());
  }

  private Trace trace(Arguments input, Conditions conditions, Function<Program, Outcome> plainly) {
    return source.withCallsIfTheyRun(code -> trace(code, input, conditions, plainly), why -> {});
  }

  private Trace trace(
      Source code, Arguments input, Conditions conditions, Function<Program, Outcome> plainly) {
    try (Program program = code.open(function, signature)) {
      Outcome outcome = plainly.apply(program);
      Recording recording = new Recording(source.language()::spell);
      Optional<Outcome> traced =
          program
              .trace(input, conditions.withCpuLimit(Budgets.TRACE_STEPS), recording)
              .filter(ended -> !isOutOfTime(ended));
      traced.ifPresent(ended -> recording.stop(ended.printed().text()));
      return new Trace(
          source,
          function,
          signature,
          input,
          recording.steps(),
          traced.isEmpty(),
          recording.valuesCut(),
          outcome,
          traced.isPresent() && !agree(traced.get(), outcome) ? List.of(DIFFERS) : List.of());
    }
  }

  private static boolean isOutOfTime(Outcome outcome) {
    return outcome instanceof Outcome.Exhausted exhausted
        && exhausted.resource() == Outcome.Resource.TIME;
  }

  private static boolean agree(Outcome traced, Outcome plain) {
    return (traced instanceof Outcome.Returned one && plain instanceof Outcome.Returned other)
        ? one.value().equals(other.value())
        : traced.getClass() == plain.getClass();
  }

  private static final Message DIFFERS =
      Message.of(
          "The run shown here ended differently from the one that gave the result. The code does"
              + " not do the same thing each time: look for a variable with no initial value, an"
              + " index out of range, or random numbers.",
          "여기 보이는 실행은 결과를 얻은 실행과 다르게 끝났습니다. 실행할 때마다 동작이 달라지는 코드입니다."
              + " 초기화하지 않은 변수, 범위를 벗어난 인덱스, 난수가 있는지 살펴보세요.");
}
