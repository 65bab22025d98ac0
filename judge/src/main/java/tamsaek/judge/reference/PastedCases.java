package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.task.Oracle;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Given;
import tamsaek.model.cases.OpenSpecification;
import tamsaek.model.input.InputReader;
import tamsaek.model.input.PastedCase;
import tamsaek.model.text.Message;
import tamsaek.model.text.Misread;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/** Inputs that come with their answers, as a task that has no others. */
public final class PastedCases implements Oracle {
  private final Signature signature;
  private final List<Example> examples = new ArrayList<>();
  private final Map<Arguments, Value> answers = new HashMap<>();
  private final Likeness likeness;

  private PastedCases(List<PastedCase> cases, Signature signature) {
    this.signature = signature;
    likeness = new Likeness(signature.result());
    for (PastedCase pasted : cases) {
      Arguments input = pasted.arguments();
      int number = examples.size() + 1;
      Value answer =
          pasted
              .expected()
              .orElseThrow(
                  () ->
                      mistake(
                          "case {0} has no answer. Write it as: [1, 2], 3 -> 5",
                          "{0}번 케이스에 답이 없습니다. 이렇게 적으세요: [1, 2], 3 -> 5", number));
      if (!likeness.same(answers.computeIfAbsent(input, first -> answer), answer)) {
        throw mistake(
            "case {0} repeats an earlier input with another answer.",
            "{0}번 케이스는 앞의 케이스와 입력이 같은데 답이 다릅니다.", number);
      }
      examples.add(new Example(input, answer));
    }
  }

  /**
   * Refuses a text that cannot be read, or that has no answer or two for an input.
   *
   * @param signature may read the text too, to tell its types
   */
  public static PastedCases read(String text, Supplier<Signature> signature, String function) {
    try {
      Signature types = signature.get();
      return new PastedCases(InputReader.read(text, types, function), types);
    } catch (Misread unreadable) {
      throw GivenFailure.ofText(Given.CASES, unreadable);
    }
  }

  private static GivenFailure mistake(String english, String korean, Object... arguments) {
    return GivenFailure.ofText(Given.CASES, new Refusal(Message.of(english, korean, arguments)));
  }

  /** Returns the function of a file that takes these cases. */
  public Match match(Functions file) {
    Signature own = file.signatureTaking(signature.parameters());
    return file.match(
        new Task("cases", OpenSpecification.of(own, examples), this), Match.Basis.CASES);
  }

  /** Returns what is equal for two readings that a file would pass or fail alike. */
  public Object key() {
    return List.of(
        examples,
        signature.result(),
        signature.parameters().stream().map(Signature.Parameter::type).toList());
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
        throw mistake(
            "case {0} gives the answer {1}, but for {2} it is {3}.",
            "{0}번 케이스의 답이 틀렸습니다. 적힌 답: {1}, {2} 문제의 정답: {3}",
            examples.indexOf(example) + 1,
            GivenFile.quoted(example.expected()),
            known.id(),
            GivenFile.quoted(right.get()));
      }
    }
  }

  /** Returns the refusal for a reference that fails one of the cases. */
  public Refusal failedBy(GivenFile reference, Finding finding) {
    return new ReferenceFailures(reference, signature).onCase(finding);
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
