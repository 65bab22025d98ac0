package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import tamsaek.judge.hunt.Progress.Stage;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Conditions.Build;
import tamsaek.judge.run.Conditions.Prints;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/** Turns a failed probe into a verdict, but only once it fails alone in a fresh process. */
final class Confirmer {
  private static final int RETRIES = 5;
  private static final int OTHER_HASH_SEEDS = 4;

  private final CaseRunner runner;
  private final Plan plan;
  private final Consumer<Finding> meanwhile;
  private final Map<TestCase, Outcome.Printed> printed = new HashMap<>();

  Confirmer(CaseRunner runner, Plan plan, Consumer<Finding> meanwhile) {
    this.meanwhile = meanwhile;
    this.runner = runner;
    this.plan = plan;
  }

  /** Judges a wrong answer or a crash. One that never comes back is an error, not a pass. */
  Judgement fault(Trial failed) {
    // A run that was alone, with the whole limit, would make every step of shrinking slow.
    Conditions ran = failed.conditions();
    Duration probe = Budgets.PROBE.plus(failed.outcome().cpuTime().multipliedBy(2));
    Conditions batched =
        Conditions.within(probe)
            .with(ran.build())
            .with(ran.stack())
            .with(Prints.IGNORED)
            .withHashSeed(ran.hashSeed());
    Trial start = new Trial(failed.tried(), batched, failed.outcome(), false);
    runner.program.expect(batched);
    Shrinker shrinker = new Shrinker(runner, plan, start, Budgets.SHRINKING);
    Trial smallest = shrinker.search();
    List<Message> notes = shrinker.ranOutOfTime() ? List.of(Notes.MAY_SHRINK) : List.of();
    return confirm(smallest)
        .or(() -> smallest.tried().equals(start.tried()) ? Optional.empty() : confirm(start))
        .map(judgement -> judgement.noting(notes))
        .orElseGet(() -> Judgement.error(Notes.unconfirmed(failed.tried().input(), RETRIES + 1)));
  }

  /** Shrinks an input on which a probe ran out of something. */
  Trial shrinkExhausted(Trial exhausted) {
    runner.program.expect(exhausted.conditions());
    return new Shrinker(runner, plan, exhausted, Budgets.SHRINKING_A_HANG).descend();
  }

  /** Judges a tiny input on which a probe ran out of something. Empty if it was only slow. */
  Optional<Judgement> hang(Trial exhausted) {
    runner.enter(Stage.CONFIRMING);
    Conditions decisive = runner.decisive(exhausted.conditions()).withCpuLimit(hangLimit());
    for (int attempt = 0; attempt <= RETRIES; attempt++) {
      boolean likely =
          attempt == 0 && runner.briskness.isShown() && exhausted.ranOutOf(Outcome.Resource.TIME);
      Trial trial =
          runner.runDuring(
              exhausted.tried(),
              decisive,
              () -> {
                if (likely) {
                  printedBy(exhausted);
                  meanwhile.accept(runner.finding(exhausted));
                }
              });
      runner.history.add(trial);
      if (trial.isWrongOrCrashed()) {
        return Optional.of(fault(trial));
      }
      if (trial.ranOutOf(Outcome.Resource.OUTPUT)) {
        // Writes straight to a descriptor are stopped even so, and the loop might have ended.
        return Optional.empty();
      }
      if (trial.isExhausted()) {
        runner.history.addHang();
        Finding finding = runner.finding(withPrints(trial));
        return Optional.of(
            Judgement.of(Verdict.HANG, attempt == 0 ? finding : finding.asIntermittent()));
      }
      if (trial.outcome().cpuTime().multipliedBy(2).compareTo(exhausted.outcome().cpuTime()) > 0
          && exhausted.ranOutOf(Outcome.Resource.TIME)) {
        return Optional.empty();
      }
    }
    return exhausted.ranOutOf(Outcome.Resource.TIME)
        ? Optional.empty()
        : Optional.of(Judgement.error(Notes.unconfirmed(exhausted.tried().input(), RETRIES + 1)));
  }

  /**
   * A limit that the user has raised is spent in full. So is the usual one on sluggish code, and on
   * code that may be counting to a cap, as in "no answer after ten million moves means -1".
   */
  private Duration hangLimit() {
    Duration limit = runner.effort.timeLimit();
    if (runner.briskness.isShown()
        && !runner.program.mayCountFar()
        && limit.compareTo(Effort.DEFAULT.timeLimit()) <= 0) {
      limit = Collections.min(List.of(limit, Budgets.HANG));
    }
    return Collections.max(List.of(limit, Budgets.SHORTEST_HANG));
  }

  private Optional<Judgement> confirm(Trial failed) {
    runner.enter(Stage.CONFIRMING);
    Duration limit = failed.conditions().cpuLimit().plus(Budgets.PRINTING);
    Conditions alone = failed.conditions().inFreshProcess().withCpuLimit(limit);
    Prints prints = Prints.CAPTURED;
    boolean succeeded = false;
    for (int attempt = 0; attempt <= RETRIES; attempt++) {
      Trial trial = runner.run(failed.tried(), alone.with(prints));
      if (trial.isWrongOrCrashed()) {
        Finding finding = runner.finding(trial);
        Verdict verdict =
            trial.outcome() instanceof Outcome.Crashed ? Verdict.CRASH : Verdict.WRONG;
        return Optional.of(
            Judgement.of(verdict, succeeded ? finding.asIntermittent() : finding)
                .noting(circumstances(trial, failed.conditions())));
      }
      succeeded |= trial.isRight();
      if (trial.isExhausted()) {
        prints = Prints.IGNORED;
      }
    }
    return Optional.empty();
  }

  /** Says when the failure depends on something that may be otherwise on the site. */
  private List<Message> circumstances(Trial confirmed, Conditions probe) {
    List<Message> notes = new ArrayList<>();
    if (runner.program.hasCheckedBuild()) {
      Build other = probe.build() == Build.CHECKED ? Build.PLAIN : Build.CHECKED;
      Trial trial = runner.run(confirmed.tried(), probe.with(other));
      if (!trial.isExhausted() && !isSame(trial.outcome(), confirmed.outcome())) {
        notes.add(Notes.UNDEFINED_BEHAVIOUR);
      }
    }
    if (runner.program.usesHashSeed()
        && LongStream.rangeClosed(1, OTHER_HASH_SEEDS)
            .mapToObj(offset -> probe.withHashSeed(probe.hashSeed() + offset))
            .anyMatch(reseeded -> runner.run(confirmed.tried(), reseeded).isRight())) {
      notes.add(Notes.hashSeed(probe.hashSeed()));
    }
    return notes;
  }

  private static boolean isSame(Outcome a, Outcome b) {
    return (a instanceof Outcome.Returned left && b instanceof Outcome.Returned right)
        ? left.value().equals(right.value())
        : a.getClass() == b.getClass();
  }

  /** Adds what the code prints before a probe ends, which the decisive run did not keep. */
  Trial withPrints(Trial decisive) {
    Outcome.Exhausted ended = (Outcome.Exhausted) decisive.outcome();
    Outcome outcome =
        new Outcome.Exhausted(ended.resource(), ended.line(), ended.cpuTime(), printedBy(decisive));
    return new Trial(decisive.tried(), decisive.conditions(), outcome, false);
  }

  private Outcome.Printed printedBy(Trial exhausted) {
    Conditions brief =
        exhausted.conditions().inFreshProcess().withCpuLimit(Budgets.PROBE).with(Prints.CAPTURED);
    return printed.computeIfAbsent(
        exhausted.tried(), one -> runner.run(one, brief).outcome().printed());
  }
}
