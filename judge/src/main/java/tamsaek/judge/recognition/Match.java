package tamsaek.judge.recognition;

import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Task;
import tamsaek.model.value.Arguments;

/**
 * The function that is checked, and as what.
 *
 * @param solutions how many functions of the source could have been chosen
 */
public record Match(Task task, Source source, Candidate candidate, int solutions, Basis basis) {
  /** How the problem was told, from the surest way to the least. */
  public enum Basis {
    /** The user said so. */
    OPTION,
    /** The user declared the inputs, so no problem had to be told. */
    DECLARATION,
    /** The inputs come from the user's generator. */
    GENERATOR,
    /** The user pasted the inputs and their answers. */
    CASES,
    /** The name of the file or its folder. */
    PATH,
    /** It passes the official examples. */
    EXAMPLES,
    /** The reference that it is checked against was recognised. */
    REFERENCE,
    /** Its parameters have the site's names, or those of an earlier version. An assumption. */
    PARAMETERS;

    public boolean isOfCatalogue() {
      return this != DECLARATION && this != GENERATOR && this != CASES;
    }
  }

  /** Returns the match of code that has since passed the examples, which ends any assuming. */
  public Match borneOut() {
    return basis == Basis.PARAMETERS
        ? new Match(task, source, candidate, solutions, Basis.EXAMPLES)
        : this;
  }

  /** Writes an input as a call in the code's own language. */
  public String call(Arguments input) {
    return source.call(candidate, task.signature(), input);
  }
}
