package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import tamsaek.judge.hunt.Clock.Deadline;
import tamsaek.judge.hunt.Progress.Stage;
import tamsaek.judge.hunt.TestCase.Recipe;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Conditions.Build;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Budgets.PerBuild;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;

/**
 * Judges one loaded program. It probes every planned case briefly, stops at the first fault, and
 * only then looks into the probes that ran out, because a wrong answer outranks a limit. Inputs of
 * a kind that the site does not test come last of all, so that they hide nothing.
 */
public final class Hunt {
  private static final int CASES_PER_ROUND = 200;
  private static final int MOST_PUT_OFF = 5000;
  private static final Set<Stage> NEEDED_FOR_A_PASS =
      Set.of(Stage.EXAMPLES, Stage.SMALL, Stage.LARGE);

  private final CaseRunner runner;
  private final Plan plan;
  private final Progress progress;
  private final Confirmer confirmer;
  private final Notes notes;
  private final List<Sweep> sweeps;
  private final SplittableRandom seeds;
  private final int middleSize;
  private final Set<TestCase> putOff = new LinkedHashSet<>();
  private SlowCases slow = new SlowCases();

  /** A part of the plan, and the most processor time that it may take. */
  private record Sweep(Stage stage, Supplier<List<TestCase>> cases, PerBuild time) {}

  public Hunt(Program program, Plan plan, Effort effort, Progress progress) {
    this(program, plan, effort, progress, hang -> {});
  }

  /** Takes also what to do with a likely hang while the run that decides it lasts. */
  public Hunt(
      Program program, Plan plan, Effort effort, Progress progress, Consumer<Finding> meanwhile) {
    this.plan = plan;
    this.progress = progress;
    runner = new CaseRunner(program, plan, effort, progress);
    confirmer = new Confirmer(runner, plan, meanwhile);
    notes = new Notes(runner.specification());
    middleSize = Plan.middleSize(runner.specification());
    seeds = new SplittableRandom(effort.seed()).split();
    sweeps =
        List.of(
            new Sweep(Stage.EXAMPLES, plan::examples, Budgets.EXAMPLES),
            new Sweep(Stage.TINY, plan::tiny, Budgets.TINY),
            new Sweep(Stage.SMALL, plan::small, Budgets.SMALL),
            new Sweep(Stage.LARGE, plan::large, Budgets.LARGE),
            new Sweep(Stage.LARGE, plan::heaviest, Budgets.HEAVIEST),
            new Sweep(Stage.MORE, this::more, Budgets.MORE));
  }

  /** Hunts, beginning with some legal inputs, such as the last counterexample. */
  public Judgement run(List<Arguments> tryFirst) {
    Efficiency efficiency = new Efficiency(runner);
    LimitSearch limits = new LimitSearch(runner, confirmer, efficiency, notes);
    StackAndPrints stackAndPrints = new StackAndPrints(runner, confirmer, efficiency, notes);
    Deadline overall =
        runner.clock.after(Budgets.HUNT.plus(runner.effort.budget()), Budgets.START_UP_FOR_A_PASS);
    Conditions plain = conditions(Build.PLAIN, 0);
    Judgement judgement =
        replay(tryFirst)
            .or(() -> onEachBuild(build -> sweepPlan(build, overall)))
            .or(this::spendBudget)
            .or(() -> limits.settle(slow.smallestFirst(), plain, overall))
            .or(() -> stackAndPrints.check(plain))
            .or(() -> onEachBuild(this::sweepUntested))
            .orElseGet(() -> new Conclusion(runner, slow).draw());
    return judgement
        .covering(runner.history.coverage())
        .noting(judgement.verdict() == Verdict.PASS ? notes.all() : List.of());
  }

  private Optional<Judgement> replay(List<Arguments> inputs) {
    for (Arguments input : inputs) {
      Optional<Trial> trial =
          TestCase.of(plan.task(), input, Optional.empty())
              .map(
                  one ->
                      runner.run(
                          one, conditions(Build.CHECKED, 0).withCpuLimit(runner.probeFor(one))));
      if (trial.isPresent()) {
        progress.replayed(trial.filter(t -> !t.isRight()).map(runner::finding));
        if (trial.get().tried().untested.isPresent()) {
          putOff.add(trial.get().tried());
        } else if (trial.get().isWrongOrCrashed()) {
          runner.history.add(trial.get());
          return trial.map(confirmer::fault);
        }
      }
    }
    return Optional.empty();
  }

