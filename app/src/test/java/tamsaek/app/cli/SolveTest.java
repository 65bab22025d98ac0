package tamsaek.app.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.testing.Engines.hasEngine;

import java.math.BigInteger;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.app.Run;
import tamsaek.catalog.Catalog;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Example;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SolveTest {
  @TempDir Path folder;

  @Test
  void printsEachOfficialAnswerAloneAndAsJson() {
    for (Problem problem : Catalog.problems()) {
      for (Example example : problem.specification().examples()) {
        String id = problem.identity().id();
        String input = example.input().toString();
        assertThat(Run.of("solve", id, input)).isEqualTo(new Run(0, example.expected() + "\n", ""));

        Run json = Run.of("solve", id, input, "--json");
        assertThat(json).isEqualTo(Run.of("solve", id, input, "--json", "--lang", "ko"));
        JsonNode line = JsonMapper.shared().readTree(json.out());
        assertThat(line.get("answer"))
            .isEqualTo(JsonMapper.shared().readTree(example.expected().toString()));
        assertThat(line.path("witness").isObject()).isEqualTo(hasEngine(problem));
      }
    }
  }

  @Test
  void jsonHasTheDocumentedShape() {
    assertThat(Run.of("solve", "game-map", "[[1, 1], [0, 1]]", "--json").out())
        .isEqualTo(
            "{\"problem\": \"game-map\", \"answer\": 3, \"witness\": {\"path\": [[0, 0], [0, 1], [1, 1]]}}\n");
  }

  @Test
  void aPictureLeavesJsonAloneOnStdout() {
    Run run = Run.of("solve", "game-map", "11\n01", "--json", "--show");
    assertThat(run.out()).hasLineCount(1).startsWith("{");
    assertThat(run.err()).contains("0 S *");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          distancing   | [[POOP]]                     | radius=3    | [0]
          distancing   | [[PP]]                       | radius=0    | [1]
          distancing   | [[PXP]]                      | radius=9999999999999 | [1]
          game-map     | [[1, 1, 1], [0, 1, 0]]       | to=[1, 1]   | 3
          game-map     | [[1, 1, 1], [0, 1, 1]]       | from=0,2    | 2
          game-map     | [[1, 1, 1], [0, 1, 1]]       | from=[1, 0] | -1
          travel-route | [[김포, 제주], [제주, 김포]] | start=제주  | ["제주", "김포", "제주"]
          """)
  void widensAProblemWithOptions(String problem, String input, String option, String answer) {
    assertThat(Run.of("solve", problem, input, "--with", option).out()).isEqualTo(answer + "\n");
  }

  @Test
  void readsAFileStandardInputOrUnquotedWords() throws Exception {
    String text = "입력값 〉\t[4, 1, 2, 1], 4\r\n기댓값 〉\t2\r\n실행 결과 〉\t테스트를 통과하였습니다.\r\n";
    Run agreed = new Run(0, "2\n", "This agrees with the expected answer.\n");
    for (Charset charset : new Charset[] {UTF_16, Charset.forName("MS949")}) {
      Path file = Files.writeString(folder.resolve("case 1.txt"), text, charset);
      assertThat(Run.of("solve", "43165", file.toString())).isEqualTo(agreed);
    }
    assertThat(Run.withInput(text, "solve", "43165")).isEqualTo(agreed);
    assertThat(Run.withInput(text, "solve", "타겟", "넘버", "-")).isEqualTo(agreed);
    assertThat(Run.of("solve", "타겟", "넘버", "[4,", "1,", "2,", "1],", "-4").out()).isEqualTo("2\n");
  }

  @Test
  void answersEachCaseAndComparesItWithTheExpectedAnswer() {
    Run run = Run.of("solve", "target-number", "[1, 1], 2 -> 1\n[1, 1, 1], 1 -> 2");
    assertThat(run.out()).isEqualTo("1\n3\n");
    assertThat(run.err().lines())
        .containsExactly(
            "case 1: This agrees with the expected answer.",
            "case 2: This differs from the expected answer, 2.");
    assertThat(run.exitCode()).isZero();
  }

  @Test
  void passesOverTheProseBelowTheSitesTable() {
    String pasted =
        "입출력 예\nnumbers\ttarget\treturn\n[1, 1]\t2\t1\n입출력 예 설명\n입출력 예 #1\n\n+1+1 = 2 [그림]";
    assertThat(Run.of("solve", "target-number", pasted).out()).isEqualTo("1\n");
  }

  @Test
  void solvesPastTheSitesLimitsWithOneNote() {
    Run run = Run.of("solve", "target-number", "[" + "0, ".repeat(300) + "], 0");
    assertThat(run.out()).isEqualTo(BigInteger.TWO.pow(300) + "\n");
    assertThat(run.err()).hasLineCount(1).contains("site's limits", "numbers");
  }

  @Test
  void lowerCaseRoomsAreWithinTheLimits() {
    String rooms = "pooop\noxxox\nopxpx\nooxox\npoxxp\n\n".repeat(5);
    assertThat(Run.of("solve", "distancing", rooms)).isEqualTo(new Run(0, "[1, 1, 1, 1, 1]\n", ""));
  }

  @Test
  void aCrowdedRoomsWitnessSaysThatItIsCut() {
    Run run = Run.withInput(("P".repeat(400) + "\n").repeat(400), "solve", "distancing", "--json");
    assertThat(run.out()).endsWith("\"complete\": false}]}}\n");
  }

  @Test
  void theLongestTitleWinsButTakesNoInput() {
    assertThat(Run.of("solve", "미로", "탈출", "명령어", "2, 2, 1, 1, 2, 2, 2").out())
        .isEqualTo("\"dr\"\n");
    assertThat(Run.of("solve", "올바른", "괄호", "(())").out()).isEqualTo("true\n");
  }

  @Test
  void aPlainSolutionDrawsItsInputAndHasNoWitness() {
    Run run = Run.of("solve", "race-track", "010\n000\n100", "--show", "--json");
    assertThat(run.out()).isEqualTo("{\"problem\": \"race-track\", \"answer\": 1400}\n");
    assertThat(run.err()).contains("0 0 1 0\n1 0 0 0\n2 1 0 0\n");
  }

  @Test
  void aPlainSolutionRefusesWhatBreaksALimitAndNamesIt() {
    assertThat(Run.of("solve", "race-track", "010\n110\n000").refusal())
        .contains("Some road must lead");
    assertThat(
            Run.of("solve", "sheep-and-wolves", Collections.nCopies(40, 0) + ", [[0, 1]]")
                .refusal())
        .contains("from 2 to 17");
  }
}
