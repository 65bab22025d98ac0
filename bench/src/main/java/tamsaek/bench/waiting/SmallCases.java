package tamsaek.bench.waiting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import tamsaek.catalog.Catalog;
import tamsaek.core.graph.Components;
import tamsaek.judge.language.Languages;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.model.cases.Specification;
import tamsaek.model.value.Arguments;

/** Counts small cases a second in a newly loaded program, against a process for each case. */
final class SmallCases {
  private static final int PROCESSES = 15;
  private static final int CASES = 3_000;

  private static final String PYTHON =
      """
      def solution(n, computers):
          seen = set()
          def visit(a):
              seen.add(a)
              for b in range(n):
                  if computers[a][b] and b not in seen:
                      visit(b)
              return 1
          return sum(visit(a) for a in range(n) if a not in seen)
      """;

  private static final String JAVASCRIPT =
      """
      function solution(n, computers) {
        const seen = new Set();
        const visit = (a) => {
          if (seen.has(a)) return false;
          seen.add(a);
          computers[a].forEach((linked, b) => linked && visit(b));
          return true;
        };
        return computers.filter((_, a) => visit(a)).length;
      }
      """;

  private final Path root;
  private final Path scratch;
  private final Specification network = Catalog.find("network").orElseThrow().specification();
  private final List<Arguments> cases = new ArrayList<>();

  SmallCases(Path root, Path scratch) {
    this.root = root;
    this.scratch = scratch;
    while (cases.size() < CASES) {
      cases.addAll(network.tinyInputs());
    }
  }

  List<String> table() throws IOException, InterruptedException {
    String java = Files.readString(root.resolve("solutions/network/Solution.java"));
    String statics =
        java.replace("class Solution {", "class Solution { static int made; { made++; }");
    double jvm = jvmPerCase(java);
    // A version manager's shim would slow the rival down, so each runtime is asked for its path.
    String python = ask("python3", "-c", "import sys; print(sys.executable)");
    double pythons = perSecond(python, script("python", PYTHON));
    double nodes =
        perSecond(ask("node", "-p", "process.execPath"), script("javascript", JAVASCRIPT));
    return List.of(
        "| Small cases a second | Tamsaek | A process a case | Ratio | Target |",
        "|---|--:|--:|--:|--:|",
        row("Java", source("java", java), jvm, 100),
        row("Java that changes a static field", source("java", statics), jvm, 100),
        row("Python", source("python", PYTHON), pythons, 20),
        row(
            "Python that must fork",
            source("python", "import os\nos.getpid()\n" + PYTHON),
            pythons,
            20),
        row("JavaScript", source("javascript", JAVASCRIPT), nodes, 20));
  }

  private String row(String name, Source source, double rival, int target) {
    try (Program program = source.load(solution(source), network.signature())) {
      long start = System.nanoTime();
      List<Outcome> outcomes = program.runAll(cases, Conditions.within(Duration.ofSeconds(1)));
      double own = cases.size() * 1000 / Stopwatch.millisSince(start);
      for (int i = 0; i < cases.size(); i++) {
        int expected = Components.ofMatrix(cases.get(i).get(1).asIntRows()).count();
        if (!(outcomes.get(i) instanceof Outcome.Returned returned
            && returned.value().asInt() == expected)) {
          throw new IllegalStateException(name + " failed on " + cases.get(i));
        }
      }
      return String.format(
          Locale.ROOT,
          "| %s | %.0f | %.0f | %dx | %dx%s |",
          name,
          own,
          rival,
          (int) (own / rival),
          target,
          own < target * rival ? " **missed**" : "");
    }
  }

  private double jvmPerCase(String code) throws IOException, InterruptedException {
    String main = "class Main { public static void main(String[] a) { %s; } }";
    Path file = scratch.resolve("Main.java");
    Files.writeString(file, code + main.formatted(call(source("java", code))));
    Stopwatch.run(0, Stopwatch.JAVA + "c", "-encoding", "UTF-8", file.toString());
    return perSecond(Stopwatch.JAVA, "-cp", scratch.toString(), "Main");
  }

  private String script(String language, String code) throws IOException {
    Source source = source(language, code);
    return Files.writeString(scratch.resolve(source.name()), code + call(source)).toString();
  }

  private String call(Source source) {
    return source.call(solution(source), network.signature(), cases.get(0));
  }

  private Candidate solution(Source source) {
    return source.outline().fitting(network.signature()).get(0);
  }

  private static Source source(String id, String code) {
    var language = Languages.withId(id).orElseThrow();
    return new Source("Solution." + language.extensions().get(0), code, language);
  }

  private static String ask(String... command) throws IOException, InterruptedException {
    return Stopwatch.run(0, command).output().strip();
  }

  private static double perSecond(String... command) throws IOException, InterruptedException {
    List<Double> millis = new ArrayList<>();
    for (int i = 0; i < PROCESSES; i++) {
      millis.add(Stopwatch.run(0, command).millis());
    }
    return 1000 / Stopwatch.median(millis);
  }
}
