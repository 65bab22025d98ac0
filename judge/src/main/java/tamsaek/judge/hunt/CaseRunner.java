package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import tamsaek.judge.hunt.Clock.Deadline;
import tamsaek.judge.hunt.Progress.Stage;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.OnSite;
import tamsaek.model.cases.Specification;
import tamsaek.model.value.Arguments;

/**
 * One program under test: runs cases on it, marks the answers, and keeps the time and the count.
 */
final class CaseRunner {
  final Program program;
  final Plan plan;
  final Task task;
  final Effort effort;
  final Clock clock;
  final History history;
  final Briskness briskness;
  private final Progress progress;
  private Stage stage = Stage.EXAMPLES;
  private Duration probe = Budgets.PROBE;

  CaseRunner(Program program, Plan plan, Effort effort, Progress progress) {
    this.program = program;
    this.plan = plan;
    task = plan.task();
    clock = new Clock(task.oracle()::timeSpent, program::startUpTime, System::nanoTime);
    history = new History(task.specification(), program.hasCheckedBuild());
    briskness = new Briskness(plan.examples());
    this.effort = effort;
    this.progress = progress;
  }

  Specification specification() {
    return task.specification();
  }

  void enter(Stage stage) {
    this.stage = stage;
    progress.reached(stage, history.count());
  }

  /** Returns the time of a first try at a light case. */
  Duration probe() {
    return probe;
  }

  /** Lengthens the probes for code that is slow on even the smallest input. */
  void allowFor(Duration time) {
    Duration wanted = Collections.min(List.of(time.multipliedBy(2), Budgets.LONGEST_PROBE));
    probe = Collections.max(List.of(probe, wanted));
  }

  Duration probeFor(TestCase one) {
    return probe.plus(
        Collections.min(List.of(Budgets.forReading(one.bulk), effort.timeLimit().dividedBy(2))));
  }

  /** Returns conditions like the site's: the plain build, alone, with all the time there is. */
  Conditions decisive(Conditions probe) {
    return plain(probe).withCpuLimit(effort.timeLimit()).inFreshProcess();
  }

  Conditions plain(Conditions conditions) {
    return program.hasCheckedBuild() ? conditions.with(Conditions.Build.PLAIN) : conditions;
  }

  boolean isPlain(Trial trial) {
    return !program.hasCheckedBuild() || trial.conditions().build() == Conditions.Build.PLAIN;
  }

  /** Runs a case alone, and other cases meanwhile. */
  Trial runDuring(TestCase one, Conditions conditions, Runnable meanwhile) {
    checkCancellation();
    Arguments input = one.input();
    return mark(one, input, conditions, program.runDuring(input, conditions, meanwhile));
  }

  Trial run(TestCase one, Conditions conditions) {
    checkCancellation();
    Arguments input = one.input();
    return mark(one, input, conditions, program.run(input, conditions));
  }

  /** Probes cases, each for as long as its bulk needs, up to the first wanted trial. */
  Optional<Trial> probeUntil(
      List<TestCase> cases, Conditions conditions, Deadline deadline, Predicate<Trial> wanted) {
    Optional<Trial> found = Optional.empty();
    for (int start = 0; start < cases.size() && found.isEmpty(); ) {
      int steps = Budgets.readingSteps(cases.get(start).bulk);
      List<TestCase> batch =
          cases.stream()
              .skip(start)
              .takeWhile(one -> Budgets.readingSteps(one.bulk) == steps)
              .toList();
      Conditions limited = conditions.withCpuLimit(probeFor(cases.get(start)));
      found = first(batch.iterator(), limited, deadline, wanted);
      start += batch.size();
    }
    return found;
  }

  /** Runs cases in one batch, up to the first wanted trial or the deadline. */
  Optional<Trial> first(
      Iterator<TestCase> cases, Conditions conditions, Deadline deadline, Predicate<Trial> wanted) {
    checkCancellation();
    if (deadline.hasPassed() || !cases.hasNext()) {
      return Optional.empty();
    }
    Queue<TestCase> drawn = new ArrayDeque<>();
    List<Trial> found = new ArrayList<>();
    program.run(
        () ->
            Lazy.stream(cases)
                .map(
                    one -> {
                      drawn.add(one);
                      return one.input();
                    })
                .iterator(),
        conditions,
        (index, input, outcome) -> {
          Trial trial = mark(drawn.remove(), input, conditions, outcome);
          if (wanted.test(trial)) {
            found.add(trial);
          }
          return found.isEmpty() && !deadline.hasPassed();
        });
    return found.stream().findFirst();
  }

  Finding finding(Trial trial) {
    TestCase tried = trial.tried();
    Duration timeLimit = trial.conditions().cpuLimit();
    OptionalLong hashSeed =
        program.usesHashSeed()
            ? OptionalLong.of(trial.conditions().hashSeed())
            : OptionalLong.empty();
    return new Finding(
        tried.input(),
        tried.size,
        tried.family(),
        tried.expected,
        trial.outcome(),
        timeLimit,
        false,
        hashSeed,
        Finding.Times.NONE,
        tried.untested.map(OnSite::accepted));
  }

  private Trial mark(TestCase tried, Arguments input, Conditions conditions, Outcome outcome) {
    clock.charge(outcome.cpuTime());
    if (outcome instanceof Outcome.Exhausted) {
      clock.charge(Budgets.RESTART);
    }
    progress.reached(stage, history.count());
    boolean right =
        outcome instanceof Outcome.Returned returned
            && task.oracle().accepts(input, tried.expected, returned.value());
    Trial trial = new Trial(tried, conditions, outcome, right);
    briskness.add(trial);
    return trial;
  }

  private static void checkCancellation() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException();
    }
  }
}
