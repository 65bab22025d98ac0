package tamsaek.judge.reference;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.verdict.Given;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.OpenSpecification;
import tamsaek.model.cases.Span;
import tamsaek.model.cases.Specification;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/**
 * The user's function {@code generate(size)}. An input is shrunk by calling it again with a smaller
 * size or with fewer and smaller random draws, so every result is one that it can make.
 */
final class Generator implements AutoCloseable {
  private static final int MOST_DRAWS = 300;
  private static final int SMALLEST_SIZES = 6;
  private static final int OF_EACH_SMALL_SIZE = 80;
  private static final int LARGEST_SIZE = 1 << 17;
  private static final int MOST_VALUES = 100_000;
  private static final List<Signature.Parameter> SEEDED =
      List.of(
          new Signature.Parameter("size", Type.INT),
          new Signature.Parameter("seed", Type.INT),
          new Signature.Parameter("given", Type.LONG.array()),
          new Signature.Parameter("kept", Type.INT));

  /** One call. {@code given} takes the place of the seed's first draws. */
  private record Call(int size, int seed, Sequence given) {
    Call(int size, int seed) {
      this(size, seed, Value.of(new long[0]));
    }
  }

  private record Made(Arguments input, Sequence draws, Duration time) {}

  private final GivenFile file;
  private final GivenProgram program;
  private final int count;

  /** An input is looked up by its hash, so that a large one need not be kept. */
  private final Map<Integer, Call> origins = new HashMap<>();

  private List<Type> types = List.of();

  /** Takes the number of arguments that it must return. */
  Generator(Submission code, int count) {
    this.count = count;
    file = new GivenFile(Given.GENERATOR, code.name());
    program =
        new GivenProgram(
            file, () -> new Functions(seeded(code.reader().get().calling("generate"))), SEEDED);
  }

  private static Source seeded(Source source) {
    new Functions(source).taking(SEEDED.subList(0, 1));
    String stand =
        source
            .language()
            .seededGenerator()
            .orElseThrow(
                () ->
                    new Refusal(
                        Message.of(
                            "A generator is written in Python or JavaScript.",
                            "입력 생성기는 Python이나 JavaScript로 써야 합니다.")));
    return source
        .withText(source.withoutTopLevelCalls().text() + "\n\n" + stand)
        .calling("generate_seeded");
  }

  /** Returns some small inputs, from which to tell the types. */
  List<Arguments> samples() {
    List<Arguments> samples = new ArrayList<>();
    for (int i = 0; i < 4 * SMALLEST_SIZES; i++) {
      Call call = new Call(1 + i / 2, i);
      samples.add(require(call).input());
      if (!require(call).input().equals(samples.get(i))) {
        throw file.failedIn(
            "generate(" + call.size() + ")",
            Message.of(
                "It gives two inputs for one seed. Use random or Math.random, inside the function.",
                "같은 시드에서 서로 다른 입력이 나옵니다. 난수는 함수 안에서 random이나 Math.random으로만 뽑으세요."));
      }
    }
    return samples;
  }

  /** Returns its inputs, which from now on must have the signature's types. */
  Specification specification(Signature signature, List<Move> moreMoves) {
    types = signature.parameters().stream().map(Signature.Parameter::type).toList();
    Family family =
        Family.of(
            "generator",
            Message.of("made by {0}", "{0}에서 만든 입력", file.name()),
            1,
            largestSize(),
            (size, dice) -> require(new Call(size, dice.below(Integer.MAX_VALUE))).input());
    List<Arguments> smallest =
        IntStream.range(0, SMALLEST_SIZES * OF_EACH_SMALL_SIZE)
            .mapToObj(i -> require(new Call(1 + i / OF_EACH_SMALL_SIZE, i)).input())
            .toList();
    List<Move> moves = Stream.concat(Stream.<Move>of(this::redrawn), moreMoves.stream()).toList();
    return new OpenSpecification(signature, List.of(), () -> smallest, List.of(family), moves);
  }

  boolean hasMade(Arguments input) {
    return origins.containsKey(input.hashCode());
  }

  /** Grows the size until the inputs are large, or cannot be made, or not quickly. */
  private int largestSize() {
    int size = 2 * SMALLEST_SIZES;
    while (size < LARGEST_SIZE && isComfortable(size * 3 / 2)) {
      size = size * 3 / 2;
    }
    return size;
  }

