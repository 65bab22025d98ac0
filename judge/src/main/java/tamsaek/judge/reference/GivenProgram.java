package tamsaek.judge.reference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.task.Budgets;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/** A given file at work, confined like any code. It keeps count of its time. For one thread. */
final class GivenProgram implements AutoCloseable {
  private final GivenFile file;
  private final Program program;
  private final Waiting waiting = new Waiting();
  private Duration spent = Duration.ZERO;

  GivenProgram(GivenFile file, Supplier<Functions> code, List<Signature.Parameter> parameters) {
    this.file = file;
    program = file.blamed(() -> code.get().load(parameters));
  }

  static Conditions asOnTheSite(Duration cpuLimit) {
    return Conditions.within(cpuLimit).with(Conditions.Build.PLAIN).with(Conditions.Prints.IGNORED);
  }

  Outcome run(Arguments input, Conditions conditions) {
    List<Outcome> outcomes = new ArrayList<>();
    run(List.of(input), conditions, (index, asked, outcome) -> outcomes.add(outcome));
    return outcomes.get(0);
  }

  void run(Iterable<Arguments> inputs, Conditions conditions, Program.Listener listener) {
    long[] asked = {runningNanos()};
    Program.Listener timed =
        (index, input, outcome) -> {
          Duration elapsed = Duration.ofNanos(runningNanos() - asked[0]);
          asked[0] += elapsed.toNanos();
          spent = spent.plus(outcome.cpuTime());
          if (!conditions.alone()) {
            spent = spent.plus(waiting.slept(elapsed, outcome.cpuTime(), input.bulk()));
          }
          spent = outcome instanceof Outcome.Exhausted ? spent.plus(Budgets.RESTART) : spent;
          return listener.accept(index, input, outcome);
        };
    file.blamed(
        () -> {
          program.run(inputs, conditions, timed);
          return this;
        });
  }

  /** Returns its processor time so far, with the time that it slept or was started again. */
  Duration timeSpent() {
    return spent;
  }

  /** Returns a test that holds until it has spent so much more. */
  BooleanSupplier allow(Duration time) {
    Duration deadline = spent.plus(time);
    return () -> spent.compareTo(deadline) < 0;
  }

  String toolchain() {
    return program.toolchain();
  }

  boolean usesHashSeed() {
    return program.usesHashSeed();
  }

  /** A clock that stands still while the program starts, which is no sleep of the code's. */
  private long runningNanos() {
    return System.nanoTime() - program.startUpTime().toNanos();
  }

  @Override
  public void close() {
    program.close();
  }
}
