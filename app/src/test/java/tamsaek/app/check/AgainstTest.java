package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.app.Run;
import tamsaek.judge.testing.Checkout;
import tools.jackson.databind.JsonNode;

/** {@code check --against}: how answers are compared, and who is blamed for what. */
class AgainstTest extends CodeFolder {
  private static final String NUMBERS = "a: int[1..6] of 0..99";
  private static final String ONE = "a: int of 1..9";

  @AfterEach
  void nothingOutlivesACheck() {
    assertThat(ProcessHandle.current().descendants())
        .noneMatch(process -> process.info().commandLine().orElse("").contains("harness"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          String(a)             | a                  | wrong
          a > 3                 | a > 3              | pass
          [[a], [String(a)]]    | ((a,), [str(a)])   | pass
          2n ** 60n + BigInt(a) | 2 ** 60 + a        | pass
          2 ** 60 * a           | 2 ** 60 * a        | pass
          2n ** 60n             | 2 ** 60 + a        | wrong
          a * 0.1 * 3           | a * 3 / 10         | pass
          a * 0.33333           | a / 3              | wrong
          undefined             | a                  | wrong
          """)
  void untypedAnswersAreComparedByValue(String script, String python, String verdict)
      throws IOException {
    JsonNode report = json(script(script), python("ref", python), "--inputs", ONE);
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo(verdict);
    assertThat(report.has("tolerance")).isEqualTo(python.contains("/"));
    assertThat(report.has("problem")).isFalse();
  }

  @Test
  void booleansAndSortedValuesReachBothSides() throws IOException {
    String mine = write("m.js", "const solution = (a, on) => on ? a.at(-1) : a[0] % 4;");
    String reference = write("r.py", "def solution(a, on): return max(a) if on else min(a)");
    JsonNode report =
        json(mine, reference, "--inputs", "a: long[2..9] of 1..1e15 distinct sorted; on: boolean");
    assertThat(report.get("input")).hasToString("{\"a\":[4,5],\"on\":false}");
  }

  @Test
  void ofAFewThousandInputsNoneIsLeftOut() throws IOException {
    String mine = script("a === 1357 ? 0 : a");
    String reference = write("r.js", "const solution = (a) => a;");
    assertThat(json(mine, reference, "--inputs", "a: int of 1..2000 size").get("input"))
        .hasToString("{\"a\":1357}");
  }

  @Test
  void theReportDoesNotSayWhoIsRight() throws IOException {
    String reference =
        write("R.java", "class Solution { int solution(int a) { return a << 30; } }");
    Run run = run(python("mine", "a << 30"), reference, "--inputs", ONE);
    assertThat(run.exitCode()).isEqualTo(1);
    assertThat(run.out())
        .contains("differs from the reference", "a = 2", "reference  -2147483648", "overflows")
        .doesNotContain("wrong");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          0 // (len(a) < 4 or a[0] < 77)        | ZeroDivisionError | [77,0,0,0]
          None if a[0] > 1 else 0               | returned None     | [2]
          a[0] == 1 and any(iter(int, 1))       | did not end       | [1]
          __import__('random').random() + 1     | does not repeat   | [0]
          """)
  void aFailingReferenceIsAnErrorThatNamesIt(String body, String cause, String input)
      throws IOException {
    JsonNode report =
        json(python("mine", "0"), python("ref", body), "--inputs", NUMBERS, "--time-limit", "1s");
    assertThat(report.get("verdict").asString()).isEqualTo("error");
    assertThat(report.get("message").asString()).contains("The reference", "ref.py", cause);
    assertThat(report.get("input").get("a")).hasToString(input);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          __import__('random').randrange(2)
          a == 7 and __import__('random').randrange(2)
          list({'0', '1'}).index('0')
          """)
  void aReferenceThatTossesACoinIsNamedWhicheverWayItFalls(String body) throws IOException {
    // Agreeing with a set's first order would be a pass, so that answer is left out.
    String mine = python("mine", body.contains("random") ? "0" : "2");
    JsonNode report = json(mine, python("ref", body), "--inputs", ONE);
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo("error");
    assertThat(report.get("message").asString()).contains("ref.py", "does not repeat");
  }

  @Test
  void aToleranceNeedsAFractionFromTheReference() throws IOException {
    String large = "a: int of 1e7..1e8";
    JsonNode halved = json(python("mine", "a / 2"), python("ref", "a // 2"), "--inputs", large);
    assertThat(halved.get("verdict").asString()).isEqualTo("wrong");
    assertThat(halved.has("tolerance")).isFalse();

    // The first fraction comes long after the first rounding error.
    String exact = "(a + (a > 1e6) / 2)";
    String rounded = python("mine", exact + " * 0.1 * 3 / 0.3");
    JsonNode late = json(rounded, python("ref", exact), "--inputs", "a: int of 1..1e9");
    assertThat(late.get("verdict").asString()).as("%s", late).isEqualTo("pass");
  }

  @Test
  void aSlowReferenceSaysTheNumberThatItCameTo() throws IOException {
    String reference = write("r.js", "function solution(a) { while (a > 31); return a; }");
    Run run = run(script("a"), reference, "--inputs", "a: int of 1..1000");
    assertThat(run.out().replaceAll("\\s+", " ")).contains("up to a = 31 were compared");
  }

  @Test
  void aReferenceThatDoesNotCompileIsNamed() throws IOException {
    Run run = run(python("mine", "a"), python("ref", "a +"), "--inputs", ONE);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err()).contains("The reference", "ref.py", "does not compile");
  }

  /**
   * From 32 items on, the shift wraps round, and the reference is quick again but wrong. The
   * checked code is the same, which must not be blamed for being as slow.
   */
  @Test
  void aBruteForceIsNotAskedBeyondTheSizeAtWhichItSlowsDown() throws IOException {
    String bruteForce =
        """
        function solution(a) {
          let best = 0;
          for (let set = 0; set < 1 << a.length; set++)
            best = Math.max(best, a.reduce((sum, x, i) => sum + x * (set >> i & 1), 0));
          return best;
        }
        """;
    String reference = write("r.js", bruteForce);
    JsonNode report =
        json(
            write("mine.js", bruteForce),
            reference,
            "--inputs",
            "a: int[1..1e5] of 1..9",
            "--budget",
            "1s");
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo("pass");
    assertThat(report.get("largestSize").asInt()).isBetween(10, 30);
    assertThat(report.get("notes").toString()).contains("too slow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n: int of 1..9                            | it takes 2 (n, a), but the inputs are 1 (n)
          a: int[3] of 1..9; n: int of 1..9         | it takes (n, a), but they come in the order (a, n)
          n: long of 1..9; a: int[3] of 1..9        | its parameter n is int, but the input n is long
          n: int of 1..9; a: long[3] of 1..2^60     | exact only up to 9007199254740992
          n: int of 1..9; a: int[3 of 1..9          | column 26
          n: int of 1..9; a: int[3] of 1..2 distinct | No input was found
          missing.txt                               | There is no such file
          """)
  void aDeclarationThatDoesNotFitIsRefusedWithTheCause(String inputs, String cause)
      throws IOException {
    String mine = write("M.java", "class Solution { int solution(int n, long[] a) { return 0; } }");
    Run run = run(mine, write("r.js", "const solution = (n, a) => 0;"), "--inputs", inputs);
    assertThat(run.exitCode()).isEqualTo(2);
    assertThat(run.err().replace('\n', ' ')).contains(cause);
  }

  @Test
  void anUnknownProblemGetsADeclarationToStartFrom() throws IOException {
    String reference =
        write("R.java", "class Solution { int solution(String[] a) { return a.length; } }");
    String mine = python("mine", "len(set(a))");
    String draft = "a: string(1..8)[1..8] of a..z";
    assertThat(run(mine, reference).err()).contains("\n  --inputs \"" + draft + "\"\n");
    assertThat(json(mine, reference, "--inputs", draft).get("input"))
        .hasToString("{\"a\":[\"a\",\"a\"]}");
  }

  @Test
  void aKnownProblemGivesItsLimitsButNotItsAnswers() throws IOException {
    String right = Checkout.file("solutions/network/Solution.java");
    JsonNode report = json(right, write("r.py", "def solution(n, computers): return 1"));
    assertThat(report.get("problem").asString()).isEqualTo("network");
    assertThat(report.get("expected").asInt()).isEqualTo(1);
    assertThat(report.get("notes").toString()).contains("the reference is wrong here");
  }

  @Test
  void optionsThatContradictEachOtherAreRefused() {
    assertThat(Run.of("check", "a.py", "--inputs", ONE).refusal()).contains("--against");
    assertThat(run("a.py", "b.py", "--inputs", ONE, "--problem", "network").refusal())
        .contains("one of them");
    assertThat(run("a.py", folder.toString()).refusal()).contains("is one file");
  }

  private String script(String answer) throws IOException {
    return write("mine.js", "function solution(a) { return " + answer + "; }");
  }

  private String python(String name, String answer) throws IOException {
    return write(name + ".py", "def solution(a):\n    return " + answer + "\n");
  }

  private static JsonNode json(String mine, String reference, String... options) {
    List<String> all = new ArrayList<>(List.of(options));
    all.add("--json");
    return run(mine, reference, all.toArray(String[]::new)).json();
  }

  private static Run run(String mine, String reference, String... options) {
    List<String> line = new ArrayList<>(List.of("check", mine, "--against", reference));
    line.addAll(List.of(options));
    return Run.of(line.toArray(String[]::new));
  }
}
