package tamsaek.bench.waiting;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Times whole processes by the clock. */
final class Stopwatch {
  static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();

  record Timed(double millis, int exitCode, String output) {
    Timed expecting(int code) {
      if (exitCode != code) {
        throw new IllegalStateException("exit code " + exitCode + " after: " + output);
      }
      return this;
    }
  }

  private Stopwatch() {}

  /** Runs a command, which must end with the given exit code. */
  static Timed run(int exitCode, String... command) throws IOException, InterruptedException {
    return run(new ProcessBuilder(command).redirectErrorStream(true)).expecting(exitCode);
  }

  static Timed run(ProcessBuilder command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = command.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    int exitCode = process.waitFor();
    return new Timed(millisSince(start), exitCode, output);
  }

  static double millisSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e6;
  }

  static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
