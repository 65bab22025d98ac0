package tamsaek.core.sums;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import tamsaek.core.CapacityExceededException;

class SignedSumsTest {
  private static final long[] EXTREMES = {
    Long.MIN_VALUE, Long.MAX_VALUE, -Long.MAX_VALUE, 1L << 62, -(1L << 62), 0, 1, -1, 2
  };

  @Test
  void listsEveryWayForAllShortListsOfSmallNumbers() {
    for (int n = 0, lists = 1; n <= 4; n++, lists *= 5) {
      for (int code = 0; code < lists; code++) {
        long[] numbers = new long[n];
        for (int i = 0, rest = code; i < n; i++, rest /= 5) {
          numbers[i] = rest % 5 - 2L;
        }
        for (int target = -5; target <= 5; target++) {
          List<String> expected = allWays(numbers, target);
          SignedSums sums = SignedSums.of(numbers, target);
          assertEquals(BigInteger.valueOf(expected.size()), sums.count());
          assertEquals(expected, sums.first(20));
        }
      }
    }
  }

  @Test
  void everyMethodAgreesWithTryingAllSigns() {
    Random random = new Random(6);
    for (int round = 0; round < 750; round++) {
      long[] numbers = new long[1 + random.nextInt(11)];
      int kind = round % 5;
      Arrays.setAll(
          numbers,
          i ->
              switch (kind) {
                case 0 -> random.nextInt(9) - 4;
                case 1 -> random.nextInt(300) - 100;
                case 2 -> EXTREMES[random.nextInt(EXTREMES.length)];
                case 3 -> (random.nextLong(5) - 2) * 1_000_000_000_000L + random.nextInt(3);
                default -> random.nextLong();
              });
      // Where the sum wraps around, this is a target that only an overflow would reach.
      long target = plantedTarget(numbers, random);
      List<String> expected = allWays(numbers, target);
      SignedSums sums = SignedSums.of(numbers, target);
      assertEquals(BigInteger.valueOf(expected.size()), sums.count());
      assertEquals(expected.stream().limit(6).toList(), sums.first(6));
      SubsetSum.of(numbers, BigInteger.valueOf(target))
          .ifPresent(problem -> checkMethods(problem, expected));
    }
  }

  private static void checkMethods(SubsetSum problem, List<String> ways) {
    BigInteger count = BigInteger.valueOf(ways.size()).shiftRight(problem.zeros);
    assertEquals(count, ResidueJoin.count(problem));
    assertEquals(count, sparse(problem, Weights.counts()));
    boolean small = SumTable.cost(problem) < Budget.LIMIT;
    if (small) {
      assertEquals(count, SumTable.count(problem));
    }
    if (!ways.isEmpty()) {
      assertEquals(ways.get(0), problem.signsOfMask(sparse(problem, Weights.firstMask(problem))));
      if (small) {
        assertEquals(ways.get(0), SuffixSums.first(problem));
      }
    }
  }

  @Test
  void countsOnBothSidesOfWhatFitsAnInt() {
    Random random = new Random(12);
    for (int n = 28; n <= 33; n++) {
      for (int largest : new int[] {0, 1, 100, 101}) {
        long[] numbers = random.longs(n, -largest, largest + 1).toArray();
        numbers[0] = largest;
        long reached = plantedTarget(numbers, random);
        for (long target : new long[] {reached, reached + 1, Long.MIN_VALUE, Long.MAX_VALUE}) {
          checkAgainstTally(numbers, target);
        }
      }
    }
  }

  @Test
  void countsPastSixtyFourBits() {
    Random random = new Random(7);
    for (int n : new int[] {47, 48, 62, 63, 64, 65, 95, 96, 97, 128, 193, 300}) {
      long[] numbers = random.longs(n, -9, 12).toArray();
      checkAgainstTally(numbers, plantedTarget(numbers, random));
      checkAgainstTally(numbers, LongStream.of(numbers).map(Math::abs).sum() - 40);
    }
  }

