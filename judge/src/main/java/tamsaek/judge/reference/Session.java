package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.model.cases.FreeMoves;
import tamsaek.model.cases.Sieve;
import tamsaek.model.cases.Specification;
import tamsaek.model.limits.Limits;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/**
 * A reference with its inputs and its answers so far, which can serve one file after another. For
 * one thread at a time.
 */
public final class Session implements AutoCloseable {
  /** The id of a task that is no problem of the catalogue. */
  private static final String DECLARED = "declared";

  private final List<Message> remarks = new ArrayList<>();
  private final List<Runnable> closers = new ArrayList<>();
  private final Reference reference;
  private final Plan plan;
  private Predicate<Arguments> surelyLegal = input -> true;

  /** Takes the declared limits, if any, and the catalogue's problem where nothing makes inputs. */
  Session(
      Comparison comparison,
      Pairing pairing,
      Optional<Limits> limits,
      Optional<Task> known,
      Effort effort) {
    try {
      Specification unsieved =
          comparison
              .generator()
              .map(file -> generated(file, pairing, comparison.valid().isPresent()))
              .or(() -> limits.map(it -> declared(it, pairing.signatureFor(it))))
              .orElseGet(() -> known.orElseThrow().specification());
      InputSource source = comparison.inputSource();
      Specification inputs =
          comparison.valid().map(file -> sieved(unsieved, file, source)).orElse(unsieved);
      pairing.requireFit(inputs.signature());
      reference =
          new Reference(pairing.reference(), inputs, source, surelyLegal, effort.timeLimit());
      closers.add(reference::close);
      String id = known.map(Task::id).orElse(DECLARED);
      Task task = new Task(id, inputs.withExamples(reference.examples()), reference);
      plan = Plan.onDemand(task, effort.seed());
    } catch (RuntimeException failure) {
      close();
      throw failure;
    }
  }

  private Specification generated(Submission file, Pairing pairing, boolean hasValidator) {
    Generator generator = new Generator(file, pairing.arity());
    closers.add(generator::close);
    surelyLegal = generator::hasMade;
    return generator.specification(
        pairing.signatureFor(generator.samples()), hasValidator ? FreeMoves.all() : List.of());
  }

  private static Specification declared(Limits limits, Signature signature) {
    return GivenFailure.ofLimits(() -> Specification.declared(signature, limits));
  }

  private Specification sieved(Specification inputs, Submission file, InputSource source) {
    Validator valid = new Validator(file, inputs.signature());
    closers.add(valid::close);
    Sieve sieve = new Sieve(inputs, file.name(), valid, source.makeLegal());
    sieve.shortfall().ifPresent(remarks::add);
    return sieve.specification();
  }

  public Reference reference() {
    return reference;
  }

  public Plan plan() {
    return plan;
  }

  /** Returns what a pass has to say of the inputs that were left out. */
  public List<Message> remarks() {
    return List.copyOf(remarks);
  }

  @Override
  public void close() {
    closers.forEach(Runnable::run);
  }
}
