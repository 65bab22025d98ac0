package tamsaek.judge;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Match.Basis;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Comparison;
import tamsaek.judge.reference.Pairing;
import tamsaek.judge.reference.Reference;
import tamsaek.judge.reference.Remarks;
import tamsaek.judge.reference.Session;
import tamsaek.judge.reference.Sessions;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/** Checks code against a second solution, on the user's inputs or on those of a known problem. */
public final class ReferenceChecker implements Examiner {
  /** Where the reference is too slow for the rest, fewer cases than this make no pass. */
  private static final int FEWEST_CASES = 20;

  private final Checker catalogue;
  private final Comparison comparison;
  private final Sessions sessions;

  /** What each version of the reference was recognised as, so that a folder asks only once. */
  private final Map<Source, Optional<Task>> solvedByReference = new ConcurrentHashMap<>();

  public ReferenceChecker(Checker catalogue, Comparison comparison) {
    this.catalogue = catalogue;
    this.comparison = comparison;
    sessions = new Sessions(comparison);
  }

  /** Where the inputs come from. A known problem has its own answers, as a second opinion. */
  private record Setting(Optional<Task> known, Basis basis) {}

  Comparison comparison() {
    return comparison;
  }

  @Override
  public List<Path> alsoReads() {
    return comparison.files();
  }

  @Override
  public Report check(
      Submission submission, Optional<Report> earlier, Effort effort, Progress progress) {
    progress.reached(Progress.Stage.LOADING, 0);
    try (OpenFile file = new OpenFile(submission, catalogue, alsoReads())) {
      return check(file, earlier, effort, progress);
    }
  }

  Report check(OpenFile file, Optional<Report> earlier, Effort effort, Progress progress) {
    Check check = new Check(file, earlier, effort, progress);
    return Hints.add(check.run(), check.known, this, effort, progress);
  }

  @Override
  public void close() {
    sessions.close();
  }

  /** One check, and as much as it has found out when something stops it. */
  private final class Check {
    private final OpenFile file;
    private final Optional<Report> earlier;
    private final Effort effort;
    private final Progress progress;
    private Optional<Task> known = Optional.empty();
    private Optional<Match> match = Optional.empty();
    private Report.Against against = Report.Against.file(comparison.reference().name());

    Check(OpenFile file, Optional<Report> earlier, Effort effort, Progress progress) {
      this.file = file;
      this.earlier = earlier;
      this.effort = effort;
      this.progress = progress;
    }

    Report run() {
      Judgement judgement;
      try {
        Pairing pairing = file.pairing(comparison);
        Setting setting = settle(file, pairing);
        known = setting.known();
        judgement =
            sessions.use(pairing, known, effort, session -> judge(session, setting.basis()));
      } catch (RuntimeException failure) {
        judgement = Checker.failed(file.submission, failure);
      }
      return file.report(match, judgement, Optional.of(against), effort.seed());
    }

    private Judgement judge(Session session, Basis basis) {
      Match own = file.functions().match(session.plan().task(), basis);
      Reference oracle = session.reference();
      oracle.reportTo(answers -> progress.reached(Progress.Stage.REFERENCE, answers));
      against = against.ranOn(oracle.toolchain(), oracle.source());
      match = Optional.of(own);
      Plan plan = session.plan();
      Judgement judgement =
          Checker.judge(own, file.loader, plan, lastFailing(own), effort, progress);
      int cases = judgement.coverage().cases();
      if (judgement.verdict() == Verdict.PASS && plan.isCutShort() && cases < FEWEST_CASES) {
        judgement =
            Judgement.error(Remarks.tooFewAnswers(against.file(), cases, comparison.inputSource()))
                .covering(judgement.coverage());
      }
      if (judgement.verdict().isFault()) {
        Finding found = judgement.finding().orElseThrow();
        oracle.steadiness().confirm(found.input(), found.expected());
      } else if (judgement.verdict() != Verdict.LIMIT) {
        oracle.steadiness().confirmFirstAnswers();
      }
      against = against.within(oracle.tolerance());
      List<Message> remarks = new ArrayList<>();
      judgement
          .finding()
          .flatMap(found -> Remarks.onDifference(found, known))
          .ifPresent(remarks::add);
      oracle.tolerance().ifPresent(tolerance -> remarks.add(Remarks.TOLERANCE));
      remarks.addAll(judgement.verdict() == Verdict.PASS ? session.remarks() : List.of());
      return judgement.noting(remarks);
    }

    /** The declaration may have changed since, so the input has to be legal still. */
    private List<Arguments> lastFailing(Match own) {
      Task task = own.task();
      return earlier
          .filter(report -> report.match().filter(before -> hasSameInputs(before, own)).isPresent())
          .flatMap(report -> report.judgement().finding())
          .map(Finding::input)
          .filter(input -> task.specification().brokenLimit(input).isEmpty())
          .stream()
          .toList();
    }
  }

  /** Nothing can tell whether a generator that was edited still makes an input. */
  private static boolean hasSameInputs(Match before, Match now) {
    return (before.basis() == Basis.GENERATOR || before.basis() == Basis.CASES)
        ? before.task().equals(now.task())
        : before.task().signature().parameters().equals(now.task().signature().parameters());
  }

  private Setting settle(OpenFile file, Pairing pairing) {
    Submission submission = file.submission;
    if (comparison.makesItsOwnInputs()) {
      return new Setting(
          Optional.empty(),
          comparison.generator().isPresent() ? Basis.GENERATOR : Basis.DECLARATION);
    }
    // A folder may hold other problems too, so there the reference says which is meant.
    Optional<Match> own =
        submission.asked() || submission.task().isPresent() ? file.recognised() : Optional.empty();
    Task known =
        own.map(Match::task)
            .or(
                () ->
                    solvedByReference.computeIfAbsent(pairing.reference().source(), this::solvedBy))
            .orElseThrow(() -> pairing.askForDeclaration(comparison.cases()));
    if (own.isEmpty() && !submission.asked()) {
      // This refuses a file that evidently solves another problem.
      catalogue.match(submission.solving(known), file.loader);
    }
    return new Setting(Optional.of(known), own.map(Match::basis).orElse(Basis.REFERENCE));
  }

  private Optional<Task> solvedBy(Source reference) {
    return catalogue.match(comparison.reference().calling(reference.function())).map(Match::task);
  }
}
