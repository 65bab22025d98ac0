package tamsaek.catalog;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.function.Function;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Outcome.Printed;
import tamsaek.judge.testing.ProcessFreeProgram;
import tamsaek.model.problem.Mistake;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** A Java function as a program for the hunt, with no process and no clock. */
final class InProcess extends ProcessFreeProgram {
  private final Function<Arguments, Value> code;

  InProcess(Function<Arguments, Value> code) {
    this.code = code;
  }

  @Override
  protected Outcome outcome(Arguments input, Conditions conditions) {
    // Time by the size of the input alone, so that the hunt stops where it would with a harness.
    Duration time = Duration.ofNanos(100_000 + 1000L * input.bulk());
    try {
      return new Outcome.Returned(code.apply(input), time, Printed.NOTHING);
    } catch (Mistake.OutOfSteps endless) {
      return new Outcome.Exhausted(Outcome.Resource.TIME, conditions.cpuLimit(), Printed.NOTHING);
    } catch (RuntimeException crash) {
      return new Outcome.Crashed(
          crash.getClass().getName(), "", OptionalInt.empty(), time, Printed.NOTHING);
    }
  }
}
