package tamsaek.model.text;

/** A refusal of a text, which knows the line at fault so that an editor can mark it. */
public final class Misread extends Refusal {
  private final int line;

  public Misread(int line, Message reason) {
    super(reason);
    this.line = line;
  }

  /** Returns the line, counted from 1. */
  public int line() {
    return line;
  }
}
