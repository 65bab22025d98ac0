package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.app.check.LargestCode.LARGEST;
import static tamsaek.app.check.LargestCode.LAST;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.app.Run;
import tamsaek.judge.testing.Checkout;
import tools.jackson.databind.JsonNode;

/** {@code check --cases}. */
class PastedCasesTest extends CodeFolder {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          [1, 2] -> 2~[5, 3] -> 5                                     | wrong
          xs\treturn~[1, 2]\t2~[3, 9]\t9                              | pass
          assert solution([1.5, 2.5]) == 2.5~assert solution([7]) == 7 | pass
          테스트 1~입력값 〉 ["b", "a"]~기댓값 〉 "b"                     | wrong
          [] -> 0                                                     | crash
          [1, 2]                                                      | error
          [1, "a"] -> 1                                               | error
          """)
  void pastedCasesNeedNoReference(String cases, String verdict) throws IOException {
    JsonNode report = report(write("mine.py", LAST), "--cases", cases.replace('~', '\n'));
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo(verdict);
    assertThat(report.has("problem")).isFalse();
  }

  @Test
  void pastedNumbersReachPythonAsTheyAreWritten() throws IOException {
    String cases = "[1, 2.5], 2 -> '[1, 2.5] 2'\n[3.0], 2.0 -> '[3.0] 2.0'";
    String mine = write("mine.py", "def solution(xs, k):\n    return f'{xs} {k}'\n");
    assertThat(report(mine, "--cases", cases).get("verdict").asString()).isEqualTo("pass");
  }

  @Test
  void aPassOnPastedCasesSaysThatNoOthersWereTried() throws IOException {
    Run run = Run.of("check", write("mine.py", LAST), "--cases", "[1, 2] -> 2");
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("Only the cases that you gave");
  }

  @Test
  void theReferenceMustPassTheCasesFirst() throws IOException {
    JsonNode report =
        report(
            write("mine.py", LARGEST), "--against", write("r.py", LAST), "--cases", "[5, 3] -> 5");
    assertThat(report.get("message").asString()).contains("r.py fails one of the pasted cases");
    assertThat(report.get("input")).hasToString("{\"xs\":[5,3]}");
  }

  @Test
  void aWrongPastedAnswerDoesNotAccuseRightCode() {
    String right = Checkout.file("solutions/network/Solution.java");
    JsonNode report = report(right, "--cases", "2, [[1, 0], [0, 1]] -> 1");
    assertThat(report.get("verdict").asString()).isEqualTo("error");
    assertThat(report.get("message").asString()).contains("for network it is 2");
  }

  @Test
  void codeThatPassesTheCasesOfAKnownProblemIsHunted() throws IOException {
    String mine = write("43162/a.py", "def solution(n, computers):\n    return n\n");
    JsonNode report = report(mine, "--cases", "2, [[1, 0], [0, 1]] -> 2");
    assertThat(report.get("input")).hasToString("{\"n\":2,\"computers\":[[1,1],[1,1]]}");
    assertThat(report.get("recognisedBy").asString()).isEqualTo("path");
    assertThat(report.get("notes").toString()).contains("passes all the pasted cases (1)");
  }

  @Test
  void theOfferedDeclarationHasTheTypesOfTheCasesOrOfTheTestCalls() throws IOException {
    String reference = write("r.py", LARGEST);
    assertThat(
            report(write("a.py", LARGEST), "--against", reference, "--cases", "[\"b\"] -> \"b\"")
                .toString())
        .contains("xs: string(1..8)[1..8] of a..z");
    String calls = write("b.py", LARGEST + "rows = [[1], [2]]\nprint(solution(rows))\n");
    assertThat(report(calls, "--against", reference).toString()).contains("xs: int[1..8][1..8]");
  }
}
