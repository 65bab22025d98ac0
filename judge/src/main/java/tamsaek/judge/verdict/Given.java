package tamsaek.judge.verdict;

/**
 * What the user can give for a problem outside the catalogue. As the argument of a message it reads
 * as its option, and the page puts the name of its own field in that place.
 */
public enum Given {
  REFERENCE("--against FILE"),
  INPUTS("--inputs"),
  CASES("--cases"),
  VALID("--valid"),
  GENERATOR("--generator"),
  FUNCTION("--function NAME");

  private final String option;

  Given(String option) {
    this.option = option;
  }

  @Override
  public String toString() {
    return option;
  }
}
