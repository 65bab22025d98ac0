package tamsaek.bench.waiting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tamsaek.bench.waiting.Desk.JAVA;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** Times each command, launcher included, in turn with one {@code java Solution.java}. */
final class Commands {
  private static final int ROUNDS = 5;
  private static final int FEWEST_CASES = 2_000;
  private static final double NO_TARGET = Double.POSITIVE_INFINITY;
  private static final String CPP = "solution.cpp";

  private final Desk desk;

  Commands(Desk desk) {
    this.desk = desk;
  }

  List<String> table() throws Exception {
    check(CPP, Samples.RIGHT_CPP, "no fault"); // The first ever fills the cache of headers.
    return List.of(
        "| Action | ms | By hand, ms | Ratio | At most |",
        "|---|--:|--:|--:|--:|",
        row("`solve` on an example", 0.5, this::solve),
        row("A wrong Java file", 1.5, () -> check(JAVA, desk.wrong, "wrong answer")),
        row("A right Java word-ladder", 2.5, () -> check(JAVA, Samples.WORD_LADDER, "no fault")),
        row("A wrong C++ file", 2.5, () -> check(CPP, Samples.WRONG_CPP, "wrong answer")),
        row("A right C++ file", NO_TARGET, () -> check(CPP, Samples.RIGHT_CPP, "no fault")),
        row("An endless loop", 6, () -> check(JAVA, Samples.ENDLESS_NETWORK, "hang")),
        row("A `limit`, to its first word", 6, this::firstWord),
        row("`trace` of a counterexample", 2, this::trace),
        watch());
  }

  private String row(String action, double target, Callable<Double> timed) throws Exception {
    List<Double> own = new ArrayList<>();
    List<Double> byHand = new ArrayList<>();
    for (int round = 0; round < ROUNDS; round++) {
      byHand.add(desk.byHand());
      own.add(timed.call());
    }
    double ratio = Stopwatch.median(own) / Stopwatch.median(byHand);
    return String.format(
        Locale.ROOT,
        "| %s | %.0f | %.0f | %.2fx | %s |",
        action,
        Stopwatch.median(own),
        Stopwatch.median(byHand),
        ratio,
        target == NO_TARGET ? "" : target + "x" + (ratio > target ? " **missed**" : ""));
  }

  private double solve() throws IOException, InterruptedException {
    return Stopwatch.run(desk.tamsaek("solve", "target-number", "[4, 1, 2, 1], 4"))
        .expecting(0)
        .millis();
  }

  private double check(String name, String code, String verdict)
      throws IOException, InterruptedException {
    Stopwatch.Timed run = Stopwatch.run(desk.tamsaek("check", desk.edit("checked", name, code)));
    String first = run.output().lines().findFirst().orElse("");
    if (!first.contains(verdict)
        || (run.exitCode() == 0
            && Integer.parseInt(first.replaceAll(".* in |\\D", "")) < FEWEST_CASES)) {
      throw new IllegalStateException("not the check that was to be timed: " + run.output());
    }
    return run.millis();
  }

  private double trace() throws IOException, InterruptedException {
    String file = desk.edit("checked", JAVA, desk.wrong);
    return Stopwatch.run(desk.tamsaek("trace", file, "-o", file + ".html")).expecting(0).millis();
  }

  private double firstWord() throws IOException, InterruptedException {
    ProcessBuilder check = desk.tamsaek("check", desk.edit("slow", JAVA, Samples.SLOW_WORD_LADDER));
    check.environment().put("TAMSAEK_OPTS", "-Dtamsaek.terminals=2"); // For the status line.
    check.environment().put("TERM", "xterm");
    long start = System.nanoTime();
    Process process = check.start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      await(output, "slow on");
      return Stopwatch.millisSince(start);
    } finally {
      process.destroy();
      process.waitFor();
    }
  }

  private String watch() throws Exception {
    String file = desk.edit("watched", JAVA, desk.wrong);
    Process process = desk.tamsaek("check", file, "--watch").start();
    try (BufferedReader output = process.inputReader(UTF_8)) {
      await(output, "Watching");
      return row(
          "`--watch`, from a save to the last counterexample",
          0.5,
          () -> {
            desk.edit("watched", JAVA, desk.wrong);
            long saved = System.nanoTime();
            await(output, "The last counterexample");
            double millis = Stopwatch.millisSince(saved);
            await(output, "Watching");
            return millis;
          });
    } finally {
      process.destroy();
    }
  }

  private static void await(BufferedReader output, String words) {
    if (output.lines().noneMatch(line -> line.contains(words))) {
      throw new IllegalStateException("the output ended before: " + words);
    }
  }
}
