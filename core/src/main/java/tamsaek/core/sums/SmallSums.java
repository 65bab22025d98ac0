package tamsaek.core.sums;

/**
 * Counts the ways for a few small numbers, as on the site. It exploits that every count then fits
 * an int: one short table takes less time and memory than choosing a method would.
 */
final class SmallSums {
  private static final int MOST_NUMBERS = 30;
  private static final int LARGEST = 100;

  private SmallSums() {}

  static boolean suits(long[] numbers) {
    for (long number : numbers) {
      if (number < -LARGEST || number > LARGEST) {
        return false;
      }
    }
    return numbers.length <= MOST_NUMBERS;
  }

  /** Counts the subsets that can pull against the target's sign, as {@link SubsetSum} explains. */
  static int count(long[] numbers, long target) {
    long total = 0;
    for (long number : numbers) {
      total += Math.abs(number);
    }
    if (target < -total || target > total || (total - target) % 2 != 0) {
      return 0;
    }
    int goal = (int) (total - Math.abs(target)) / 2;
    int[] ways = new int[goal + 1];
    ways[0] = 1;
    for (long number : numbers) {
      int size = (int) Math.abs(number);
      for (int sum = goal; sum >= size; sum--) {
        ways[sum] += ways[sum - size];
      }
    }
    return ways[goal];
  }
}
