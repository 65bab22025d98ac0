package tamsaek.judge.reference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Oracle;
import tamsaek.judge.verdict.Given;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/**
 * Someone's solution as the oracle, in a sandbox of its own. It has no answer where it runs out of
 * something on a larger input. Any other failure is a {@link GivenFailure}. For one thread.
 */
public final class Reference implements Oracle, AutoCloseable {
  private static final int SURVEYED = 200;

  private final Source source;
  private final GivenProgram program;
  private final Specification specification;
  private final InputSource inputSource;
  private final Likeness likeness;
  private final Conditions unhurried;
  private final ReferenceFailures failures;
  private final Steadiness steadiness;
  private final Predicate<Arguments> mustAnswer;
  private IntConsumer progress = count -> {};
  private Duration probe = Budgets.REFERENCE_PROBE;
  private int answers;
  private boolean hasLookedForFractions;

  /**
   * Starts the reference.
   *
   * @param mustAnswer excuses other inputs, as a validator may let through what its generator would
   *     never make
   */
  Reference(
      Functions code,
      Specification specification,
      InputSource inputSource,
      Predicate<Arguments> mustAnswer,
      Duration timeLimit) {
    source = code.source();
    this.specification = specification;
    this.inputSource = inputSource;
    this.mustAnswer = mustAnswer;
    List<Signature.Parameter> parameters = specification.signature().parameters();
    likeness = new Likeness(code.signatureTaking(parameters).result());
    // A short limit is meant for the learner's code, and must not make a hang of the reference.
    unhurried =
        GivenProgram.asOnTheSite(Collections.max(List.of(timeLimit, Budgets.LONGEST_PROBE)));
    GivenFile file = new GivenFile(Given.REFERENCE, source.name());
    failures = new ReferenceFailures(file, specification.signature());
    program = new GivenProgram(file, () -> code, parameters);
    steadiness = new Steadiness(program, unhurried, likeness, failures);
  }

  /** Takes who is told its count of answers. */
  public void reportTo(IntConsumer listener) {
    progress = listener;
  }

  public Steadiness steadiness() {
    return steadiness;
  }

  public Source source() {
    return source;
  }

  public String toolchain() {
    return program.toolchain();
  }

  /** Returns the tolerance, if any of its answers so far was a floating-point number. */
  public OptionalDouble tolerance() {
    return likeness.isFloating()
        ? OptionalDouble.of(Likeness.TOLERANCE.doubleValue())
        : OptionalDouble.empty();
  }

  /** Returns the problem's examples with this solution's answers in place of the site's. */
  List<Example> examples() {
    List<Example> examples = new ArrayList<>();
    for (Example official : specification.examples()) {
      answer(official.input()).ifPresent(own -> examples.add(new Example(official.input(), own)));
    }
    return examples;
  }

  @Override
  public Optional<Value> answer(Arguments input) {
    return accept(input, program.run(input, probing(input.bulk())));
  }

  @Override
  public void answerEach(List<Arguments> inputs, Predicate<Optional<Value>> listener) {
    int bulk = inputs.stream().mapToInt(Arguments::bulk).max().orElse(0);
    program.run(
        inputs,
        probing(bulk),
        (index, input, outcome) -> {
          progress.accept(answers);
          return listener.test(accept(input, outcome));
        });
  }

  @Override
  public Duration timeSpent() {
    return program.timeSpent();
  }

  @Override
  public boolean accepts(Arguments input, Value expected, Value actual) {
    if (!hasLookedForFractions && likeness.needsFractions(expected, actual)) {
      hasLookedForFractions = true;
      lookForFractions();
    }
    return likeness.same(expected, actual);
  }

  /** Its answers so far may be whole only because their inputs were so simple. */
  private void lookForFractions() {
    List<Family> families = specification.families();
    int top = Math.min(specification.largestSize(), 10 * specification.tinySize());
    Stream<Arguments> inputs =
        IntStream.range(0, families.isEmpty() ? 0 : SURVEYED)
            .mapToObj(i -> families.get(i % families.size()).generate(1 + i * top / SURVEYED, i));
    BooleanSupplier inTime = program.allow(Budgets.ORACLE_SURVEY);
    program.run(
        inputs.toList(),
        probing(0),
        (index, input, outcome) -> {
          if (outcome instanceof Outcome.Returned returned) {
            likeness.observe(returned.value());
          }
          return !likeness.isFloating() && inTime.getAsBoolean();
        });
  }

  private Optional<Value> accept(Arguments input, Outcome probed) {
    if (!(probed instanceof Outcome.Returned given && isAnswer(given)) && !mustAnswer.test(input)) {
      return Optional.empty();
    }
    Outcome outcome = probed;
    if (outcome instanceof Outcome.Exhausted) {
      // The first input is the simplest, so it is worth the whole limit even where it is not tiny.
      if (answers > 0 && !specification.isTiny(input)) {
        return Optional.empty();
      }
      outcome = program.run(input, unhurried.inFreshProcess());
      Duration wanted = outcome.cpuTime().multipliedBy(2);
      if (outcome instanceof Outcome.Returned && wanted.compareTo(probe) > 0) {
        probe = wanted.compareTo(Budgets.LONGEST_PROBE) < 0 ? wanted : Budgets.LONGEST_PROBE;
      }
    }
    if (outcome instanceof Outcome.Returned returned && isAnswer(returned)) {
      answers++;
      steadiness.observe(new Example(input, returned.value()));
      likeness.observe(returned.value());
      return Optional.of(returned.value());
    }
    Failed smallest = new Failed(input, outcome);
    if (!(outcome instanceof Outcome.Exhausted)) {
      smallest = shrink(smallest);
    }
    throw failures.on(smallest.input(), smallest.outcome(), inputSource);
  }

  private static boolean isAnswer(Outcome.Returned returned) {
    return !Likeness.holds(returned.value(), Value.Other.class::isInstance);
  }

  private record Failed(Arguments input, Outcome outcome) {
    boolean isLike(Outcome other) {
      return outcome instanceof Outcome.Crashed crash
          ? other instanceof Outcome.Crashed next && next.kind().equals(crash.kind())
          : other instanceof Outcome.Returned returned && !isAnswer(returned);
    }
  }

  /** Takes the first simpler input that fails alike, again and again. */
  private Failed shrink(Failed start) {
    long deadline = System.nanoTime() + Budgets.ORACLE_SHRINKING.toNanos();
    List<Failed> found = new ArrayList<>(List.of(start));
    for (int step = 0; step < found.size() && System.nanoTime() - deadline < 0; step++) {
      Arguments best = found.get(step).input();
      program.run(
          specification.simplerThan(best),
          probing(best.bulk()),
          (index, input, outcome) -> {
            if (start.isLike(outcome) && mustAnswer.test(input)) {
              found.add(new Failed(input, outcome));
              return false;
            }
            return System.nanoTime() - deadline < 0;
          });
    }
    return found.get(found.size() - 1);
  }

  private Conditions probing(int bulk) {
    return unhurried.withCpuLimit(probe.plus(Budgets.forReading(bulk)));
  }

  @Override
  public void close() {
    program.close();
  }
}
