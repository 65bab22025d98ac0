package tamsaek.judge.reference;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tamsaek.judge.verdict.Culprit;
import tamsaek.judge.verdict.Given;
import tamsaek.model.text.Message;
import tamsaek.model.text.Misread;
import tamsaek.model.text.Refusal;

/** Something that the user gave to check with is at fault, and so not the checked code. */
public final class GivenFailure extends Refusal {
  private final transient Culprit culprit;

  GivenFailure(Message reason, Culprit culprit) {
    super(reason);
    this.culprit = culprit;
  }

  public static Optional<Culprit> culpritOf(RuntimeException failure) {
    return failure instanceof GivenFailure given ? Optional.of(given.culprit) : Optional.empty();
  }

  /** Returns the failure of the limits or of the cases, with the line if the cause knows it. */
  static GivenFailure ofText(Given part, Refusal cause) {
    Optional<Integer> line =
        cause instanceof Misread misread ? Optional.of(misread.line()) : Optional.empty();
    // A mistake in the limits says itself where it is.
    Message reason =
        part == Given.INPUTS ? cause.reason() : Message.join(": ", List.of(part, cause.reason()));
    return new GivenFailure(reason, new Culprit(part, Optional.empty(), line, Map.of()));
  }

  /** Runs an action, any refusal of which is the fault of the limits. */
  static <T> T ofLimits(Supplier<T> action) {
    try {
      return action.get();
    } catch (Refusal cause) {
      throw ofText(Given.INPUTS, cause);
    }
  }
}
