package tamsaek.judge.reference;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/**
 * Compares the answers of two programs, whose types may be known only from what they return. Whole
 * numbers and booleans compare exactly, however large, and a string is never a number. A tolerance
 * applies only once the reference is known to answer in floating point.
 */
final class Likeness {
  /** The absolute or relative difference within which floating-point answers are the same. */
  static final BigDecimal TOLERANCE = new BigDecimal("1e-6");

  /** A large double looks like a whole number, so it takes a type or a fraction to tell. */
  private volatile boolean floating;

  /** Takes the type that the reference is declared to return. */
  Likeness(Type result) {
    floating = result.scalar() == Type.Scalar.DOUBLE;
  }

  /** Learns from an answer of the reference. */
  void observe(Value answer) {
    if (!floating && holds(answer, Value.Real.class::isInstance)) {
      floating = true;
    }
  }

  boolean isFloating() {
    return floating;
  }

  static boolean exactlySame(Value expected, Value actual) {
    return same(expected, actual, false);
  }

  boolean same(Value expected, Value actual) {
    return same(expected, actual, floating);
  }

  /** Tells whether a fraction would count as the same, were the reference to return one too. */
  boolean needsFractions(Value expected, Value actual) {
    return !same(expected, actual)
        && holds(actual, Value.Real.class::isInstance)
        && same(expected, actual, true);
  }

  private static boolean same(Value expected, Value actual, boolean tolerant) {
    if (expected.equals(actual)) {
      return true;
    }
    if (expected instanceof Sequence left && actual instanceof Sequence right) {
      return left.size() == right.size()
          && IntStream.range(0, left.size())
              .allMatch(i -> same(left.get(i), right.get(i), tolerant));
    }
    Optional<BigDecimal> wanted = number(expected);
    Optional<BigDecimal> given = number(actual);
    if (wanted.isEmpty() || given.isEmpty()) {
      return false;
    }
    BigDecimal gap = wanted.get().subtract(given.get()).abs();
    if (!tolerant) {
      return gap.signum() == 0;
    }
    return gap.compareTo(TOLERANCE.multiply(wanted.get().abs().max(BigDecimal.ONE))) <= 0;
  }

  /** Tells whether a value, or anything in it, passes a test. */
  static boolean holds(Value value, Predicate<Value> test) {
    return value instanceof Sequence items
        ? items.asList().stream().anyMatch(item -> holds(item, test))
        : test.test(value);
  }

  private static Optional<BigDecimal> number(Value value) {
    if (value instanceof Value.Bool truth) {
      return Optional.of(truth.value() ? BigDecimal.ONE : BigDecimal.ZERO);
    }
    return value instanceof Value.Int || value instanceof Value.Big || value instanceof Value.Real
        ? Optional.of(new BigDecimal(value.toString()))
        : Optional.empty();
  }
}
