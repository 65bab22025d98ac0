package tamsaek.judge.testing;

import tamsaek.model.problem.Problem;
import tamsaek.model.problem.Settings;
import tamsaek.model.value.Arguments;

/** Tells the problems that an engine solves from those that have only their plain solution. */
public final class Engines {
  private Engines() {}

  /** Only an engine gives a witness with its answer. */
  public static boolean hasEngine(Problem problem) {
    Arguments example = problem.specification().examples().get(0).input();
    return problem.solve(example, Settings.DEFAULTS).witness() != null;
  }
}
