package tamsaek.judge;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Functions;
import tamsaek.judge.reference.GivenFile;
import tamsaek.judge.reference.GivenText;
import tamsaek.judge.reference.PastedCases;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Culprit;
import tamsaek.judge.verdict.Given;
import tamsaek.judge.verdict.Hint;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/**
 * Runs pasted cases first. Code that passes them is then hunted, if there is a reference or the
 * catalogue knows its problem.
 */
public final class CaseChecker implements Examiner {
  private final GivenText text;
  private final Checker catalogue;
  private final Optional<ReferenceChecker> against;

  /** How the reference did on the cases, so that a folder runs it on them only once. */
  private final Map<List<Object>, Judgement> ofReference = new ConcurrentHashMap<>();

  public CaseChecker(GivenText text, Checker catalogue, Optional<ReferenceChecker> against) {
    this.text = text;
    this.catalogue = catalogue;
    this.against = against;
  }

  @Override
  public Report check(
      Submission submission, Optional<Report> earlier, Effort effort, Progress progress) {
    progress.reached(Progress.Stage.LOADING, 0);
    Optional<Match> match = Optional.empty();
    try (OpenFile file = new OpenFile(submission, catalogue, alsoReads())) {
      Judgement judgement;
      try {
        Functions own = file.functions();
        Optional<Match> known = known(file);
        PastedCases cases = read(file, known.map(Match::task), effort);
        match = Optional.of(cases.match(own));
        judgement = run(match.get(), file.loader, effort, progress);
        if (judgement.verdict() == Verdict.PASS && against.isPresent()) {
          return passing(cases, against.get().check(file, earlier, effort, progress));
        } else if (judgement.verdict() == Verdict.PASS && known.isPresent()) {
          match = known;
          judgement = catalogue.hunt(known.get(), file.loader, earlier, effort, progress);
          Report hunted = file.report(match, judgement, Optional.empty(), effort.seed());
          return passing(
              cases, Hints.add(hunted, known.map(Match::task), catalogue, effort, progress));
        }
      } catch (RuntimeException failure) {
        judgement = Checker.failed(submission, failure);
      }
      Optional<Report.Against> failed =
          judgement.culprit().flatMap(Culprit::file).map(Report.Against::file);
      Report report = file.report(match, judgement, failed, effort.seed());
      return effort.hint() && judgement.finding().isPresent() ? report.with(NO_HINT) : report;
    }
  }

  /** Parameter names alone are no ground to doubt what the user has pasted. */
  private Optional<Match> known(OpenFile file) {
    return against.filter(it -> it.comparison().makesItsOwnInputs()).isPresent()
        ? Optional.empty()
        : file.recognised().filter(match -> match.basis() != Match.Basis.PARAMETERS);
  }

  /** Refuses cases that the catalogue or the reference answers otherwise. */
  private PastedCases read(OpenFile file, Optional<Task> known, Effort effort) {
    String pasted = text.read();
    Optional<Functions> reference = against.map(it -> file.pairing(it.comparison()).reference());
    Functions typed = reference.filter(it -> it.first().isTyped()).orElse(file.functions());
    PastedCases cases =
        PastedCases.read(
            pasted,
            () -> known.map(Task::signature).orElseGet(() -> typed.signatureFor(pasted, true)),
            file.functions().source().function());
    known.ifPresent(cases::requireRight);
    reference.ifPresent(code -> requirePassed(code, cases, effort));
    return cases;
  }

  private void requirePassed(Functions reference, PastedCases cases, Effort effort) {
    GivenFile file = new GivenFile(Given.REFERENCE, reference.source().name());
    Judgement judgement =
        ofReference.computeIfAbsent(
            List.of(reference.source(), cases.key(), effort.seed(), effort.timeLimit()),
            key -> {
              try (Loader loader = new Loader()) {
                return file.blamed(
                    () -> run(cases.match(reference), loader, effort, Progress.NONE));
              }
            });
    // A brute force need not finish a large case.
    if (judgement.verdict().isFault()) {
      throw cases.failedBy(file, judgement.finding().orElseThrow());
    }
  }

  private static Judgement run(Match match, Loader loader, Effort effort, Progress progress) {
    Effort once = new Effort(effort.seed(), Duration.ZERO, effort.timeLimit());
    return Checker.judge(
        match, loader, Plan.onDemand(match.task(), effort.seed()), List.of(), once, progress);
  }

  @Override
  public List<Path> alsoReads() {
    return Stream.concat(
            text.file().stream(), against.stream().flatMap(it -> it.alsoReads().stream()))
        .toList();
  }

  @Override
  public void close() {
    against.ifPresent(Examiner::close);
  }

  private static Report passing(PastedCases cases, Report hunted) {
    Message note =
        Message.of(
            "It passes all the pasted cases ({0}).", "붙여 넣은 케이스 {0}개는 모두 통과했습니다.", cases.count());
    return hunted.judged(hunted.judgement().noting(List.of(note)));
  }

  private static final Hint NO_HINT =
      new Hint.Unavailable(
          Message.of(
              "A few pasted cases cannot show that an edit is right, so there is no hint.",
              "붙여 넣은 케이스 몇 개로는 고친 코드가 맞는지 알 수 없어서 힌트를 찾지 않았습니다."));
}
