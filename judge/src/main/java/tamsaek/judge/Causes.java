package tamsaek.judge;

import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import tamsaek.judge.diagnosis.Diagnosis;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.problem.Mistake;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;

/** Looks for what lies behind a finding, in runs of its own that never decide a verdict. */
final class Causes {
  private final Program program;
  private final Task task;
  private final Map<Arguments, OptionalInt> hotLines = new HashMap<>();
  private final Map<Arguments, Optional<Mistake>> ofHangs = new HashMap<>();

  Causes(Program program, Task task) {
    this.program = program;
    this.task = task;
  }

  /** Does the work ahead, while a hang is still being confirmed. */
  void anticipate(Finding hang) {
    hotLine(hang);
    ofHangs.put(hang.input(), mistake(hang));
  }

  OptionalInt hotLine(Finding slow) {
    return hotLines.computeIfAbsent(slow.input(), input -> sample(slow));
  }

  Optional<Mistake> mistake(Finding fault) {
    boolean anticipated =
        fault.outcome() instanceof Outcome.Exhausted
            && !fault.intermittent()
            && ofHangs.containsKey(fault.input());
    return anticipated
        ? ofHangs.getOrDefault(fault.input(), Optional.empty())
        : Diagnosis.of(program, task, fault);
  }

  /** Goes no further than the case has run already, since a sampler can weaken a guard. */
  private OptionalInt sample(Finding slow) {
    Duration limit = Collections.min(List.of(Budgets.SAMPLING, slow.timeLimit()));
    Conditions briefly = Conditions.within(limit).withHashSeed(slow.hashSeed().orElse(0));
    try {
      return program.hotLine(slow.input(), briefly);
    } catch (RunnerFailure | Refusal cannotSample) {
      return OptionalInt.empty();
    }
  }
}
