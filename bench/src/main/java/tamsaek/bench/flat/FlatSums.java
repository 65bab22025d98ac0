package tamsaek.bench.flat;

import java.math.BigInteger;
import java.util.Arrays;

/** The usual ways to count signed sums. */
public final class FlatSums {
  private FlatSums() {}

  /** Sorts all the sums of each half, and runs through the two lists in opposite directions. */
  public static BigInteger byHalves(long[] numbers, long target) {
    long[] low = sortedSums(Arrays.copyOfRange(numbers, 0, numbers.length / 2));
    long[] high = sortedSums(Arrays.copyOfRange(numbers, numbers.length / 2, numbers.length));
    long ways = 0;
    for (int i = 0, j = high.length - 1; i < low.length && j >= 0; ) {
      long sum = low[i] + high[j];
      if (sum < target) {
        i++;
      } else if (sum > target) {
        j--;
      } else {
        int firstLow = i;
        int lastHigh = j;
        while (i < low.length && low[i] == low[firstLow]) {
          i++;
        }
        while (j >= 0 && high[j] == high[lastHigh]) {
          j--;
        }
        ways += (long) (i - firstLow) * (lastHigh - j);
      }
    }
    return BigInteger.valueOf(ways);
  }

  /** Counts the subsets that can take the minus signs; for positive numbers, and a fair target. */
  public static BigInteger byTable(long[] numbers, long target) {
    int wanted = minusTotal(numbers, target);
    BigInteger[] ways = new BigInteger[wanted + 1];
    Arrays.fill(ways, BigInteger.ZERO);
    ways[0] = BigInteger.ONE;
    for (long number : numbers) {
      for (int sum = wanted; sum >= number; sum--) {
        ways[sum] = ways[sum].add(ways[sum - (int) number]);
      }
    }
    return ways[wanted];
  }

  /** The same, for so few numbers that the count fits a long. */
  public static BigInteger byTableOfLongs(long[] numbers, long target) {
    long[] ways = new long[minusTotal(numbers, target) + 1];
    ways[0] = 1;
    for (long number : numbers) {
      for (int sum = ways.length - 1; sum >= number; sum--) {
        ways[sum] += ways[sum - (int) number];
      }
    }
    return BigInteger.valueOf(ways[ways.length - 1]);
  }

  private static int minusTotal(long[] numbers, long target) {
    return (int) ((Arrays.stream(numbers).sum() - Math.abs(target)) / 2);
  }

  private static long[] sortedSums(long[] numbers) {
    long[] sums = new long[1 << numbers.length];
    int size = 1;
    for (long number : numbers) {
      for (int i = 0; i < size; i++) {
        sums[size + i] = sums[i] - number;
        sums[i] += number;
      }
      size *= 2;
    }
    Arrays.sort(sums);
    return sums;
  }
}
