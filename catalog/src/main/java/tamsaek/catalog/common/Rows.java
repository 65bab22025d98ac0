package tamsaek.catalog.common;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/**
 * Makes and edits lists of rows. To a promise or a family, a string with a template is a row too.
 */
public final class Rows {
  private Rows() {}

  /** Returns so many rows, which are made in order. */
  public static Value of(int count, IntFunction<int[]> row) {
    return Value.of(IntStream.range(0, count).mapToObj(i -> Value.of(row.apply(i))).toList());
  }

  /** Returns so many strings, which are made in order. */
  public static Value ofText(int count, IntFunction<String> row) {
    return Value.of(IntStream.range(0, count).mapToObj(i -> Value.of(row.apply(i))).toList());
  }

  public static long[][] read(Value list) {
    return list.asList().stream().map(Value::asLongs).toArray(long[][]::new);
  }

  /** Returns the input after a change, in place, to a copy of one parameter's rows. */
  public static Arguments edit(Arguments input, int parameter, Consumer<long[][]> change) {
    long[][] rows = read(input.get(parameter));
    change.accept(rows);
    return input.with(parameter, Value.of(Arrays.stream(rows).map(Value::of).toList()));
  }

  /** Returns the input after a change to each string in one parameter's list. */
  public static Arguments editTexts(Arguments input, int parameter, UnaryOperator<String> change) {
    String[] texts = input.get(parameter).asStrings();
    return input.with(parameter, ofText(texts.length, i -> change.apply(texts[i])));
  }

  /** Returns the input after a change to each row of one parameter, in order. */
  public static Arguments editEach(Arguments input, int parameter, Consumer<long[]> change) {
    return edit(input, parameter, rows -> Arrays.asList(rows).forEach(change));
  }
}
