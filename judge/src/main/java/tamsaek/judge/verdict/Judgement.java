package tamsaek.judge.verdict;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tamsaek.model.problem.Mistake;
import tamsaek.model.text.Message;

/**
 * A verdict with its grounds.
 *
 * @param finding present for a fault or a limit
 * @param mistake present where a fault shows on the same inputs as this known mistake
 * @param reason present for an error or a skipped file
 * @param culprit present for an error in something that the user gave to check with
 */
public record Judgement(
    Verdict verdict,
    Coverage coverage,
    Optional<Finding> finding,
    Optional<Mistake> mistake,
    Optional<Message> reason,
    Optional<Culprit> culprit,
    List<Message> notes) {

  public static Judgement pass() {
    return new Judgement(
        Verdict.PASS,
        Coverage.NONE,
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  public static Judgement of(Verdict verdict, Finding finding) {
    return new Judgement(
        verdict,
        Coverage.NONE,
        Optional.of(finding),
        Optional.empty(),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  public static Judgement error(Message reason) {
    return without(Verdict.ERROR, reason);
  }

  public static Judgement skipped(Message reason) {
    return without(Verdict.SKIPPED, reason);
  }

  private static Judgement without(Verdict verdict, Message reason) {
    return new Judgement(
        verdict,
        Coverage.NONE,
        Optional.empty(),
        Optional.empty(),
        Optional.of(reason),
        Optional.empty(),
        List.of());
  }

  public Judgement with(Finding found) {
    return new Judgement(verdict, coverage, Optional.of(found), mistake, reason, culprit, notes);
  }

  public Judgement covering(Coverage coverage) {
    return new Judgement(verdict, coverage, finding, mistake, reason, culprit, notes);
  }

  public Judgement resembling(Optional<Mistake> mistake) {
    return new Judgement(verdict, coverage, finding, mistake, reason, culprit, notes);
  }

  public Judgement blaming(Optional<Culprit> culprit) {
    return new Judgement(verdict, coverage, finding, mistake, reason, culprit, notes);
  }

  public Judgement noting(List<Message> more) {
    List<Message> all = Stream.concat(notes.stream(), more.stream()).distinct().toList();
    return new Judgement(verdict, coverage, finding, mistake, reason, culprit, all);
  }
}
