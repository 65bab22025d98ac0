package tamsaek.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.Run;
import tamsaek.catalog.Catalog;

class ProblemsCommandTest {
  @TempDir Path folder;

  @Test
  void listsByTopicAndLevel() {
    assertThat(Run.of("problems").out())
        .startsWith("DFS and BFS\n  Lv. ")
        .containsSubsequence("game-map", "network", "\nGreedy\n", "Lv. 1", "Lv. 2", "Lv. 3");
  }

  @Test
  void searchesNamesTopicsAndLevels() {
    assertThat(Run.of("problems", "미로").out()).contains("159993", "150365").doesNotContain("1844");
    assertThat(Run.of("problems", "dfs", "level", "3").out())
        .contains("network")
        .doesNotContain("game-map", "Greedy");
    assertThat(Run.of("problems", "netwrok").refusal()).contains("Did you mean network");
  }

  @Test
  void describesTheIdeaTheCostAndTheMistakes() {
    assertThat(Run.of("problems", "67259").out())
        .contains("(Dijkstra)", "O(n² log n)", "one cost for each cell");
    assertThat(Run.of("problems", "67259", "--lang=ko").out()).contains("자주 하는 실수", "(칸, 방향)");
  }

  @Test
  void everySolutionCompilesAloneAsJava11() throws IOException {
    assertEachCompilesAlone(
        Catalog.problems().stream()
            .map(problem -> Run.of("problems", problem.identity().id(), "--solution").out())
            .toList());
    assertThat(Run.of("problems", "--solution").refusal()).contains("name the problem");
  }

  @Test
  void aVariantIsOfferedWithItsProblemAndCompilesAlone() throws IOException {
    assertThat(Run.of("problems", "distancing").out())
        .contains("problems distancing --variant dfs");
    String source = Run.of("problems", "distancing", "--variant", "dfs").out();
    assertThat(source).contains("a DFS from each person");
    assertEachCompilesAlone(List.of(source));
    assertThat(Run.of("problems", "distancing", "--variant", "x").refusal()).contains(": dfs");
    assertThat(Run.of("problems", "network", "--variant", "dfs").refusal())
        .contains("one solution");
  }

  /** A package for each keeps them apart in one run of the compiler. */
  private void assertEachCompilesAlone(List<String> sources) throws IOException {
    List<String> line =
        new ArrayList<>(List.of("--release", "11", "-encoding", "UTF-8", "-proc:none"));
    line.addAll(List.of("-cp", folder.toString()));
    for (int i = 0; i < sources.size(); i++) {
      assertThat(sources.get(i)).contains("class Solution").doesNotContain("package ");
      Path file = Files.createDirectory(folder.resolve("p" + i)).resolve("Solution.java");
      line.add(Files.writeString(file, "package p" + i + "; " + sources.get(i)).toString());
    }
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    assertThat(javac.run(null, null, null, line.toArray(String[]::new))).isZero();
  }
}
