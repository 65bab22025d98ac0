package tamsaek.core.sums;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.core.CapacityExceededException;

/**
 * The ways to put + or - before each number so that the total is a target. Any {@code long} is
 * allowed, nothing overflows, and a zero counts twice, as +0 and -0.
 *
 * <p>Trying all 2^n ways is hopeless past 30 numbers, so the cheapest of three methods is used:
 *
 * <ul>
 *   <li>small numbers: a table of every sum, in O(n S) additions of n-bit counts for a total S;
 *   <li>up to 54 numbers of any size: two halves that meet in the middle, in O(2^(n/2)) time;
 *   <li>numbers that repeat or make few sums: a map of only the sums that occur.
 * </ul>
 *
 * <p>No method is quick for every input. Work that would take more than a few seconds, or 256 MB,
 * is refused. The limit counts steps, not time, so it is the same on every machine. Instances are
 * immutable.
 */
public final class SignedSums {
  private final long[] numbers;
  private final long target;
  private final BigInteger count;

  private SignedSums(long[] numbers, long target) {
    this.numbers = numbers;
    this.target = target;
    count =
        SmallSums.suits(numbers)
            ? BigInteger.valueOf(SmallSums.count(numbers, target))
            : new Equation(numbers, BigInteger.valueOf(target)).count(Budget.forCount());
  }

  /**
   * Counts the ways.
   *
   * @throws CapacityExceededException if that is too much work; its limit is in steps
   */
  public static SignedSums of(long[] numbers, long target) {
    return new SignedSums(numbers.clone(), target);
  }

  /** Counts the ways, as {@link #of(long[], long)} does. */
  public static SignedSums of(int[] numbers, long target) {
    long[] widened = new long[numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      widened[i] = numbers[i];
    }
    return new SignedSums(widened, target);
  }

  /** Returns the exact number of ways. */
  public BigInteger count() {
    return count;
  }

  /**
   * Returns the first {@code limit} ways, or all if there are fewer, in dictionary order with +
   * before -. A way has one character for each number: {@code "+-+"} is a - b + c. Each costs at
   * most O(log n) counts, and most cost far less than one.
   *
   * @throws CapacityExceededException if together they take several times the limit of one count
   */
  public List<String> first(int limit) {
    if (limit < 0) {
      throw new IllegalArgumentException("limit=" + limit);
    }
    int wanted = count.min(BigInteger.valueOf(limit)).intValue();
    Budget budget = Budget.forWitness();
    List<String> ways = new ArrayList<>();
    // listed[p] counts the ways so far that share their first p signs with the latest.
    int[] listed = new int[numbers.length + 1];
    String way = "";
    while (ways.size() < wanted) {
      budget.spend(Budget.STEPS_PER_OBJECT * (numbers.length + 1L));
      String prefix = ways.isEmpty() ? "" : way.substring(0, lastFork(way, listed, budget)) + "-";
      way = prefix + rest(prefix, prefix.length()).first(budget);
      ways.add(way);
      for (int p = 0; p < listed.length; p++) {
        listed[p] = p < prefix.length() ? listed[p] + 1 : 1;
      }
    }
    return List.copyOf(ways);
  }

  /**
   * Returns the place of the + that the next way turns into a -: the last one before which the
   * signs still lead to a way not yet listed. Short endings are cheap to count, so it gallops back
   * from the end before it bisects.
   */
  private int lastFork(String way, int[] listed, Budget budget) {
    int[] pluses = IntStream.range(0, way.length()).filter(i -> way.charAt(i) == '+').toArray();
    int open = 0;
    int exhausted = pluses.length;
    while (exhausted - open > 1) {
      int probe = Math.max((open + exhausted) >>> 1, exhausted - (pluses.length - exhausted) - 1);
      int place = pluses[probe];
      if (rest(way, place).count(budget).compareTo(BigInteger.valueOf(listed[place])) > 0) {
        open = probe;
      } else {
        exhausted = probe;
      }
    }
    return pluses[open];
  }

  /** Returns what is left to solve once the first {@code fixed} signs are chosen. */
  private Equation rest(String signs, int fixed) {
    BigInteger left = BigInteger.valueOf(target);
    for (int i = 0; i < fixed; i++) {
      BigInteger number = BigInteger.valueOf(numbers[i]);
      left = signs.charAt(i) == '+' ? left.subtract(number) : left.add(number);
    }
    return new Equation(Arrays.copyOfRange(numbers, fixed, numbers.length), left);
  }
}
