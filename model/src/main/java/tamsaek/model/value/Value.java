package tamsaek.model.value;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An argument or an answer: immutable, compared by content, and printed as a literal that is also
 * JSON.
 *
 * <p>The {@code as...} methods are for callers who know the type from a signature. Arrays that they
 * return are copies.
 */
public sealed interface Value
    permits Value.Int, Value.Big, Value.Real, Value.Bool, Value.Text, Value.Other, Sequence {

  /** A whole number that fits in 64 bits. */
  record Int(long value) implements Value {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Int number && number.value == value;
    }

    /** As a {@link Sequence} hashes its unboxed numbers. */
    @Override
    public int hashCode() {
      return Long.hashCode(value);
    }

    @Override
    public String toString() {
      return Long.toString(value);
    }
  }

  /** A whole number that does not fit in 64 bits. Make one with {@link Value#of(BigInteger)}. */
  record Big(BigInteger value) implements Value {
    @Override
    public String toString() {
      return value.toString();
    }
  }

  /** A finite floating-point number. */
  record Real(double value) implements Value {
    @Override
    public String toString() {
      return Double.toString(value);
    }
  }

  /** True or false. */
  record Bool(boolean value) implements Value {
    @Override
    public String toString() {
      return Boolean.toString(value);
    }
  }

  /** A string. */
  record Text(String value) implements Value {
    @Override
    public String toString() {
      return Literals.quote(value);
    }
  }

  /** Anything else that a program returned, such as {@code None}, as its language prints it. */
  record Other(String shown) implements Value {
    @Override
    public String toString() {
      return shown;
    }
  }

  static Value of(long number) {
    return new Int(number);
  }

  static Value of(BigInteger number) {
    return number.bitLength() < Long.SIZE ? new Int(number.longValue()) : new Big(number);
  }

  static Value of(String text) {
    return new Text(text);
  }

  static Sequence of(long[] numbers) {
    return Sequence.ofNumbers(numbers, numbers.length);
  }

  static Sequence of(int[] numbers) {
    return of(Arrays.stream(numbers).asLongStream().toArray());
  }

  static Sequence of(int[][] rows) {
    return of(Arrays.stream(rows).map(Value::of).toList());
  }

  static Sequence of(String[] texts) {
    return of(Arrays.stream(texts).map(Value::of).toList());
  }

  static Sequence of(String[][] rows) {
    return of(Arrays.stream(rows).map(Value::of).toList());
  }

  static Sequence of(List<? extends Value> items) {
    return Sequence.ofItems(items);
  }

  default long asLong() {
    return ((Int) this).value();
  }

  default int asInt() {
    return Math.toIntExact(asLong());
  }

  default String asString() {
    return ((Text) this).value();
  }

  default Sequence asSequence() {
    return (Sequence) this;
  }

  /** Returns the elements, as an unmodifiable list. */
  default List<Value> asList() {
    return asSequence().items();
  }

  default long[] asLongs() {
    long[] numbers = new long[asSequence().size()];
    Arrays.setAll(numbers, asSequence()::longAt);
    return numbers;
  }

  default int[] asInts() {
    Sequence sequence = asSequence();
    int[] numbers = new int[sequence.size()];
    Arrays.setAll(numbers, i -> Math.toIntExact(sequence.longAt(i)));
    return numbers;
  }

  default int[][] asIntRows() {
    return asList().stream().map(Value::asInts).toArray(int[][]::new);
  }

  default String[] asStrings() {
    return asList().stream().map(Value::asString).toArray(String[]::new);
  }

  default String[][] asStringRows() {
    return asList().stream().map(Value::asStrings).toArray(String[][]::new);
  }
}
