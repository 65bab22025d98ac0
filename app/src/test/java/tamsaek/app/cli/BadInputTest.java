package tamsaek.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.app.Run;
import tamsaek.judge.testing.Checkout;

class BadInputTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          game-map      | [[1, 1], [1]]                       | column 10: the grid is ragged
          game-map      | [[1], [1, 1], [1, 1]]               | column 2: the grid is ragged
          game-map      | [[1, 2]]                            | column 6: a cell must be 0 or 1
          game-map      | [[]]                                | no cells
          game-map      | [[1, 1], [1, 1]                     | line 1, column
          game-map      | maps/missing.txt                    | there is no file "maps/missing.txt"
          game-map      | 없는 파일.json                      | there is no file
          game-map      | map_2                               | there is no file "map_2"
          game-map      | src                                 | is a folder
          distancing    | [["POO", "O0P"]]                    | column 12: this is the digit 0
          distancing    | [["POO", "OQP"]]                    | must be P, O or X, not "Q"
          target-number | [99999999999999999999], 1           | line 1, column 2
          target-number | [1, 2]                              | target
          target-number | [], 1                               | no numbers
          network       | 3, [[1, 0], [0, 1]]                 | column 1: n is 3
          network       | 2, [[1, 1], [0, 1]]                 | computers[0][1] differs
          network       | 2, [[1, 0, 0], [0, 1, 0]]           | must be square
          item-pickup   | [[1, 1, 5, 5]], 2, 2, 5, 5          | column 17: the character at (2, 2) is not on
          item-pickup   | [[1, 1, 5, 5]], 1, 1, 9, 9          | the item at (9, 9) is not on
          item-pickup   | [[5, 1, 1, 5]], 1, 1, 5, 5          | left < right
          item-pickup   | [[1, 1, 5]], 1, 1, 5, 5             | 4 numbers, not 3
          item-pickup   | [[1, 1, 5, 5000000000]], 1, 1, 5, 5 | column 12: the number 5000000000 is too large
          item-pickup   | [[1, 1, 2, 2], [4, 4, 5, 5]], 1, 1, 2, 2 | column 16: the rectangles must make one piece
          travel-route  | [[GMP, CJU]]                        | no ticket leaves "ICN"
          travel-route  | [[ICN, A], [ICN, B]]                | "ICN" has too many departures (2)
          travel-route  | [[ICN, A], [B, C], [C, B]]          | column 12: no trip from "ICN"
          travel-route  | [[ICN, A, B]]                       | 2 airports, not 3
          """)
  void namesThePlaceAndTheCause(String problem, String input, String cause) {
    assertThat(Run.of("solve", problem, input).refusal()).startsWith("error: ").contains(cause);
    assertThat(Run.of("solve", problem, input, "--lang", "ko").refusal()).startsWith("오류: ");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          solve                                        | PROBLEM is missing
          slove network                                | did you mean solve?
          solve netwrok 1                              | Did you mean network (네트워크)?
          solve 타깃넘버 1                             | Did you mean target-number
          solve ladder x                               | Did you mean word-ladder
          problems zzzzzzzz                            | tamsaek problems
          solve network 1 --jsno                       | did you mean --json?
          solve network 1 --with                       | --with needs a value
          solve network 1 --with radius=2              | network has no option "radius"
          solve distancing P --with radius=far         | --with radius:
          solve distancing P --with radius             | --with radius:
          solve distancing P --with radius=-1          | cannot be negative
          solve game-map 11 --with to=[0,2]            | from [0, 0] to [0, 1]
          solve game-map 11 --with to=0,0 --with to=0,1 | given twice
          """)
  void explainsBadUsage(String line, String cause) {
    assertThat(Run.of(line.split(" ")).refusal()).contains(cause);
  }

  @Test
  void aCancelledCheckSaysNothing() {
    Thread.currentThread().interrupt();
    Run run = Run.of("check", Checkout.file("examples/Solution.java"));
    Thread.interrupted();
    assertThat(run).isEqualTo(new Run(2, "", ""));
  }

  @Test
  void refusesAnUnknownLanguage() {
    assertThat(Run.of("problems", "--lang", "fr").refusal()).contains("--lang", "\"fr\"");
  }

  @Test
  void aBadLaterCaseLeavesStdoutEmpty() {
    assertThat(Run.of("solve", "game-map", "[[1, 1]]\n[[1, 7]]").refusal()).contains("line 2");
  }

  @Test
  void refusesNothingAndEndlessNesting() {
    assertThat(Run.of("solve", "network").refusal()).contains("empty");
    assertThat(Run.withInput("[".repeat(200_000), "solve", "game-map").refusal())
        .contains("nested");
  }

  @Test
  void refusesACountThatWouldNotEnd() {
    long[] numbers = new SplittableRandom(1).longs(200, 1L << 50, 1L << 51).toArray();
    String input = Arrays.toString(numbers) + ", " + Arrays.stream(numbers).sum() % 2;
    assertThat(Run.of("solve", "target-number", input).refusal()).contains("too many");
  }
}