  @Test
  void countsManyHugeNumbersThatMakeFewSums() {
    Random random = new Random(8);
    long[] values = random.longs(2, 1L << 50, 1L << 55).toArray();
    long[] repeats = random.ints(90, 0, 2).mapToLong(i -> values[i]).toArray();
    checkAgainstTally(repeats, plantedTarget(repeats, random));
    long[] close = random.longs(70, values[0], values[0] + 6).toArray();
    checkAgainstTally(close, plantedTarget(close, random));
    long[] multiples = random.longs(100, 1, 20).map(k -> k * 1_000_000_007_000L).toArray();
    checkAgainstTally(multiples, plantedTarget(multiples, random));
    long[] powers = LongStream.range(0, 63).map(i -> 1L << (i * 5 % 63)).toArray();
    checkWays(powers, 12_345, BigInteger.ONE);
  }

  @Test
  void meetsInTheMiddleAsTheTableCounts() {
    Random random = new Random(9);
    for (int bound : new int[] {12, 300, 20_000}) {
      long[] numbers = random.longs(bound == 12 ? 62 : 38, 1, bound).toArray();
      SubsetSum problem =
          SubsetSum.of(numbers, BigInteger.valueOf(plantedTarget(numbers, random))).orElseThrow();
      assertEquals(SumTable.count(problem), ResidueJoin.count(problem));
    }
  }

  @Test
  void findsThePlantedWayAmongFortyHugeNumbers() {
    Random random = new Random(10);
    long[] numbers = random.longs(40, 1L << 55, 1L << 57).toArray();
    checkWays(numbers, plantedTarget(numbers, random), BigInteger.ONE);
  }

  @Test
  void refusesTooManyHugeNumbersUnlessTheTargetIsPlainlyOutOfReach() {
    Random random = new Random(11);
    long[] numbers = random.longs(200, 1L << 50, 1L << 52).toArray();
    long target = plantedTarget(numbers, random);
    assertThrows(CapacityExceededException.class, () -> SignedSums.of(numbers, target));
    assertThat(SignedSums.of(numbers, target + 1).count()).isZero();
    assertThat(SignedSums.of(numbers, Long.MIN_VALUE).count()).isZero();
    checkWays(numbers, LongStream.of(numbers).sum(), BigInteger.ONE);
  }

  @Test
  void keepsItsOwnCopyOfTheNumbers() {
    long[] numbers = {4, 1, 2, 1};
    SignedSums sums = SignedSums.of(numbers, 4);
    numbers[0] = 9;
    assertThat(sums.first(5)).containsExactly("++-+", "+-+-");
  }

  private static BigInteger sparse(SubsetSum problem, Weights weights) {
    return new SparseSums(problem, weights, Budget.LIMIT).solve().orElseThrow();
  }

  private static void checkAgainstTally(long[] numbers, long target) {
    Map<Long, BigInteger> ways = Map.of(0L, BigInteger.ONE);
    for (long number : numbers) {
      Map<Long, BigInteger> next = new HashMap<>();
      ways.forEach(
          (sum, count) -> {
            next.merge(sum + number, count, BigInteger::add);
            next.merge(sum - number, count, BigInteger::add);
          });
      ways = next;
    }
    checkWays(numbers, target, ways.getOrDefault(target, BigInteger.ZERO));
  }

  private static void checkWays(long[] numbers, long target, BigInteger count) {
    SignedSums sums = SignedSums.of(numbers, target);
    assertEquals(count, sums.count());
    assertThat(sums.first(4))
        .hasSize(count.min(BigInteger.valueOf(4)).intValue())
        .isSorted()
        .doesNotHaveDuplicates()
        .allMatch(way -> total(numbers, way).equals(BigInteger.valueOf(target)));
  }

  private static long plantedTarget(long[] numbers, Random random) {
    return LongStream.of(numbers).map(number -> random.nextBoolean() ? number : -number).sum();
  }

  private static List<String> allWays(long[] numbers, long target) {
    List<String> ways = new ArrayList<>();
    for (int mask = 1 << numbers.length; mask < 2 << numbers.length; mask++) {
      String way = Integer.toBinaryString(mask).substring(1).replace('0', '+').replace('1', '-');
      if (total(numbers, way).equals(BigInteger.valueOf(target))) {
        ways.add(way);
      }
    }
    return ways;
  }

  private static BigInteger total(long[] numbers, String way) {
    BigInteger total = BigInteger.ZERO;
    for (int i = 0; i < numbers.length; i++) {
      BigInteger number = BigInteger.valueOf(numbers[i]);
      total = way.charAt(i) == '+' ? total.add(number) : total.subtract(number);
    }
    return total;
  }
}
