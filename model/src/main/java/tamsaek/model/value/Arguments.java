package tamsaek.model.value;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One input: a value for each parameter, in the signature's order. */
public record Arguments(List<Value> values) {
  public Arguments {
    values = List.copyOf(values);
  }

  public static Arguments of(Value... values) {
    return new Arguments(List.of(values));
  }

  public Value get(int parameter) {
    return values.get(parameter);
  }

  /** Returns a copy with one argument replaced. */
  public Arguments with(int parameter, Value value) {
    List<Value> changed = new ArrayList<>(values);
    changed.set(parameter, value);
    return new Arguments(changed);
  }

  /** Counts the numbers, characters and arrays that it holds. At least 1. */
  public int bulk() {
    return Math.max(1, values.stream().mapToInt(Arguments::bulk).sum());
  }

  private static int bulk(Value value) {
    if (!(value instanceof Sequence items)) {
      return value instanceof Value.Text text ? Math.max(1, text.value().length()) : 1;
    }
    if (items.size() > 0 && items.get(0) instanceof Value.Int) {
      return 1 + items.size();
    }
    int count = 1;
    for (int i = 0; i < items.size(); i++) {
      count += bulk(items.get(i));
    }
    return count;
  }

  // A record's own two are slow to link and to warm up, and a hunt calls them for every case.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Arguments input && values.equals(input.values);
  }

  @Override
  public int hashCode() {
    return values.hashCode();
  }

  /** Returns the arguments as they stand between the parentheses of a call. */
  @Override
  public String toString() {
    return values.stream().map(Value::toString).collect(joining(", "));
  }
}
