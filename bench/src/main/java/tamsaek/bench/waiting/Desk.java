package tamsaek.bench.waiting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A learner's folder, in which files are edited, checked and tried by hand. */
final class Desk {
  static final String JAVA = "Solution.java";

  private static final String MAIN =
      """
      class Solution {
        public static void main(String[] args) {
          System.out.println(new Solution().solution(new int[][] {{1, 1}, {0, 1}}));
        }
      """;

  final Path scratch;

  /** The README's example. */
  final String wrong;

  private final Path launcher;
  private int edits;

  Desk(Path root, Path scratch) throws IOException, InterruptedException {
    this.scratch = scratch;
    launcher = root.resolve("tamsaek");
    wrong = Files.readString(root.resolve("examples/Solution.java"));
    Stopwatch.run(tamsaek("--version")).expecting(0); // Builds it, if need be.
  }

  ProcessBuilder tamsaek(String... arguments) {
    List<String> line = new ArrayList<>(List.of(launcher.toString()));
    line.addAll(List.of(arguments));
    line.addAll(List.of("--lang", "en"));
    ProcessBuilder command = new ProcessBuilder(line).redirectErrorStream(true);
    command.environment().put("TAMSAEK_CACHE", scratch.toString());
    return command;
  }

  /** Times one {@code java Solution.java}, which is the yardstick. */
  double byHand() throws IOException, InterruptedException {
    String file = edit("by-hand", JAVA, wrong.replace("class Solution {", MAIN));
    return Stopwatch.run(0, Stopwatch.JAVA, file).millis();
  }

  /** Saves the code with a new comment, so that nothing can be remembered of it. */
  String edit(String folder, String name, String code) throws IOException {
    Path file = Files.createDirectories(scratch.resolve(folder)).resolve(name);
    edits++;
    return Files.writeString(file, code + "// edit " + edits + "\n").toString();
  }
}
