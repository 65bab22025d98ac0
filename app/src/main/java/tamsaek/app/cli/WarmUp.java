package tamsaek.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tamsaek.app.terminal.Terminal;
import tamsaek.catalog.Catalog;
import tamsaek.model.cases.Specification;
import tamsaek.model.problem.Problem;

/**
 * Does once what commands usually do, so that the launcher can archive the classes that it loads.
 * Loading and linking them, the Java compiler's above all, is most of the wait for a small job.
 */
public final class WarmUp {
  /** Counts networks, and is wrong unless it looks at every computer from the first. */
  private static final String NETWORK =
      """
      import java.util.*;
      import java.util.stream.*;

      class Solution {
        static Set<Integer> seen = new HashSet<>();

        public int solution(int n, int[][] computers) {
          int count = 0;
          for (int start : IntStream.range(0, n).toArray()) {
            Deque<int[]> queue = new ArrayDeque<>(List.of(new int[] {start}));
            if (seen.add(start)) count++;
            while (!queue.isEmpty()) {
              int a = queue.poll()[0];
              IntStream.range(%s, n)
                  .filter(b -> computers[a][b] == 1 && seen.add(b))
                  .forEach(b -> queue.add(new int[] {b}));
            }
          }
          System.out.println("networks: " + count);
          return count;
        }
      }
      """;

  private WarmUp() {}

  /** Takes a scratch folder. */
  public static void main(String[] arguments) throws IOException {
    HeadStart.on(List.of("check"));
    for (Problem problem : Catalog.problems()) {
      Specification specification = problem.specification();
      String example = specification.examples().get(0).input().toString();
      run("solve", problem.identity().id(), example);
      specification.families().forEach(family -> family.generate(0, 0));
    }
    // The scratch folder's own name may look like the number of a lesson.
    Path file = Files.createDirectory(Path.of(arguments[0], "code")).resolve("Solution.java");
    Files.writeString(file, NETWORK.formatted("0"));
    run("check", file.toString(), "--json");
    Files.writeString(file, NETWORK.formatted("a"));
    run("check", file.toString());
    run("trace", file.toString(), "-o", file + ".html");
  }

  private static void run(String... arguments) {
    Main.run(List.of(arguments), Terminal::ofProcess);
  }
}
