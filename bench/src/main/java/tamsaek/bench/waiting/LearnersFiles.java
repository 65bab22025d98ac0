package tamsaek.bench.waiting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times a folder of right Java files: each alone under a neutral name, and then all together. */
final class LearnersFiles {
  private static final int FILES_PER_YARDSTICK = 5;
  private static final int SLOWEST = 5;

  private record Timing(String name, double millis) {}

  private LearnersFiles() {}

  static List<String> table(Desk desk, Path folder) throws IOException, InterruptedException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(folder)) {
      files = all.filter(file -> file.toString().endsWith(".java")).sorted().toList();
    }
    Path neutral = Files.createDirectories(desk.scratch.resolve("checked")).resolve(Desk.JAVA);
    List<Double> byHand = new ArrayList<>();
    List<Timing> passed = new ArrayList<>();
    for (int i = 0; i < files.size(); i++) {
      if (i % FILES_PER_YARDSTICK == 0) {
        byHand.add(desk.byHand());
      }
      Files.write(neutral, Files.readAllBytes(files.get(i)));
      Stopwatch.Timed run = Stopwatch.run(desk.tamsaek("check", neutral.toString()));
      String name = folder.relativize(files.get(i)).toString();
      System.err.printf(Locale.ROOT, "%s: %.0f ms, exit %d%n", name, run.millis(), run.exitCode());
      if (run.exitCode() == 0) {
        passed.add(new Timing(name, run.millis()));
      }
    }
    double together = Stopwatch.run(desk.tamsaek("check", folder.toString())).millis();

    List<Timing> rows = new ArrayList<>();
    rows.add(
        new Timing(
            "The median of the " + passed.size() + " that pass",
            Stopwatch.median(passed.stream().map(Timing::millis).toList())));
    passed.sort(Comparator.comparingDouble(Timing::millis).reversed());
    rows.addAll(passed.subList(0, Math.min(SLOWEST, passed.size())));
    rows.add(new Timing("All " + files.size() + " together, for each", together / files.size()));
    double yardstick = Stopwatch.median(byHand);
    return Stream.concat(
            Stream.of("| File | ms | Ratio |", "|---|--:|--:|"),
            rows.stream().map(row -> line(row, yardstick)))
        .toList();
  }

  private static String line(Timing row, double yardstick) {
    return String.format(
        Locale.ROOT, "| %s | %.0f | %.2fx |", row.name(), row.millis(), row.millis() / yardstick);
  }
}
