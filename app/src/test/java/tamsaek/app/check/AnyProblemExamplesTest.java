package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.Checker;
import tamsaek.judge.ReferenceChecker;
import tamsaek.judge.Report;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Comparison;
import tamsaek.judge.reference.GivenText;
import tamsaek.judge.task.Effort;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.verdict.Verdict;

/** The problems of examples/against, with the declarations that the manual shows. */
class AnyProblemExamplesTest {
  private static final Path EXAMPLES = Checkout.ROOT.resolve("examples/against");

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          average       | [0, 1]
          delivery      | 2, [[1, 2, 1], [1, 2, 2]], 1
          dungeons      | 5, [[3, 2], [3, 2], [5, 3]]
          farthest-node | 5, [[1, 2], [1, 3], [2, 4], [3, 5], [4, 5]]
          immigration   | 38412, [55907]
          maze-escape   | ["OOLOO", "OOEOO", "OOOOO", "OOOOO", "OOSOO"]
          phone-book    | ["0", "10"]
          power-grid    | 4, [[1, 3], [1, 4], [2, 3]]
          ranking       | 4, [[2, 4], [1, 2], [4, 3]]
          thievery      | [1, 0, 1]
          """)
  void theWrongSolutionFailsOnASmallInput(String problem, String input) throws IOException {
    Report report = check(problem, "wrong");
    assertThat(report.verdict()).as("%s", report.judgement().reason()).isEqualTo(Verdict.WRONG);
    assertThat(report.judgement().finding().orElseThrow().input()).hasToString(input);
  }

  @ParameterizedTest
  @ValueSource(strings = {"average", "delivery", "dungeons", "maze-escape", "power-grid"})
  void theReferencePassesAgainstItself(String problem) throws IOException {
    Report report = check(problem, "reference");
    assertThat(report.verdict()).as("%s", report.judgement().reason()).isEqualTo(Verdict.PASS);
  }

  @Test
  void theManualShowsEveryDeclaration() throws IOException {
    String manual = Files.readString(Checkout.ROOT.resolve("docs/any-problem.md"));
    try (Stream<Path> folders = Files.list(EXAMPLES)) {
      assertThat(folders)
          .hasSize(10)
          .allSatisfy(
              folder ->
                  assertThat(manual)
                      .contains(
                          "(%s)\n%s"
                              .formatted(
                                  folder.getFileName(),
                                  Files.readString(folder.resolve("inputs.txt")))));
    }
  }

  private static Report check(String problem, String role) throws IOException {
    GivenText inputs = GivenText.declaration(EXAMPLES.resolve(problem + "/inputs.txt").toString());
    Path reference = file(problem, "reference");
    Path checked = file(problem, role);
    Installed.requireToolchains(reference.toString(), checked.toString());
    Comparison comparison =
        new Comparison(
            Submission.named(reference),
            Optional.of(inputs),
            Optional.empty(),
            Optional.empty(),
            Optional.empty());
    try (ReferenceChecker checker = new ReferenceChecker(new Checker(List.of()), comparison)) {
      return checker.check(Submission.named(checked), Effort.DEFAULT, Progress.NONE);
    }
  }

  private static Path file(String problem, String role) throws IOException {
    try (Stream<Path> files = Files.list(EXAMPLES.resolve(problem))) {
      return files
          .filter(file -> file.getFileName().toString().matches("(?i)" + role + "\\..*"))
          .findFirst()
          .orElseThrow();
    }
  }
}
