package tamsaek.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.testing.Engines.hasEngine;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tamsaek.app.Run;
import tamsaek.app.terminal.Columns;
import tamsaek.catalog.Catalog;
import tamsaek.model.cases.Family;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Arguments;

class ShowTest {
  @Test
  void aBlockedMapShowsHowFarTheStartReaches() {
    assertThat(show("game-map", "110\n101"))
        .startsWith(
            """
            No path
              0 1 2
            0 S o #
            1 o # E
            """);
  }

  @Test
  void anOutlineIsDrawnWithItsWalk() {
    assertThat(show("item-pickup", "[[1, 1, 3, 2]], 1, 1, 2, 2"))
        .startsWith(
            """
            A walk of 2 on an outline of 6
            2 ****E---+
              *       |
            1 S-------+
              1   2   3
            """);
  }

  @Test
  void aLargeRoomIsShownAroundItsFirstPair() {
    String room = ("O".repeat(500) + "\n").repeat(499) + "O".repeat(497) + "POP";
    assertThat(show("distancing", room))
        .contains(
            "500 x 500; from (470, 470)", "! * !\n", "(499, 497) -> (499, 498) -> (499, 499)");
  }

  @Test
  void numbersOfSeveralDigitsStandInColumns() {
    assertThat(show("coloring-book", "2, 2, [[100, 0], [7, 25]]"))
        .contains("    0   1\n0 100   0\n1   7  25\n");
  }

  @Test
  void aGraphIsListedByItsVertices() {
    assertThat(show("shared-taxi", "4, 1, 2, 3, [[3, 2, 900], [1, 2, 70]]"))
        .contains("neighbours\n  1: 2 (70)\n  2: 3 (900), 1 (70)\n  3: 2 (900)\n\n");
  }

  @Test
  void largeInputsAreSummarised() {
    String map = ("1".repeat(600) + "\n").repeat(300);
    assertThat(show("game-map", map)).contains("stands for 10 x 20 cells").hasLineCount(36);
    assertThat(show("item-pickup", "[[-2000000000, 0, 2000000000, 900000000]], 0, 0, 7, 0"))
        .contains("scaled down", "-2000000000");
    String tickets =
        IntStream.range(0, 999).mapToObj(i -> i + " " + (i + 1)).collect(Collectors.joining("\n"));
    assertThat(show("travel-route", "ICN 0\n" + tickets)).contains("... 980 more ...");
  }

  @Test
  void everyPictureWithinTheSitesLimitsFitsTheWidth() {
    for (Problem problem : Catalog.problems()) {
      List<Family> families = problem.specification().families();
      if (hasEngine(problem)) {
        for (Family family : families) {
          assertThat(picturesThatFit(problem, List.of(family.generate(family.largestSize(), 1))))
              .as("%s is drawn", problem.identity().id())
              .isNotEmpty();
        }
      } else {
        picturesThatFit(problem, families.stream().map(family -> family.generate(40, 1)).toList());
      }
    }
  }

  @Test
  void controlCharactersInNamesNeverReachTheTerminal() {
    Run run = Run.of("solve", "travel-route", "[[\"ICN\", \"\\u001b[2J\\n\"]]", "--show");
    assertThat(run.out()).contains("ICN -> \\u001b[2J\\n").doesNotContain("\033");
  }

  private static String picturesThatFit(Problem problem, List<Arguments> inputs) {
    String calls =
        inputs.stream().map(input -> "solution(" + input + ")\n").collect(Collectors.joining());
    Run run =
        Run.withInput(calls, "solve", problem.identity().id(), "--show", "--json", "--lang", "ko");
    assertThat(run.exitCode()).as(run.err()).isZero();
    assertThat(run.out()).hasLineCount(inputs.size());
    assertThat(run.err().lines()).allMatch(line -> Columns.width(line) <= 110);
    return run.err();
  }

  private static String show(String problem, String input) {
    return Run.withInput(input, "solve", problem, "--show").out();
  }
}
