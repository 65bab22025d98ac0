package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tamsaek.app.Run;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** {@code check --hint}, from the command line to the edit. */
class HintTest extends CodeFolder {

  @Test
  void aJavaLineIsMovedOutOfItsLoop() throws IOException {
    String code =
        """
        class Solution {
          boolean solution(String s) {
            int open = 0;
            for (char c : s.toCharArray()) {
              open += c == '(' ? 1 : -1;
              if (open < 0) return false;
              if (open > 0) return false;
            }
            return true;
          }
        }
        """;
    String file = write("Solution.java", code);
    JsonNode report = report(file, "--problem", "balanced-brackets", "--hint");
    assertThat(report.get("verdict").asString()).isEqualTo("wrong");
    assertHint(
        report,
        7,
        "      if (open > 0) return false;\n    }",
        "    }\n    if (open > 0) return false;");
    assertThat(Path.of(file)).hasContent(code);
  }

  @Test
  void aJavaScriptEditIsShownAsTextAndOnlyWhenAskedFor() throws IOException {
    String code = NetworkCode.RIGHT.replace("a < n; a++)", "a < n - 1; a++) /* ``` \033[2J */");
    String file = write("network.js", code);
    assertThat(report(file).propertyNames()).doesNotContain("hint", "noHint", "editsTried");
    Run run = Run.of("check", file, "--hint", "--markdown");
    assertThat(run.exitCode()).isEqualTo(1);
    for (String report : List.of(run.out(), run.err())) {
      assertThat(report)
          .contains(
              "at line 8", "-   for (let a = 0; a < n - 1;", "+   for (let a = 0; a <= n - 1;")
          .doesNotContain("\033");
    }
    assertThat(run.out()).contains("````text");
  }

  /** 51 would mend the counterexample and the smallest inputs, and only move the fault. */
  @Test
  void aPythonEditMustPassTheWholeHunt() throws IOException {
    String code =
        """
        def solution(a):
            best = 50
            for x in a:
                best = min(best, x)
            return best
        """;
    assertHint(against(code, "min(a)"), 2, "    best = 50", "    best = float('inf')");
  }

  @Test
  void withNoEditThatPassesItSaysHowManyWereTried() throws IOException {
    JsonNode report = against("def solution(a):\n    return a[0] + 1\n", "sum(a) % 7");
    assertThat(report.has("hint")).isFalse();
    assertThat(report.get("editsTried").asInt()).isPositive();
    assertThat(report.get("noHint").asString()).contains(report.get("editsTried") + " tried");
  }

  @Test
  void cppIsToldThatThereAreNone() throws IOException {
    String file = write("a.cpp", "int solution(int n) { return n + 1; }");
    String reference = write("reference.js", "const solution = (n) => n;");
    JsonNode report = report(file, "--against", reference, "--inputs", "n: int of 1..9", "--hint");
    assertThat(report.get("verdict").asString()).isEqualTo("wrong");
    assertThat(report.get("noHint").asString()).contains("not offered for C++");
  }

  private static void assertHint(JsonNode report, int line, String before, String after) {
    assertThat(report.get("hint"))
        .as("%s", report)
        .isEqualTo(
            JsonMapper.shared()
                .valueToTree(Map.of("line", line, "before", before, "after", after)));
  }

  private JsonNode against(String python, String answer) throws IOException {
    String reference = write("reference.py", "def solution(a): return " + answer);
    return report(
        write("mine.py", python),
        "--against",
        reference,
        "--inputs",
        "a: int[1..6] of 0..99",
        "--hint");
  }
}
