package tamsaek.judge;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.Fake.endless;
import static tamsaek.judge.Fake.outOf;
import static tamsaek.judge.Fake.returns;
import static tamsaek.judge.Fake.right;
import static tamsaek.judge.Fake.rightAfter;
import static tamsaek.judge.FaultsTest.finding;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.run.Conditions.Build;
import tamsaek.judge.run.Conditions.Stack;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Outcome.Resource;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.OnSite;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/** Running out of time, memory or stack: when it is a hang, a limit, a note or nothing. */
class ResourcesTest {
  private static final Duration AT_WORST = Duration.ofSeconds(35);

  private static boolean all(int[] numbers, int value) {
    return Arrays.stream(numbers).allMatch(number -> number == value);
  }

  private static Resource resource(Report report) {
    return ((Outcome.Exhausted) finding(report).outcome()).resource();
  }

  @Test
  void anEndlessLoopOnATinyInputIsAHangThatSpendsTheLimitOnce() {
    Fake code = new Fake((n, c) -> Sums.sum(n) > 0 ? endless(n) : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.HANG);
    assertThat(finding(report).input()).isEqualTo(Sums.input(1));
    assertThat(code.runs)
        .filteredOn(run -> run.outcome().cpuTime().toSeconds() == 10)
        .singleElement()
        .matches(run -> run.conditions().alone());
    assertThat(code.cpuTime()).isLessThan(AT_WORST);
  }

  @Test
  void twoSecondsConfirmAHangInCodeThatAnswersOtherInputsAtOnce() {
    Fake code = new Fake((n, c) -> n.length == 3 ? endless(n) : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.HANG);
    assertThat(finding(report).timeLimit()).hasSeconds(2);
    assertThat(code.cpuTime()).isLessThan(Duration.ofSeconds(3));

    Effort patient = new Effort(1, Duration.ZERO, Duration.ofSeconds(30));
    assertThat(finding(code.check(patient)).timeLimit()).hasSeconds(30);
  }

  @Test
  void codeThatMayBeCountingToACapHasTheWholeLimit() {
    Fake capped =
        new Fake((n, c) -> Arrays.equals(n, new int[] {4, 4}) ? rightAfter(4000, n) : right(n));
    Fake endless = new Fake((n, c) -> n.length == 3 ? endless(n) : right(n));
    capped.countsFar = true;
    endless.countsFar = true;
    assertThat(capped.check().verdict()).isEqualTo(Verdict.PASS);
    assertThat(finding(endless.check()).timeLimit()).hasSeconds(10);
  }

  @Test
  void aHangThatIsStillBeingConfirmedIsSampledOnlyAsFarAsItHasRun() {
    Fake code = new Fake((n, c) -> n.length == 3 ? endless(n) : right(n));
    code.check();
    assertThat(code.sampledFor).containsExactly(Budgets.PROBE);
  }

  @Test
  void aFixedCostOfSecondsIsNoHangThoughSomeInputsReturnEarly() {
    Fake onSmallSums = new Fake((n, c) -> Sums.sum(n) < 3 ? right(n) : rightAfter(3000, n));
    Fake onTheExample = new Fake((n, c) -> Sums.sum(n) == 150 ? right(n) : rightAfter(3000, n));
    assertThat(onSmallSums.check().verdict()).isEqualTo(Verdict.ERROR);
    assertThat(onTheExample.check().verdict()).isEqualTo(Verdict.ERROR);
  }

  @Test
  void slowCodeIsToldOfLongBeforeItsLimitIsConfirmed() {
    Fake code = new Fake((n, c) -> n.length >= 6 ? endless(n) : right(n));
    List<Duration> told = new ArrayList<>();
    Progress progress =
        new Progress() {
          @Override
          public void slowOn(Message size) {
            told.add(code.cpuTime());
          }
        };
    assertThat(code.check(Optional.empty(), progress).verdict()).isEqualTo(Verdict.LIMIT);
    assertThat(told.get(0)).isLessThan(Duration.ofSeconds(1));
  }

  @Test
  void runawayRecursionIsAHang() {
    Report report = new Fake((n, c) -> outOf(Resource.STACK)).check();
    assertThat(report.verdict()).isEqualTo(Verdict.HANG);
    assertThat(resource(report)).isEqualTo(Resource.STACK);
    assertThat(report.judgement().coverage().cases()).isEqualTo(1);
  }

  @Test
  void anEndlessLoopAboveTheTinySizeIsOnlyALimit() {
    Fake code = new Fake((n, c) -> n.length >= 6 ? endless(n) : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.LIMIT);
    assertThat(finding(report).size()).isEqualTo(6);
    assertThat(code.cpuTime()).isLessThan(AT_WORST);
  }

  @Test
  void exponentialTimeGivesTheSmallestFailingSizeItsGrowthAndTheSitesTolerance() {
    Fake code = new Fake((n, c) -> all(n, 7) ? rightAfter(Math.pow(4, n.length - 6), n) : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.LIMIT);
    assertThat(finding(report).size()).isEqualTo(13);
    assertThat(resource(report)).isEqualTo(Resource.TIME);
    assertThat(finding(report).growth()).endsWith(new Finding.Timing(12, Duration.ofMillis(4096)));
    assertThat(finding(report).onSite()).contains(OnSite.accepted(Sums.TOLERATED));
    assertThat(code.cpuTime()).isLessThan(AT_WORST);
  }

