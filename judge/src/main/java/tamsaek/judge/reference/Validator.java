package tamsaek.judge.reference;

import java.util.List;
import java.util.function.Predicate;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.verdict.Given;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/** The user's function {@code valid}. */
final class Validator implements Predicate<Arguments>, AutoCloseable {
  private static final List<Value> YES = List.of(new Value.Bool(true), Value.of(1));
  private static final List<Value> NO = List.of(new Value.Bool(false), Value.of(0));

  private final GivenFile file;
  private final GivenProgram program;

  Validator(Submission code, Signature signature) {
    file = new GivenFile(Given.VALID, code.name());
    program =
        new GivenProgram(
            file,
            () -> new Functions(code.reader().get().calling("valid").withoutTopLevelCalls()),
            signature.parameters());
  }

  /** A missing return must not pass for a no, which would hide inputs without a word. */
  @Override
  public boolean test(Arguments input) {
    Outcome outcome = program.run(input, GivenProgram.asOnTheSite(Budgets.HELPER));
    if (outcome instanceof Outcome.Returned returned
        && (YES.contains(returned.value()) || NO.contains(returned.value()))) {
      return YES.contains(returned.value());
    }
    throw file.failedIn(
        "valid(" + GivenFile.quoted(input) + ")",
        Message.of(
            "{0}\n\nIt must return true or false for every input.",
            "{0}\n\n어떤 입력에든 참이나 거짓을 반환해야 합니다.", file.describe(outcome)));
  }

  @Override
  public void close() {
    program.close();
  }
}
