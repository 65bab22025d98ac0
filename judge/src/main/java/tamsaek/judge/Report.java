package tamsaek.judge;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.verdict.Hint;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.problem.Identity;

/**
 * All that a check found out about one file. Texts from the file are raw: escape them to show them.
 *
 * @param match absent where no problem was recognised
 * @param suggestions where none was, a few problems that it may solve, the likeliest first
 * @param ran absent where none of the code was run
 * @param against present where a second solution gave the answers
 * @param hint present where one was asked for and the code has a fault or a limit
 */
public record Report(
    String file,
    Optional<Match> match,
    List<Identity> suggestions,
    Judgement judgement,
    Optional<Ran> ran,
    Optional<Against> against,
    long seed,
    Optional<Hint> hint) {

  /** What the code ran on, and what it was kept from doing. */
  public record Ran(String toolchain, Confinement confinement) {}

  /**
   * The reference.
   *
   * @param source absent, like the toolchain, where it could not be started
   * @param tolerance present where answers were floating-point numbers
   */
  public record Against(
      String file, Optional<Source> source, Optional<String> toolchain, OptionalDouble tolerance) {
    static Against file(String file) {
      return new Against(file, Optional.empty(), Optional.empty(), OptionalDouble.empty());
    }

    Against ranOn(String toolchain, Source source) {
      return new Against(file, Optional.of(source), Optional.of(toolchain), tolerance);
    }

    Against within(OptionalDouble tolerance) {
      return new Against(file, source, toolchain, tolerance);
    }
  }

  Report with(Hint hint) {
    return new Report(file, match, suggestions, judgement, ran, against, seed, Optional.of(hint));
  }

  Report judged(Judgement other) {
    return new Report(file, match, suggestions, other, ran, against, seed, hint);
  }

  public Verdict verdict() {
    return judgement.verdict();
  }
}
