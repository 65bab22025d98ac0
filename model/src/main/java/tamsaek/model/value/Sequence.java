package tamsaek.model.value;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** An array of values. Whole numbers are kept unboxed, so that a map costs one byte a cell. */
public final class Sequence implements Value {
  private final List<Value> items;
  private int hash;

  private Sequence(List<Value> items) {
    this.items = items;
  }

  static Sequence ofItems(List<? extends Value> items) {
    return new Sequence(List.copyOf(items));
  }

  /** Returns a copy of the first {@code count} numbers. */
  public static Sequence ofNumbers(long[] numbers, int count) {
    byte[] small = new byte[count];
    for (int i = 0; i < count; i++) {
      small[i] = (byte) numbers[i];
      if (small[i] != numbers[i]) {
        return new Sequence(new Longs(Arrays.copyOf(numbers, count)));
      }
    }
    return new Sequence(new Bytes(small));
  }

  public int size() {
    return items.size();
  }

  public Value get(int index) {
    return items.get(index);
  }

  /** Returns {@code get(index).asLong()} without making an object. */
  public long longAt(int index) {
    return items instanceof Numbers numbers ? numbers.longAt(index) : items.get(index).asLong();
  }

  List<Value> items() {
    return items;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Sequence sequence
        && size() == sequence.size()
        && items.equals(sequence.items);
  }

  /** A list's own hash would be the same for many maps of zeros and ones. */
  @Override
  public int hashCode() {
    if (hash == 0) {
      int mixed = size();
      for (int i = 0; i < size(); i++) {
        int item =
            items instanceof Numbers numbers
                ? Long.hashCode(numbers.longAt(i))
                : items.get(i).hashCode();
        mixed = Integer.rotateLeft((mixed + item) * 0x9E3779B1, 15);
      }
      hash = mixed;
    }
    return hash;
  }

  @Override
  public String toString() {
    return items.toString();
  }

  private abstract static class Numbers extends AbstractList<Value> implements RandomAccess {
    abstract long longAt(int index);

    @Override
    public Value get(int index) {
      return new Value.Int(longAt(index));
    }
  }

  private static final class Bytes extends Numbers {
    private final byte[] numbers;

    Bytes(byte[] numbers) {
      this.numbers = numbers;
    }

    @Override
    long longAt(int index) {
      return numbers[index];
    }

    @Override
    public int size() {
      return numbers.length;
    }
  }

  private static final class Longs extends Numbers {
    private final long[] numbers;

    Longs(long[] numbers) {
      this.numbers = numbers;
    }

    @Override
    long longAt(int index) {
      return numbers[index];
    }

    @Override
    public int size() {
      return numbers.length;
    }
  }
}
