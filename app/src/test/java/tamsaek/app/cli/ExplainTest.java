package tamsaek.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.Run;
import tamsaek.judge.testing.Installed;

class ExplainTest {
  private static final String MAP = "[[1, 1], [0, 1]]";

  @TempDir Path folder;

  @Test
  void printsThePathAndReplacesTheFileThatItIsToldTo() throws IOException {
    Path page = Files.writeString(folder.resolve("지도.html"), "old");
    Run run = Run.of("explain", "game-map", MAP, "-o", page.toString(), "--lang=ko");
    assertThat(run).isEqualTo(new Run(0, page + "\n", ""));
    assertThat(Files.readString(page)).contains("<html lang=\"ko\">", "\"answer\":\"3\"");
  }

  @Test
  void writesNothingButHtmlFiles() throws IOException {
    Path source = Files.writeString(folder.resolve("Solution.java"), "mine");
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), source);
    for (Path file : List.of(source, link, folder.resolve("new.py"), folder.resolve("html"))) {
      assertThat(Run.of("explain", "game-map", MAP, "-o", file.toString()).refusal())
          .contains("ends in .html");
    }
    Path dangling = Files.createSymbolicLink(folder.resolve("gone.html"), Path.of("new.py"));
    assertThat(Run.of("explain", "game-map", MAP, "-o", dangling.toString()).refusal())
        .contains("link to nothing");
    assertThat(source).hasContent("mine");
    assertThat(folder.toFile().list()).containsOnly("Solution.java", "link.html", "gone.html");
  }

  @Test
  void neverReplacesTheInput() throws IOException {
    Path input = Files.writeString(folder.resolve("map.html"), MAP);
    String alias = folder.resolve(".").resolve("map.html").toString();
    assertThat(Run.of("explain", "game-map", input.toString(), "-o", alias).refusal())
        .contains("is the input");
    assertThat(input).hasContent(MAP);
  }

  @Test
  void traceNeverReplacesTheCodeOrTheInput() throws IOException {
    Path code = Files.writeString(folder.resolve("mine.py"), "def solution(maps): return 1");
    Path input = Files.writeString(folder.resolve("map.html"), MAP);
    for (Path read : List.of(code, input)) {
      assertThat(
              Run.of("trace", code.toString(), input.toString(), "-o", read.toString()).refusal())
          .contains("is the input");
    }
    assertThat(input).hasContent(MAP);
  }

  @Test
  void checkPutsTheReferenceBesideTheCode() throws IOException {
    Installed.requireToolchains("mine.py");
    Path code = Files.writeString(folder.resolve("mine.py"), "def solution(n):\n  return n + n");
    Path right = Files.writeString(folder.resolve("right.py"), "def solution(n):\n  return n * n");
    Run run =
        Run.of("check", code.toString(), "--against=" + right, "--inputs=n: int 1..9", "--explain");
    Path page = Path.of(run.out().split("Step through it: ", 2)[1].strip());
    // AssertJ's containsSubsequence takes many seconds on a text of this length.
    assertThat(page)
        .content()
        .containsPattern("(?s)The reference.*?return n \\+ n.*?return n \\* n");
    Files.delete(page);
    Files.delete(page.getParent());
  }

  @Test
  void leavesTheOutputAloneWhenItRefuses() throws IOException {
    String page = Files.writeString(folder.resolve("page.html"), "old").toString();
    String wide = List.of(Collections.nCopies(300, 1)).toString();
    assertThat(Run.of("explain", "game-map", wide, "-o", page).refusal())
        .contains("too large to draw");
    assertThat(Run.of("explain", "game-map", "[[1, 2]]", "-o", page).refusal()).contains("0 or 1");
    assertThat(Run.of("explain", "game-map", MAP, "--case=2", "-o", page).refusal())
        .contains("1 to 1");
    assertThat(Path.of(page)).hasContent("old");
  }

  @Test
  void saysWhyItCannotWrite() {
    assertThat(Run.of("explain", "game-map", MAP, "-o", folder.toString()).refusal())
        .contains("it is a folder");
    assertThat(Run.of("explain", "game-map", MAP, "-o", folder + "/no/page.html").refusal())
        .contains("does not exist");
  }

  @Test
  void drawsTheChosenCaseWithItsOptions() throws IOException {
    Path page = folder.resolve("page.html");
    String cases = MAP + "\n[[1, 1, 1, 1]]";
    assertThat(Run.withInput(cases, "explain", "game-map", "-o", page.toString()).err())
        .contains("first of 2");
    Run.withInput(
        cases, "explain", "game-map", "--case=2", "--with=to=[0,1]", "-o", page.toString());
    assertThat(Files.readString(page))
        .contains("\"answer\":\"2\"")
        .doesNotContain("\"answer\":\"4\"");
  }

  @Test
  void explainTracesTheSolutionWhereThereIsNoStory() {
    Path page = folder.resolve("page.html");
    Run.of("explain", "race-track", "000\n000\n000", "-o", page.toString());
    assertThat(page).content().contains("A right solution", "class Solution", "\"kind\":\"Grid\"");
  }
}
