package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.app.Run;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;

/** {@code check} of one file: its verdict, and what the report says. */
class CheckTest extends CodeFolder {
  private static final String EXAMPLE = Checkout.file("examples/Solution.java");

  @Test
  void aLimitSaysFirstWhatTheSiteDoesAndShowsItsLine() throws IOException {
    String file =
        Checkout.file(
            "app/src/test/resources/submissions/game-map/limit/prints-the-map-at-each-step.js");
    Installed.requireToolchains(file);
    Run run = Run.of("check", file);
    assertThat(run.exitCode()).isEqualTo(3);
    List<String> lines = run.out().lines().toList();
    assertThat(lines.get(1)).startsWith("The site is likely to reject this code.");
    assertThat(lines).contains("Where it prints", "  8 | console.log(maps);");
    assertThat(Run.of("check", file, "--json").out())
        .contains("\"onSite\": \"rejected\"", "\"resource\": \"output\"", "\"line\": 8");
  }

  @Test
  void theExampleGetsAnInputBothAnswersAPictureAndACall() {
    Run run = Run.of("check", EXAMPLE);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .startsWith(EXAMPLE + ": wrong answer\n")
        .contains("game-map", "told by the examples", "Solution.solution at " + EXAMPLE + ":4")
        .containsPattern("\n  maps = \\[\\[1, .*]]\n\n  expected  \\d+\n  actual    \\d+\n")
        .contains("S start", "new Solution().solution(new int[][] {{1, ")
        .doesNotContain("\033");
    assertThat(Run.of("check", EXAMPLE, "--lang=ko").out()).contains("오답", "기댓값", "게임 맵 최단거리");
  }

  @Test
  void jsonHasTheSitesNamesAndIsTheSameInKorean() throws IOException {
    String file = write("mine.js", NetworkCode.WRONG);
    Run run = Run.of("check", file, "--json", "--seed", "7");
    assertThat(run.out())
        .contains("\"problem\": \"network\", \"verdict\": \"wrong\", \"cases\": ")
        .contains(
            "\"seed\": 7, \"input\": {\"n\": 3, \"computers\": [[1, 0, 1], [0, 1, 1], [1, 1, 1]]},"
                + " \"expected\": 1, \"actual\": 2");
    assertThat(Run.of("check", file, "--json", "--seed", "7", "--lang=ko").out())
        .isEqualTo(run.out());
  }

  @Test
  void aKnownMistakeIsNamedAsALikeness() throws IOException {
    String file = write("mine.js", NetworkCode.WRONG);
    assertThat(Run.of("check", file, "--json").out())
        .contains(
            "\"mistake\": \"looks-only-at-higher-numbers\", \"mistakeSentence\": \"The search");
    assertThat(Run.of("check", file, "--markdown").out())
        .contains("much the same inputs", "The search looks only at higher numbers.");
  }

  @Test
  void aPassCountsItsCasesAndNeverSaysCorrect() throws IOException {
    Run run = Run.of("check", write("mine.js", NetworkCode.RIGHT));
    assertThat(run.exitCode()).isZero();
    assertThat(run.out())
        .containsPattern("no fault in [2-9],\\d{3} cases")
        .contains("200 computers")
        .doesNotContainIgnoringCase("correct");
    try (Stream<Path> beside = Files.list(folder)) {
      assertThat(beside).hasSize(1);
    }
  }

  @Test
  void aCrashShowsItsLineAndPrintsThatStayText() throws IOException {
    String file =
        write(
            "mine.js",
            NetworkCode.startingWith("if (n == 2) { console.log('\\x1b[2J'); null.x; }"));
    Run run = Run.of("check", file);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .contains(": crash", "TypeError", "\n  " + file + ":2\n", "| \\u001b[2J")
        .doesNotContain("\033");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          hang  | 1 | while (n == 2);
          hang  | 1 | while (n == 2) console.log('flood');
          hang  | 1 | if (n == 2) solution(n, computers);
          crash | 1 | if (n == 2) process.exit(0);
          pass  | 0 | if (n == 1) require('fs').readFileSync(0);
          """)
  void unrulyCodeGetsAVerdictAndLeavesNoProcess(String verdict, int exitCode, String statement)
      throws IOException {
    String file = write("mine.js", NetworkCode.startingWith(statement));
    Run run = Run.of("check", file, "--json", "--time-limit", "300ms");
    assertThat(run.json().get("verdict").asString()).as(run.out()).isEqualTo(verdict);
    assertThat(run.exitCode()).isEqualTo(exitCode);
    assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive)).isEmpty();
  }

  @Test
  void aCompilerErrorKeepsTheLearnersLine() throws IOException {
    String code = "class Solution {\n  int solution(int n, int[][] computers) {\n    return x;\n}}";
    Run run = Run.of("check", write("Solution.java", code));
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("Solution.java:3", "cannot find symbol");
  }

  @Test
  void anUnknownProblemAsksForTheOptionWhichThenDecides() throws IOException {
    String file = write("mine.js", NetworkCode.FOREIGN);
    Run run = Run.of("check", file);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("--problem");
    assertThat(Run.of("check", file, "--problem", "43162").exitCode()).isEqualTo(1);
  }

  @Test
  void anUntypedMapsIsNotEnough() throws IOException {
    assertThat(Run.of("check", write("a.js", "function solution(maps) { return 0; }")).exitCode())
        .isEqualTo(2);
  }

  @Test
  void badOptionsAndMissingFilesAreErrors() {
    assertThat(Run.of("check", EXAMPLE, "--budget", "soon").refusal()).contains("10s");
    assertThat(Run.of("check", EXAMPLE, "--time-limit", "0").refusal()).contains("200ms");
    assertThat(Run.of("check", EXAMPLE, "--problem", "netwrok").refusal()).contains("network");
    assertThat(Run.of("check", "none.py", "--watch").refusal()).contains("no such file");
    Run missing = Run.of("check", "none.py", "--json");
    assertThat(missing.exitCode()).isEqualTo(2);
    assertThat(missing.json().get("message").asString()).contains("no such file");
  }

  @Test
  void aFileThatFailsTheExamplesGetsSuggestions() throws IOException {
    Run run =
        Run.of("check", write("a.js", "function solution(m, computers) { return 0; }"), "--json");
    assertThat(run.json().get("suggestions").get(0).asString()).isEqualTo("network");
    assertThat(run.json().get("message").asString()).contains("network", "--against");
  }
}
