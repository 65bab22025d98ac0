package tamsaek.judge.hunt;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import tamsaek.judge.task.Budgets;
import tamsaek.model.value.Value;

/**
 * Tells whether code has shown that it answers at once. Right code may spend seconds on every call,
 * as on a huge sieve, and return early only where the answer is always the same.
 */
final class Briskness {
  private final List<TestCase> examples;
  private final Set<Value> answers = new HashSet<>();
  private boolean onAnExample;

  Briskness(List<TestCase> examples) {
    this.examples = examples;
  }

  void add(Trial trial) {
    if (!isShown() && trial.isRight() && trial.outcome().cpuTime().compareTo(Budgets.PROBE) < 0) {
      onAnExample |= examples.contains(trial.tried());
      if (answers.size() < 2) {
        answers.add(trial.tried().expected);
      }
    }
  }

  boolean isShown() {
    return onAnExample && answers.size() == 2;
  }
}