  @Test
  void polynomialTimeIsSettledWithinTheDeadline() {
    for (double atLargest : new double[] {300, 3000, 9000, 12_000, 100_000}) {
      Fake code = new Fake((n, c) -> rightAfter(atLargest * Math.pow(n.length / 1000.0, 3), n));
      assertThat(code.check().verdict()).isEqualTo(atLargest < 1e4 ? Verdict.PASS : Verdict.LIMIT);
      assertThat(code.cpuTime()).as("%s ms", atLargest).isLessThan(AT_WORST);
    }
  }

  @Test
  void theGrowthShownRisesThoughSomeSizesAreQuick() {
    Fake code =
        new Fake((n, c) -> n.length % 3 == 1 ? right(n) : rightAfter(Math.pow(1.2, n.length), n));
    List<Finding.Timing> growth = finding(code.check()).growth();
    assertThat(growth).hasSizeGreaterThan(2).isSortedAccordingTo(comparing(Finding.Timing::time));
    assertThat(growth).noneMatch(timing -> timing.size() % 3 == 1);
  }

  @Test
  void hoardedMemoryIsNamed() {
    Report report = new Fake((n, c) -> n.length > 300 ? outOf(Resource.MEMORY) : right(n)).check();
    assertThat(report.verdict()).isEqualTo(Verdict.LIMIT);
    assertThat(resource(report)).isEqualTo(Resource.MEMORY);
    assertThat(finding(report).size()).isBetween(301, 340);
  }

  @Test
  void aWrongAnswerOutranksALimitFoundBeforeIt() {
    Fake code =
        new Fake(
            (n, c) -> {
              if (all(n, 7) && n.length > 5) {
                return endless(n);
              }
              return n.length > 200 ? returns(-1) : right(n);
            });
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
    assertThat(finding(report).size()).isEqualTo(201);
  }

  @Test
  void aWrongAnswerThatOnlyASlowRunReachesIsStillWrong() {
    Outcome late = rightAfter(900, new int[] {-1});
    Report report = new Fake((n, c) -> n.length == 1000 ? late : right(n)).check();
    assertThat(report.verdict()).isEqualTo(Verdict.WRONG);
  }

  @Test
  void anExpiredProbeIsNeverAVerdict() {
    AtomicInteger runs = new AtomicInteger();
    Fake paused =
        new Fake((n, c) -> runs.incrementAndGet() % 97 == 0 ? rightAfter(300, n) : right(n));
    assertThat(paused.check().verdict()).isEqualTo(Verdict.PASS);
    Fake slowOnOne =
        new Fake((n, c) -> Arrays.equals(n, new int[] {4, 4}) ? rightAfter(1500, n) : right(n));
    assertThat(slowOnOne.check().verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void boundsChecksNeverCauseALimitOrAHang() {
    Fake code = new Fake((n, c) -> c.build() == Build.CHECKED ? endless(n) : right(n));
    code.checkedBuild = true;
    assertThat(code.check().verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void codeTooSlowForEnoughCasesIsInconclusive() {
    Fake code = new Fake((n, c) -> rightAfter(150, n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.ERROR);
    assertThat(report.judgement().reason().orElseThrow().toString())
        .startsWith("Inconclusive")
        .contains("150 ms", "Look for work", "That input: [");
    assertThat(code.cpuTime()).isLessThan(AT_WORST);
  }

  @Test
  void codeThatIsSlowishOnEveryCaseStillPasses() {
    assertThat(new Fake((n, c) -> rightAfter(18, n)).check().verdict()).isEqualTo(Verdict.PASS);
  }

  @Test
  void overflowingOnlyTheDefaultStackIsALimitSeenThreeTimes() {
    Fake code =
        new Fake(
            (n, c) ->
                c.stack() == Stack.DEFAULT && n.length > 400 ? outOf(Resource.STACK) : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.LIMIT);
    assertThat(finding(report).size()).isBetween(401, 450);
    assertThat(code.runs).filteredOn(run -> run.conditions().alone()).hasSize(3);
  }

  @Test
  void anOverflowThatComesAndGoesIsOnlyANote() {
    AtomicInteger alone = new AtomicInteger();
    Fake code =
        new Fake(
            (n, c) ->
                c.stack() == Stack.DEFAULT && (!c.alone() || alone.incrementAndGet() % 3 > 0)
                    ? outOf(Resource.STACK)
                    : right(n));
    Report report = code.check();
    assertThat(report.verdict()).isEqualTo(Verdict.PASS);
    assertThat(FaultsTest.notes(report)).contains("in some runs");
  }

  @Test
  void aFamilyThatTheSiteDoesNotTestGivesAPassWithANote() {
    for (Stack stack : Stack.values()) {
      Report report =
          new Fake(
                  (n, c) ->
                      c.stack() == stack && n.length > 99 && all(n, 98)
                          ? outOf(Resource.STACK)
                          : right(n))
              .check();
      assertThat(report.verdict()).isEqualTo(Verdict.PASS);
      assertThat(FaultsTest.notes(report))
          .contains("overflows the stack", Sums.UNTESTED.toString());
    }
  }
}
