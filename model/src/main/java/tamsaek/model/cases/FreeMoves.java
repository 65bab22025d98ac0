package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Value;

/** Moves that know nothing but the types, for inputs that a {@link Sieve} then tests. */
public final class FreeMoves {
  /** A stream holds all the results of one item at once, so a longer list is only shortened. */
  private static final int LONGEST = 50;

  private FreeMoves() {}

  public static List<Move> all() {
    return List.of(
        FreeMoves::dropTogether,
        anywhere(FreeMoves::shorter),
        anywhere(FreeMoves::lower),
        FreeMoves::lowerTogether);
  }

  /** Lists of one length, and a number that equals it, probably belong together. */
  private static Stream<Arguments> dropTogether(Arguments input) {
    return input.values().stream()
        .filter(Sequence.class::isInstance)
        .map(list -> list.asSequence().size())
        .distinct()
        .flatMap(
            length ->
                Span.within(length)
                    .map(
                        span ->
                            input.values().stream().map(it -> without(it, length, span)).toList()))
        .map(Arguments::new);
  }

  private static Value without(Value value, int length, Span span) {
    if (value instanceof Sequence items && items.size() == length) {
      return Value.of(span.removedFrom(items.asList()));
    }
    return value.equals(Value.of(length)) ? Value.of(length - span.width()) : value;
  }

  private static Stream<Value> shorter(Value value) {
    if (value instanceof Value.Text text) {
      return Span.within(text.value().length())
          .map(
              span ->
                  Value.of(
                      new StringBuilder(text.value()).delete(span.from(), span.to()).toString()));
    }
    return value instanceof Sequence items
        ? Span.within(items.size()).map(span -> Value.of(span.removedFrom(items.asList())))
        : Stream.of();
  }

  private static Stream<Value> lower(Value value) {
    if (!(value instanceof Value.Int whole)) {
      return Stream.of();
    }
    long number = whole.value();
    return LongStream.concat(
            LongStream.of(0, 1),
            LongStream.iterate(number / 2, step -> step != 0, step -> step / 2)
                .map(step -> number - step))
        .mapToObj(Value::of);
  }

  /** A fault that needs a tie is lost when one of the two is lowered alone. */
  private static Stream<Arguments> lowerTogether(Arguments input) {
    List<Value> numbers = input.bulk() > LONGEST ? List.of() : leaves(input.values()).toList();
    return numbers.stream()
        .distinct()
        .filter(number -> Collections.frequency(numbers, number) > 1)
        .flatMap(old -> lower(old).map(less -> new Arguments(replaced(input.values(), old, less))));
  }

  private static Stream<Value> leaves(List<Value> items) {
    return items.stream()
        .flatMap(item -> item instanceof Sequence list ? leaves(list.asList()) : Stream.of(item));
  }

  private static List<Value> replaced(List<Value> items, Value old, Value other) {
    return items.stream()
        .map(
            item ->
                item instanceof Sequence list
                    ? Value.of(replaced(list.asList(), old, other))
                    : item)
        .map(item -> item.equals(old) ? other : item)
        .toList();
  }

  private static Move anywhere(Function<Value, Stream<Value>> change) {
    return input -> within(input.values(), change).map(Arguments::new);
  }

  private static Stream<List<Value>> within(
      List<Value> items, Function<Value, Stream<Value>> change) {
    return IntStream.range(0, items.size() > LONGEST ? 0 : items.size())
        .boxed()
        .flatMap(
            i -> {
              Value item = items.get(i);
              Stream<Value> inside =
                  item instanceof Sequence list
                      ? within(list.asList(), change).map(Value::of)
                      : Stream.of();
              return Stream.concat(change.apply(item), inside).map(other -> with(items, i, other));
            });
  }

  private static List<Value> with(List<Value> items, int index, Value other) {
    List<Value> changed = new ArrayList<>(items);
    changed.set(index, other);
    return changed;
  }
}