  /** Checks catch reads out of range; but only the plain build shows what the site would see. */
  private Optional<Judgement> onEachBuild(Function<Build, Optional<Judgement>> sweep) {
    if (runner.program.hasCheckedBuild()) {
      SlowCases before = slow;
      slow = new SlowCases();
      Optional<Judgement> fault = sweep.apply(Build.CHECKED);
      slow = before;
      if (fault.isPresent()) {
        return fault;
      }
    }
    return sweep.apply(Build.PLAIN);
  }

  private Optional<Judgement> sweepPlan(Build build, Deadline overall) {
    for (int i = 0; i < sweeps.size() && !overall.hasPassed(); i++) {
      Sweep next = sweeps.get(i);
      runner.enter(next.stage());
      plan.keepAheadOf(next.stage());
      if (next.stage() == Stage.MORE && build == Build.PLAIN) {
        runner.program.expect(conditions(build, 0).with(Conditions.Stack.DEFAULT));
      }
      List<TestCase> cases = next.cases().get();
      // An example is tested, whatever its kind.
      cases = next.stage() == Stage.EXAMPLES ? cases : withoutUntested(cases);
      Deadline deadline = overall.or(after(next, build));
      Optional<Judgement> fault = sweep(next.stage(), cases, build, i, deadline);
      if (fault.isPresent()) {
        return fault;
      }
    }
    return Optional.empty();
  }

  /** Code that has been slow is not also put to every input there is. */
  private List<TestCase> more() {
    return slow.smallestFirst().isEmpty()
        ? Stream.concat(plan.more().stream(), plan.rest().stream()).toList()
        : plan.more();
  }

  private List<TestCase> withoutUntested(List<TestCase> cases) {
    cases.stream()
        .filter(one -> one.untested.isPresent())
        .limit(Math.max(0, MOST_PUT_OFF - putOff.size()))
        .forEach(putOff::add);
    return cases.stream().filter(one -> one.untested.isEmpty()).toList();
  }

  private Optional<Judgement> sweepUntested(Build build) {
    List<TestCase> cases =
        putOff.stream().sorted(Comparator.comparingInt(one -> one.size)).toList();
    return cases.isEmpty()
        ? Optional.empty()
        : sweep(Stage.MORE, cases, build, 0, after(Budgets.UNTESTED, build));
  }

  private Deadline after(PerBuild time, Build build) {
    return runner.clock.after(build == Build.CHECKED ? time.checked() : time.plain());
  }

  private Deadline after(Sweep sweep, Build build) {
    return build == Build.PLAIN && NEEDED_FOR_A_PASS.contains(sweep.stage())
        ? runner.clock.after(sweep.time().plain(), Budgets.START_UP_FOR_A_PASS)
        : after(sweep.time(), build);
  }

  private Optional<Judgement> spendBudget() {
    Deadline deadline = Clock.afterWaiting(runner.effort.budget());
    List<Family> families = runner.specification().weightedFamilies();
    for (int round = 0; !families.isEmpty() && !deadline.hasPassed(); round++) {
      List<TestCase> cases = new ArrayList<>();
      long values = 0;
      for (int i = 0;
          i < CASES_PER_ROUND && values < Budgets.MORE_VALUES && !deadline.hasPassed();
          i++) {
        Family family = families.get(seeds.nextInt(families.size()));
        // Most faults show on small inputs, which are also the quickest.
        double fraction = Math.pow(seeds.nextDouble(), 2);
        int size = Plan.between(family.smallestSize(), plan.largestSize(family), fraction);
        Optional<TestCase> next = plan.make(new Recipe(family, size, seeds.nextLong()));
        next.ifPresent(cases::add);
        values += next.map(one -> one.bulk).orElse(0);
      }
      Build build = round % 2 == 0 ? Build.CHECKED : Build.PLAIN;
      Optional<Judgement> fault =
          sweep(Stage.MORE, withoutUntested(cases), build, round % sweeps.size(), deadline);
      if (fault.isPresent()) {
        return fault;
      }
      runner.history.forget(cases);
    }
    return Optional.empty();
  }

