package tamsaek.app.web;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import tamsaek.app.explain.Explainer;
import tamsaek.judge.CaseChecker;
import tamsaek.judge.Checker;
import tamsaek.judge.Examiner;
import tamsaek.judge.ReferenceChecker;
import tamsaek.judge.Report;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.language.Languages;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Comparison;
import tamsaek.judge.reference.Functions;
import tamsaek.judge.reference.GivenFailure;
import tamsaek.judge.reference.GivenText;
import tamsaek.judge.reference.Pairing;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Judgement;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tools.jackson.databind.util.RawValue;

/**
 * Checks and traces code for a problem that the request itself describes. No text of a request is
 * ever taken for a path.
 */
final class Unlisted {
  /** Stands in a request in place of a problem's id. */
  static final String ID = "unlisted";

  /** The user says that this is another problem, so no likeness to a known one may count. */
  private static final Checker NO_CATALOGUE = new Checker(List.of());

  private volatile Optional<Checked> latest = Optional.empty();

  /** The body of a check. A part that is blank counts as absent. */
  record Subject(
      @Nullable String code,
      @Nullable String function,
      @Nullable Code reference,
      @Nullable String inputs,
      @Nullable String cases,
      @Nullable Code valid,
      @Nullable Code generator) {}

  record Code(@Nullable String text, @Nullable String language) {}

  /** A doubt that a declaration to start from would settle. */
  record Offer(Message message, String declaration) {}

  private record Checked(Subject subject, Report report) {}

  /** Reads a request for a check, and returns the work that answers it. */
  Function<Progress, Object> check(Request request) {
    Subject subject = request.json(Subject.class);
    String code = Optional.ofNullable(subject.code()).orElseThrow(() -> Request.bad("code"));
    String function = StringUtils.defaultIfBlank(subject.function(), Source.SOLUTION).strip();
    Attempt attempt = new Attempt(request.language(), code, "");
    Effort effort = request.effort();
    Optional<GivenText> cases = given(subject.cases());
    Optional<Submission> valid = file("valid", subject.valid());
    Optional<Submission> generator = file("generator", subject.generator());
    Optional<Comparison> comparison =
        file("reference", subject.reference())
            .map(file -> new Comparison(file, given(subject.inputs()), valid, generator, cases));
    return progress -> {
      Optional<Attempt.Doubt> misread = attempt.misread(function);
      if (misread.isPresent()) {
        return Map.of("doubt", misread.get());
      }
      Submission own =
          Submission.pasted(Attempt.source(code, attempt.language()).calling(function));
      try {
        return comparison.isPresent() && !comparison.get().makesItsOwnInputs()
            ? Map.of("doubt", offer(own, comparison.get()))
            : Attempt.verdict(examine(subject, own, examiner(comparison, cases), effort, progress));
      } catch (Refusal refusal) {
        return Attempt.verdict(refused(own, refusal, effort));
      }
    };
  }

  /** Reads a request for the trace of the latest counterexample, which it names by its call. */
  Function<Progress, Object> trace(Request request) {
    Traces.Subject wanted = request.json(Traces.Subject.class);
    return progress ->
        latest
            .filter(checked -> Objects.equals(checked.subject().code(), wanted.code()))
            .map(Checked::report)
            .filter(
                report -> failingCall(report).filter(it -> it.equals(wanted.input())).isPresent())
            .map(report -> Map.of("trace", new RawValue(Explainer.ofCounterexample(report).json())))
            .orElseThrow(() -> new Refusal(FORGOTTEN));
  }

  private Report examine(
      Subject subject, Submission own, Examiner examiner, Effort effort, Progress progress) {
    try (examiner) {
      if (effort.hint()) {
        Optional<Report> earlier =
            latest.filter(checked -> checked.subject().equals(subject)).map(Checked::report);
        return examiner.check(own, earlier, effort, progress);
      }
      Report report = examiner.check(own, effort, progress);
      latest = Optional.of(new Checked(subject, report));
      return report;
    }
  }

  private static Examiner examiner(Optional<Comparison> comparison, Optional<GivenText> cases) {
    if (comparison
        .filter(it -> it.inputs().isPresent() && it.generator().isPresent())
        .isPresent()) {
      throw new Refusal(TWO_SOURCES);
    }
    Optional<ReferenceChecker> reference =
        comparison.map(it -> new ReferenceChecker(NO_CATALOGUE, it));
    return cases.isPresent()
        ? new CaseChecker(cases.get(), NO_CATALOGUE, reference)
        : reference.orElseThrow(() -> new Refusal(NO_ANSWERS));
  }

  private static Offer offer(Submission own, Comparison comparison) {
    Pairing.Starter starter =
        Pairing.of(Functions.of(own, List.of()), comparison.reference())
            .starter(comparison.cases());
    Message message =
        Message.of(
            "The input limits are missing. Start from these, and put the problem's own {0} in place of the guesses.",
            "입력 조건이 필요합니다. 아래 초안을 넣고, 임의로 넣은 {0} 문제의 제한사항에 맞게 고쳐 주세요.", starter.guessed());
    return new Offer(message, starter.declaration().replace("; ", "\n"));
  }

  private static Report refused(Submission own, Refusal refusal, Effort effort) {
    return new Report(
        own.name(),
        Optional.empty(),
        List.of(),
        Judgement.error(refusal.reason()).blaming(GivenFailure.culpritOf(refusal)),
        Optional.empty(),
        Optional.empty(),
        effort.seed(),
        Optional.empty());
  }

  private static Optional<String> failingCall(Report report) {
    return report
        .match()
        .flatMap(match -> report.judgement().finding().map(found -> match.call(found.input())));
  }

  private static Optional<GivenText> given(@Nullable String text) {
    return text == null || text.isBlank() ? Optional.empty() : Optional.of(GivenText.of(text));
  }

  private static Optional<Submission> file(String part, @Nullable Code code) {
    if (code == null || code.text() == null || code.text().isBlank()) {
      return Optional.empty();
    }
    ProgrammingLanguage language =
        Optional.ofNullable(code.language())
            .flatMap(Languages::withId)
            .orElseThrow(() -> Request.bad(part + ".language"));
    String name = part + "." + language.extensions().get(0);
    return Optional.of(Submission.pasted(new Source(name, code.text(), language)));
  }

  private static final Message NO_ANSWERS =
      Message.of(
          "Tamsaek does not know this problem's answers. Give it a reference, or some cases.",
          "이 문제의 답을 알 수 없습니다. 기준 풀이나 케이스를 먼저 넣어 주세요.");
  private static final Message TWO_SOURCES =
      Message.of(
          "The input limits and the generator both make the inputs. Empty one of them.",
          "입력 조건과 입력 생성기는 둘 다 입력을 만듭니다. 하나는 비워 주세요.");
  private static final Message FORGOTTEN =
      Message.of(
          "Only the latest counterexample is kept. Check again to step through this one.",
          "가장 최근에 찾은 반례만 따라갈 수 있습니다. 다시 검사해 주세요.");
}