  private boolean isComfortable(int size) {
    return IntStream.range(0, 3)
        .mapToObj(seed -> attempt(new Call(size, seed)))
        .allMatch(
            made ->
                made.filter(it -> it.input().bulk() <= MOST_VALUES)
                    .filter(it -> it.time().compareTo(Budgets.PROBE) <= 0)
                    .isPresent());
  }

  private Stream<Arguments> redrawn(Arguments input) {
    Call origin = origins.get(input.hashCode());
    Optional<Made> made = Optional.ofNullable(origin).flatMap(this::attempt);
    if (origin == null || made.isEmpty()) {
      return Stream.of();
    }
    long[] draws = made.get().draws().asLongs();
    int size = origin.size();
    Stream<Call> smaller =
        IntStream.of(size / 2, size - 1)
            .filter(less -> less > 0)
            .mapToObj(less -> new Call(less, origin.seed(), made.get().draws()));
    List<Value> all = made.get().draws().asList();
    Stream<Call> fewer =
        Span.within(draws.length)
            .flatMap(
                span ->
                    IntStream.of(Math.max(1, size - 1), size)
                        .mapToObj(
                            less ->
                                new Call(less, origin.seed(), Value.of(span.removedFrom(all)))));
    Stream<Call> lower =
        IntStream.of(0, 1, 8, 12, 15)
            .boxed()
            .flatMap(
                sixteenths ->
                    IntStream.range(0, draws.length)
                        .filter(i -> draws[i] > 0)
                        .mapToObj(
                            i -> new Call(size, origin.seed(), scaled(draws, i, sixteenths))));
    // Listed first, since a flattened stream would make a whole group of calls at once.
    return Stream.of(smaller, fewer, lower).flatMap(calls -> calls).toList().stream()
        .map(this::attempt)
        .flatMap(Optional::stream)
        .map(Made::input);
  }

  private static Sequence scaled(long[] draws, int index, int sixteenths) {
    long[] scaled = draws.clone();
    scaled[index] = draws[index] / 16 * sixteenths;
    return Value.of(scaled);
  }

  /** A generator need not bear any size, nor draws that chance would never give it. */
  private Optional<Made> attempt(Call call) {
    return read(call, run(call));
  }

  private Made require(Call call) {
    Outcome outcome = run(call);
    return read(call, outcome).orElseThrow(() -> failure(call, outcome));
  }

  private Outcome run(Call call) {
    return program.run(
        Arguments.of(
            Value.of(call.size()), Value.of(call.seed()), call.given(), Value.of(MOST_DRAWS)),
        GivenProgram.asOnTheSite(Budgets.HELPER));
  }

  private Optional<Made> read(Call call, Outcome outcome) {
    if (outcome instanceof Outcome.Returned returned
        && returned.value() instanceof Sequence pair
        && pair.get(0) instanceof Sequence values
        && values.size() == count
        && IntStream.range(0, count).allMatch(i -> fits(values.get(i), i))) {
      Arguments input = new Arguments(typed(values.asList()));
      origins.put(input.hashCode(), call);
      return Optional.of(new Made(input, pair.get(1).asSequence(), outcome.cpuTime()));
    }
    return Optional.empty();
  }

  private List<Value> typed(List<Value> values) {
    return types.isEmpty()
        ? values
        : IntStream.range(0, count)
            .mapToObj(i -> ValueTypes.as(types.get(i), values.get(i)))
            .toList();
  }

  private boolean fits(Value value, int parameter) {
    return types.isEmpty()
        ? ValueTypes.common(List.of(value)).isPresent()
        : ValueTypes.holds(types.get(parameter), value);
  }

  private Refusal failure(Call call, Outcome outcome) {
    String called = "generate(" + call.size() + ")";
    if (outcome instanceof Outcome.Returned returned && returned.value() instanceof Sequence pair) {
      return file.failedIn(
          called,
          Message.of(
              "returned {0}\n\nIt must return the list of the solution's arguments: {1}{2}.",
              "반환값 {0}\n\n풀이 함수의 인자 {1}개를 담은 리스트를 반환해야 합니다{2}.",
              GivenFile.quoted(pair.get(0)),
              count,
              types.isEmpty() ? "" : " " + types.toString().replaceAll("^.(.*).$", "($1)")));
    }
    return file.failedIn(called, file.describe(outcome));
  }

  @Override
  public void close() {
    program.close();
  }
}
