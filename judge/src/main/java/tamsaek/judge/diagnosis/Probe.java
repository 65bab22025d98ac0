package tamsaek.judge.diagnosis;

import java.util.IdentityHashMap;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Task;
import tamsaek.model.problem.Mistake;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** An input with its answer, which tells how a program or a known mistake fares on it. */
final class Probe {
  final Arguments input;
  final boolean tiny;
  private final Task task;
  private final Value expected;
  private final IdentityHashMap<Mistake, Symptom> known = new IdentityHashMap<>();

  Probe(Task task, Arguments input, Value expected) {
    this.task = task;
    this.input = input;
    this.expected = expected;
    tiny = task.specification().isTiny(input);
  }

  Symptom symptomOf(Outcome outcome) {
    return outcome instanceof Outcome.Returned returned
        ? symptomOf(returned.value())
        : Symptom.of(outcome);
  }

  Symptom symptomOf(Mistake mistake) {
    return known.computeIfAbsent(mistake, this::run);
  }

  private Symptom symptomOf(Value answer) {
    return task.oracle().accepts(input, expected, answer) ? Symptom.NONE : Symptom.WRONG;
  }

  private Symptom run(Mistake mistake) {
    try {
      return symptomOf(mistake.code().apply(input));
    } catch (Mistake.OutOfSteps endless) {
      return Symptom.ENDLESS;
    } catch (RuntimeException crash) {
      return Symptom.WRONG;
    }
  }
}
