package tamsaek.bench.waiting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** Prints the tables of "The wait" in docs/performance.md. */
public final class Waiting {
  private Waiting() {}

  /** Takes the checkout's root and, to time those in place of the samples, a folder of files. */
  public static void main(String[] arguments) throws Exception {
    Path root = Path.of(arguments[0]).toAbsolutePath();
    Path scratch = Files.createTempDirectory("tamsaek-waiting");
    try {
      Desk desk = new Desk(root, scratch);
      if (arguments.length > 1) {
        LearnersFiles.table(desk, Path.of(arguments[1])).forEach(System.out::println);
      } else {
        new Commands(desk).table().forEach(System.out::println);
        System.out.println();
        new SmallCases(root, scratch).table().forEach(System.out::println);
      }
    } finally {
      delete(scratch);
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
