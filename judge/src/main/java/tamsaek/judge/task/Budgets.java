package tamsaek.judge.task;

import static java.time.Duration.ofMillis;
import static java.time.Duration.ofNanos;
import static java.time.Duration.ofSeconds;

import java.lang.management.ManagementFactory;
import java.time.Duration;

/**
 * What each part of a check may spend. Times are processor time, so that a busy machine tries the
 * same cases as an idle one. Amounts of input are in values, as {@code Arguments.bulk} counts them.
 */
public final class Budgets {
  // One case.

  /** The first try at a case. Running out of it is never a verdict. */
  public static final Duration PROBE = ofMillis(200);

  public static final Duration REFERENCE_PROBE = ofMillis(300);

  /** How far probes grow for code that is slow on even the smallest input. */
  public static final Duration LONGEST_PROBE = ofSeconds(2);

  /** About what it costs to replace a runtime that a case has used up. */
  public static final Duration RESTART = ofMillis(100);

  /** Confirms a hang on a tiny input, in code that answers other inputs at once. */
  public static final Duration HANG = ofSeconds(2);

  /** Even a shortened time limit never makes a hang of code that ends within this. */
  public static final Duration SHORTEST_HANG = ofSeconds(1);

  /** Added to the run that captures what the code prints. */
  public static final Duration PRINTING = ofSeconds(2);

  /** For the answer to an input that is traced, and for recording its steps. */
  public static final Duration TRACE_ANSWER = ofSeconds(10);

  public static final Duration TRACE_STEPS = ofSeconds(4);

  /** For finding the line on which slow code spends its time. */
  public static final Duration SAMPLING = ofMillis(500);

  /** For one call of a user's validator or generator. */
  public static final Duration HELPER = ofSeconds(2);

  // The checked code.

  /** All but the one run that spends the whole limit. */
  public static final Duration HUNT = ofSeconds(18);

  /** The time of one sweep on the plain build, and on the far slower one with bounds checks. */
  public record PerBuild(Duration plain, Duration checked) {}

  public static final PerBuild EXAMPLES = new PerBuild(ofSeconds(5), ofSeconds(1));
  public static final PerBuild TINY = new PerBuild(ofSeconds(2), ofMillis(700));
  public static final PerBuild SMALL = new PerBuild(ofSeconds(14), ofSeconds(1));
  public static final PerBuild LARGE = new PerBuild(ofSeconds(8), ofSeconds(2));
  public static final PerBuild HEAVIEST = new PerBuild(ofSeconds(2), ofMillis(500));
  public static final PerBuild MORE = new PerBuild(ofSeconds(2), ofMillis(300));
  public static final PerBuild UNTESTED = new PerBuild(ofSeconds(3), ofSeconds(1));

  /** Once the largest size of one slow family has finished, the others share this much. */
  public static final Duration OTHER_SLOW_FAMILIES = ofSeconds(4);

  public static final Duration STACK_AND_PRINTS = ofSeconds(3);
  public static final Duration SHRINKING = ofSeconds(5);
  public static final Duration SHRINKING_A_HANG = ofSeconds(2);

  // Edits of the checked code.

  /** For trying edits. This one is by the clock, as it is a promise of how long the wait is. */
  public static final Duration HINT = ofSeconds(20);

  /** An edit's first try at a tiny input, on which most endless loops show. */
  public static final Duration EDIT_PROBE = ofMillis(10);

  /** How long by the clock each of those waits, on top, for the program to start and load. */
  public static final Duration START_UP = ofSeconds(4);

  /** The same for the cases that a pass needs, so that a slow machine still gets its verdict. */
  public static final Duration START_UP_FOR_A_PASS = ofSeconds(150);

  // Naming the mistake.

  /** For running the known mistakes on inputs, to choose those that tell them apart. */
  public static final Duration CHOOSING_PROBES = ofMillis(300);

  /** For running the checked code on all of those inputs, and on one. */
  public static final Duration RUNNING_PROBES = ofMillis(600);

  public static final Duration BRIEF_PROBE = ofMillis(50);

  /** The most values in one of those inputs. */
  public static final int PROBE_VALUES = 2000;

  // A second solution as the oracle.

  public static final Duration ORACLE_PLAN = ofSeconds(9);
  public static final Duration ORACLE_TINY = ofMillis(1200);
  public static final Duration ORACLE_SMALL = ofMillis(1800);
  public static final Duration ORACLE_LARGE = ofSeconds(4);
  public static final Duration ORACLE_MORE = ofSeconds(1);
  public static final Duration ORACLE_SHRINKING = ofSeconds(4);

  /** For learning whether it repeats its answers, and whether any of them is a fraction. */
  public static final Duration ORACLE_SURVEY = ofSeconds(2);

  /** About what linear code spends on a value. It is no sign of a brute force, and is free. */
  public static final Duration ORACLE_PER_VALUE = ofNanos(1000);

  // Input.

  /** An input of more values is heavy: it is not repeated, and the collector may take it. */
  public static final int HEAVY = 100_000;

  public static final int SMALL_VALUES = 1_500_000;

  /** Shared evenly among the families, each of which grows for as long as its share lasts. */
  public static final int LARGE_VALUES = 2_000_000;

  /** For the largest size of those families that did not get there. */
  public static final int HEAVIEST_VALUES = 3_000_000;

  /** For the repeats of large cases, and for each round of a longer hunt. */
  public static final int MORE_VALUES = 1_000_000;

  // Efficiency tests.

  /**
   * How slow a language may be where the site scores speed.
   *
   * @param floor always allowed, since a cold start dwarfs the model's time on a light input
   * @param perValue added to the floor, since just reading a heavy input takes time
   * @param multiple of the time of the model solution, which is in Java
   */
  public record Pace(Duration floor, Duration perValue, int multiple) {}

  private Budgets() {}

  public static Pace paceOf(String language) {
    return switch (language) {
      case "cpp" -> new Pace(ofMillis(200), ofNanos(500), 30);
      case "java" -> new Pace(ofMillis(400), ofNanos(1000), 50);
      case "javascript" -> new Pace(ofMillis(400), ofNanos(1500), 100);
      default -> new Pace(ofMillis(600), ofNanos(4000), 500);
    };
  }

  /** Returns what a probe gains for an input's bulk, so that linear code finishes the largest. */
  public static Duration forReading(int bulk) {
    return ofMillis(100L * readingSteps(bulk));
  }

  /** That gain rises in steps, since cases with the same limit can run as one batch. */
  public static int readingSteps(int bulk) {
    return bulk / 20_000;
  }

  /** Returns how many times longer than on an idle machine a job takes just now. */
  public static double crowding() {
    double load = ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage();
    return Math.max(1, load / Runtime.getRuntime().availableProcessors());
  }
}
