package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Budgets;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Value;

/** Asks a reference again, since a verdict that rests on chance would mean nothing. */
public final class Steadiness {
  /** A coin that falls the same way so often is one in a billion. */
  private static final int REPEATS = 30;

  /** However slow the reference is, a counterexample is put to it this often. */
  private static final int FEWEST_REPEATS = 12;

  private static final int HASH_SEEDS = 10;
  private static final int FIRST_ANSWERS = 200;

  private final GivenProgram program;
  private final Conditions conditions;
  private final Likeness likeness;
  private final ReferenceFailures failures;
  private final List<Example> firstAnswers = new ArrayList<>();
  private final Set<Arguments> confirmed = new HashSet<>();
  private int firstAnswersConfirmed;

  Steadiness(
      GivenProgram program, Conditions conditions, Likeness likeness, ReferenceFailures failures) {
    this.program = program;
    this.conditions = conditions;
    this.likeness = likeness;
    this.failures = failures;
  }

  void observe(Example answered) {
    if (firstAnswers.size() < FIRST_ANSWERS) {
      firstAnswers.add(answered);
    }
  }

  /**
   * Throws unless the answer to a counterexample comes again and again: in fresh processes, where
   * Python orders sets anew, and often enough that chance between two answers would show.
   */
  public void confirm(Arguments input, Value expected) {
    if (!confirmed.add(input)) {
      return;
    }
    Example answered = new Example(input, expected);
    boolean heavy = input.bulk() > Budgets.HEAVY;
    for (int seed = 1; seed <= (program.usesHashSeed() && !heavy ? HASH_SEEDS : 2); seed++) {
      requireSame(answered, program.run(input, conditions.inFreshProcess().withHashSeed(seed)));
    }
    askAgain(Collections.nCopies(heavy ? FEWEST_REPEATS : REPEATS, answered), FEWEST_REPEATS);
  }

  /** Throws unless its first answers come again. */
  public void confirmFirstAnswers() {
    if (firstAnswersConfirmed == firstAnswers.size()) {
      return;
    }
    firstAnswersConfirmed = firstAnswers.size();
    List<Example> light =
        firstAnswers.stream()
            .filter(one -> Budgets.forReading(one.input().bulk()).isZero())
            .toList();
    askAgain(
        Collections.nCopies(REPEATS, light).stream()
            .flatMap(List::stream)
            .limit(FIRST_ANSWERS)
            .toList(),
        0);
  }

  private void askAgain(List<Example> answered, int atLeast) {
    BooleanSupplier inTime = program.allow(Budgets.ORACLE_SURVEY);
    program.run(
        answered.stream().map(Example::input).toList(),
        conditions,
        (index, input, again) -> {
          requireSame(answered.get(index), again);
          return index + 1 < atLeast || inTime.getAsBoolean();
        });
  }

  private void requireSame(Example answered, Outcome again) {
    if (!(again instanceof Outcome.Returned returned
        && likeness.same(answered.expected(), returned.value()))) {
      throw failures.unsteady(answered, again);
    }
  }
}
