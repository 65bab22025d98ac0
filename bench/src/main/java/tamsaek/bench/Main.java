package tamsaek.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.RunnerException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tamsaek.bench.row.Contender;
import tamsaek.bench.row.Row;
import tamsaek.bench.row.Rows;
import tamsaek.bench.workload.Journeys;
import tamsaek.bench.workload.Words;

/** The command line. Tables go to stdout and progress to stderr. */
@Command(
    name = "bench/run",
    description = "Times Tamsaek's engines beside their rivals, and prints Markdown tables.",
    sortOptions = false)
public final class Main implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "ROWS",
      description = "Only the rows whose names contain this regular expression.")
  Pattern filter = Pattern.compile("");

  @Option(
      names = "--map",
      paramLabel = "FILE",
      description = "A Moving AI map, with its scenarios in FILE.scen.")
  Optional<Path> map = Optional.empty();

  @Option(
      names = "--words",
      paramLabel = "FILE",
      description = "A list of words, one on each line; those of six letters are used.")
  Optional<Path> words = Optional.empty();

  @Option(
      names = "--against",
      split = ",",
      paramLabel = "RIVAL",
      description = "Only these rivals (textbook, flat, peer), and no growth.")
  Set<Contender> rivals = EnumSet.noneOf(Contender.class);

  @Option(
      names = "--cpu-time",
      description =
          "Count the thread's CPU time, for a machine that is busy. It leaves out garbage collection,"
              + " and batches still use the clock.")
  boolean cpuTime;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Main())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(Main::explain)
            .execute(args));
  }

  @Override
  public Integer call() throws IOException, RunnerException {
    // A bad file is refused now, not minutes into the run.
    map.ifPresent(file -> Journeys.movingAi(file, 200));
    words.ifPresent(Words::read);
    List<Row> all = Rows.all(map, words);
    List<Row> rows = all.stream().filter(row -> filter.matcher(row.id()).find()).toList();
    if (rows.isEmpty()) {
      throw new IllegalArgumentException(
          "no row matches " + filter + "; the rows are " + all.stream().map(Row::id).toList());
    }
    List<Result> results = new ArrayList<>();
    for (Row row : rows) {
      System.err.printf("%d/%d %s%n", results.size() + 1, rows.size(), row.id());
      results.add(measure(row));
    }
    PrintWriter out = new PrintWriter(System.out, false, StandardCharsets.UTF_8);
    out.println("Measured on " + Hardware.describe() + (cpuTime ? ", in CPU time." : "."));
    out.print(Report.of(results));
    out.flush();
    return 0;
  }

  private Result measure(Row row) throws RunnerException {
    Forks forks = new Forks(map, words, cpuTime);
    Map<Contender, Measurement> measured = new EnumMap<>(Contender.class);
    for (Contender contender : contenders(row)) {
      measured.merge(contender, forks.measure(row, contender, row.size()), Measurement::faster);
    }
    Optional<Measurement> smaller = Optional.empty();
    if (rivals.isEmpty() && row.growth().isPresent()) {
      int size = row.growth().get().smallerSize();
      Measurement once = forks.measure(row, Contender.TAMSAEK, size);
      smaller =
          Optional.of(
              row.targets().isEmpty()
                  ? once
                  : once.faster(forks.measure(row, Contender.TAMSAEK, size)));
    }
    return new Result(row, measured, smaller);
  }

  /** Both sides of a target get a second turn, since a shared machine has slow spells. */
  private List<Contender> contenders(Row row) {
    List<Contender> turns = new ArrayList<>(row.match().contenders());
    if (!row.targets().isEmpty()) {
      turns.add(Contender.TAMSAEK);
      row.targets().forEach(target -> turns.add(target.rival()));
    }
    return turns.stream().filter(this::isWanted).toList();
  }

  private boolean isWanted(Contender contender) {
    boolean ours = contender == Contender.TAMSAEK || contender == Contender.BATCH;
    return ours || rivals.isEmpty() || rivals.contains(contender);
  }

  private static int explain(Exception e, CommandLine command, CommandLine.ParseResult parsed)
      throws Exception {
    if (e instanceof RunnerException) {
      throw e; // A contender crashed, and the trace says where.
    }
    System.err.println("error: " + e.getMessage());
    return 1;
  }
}
