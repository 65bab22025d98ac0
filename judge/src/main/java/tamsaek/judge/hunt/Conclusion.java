package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.verdict.Judgement;
import tamsaek.model.text.Message;

/** Ends a hunt that found nothing: with a pass if it tried enough, and else with an error. */
final class Conclusion {
  private final CaseRunner runner;
  private final Plan plan;
  private final SlowCases slow;
  private final int middleSize;

  Conclusion(CaseRunner runner, SlowCases slow) {
    this.runner = runner;
    this.slow = slow;
    plan = runner.plan;
    middleSize = Plan.middleSize(runner.specification());
  }

  Judgement draw() {
    if (!isThorough()) {
      return Judgement.error(inconclusive());
    }
    Message largest = runner.history.coverage().describeLargest(runner.specification());
    return Judgement.pass()
        .noting(plan.isCutShort() ? List.of(Notes.slowOracle(largest)) : List.of());
  }

  /** A pass needs the examples, every family, enough small cases and one of the largest. */
  private boolean isThorough() {
    History history = runner.history;
    // A narrow problem has no other inputs to stand in for those that were left for being slow.
    boolean narrow = plan.small().size() < Plan.REQUIRED;
    Predicate<TestCase> needed = one -> one.untested.isEmpty() && !(narrow && slow.covers(one));
    List<TestCase> large =
        plan.large().stream().filter(needed).filter(TestCase::isTestedBySite).toList();
    Set<String> families = new HashSet<>();
    history.passed().forEach(one -> families.add(one.origin()));
    large.stream().filter(history::hasPassed).forEach(one -> families.add(one.origin()));
    long required = plan.small().stream().filter(needed).count();
    long small =
        history.passed().stream()
            .filter(one -> one.recipe.isPresent() && one.askedSize() <= middleSize)
            .count();
    return plan.examples().stream().allMatch(history::hasPassed)
        && large.stream().map(TestCase::origin).allMatch(families::contains)
        && small >= required
        && plan.largestCase().stream().allMatch(history::hasReached);
  }

  /** Names the small input that took longest, since small ones are where time should not go. */
  private Message inconclusive() {
    if (runner.program.startUpTime().compareTo(Budgets.START_UP_FOR_A_PASS) >= 0) {
      return Notes.slowToStart(runner.history.count());
    }
    Optional<History.Passed> slowest = runner.history.slowest(one -> one.size <= middleSize);
    Optional<TestCase> named = slowest.map(History.Passed::tried).or(plan::largestCase);
    return Notes.inconclusive(
        runner.history.count(),
        named.map(one -> one.input().toString()).orElse(""),
        slowest.map(History.Passed::time).orElse(Duration.ZERO));
  }
}
