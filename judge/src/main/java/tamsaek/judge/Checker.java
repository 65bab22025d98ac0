package tamsaek.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import tamsaek.judge.hunt.Hunt;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Recogniser;
import tamsaek.judge.recognition.Recognition;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.recognition.Unrecognised;
import tamsaek.judge.reference.GivenFailure;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;

/**
 * Checks code: recognises its problem, hunts for a failing input, shrinks it and confirms it.
 *
 * <p>Threads can share a checker, which keeps the latest problems' cases from one check to the
 * next.
 */
public final class Checker implements Examiner {
  private final Recogniser recogniser;
  private final Plans plans = new Plans();

  public Checker(List<Problem> catalogue) {
    recogniser = new Recogniser(catalogue);
  }

  /** Returns a problem as a task for {@link Submission#solving}, the same one each time. */
  public Task taskOf(Problem problem) {
    return recogniser.taskOf(problem);
  }

  /** Tells which problem some code solves, by the rules of a check but with no hunt. */
  public Recognition recognise(Submission submission) {
    try (Loader loader = new Loader()) {
      Task task = recogniser.recognise(submission, loader).task();
      return new Recognition(Optional.of(recogniser.identityOf(task)), List.of());
    } catch (Refusal unknownOrUnrunnable) {
      return new Recognition(Optional.empty(), suggestions(unknownOrUnrunnable));
    }
  }

  /** Returns the problem and the function that a check would take, unless it would know none. */
  public Optional<Match> match(Submission submission) {
    try (Loader loader = new Loader()) {
      return Optional.of(match(submission, loader));
    } catch (Unrecognised unknown) {
      return Optional.empty();
    }
  }

  Match match(Submission submission, Loader loader) {
    return recogniser.recognise(submission, loader);
  }

  @Override
  public Optional<String> likelyProblem(Submission submission) {
    return recogniser.glance(submission).map(problem -> problem.identity().id());
  }

  @Override
  public Report check(
      Submission submission, Optional<Report> earlier, Effort effort, Progress progress) {
    Report report = examine(submission, earlier, effort, progress);
    return Hints.add(report, report.match().map(Match::task), this, effort, progress);
  }

  private Report examine(
      Submission submission, Optional<Report> earlier, Effort effort, Progress progress) {
    progress.reached(Progress.Stage.LOADING, 0);
    try (Loader loader = new Loader()) {
      Optional<Match> match = Optional.empty();
      List<Identity> suggestions = List.of();
      Judgement judgement;
      try {
        Match recognised =
            recogniser.recognise(
                submission,
                earlier.flatMap(Report::match),
                loader,
                // Started now, the cases are made while the compiler runs.
                task -> plans.of(task, effort.seed()));
        match = Optional.of(recognised);
        judgement = hunt(recognised, loader, earlier, effort, progress);
        match = judgement.verdict() == Verdict.PASS ? match.map(Match::borneOut) : match;
      } catch (RuntimeException failure) {
        suggestions = suggestions(failure);
        judgement = failed(submission, failure);
      }
      return new Report(
          submission.name(),
          match,
          suggestions,
          judgement,
          loader.ran(),
          Optional.empty(),
          effort.seed(),
          Optional.empty());
    }
  }

  Judgement hunt(
      Match match, Loader loader, Optional<Report> earlier, Effort effort, Progress progress) {
    Plan plan = plans.of(match.task(), effort.seed());
    return judge(match, loader, plan, lastFailing(earlier, match), effort, progress);
  }

  static Judgement judge(
      Match match,
      Loader loader,
      Plan plan,
      List<Arguments> tryFirst,
      Effort effort,
      Progress progress) {
    Program program = loader.load(match);
    Causes causes = new Causes(program, plan.task());
    Judgement judgement =
        withHotLine(
            new Hunt(program, plan, effort, progress, causes::anticipate).run(tryFirst), causes);
    List<Message> notes = new ArrayList<>(program.notes());
    Optional<Message> topLevel = loader.topLevelFailure().map(Refusal::reason);
    if (topLevel.isPresent() && judgement.verdict() == Verdict.PASS) {
      notes.add(NO_FAULT_WITHOUT_CALLS);
      return Judgement.error(topLevel.get()).covering(judgement.coverage()).noting(notes);
    }
    topLevel.ifPresent(notes::add);
    if (judgement.verdict().isFault()) {
      Finding finding = judgement.finding().orElseThrow();
      if (!finding.intermittent() && loader.passesWithoutCalls(match, finding)) {
        notes.add(spoiled(match));
      } else {
        judgement = judgement.resembling(causes.mistake(finding));
      }
    }
    return judgement.noting(notes);
  }

  private static Judgement withHotLine(Judgement judgement, Causes causes) {
    boolean slow = judgement.verdict() == Verdict.HANG || judgement.verdict() == Verdict.LIMIT;
    return judgement
        .finding()
        .filter(finding -> slow && finding.line().isEmpty())
        .map(finding -> judgement.with(finding.withHotLine(causes.hotLine(finding))))
        .orElse(judgement);
  }

  private static List<Identity> suggestions(RuntimeException failure) {
    return failure instanceof Unrecognised unknown ? unknown.suggestions() : List.of();
  }

  private static List<Arguments> lastFailing(Optional<Report> earlier, Match match) {
    return earlier
        .filter(report -> report.match().map(Match::task).equals(Optional.of(match.task())))
        .flatMap(report -> report.judgement().finding())
        .map(Finding::input)
        .stream()
        .toList();
  }

  /** A file that the user did not ask for, and that is nothing to check, is only skipped. */
  static Judgement failed(Submission submission, RuntimeException failure) {
    return failure instanceof Unrecognised && !submission.asked()
        ? Judgement.skipped(describe(failure))
        : Judgement.error(describe(failure)).blaming(GivenFailure.culpritOf(failure));
  }

  /** Says why a check failed, unless it was cancelled. */
  static Message describe(RuntimeException failure) {
    if (failure instanceof CancellationException || Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
    if (failure instanceof Refusal refusal) {
      return refusal.reason();
    }
    return failure instanceof RunnerFailure runner
        ? runner.reason()
        : new RunnerFailure(failure.toString(), failure).reason();
  }

  private static final Message NO_FAULT_WITHOUT_CALLS =
      Message.of(
          "Without those lines, no fault was found in the solution itself.",
          "그 줄을 빼고 검사했을 때는 풀이에서 틀린 곳을 찾지 못했습니다.");

  private static Message spoiled(Match match) {
    return Message.of(
        "{0}:{1}: this test call runs first and leaves its state behind, as it would on the site."
            + " Without the calls outside your functions, this input gets the right answer:"
            + " remove them, or reset the globals inside solution.",
        "{0}:{1}: 이 테스트용 호출이 먼저 실행되면서 남긴 값 때문에 답이 달라집니다. 사이트에서도 마찬가지입니다."
            + " 함수 밖의 호출을 빼면 이 입력의 답이 맞으니, 호출을 지우거나 solution 안에서 전역 변수를 초기화하세요.",
        match.source().name(),
        match.source().outline().topLevelCalls().get(0).line());
  }
}
