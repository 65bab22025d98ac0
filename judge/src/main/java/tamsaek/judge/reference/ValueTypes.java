package tamsaek.judge.reference;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Type;
import tamsaek.model.value.Type.Scalar;
import tamsaek.model.value.Value;

/** The types of the values that an untyped program returns. */
final class ValueTypes {
  private static final int DEEPEST = 4;

  private ValueTypes() {}

  /** Returns the first type that holds all the values. Whole numbers are taken for longs. */
  static Optional<Type> common(List<Value> values) {
    return IntStream.rangeClosed(0, DEEPEST)
        .boxed()
        .flatMap(
            depth ->
                Stream.of(Scalar.LONG, Scalar.DOUBLE, Scalar.STRING, Scalar.BOOLEAN)
                    .map(scalar -> new Type(scalar, depth)))
        .filter(type -> values.stream().allMatch(value -> holds(type, value)))
        .findFirst();
  }

  /** Gives back its point to a {@code 2.0}, which arrives from a program as {@code 2}. */
  static Value as(Type type, Value value) {
    if (type.scalar() != Scalar.DOUBLE) {
      return value;
    } else if (value instanceof Sequence items) {
      return Value.of(items.asList().stream().map(item -> as(type, item)).toList());
    }
    return value instanceof Value.Int whole ? new Value.Real((double) whole.value()) : value;
  }

  static boolean holds(Type type, Value value) {
    if (type.isArray()) {
      return value instanceof Sequence items
          && items.asList().stream().allMatch(item -> holds(type.element(), item));
    }
    return switch (type.scalar()) {
      case INT -> value instanceof Value.Int whole && whole.value() == (int) whole.value();
      case LONG -> value instanceof Value.Int;
      case DOUBLE -> value instanceof Value.Int || value instanceof Value.Real;
      case BOOLEAN -> value instanceof Value.Bool;
      case STRING -> value instanceof Value.Text;
    };
  }
}