  private Optional<Judgement> sweep(
      Stage stage, List<TestCase> cases, Build build, int hashOrder, Deadline deadline) {
    Set<TestCase> done = new HashSet<>();
    while (true) {
      runner.enter(stage);
      List<TestCase> pending =
          cases.stream().filter(one -> !done.contains(one) && !slow.covers(one)).toList();
      Optional<Trial> failed =
          runner.probeUntil(
              pending,
              conditions(build, hashOrder),
              deadline,
              trial -> {
                done.add(trial.tried());
                runner.history.add(trial);
                return !trial.isRight();
              });
      if (failed.isEmpty()) {
        return Optional.empty();
      }
      Optional<Judgement> judgement = examine(failed.get());
      if (judgement.isPresent()) {
        return judgement;
      }
    }
  }

  private Optional<Judgement> examine(Trial failed) {
    if (failed.isWrongOrCrashed()) {
      return Optional.of(confirmer.fault(failed));
    }
    if (failed.tried().untested.isPresent() && !plan.examples().contains(failed.tried())) {
      slow.add(failed);
      if (runner.isPlain(failed)) {
        notes.excuse(failed);
      }
      return Optional.empty();
    }
    boolean tiny = runner.specification().isTiny(failed.tried().input());
    Trial again = failed;
    if (tiny ? isInDoubtOnTiny(failed) : isInDoubt(failed.tried())) {
      // A second probe tells slow code from a pause or from costly checks.
      Duration limit = runner.probeFor(failed.tried()).multipliedBy(tiny ? 3 : 1);
      again = runner.run(failed.tried(), runner.plain(failed.conditions()).withCpuLimit(limit));
      runner.history.add(again);
    }
    if (again.isWrongOrCrashed()) {
      return Optional.of(confirmer.fault(again));
    }
    if (again.isRight()) {
      runner.allowFor(again.outcome().cpuTime());
      if (runner.program.hasCheckedBuild() && failed.conditions().build() == Build.CHECKED) {
        slow.add(failed);
      }
      return Optional.empty();
    }
    if (again.ranOutOf(Outcome.Resource.TIME)
        && again.tried().isTestedBySite()
        && runner.isPlain(again)) {
      progress.slowOn(runner.specification().describeSize(again.tried().size));
    }
    if (!tiny) {
      slow.add(failed);
      return Optional.empty();
    }
    Trial start =
        new Trial(failed.tried(), runner.plain(failed.conditions()), again.outcome(), false);
    Trial shrunk = confirmer.shrinkExhausted(start);
    Optional<Judgement> hang =
        confirmer.hang(runner.specification().isTiny(shrunk.tried().input()) ? shrunk : start);
    if (hang.isEmpty()) {
      if (!runner.history.hasPassed(failed.tried())) {
        slow.add(failed);
      }
      runner.allowFor(again.outcome().cpuTime());
    }
    return hang;
  }

  private boolean isInDoubtOnTiny(Trial failed) {
    return !runner.briskness.isShown() || !runner.isPlain(failed);
  }

  private boolean isInDoubt(TestCase failed) {
    return failed.recipe.isEmpty() || (failed.size <= middleSize && !slow.makeLikely(failed));
  }

  /** Each sweep has a hash seed of its own, since a fault may show in only some orders of a set. */
  private Conditions conditions(Build build, int hashOrder) {
    Conditions conditions = Conditions.within(runner.probe()).with(Conditions.Prints.IGNORED);
    if (runner.program.usesHashSeed()) {
      long mixed = runner.effort.seed() * sweeps.size() + hashOrder;
      conditions = conditions.withHashSeed(new SplittableRandom(mixed).nextInt(1, 10_000));
    }
    return runner.program.hasCheckedBuild() ? conditions.with(build) : conditions;
  }
}
