package tamsaek.bench.row;

import static tamsaek.bench.row.Contender.FLAT;
import static tamsaek.bench.row.Contender.TAMSAEK;
import static tamsaek.bench.row.Contender.TEXTBOOK;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import tamsaek.bench.flat.FlatSums;
import tamsaek.bench.row.Row.Growth;
import tamsaek.bench.textbook.TextbookGraphs;
import tamsaek.core.sums.SignedSums;

/** The ways to reach a target that random signs have reached once. */
final class SumRows {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Sum(long[] numbers, long target) {}

  private SumRows() {}

  static List<Row> all() {
    Match<Sum, BigInteger> large =
        below(10_000_000_000L).timing(FLAT, sum -> FlatSums.byHalves(sum.numbers, sum.target));
    Match<Sum, BigInteger> many =
        below(51).timing(FLAT, sum -> FlatSums.byTable(sum.numbers, sum.target));
    Match<Sum, BigInteger> site =
        below(51)
            .timing(FLAT, sum -> FlatSums.byTableOfLongs(sum.numbers, sum.target))
            .timing(
                TEXTBOOK,
                sum -> BigInteger.valueOf(TextbookGraphs.countWays(sum.numbers, sum.target, 0)));
    return List.of(
        Row.of("target-number-large", "44 numbers under 10¹⁰", 44, 15, large)
            .aiming(8, FLAT)
            .growing(new Growth(38, "O(2^(n/2))", 8, 8)),
        Row.of("target-number-many", "500 numbers up to 50", 500, 70, many)
            .growing(new Growth(50, "O(n S) additions of n bits", 1000, 100)),
        Row.of("target-number-site", "20 numbers up to 50", 20, 12, site));
  }

  private static Match<Sum, BigInteger> below(long bound) {
    return new Match<Sum, BigInteger>(
            (count, random) -> {
              long[] numbers = random.longs(count, 1, bound).toArray();
              return new Sum(
                  numbers, Arrays.stream(numbers).map(n -> random.nextBoolean() ? n : -n).sum());
            })
        .timing(TAMSAEK, sum -> SignedSums.of(sum.numbers, sum.target).count());
  }
}
