package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.task.Oracle;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.cases.OpenSpecification;
import tamsaek.model.input.InputReader;
import tamsaek.model.input.PastedCase;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/** Inputs that come with their answers, as a task that has no others. */
public final class PastedCases implements Oracle {
  private final Signature signature;
  private final List<Example> examples = new ArrayList<>();
  private final Map<Arguments, Value> answers = new HashMap<>();
  private final Likeness likeness;

  /** Refuses a text that cannot be read, or that has no answer or two for an input. */
  public PastedCases(String text, Signature signature, String function) {
    this.signature = signature;
    likeness = new Likeness(signature.result().scalar() == Type.Scalar.DOUBLE);
    for (PastedCase pasted : read(text, signature, function)) {
      Arguments input = pasted.arguments();
      int number = examples.size() + 1;
      Value answer =
          pasted
              .expected()
              .orElseThrow(
                  () ->
                      new Refusal(
                          Message.of(
                              "--cases: case {0} has no answer. Write it as: [1, 2], 3 -> 5",
                              "--cases: {0}번 케이스에 답이 없습니다. 이렇게 적으세요: [1, 2], 3 -> 5", number)));
      if (!likeness.same(answers.computeIfAbsent(input, first -> answer), answer)) {
        throw new Refusal(
            Message.of(
                "--cases: case {0} repeats an earlier input with another answer.",
                "--cases: {0}번 케이스는 앞의 케이스와 입력이 같은데 답이 다릅니다.", number));
      }
      examples.add(new Example(input, answer));
    }
  }

  private static List<PastedCase> read(String text, Signature signature, String function) {
    try {
      return InputReader.read(text, signature, function);
    } catch (Refusal unreadable) {
      throw new Refusal(Message.of("--cases: {0}", "--cases: {0}", unreadable.reason()));
    }
  }

  /** Returns the function of a file that takes these cases. */
  public Match match(Functions file) {
    List<Candidate> fitting = file.taking(signature.parameters());
    Signature own = Functions.signature(fitting.get(0), signature.parameters());
    Task task = new Task("cases", OpenSpecification.of(own, examples), this);
    return new Match(task, file.source, fitting.get(0), fitting.size(), Match.Basis.CASES);
  }

  public int count() {
    return examples.size();
  }

  /** Refuses a case whose answer is wrong for a known problem, and would accuse right code. */
  public void requireRight(Task known) {
    for (Example example : examples) {
      Optional<Value> right =
          known.specification().brokenLimit(example.input()).isEmpty()
              ? known.oracle().answer(example.input())
              : Optional.empty();
      if (right.isPresent()
          && !known.oracle().accepts(example.input(), right.get(), example.expected())) {
        throw new Refusal(
            Message.of(
                "--cases: case {0} gives the answer {1}, but for {2} it is {3}.",
                "--cases: {0}번 케이스의 답이 틀렸습니다. 적힌 답: {1}, {2} 문제의 정답: {3}",
                examples.indexOf(example) + 1,
                ReferenceFailure.quoted(example.expected()),
                known.id(),
                ReferenceFailure.quoted(right.get())));
      }
    }
  }

  /** Returns the refusal for a reference that fails one of the cases. */
  public Refusal failedBy(String reference, Finding finding) {
    return ReferenceFailure.onCase(reference, signature, finding);
  }

  @Override
  public Optional<Value> answer(Arguments input) {
    return Optional.ofNullable(answers.get(input));
  }

  @Override
  public boolean accepts(Arguments input, Value expected, Value actual) {
    return likeness.same(expected, actual);
  }
}
