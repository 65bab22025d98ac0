package tamsaek.model.cases;

import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Goes through pairs of indices below a count, for the moves that touch two things at once. */
public final class Pairs {
  private Pairs() {}

  /** Returns what is made of every pair, in reading order. The two may be equal. */
  public static <T> Stream<T> all(int count, BiFunction<Integer, Integer, T> make) {
    return where(count, (a, b) -> true, make);
  }

  /** Takes only the pairs whose first index is the lower. */
  public static <T> Stream<T> ascending(int count, BiFunction<Integer, Integer, T> make) {
    return where(count, (a, b) -> a < b, make);
  }

  public static <T> Stream<T> where(
      int count, BiPredicate<Integer, Integer> test, BiFunction<Integer, Integer, T> make) {
    return IntStream.range(0, count * count)
        .filter(k -> test.test(k / count, k % count))
        .mapToObj(k -> make.apply(k / count, k % count));
  }
}
