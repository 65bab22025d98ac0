package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/**
 * The last resort for a declared input: a shorter one, with some of its values a little higher. The
 * other moves never raise a value, and so cannot turn two items of 1 into one of 2.
 */
final class Nudges {
  private static final int TRIES = 300;

  /** Among more values than this, the few that matter would hardly ever be hit together. */
  private static final int MOST_VALUES = 16;

  private Nudges() {}

  static Move of(Limits limits) {
    Extent extent = new Extent(limits);
    List<Move> drops = Drops.of(limits);
    return input -> {
      List<Arguments> shorter =
          countValues(limits, input) > MOST_VALUES
              ? List.of()
              : drops.stream().flatMap(drop -> drop.from(input)).filter(limits::allow).toList();
      int longest = shorter.stream().mapToInt(it -> countValues(limits, it)).max().orElse(0);
      List<Arguments> nearest =
          shorter.stream().filter(it -> countValues(limits, it) == longest).toList();
      return IntStream.range(0, nearest.isEmpty() ? 0 : TRIES)
          .mapToObj(seed -> nudge(limits, extent, nearest.get(seed % nearest.size()), seed));
    };
  }

  private static int countValues(Limits limits, Arguments input) {
    return IntStream.range(0, input.values().size())
        .map(p -> Cells.numbers(limits.parameters().get(p), input.get(p)).length)
        .sum();
  }

  private static Arguments nudge(Limits limits, Extent extent, Arguments input, long seed) {
    Dice dice = new Dice(seed);
    List<Value> values = new ArrayList<>(input.values());
    for (int p = 0; p < values.size(); p++) {
      Limit limit = limits.parameters().get(p);
      if (!extent.isSize(limit.name())) {
        long[] numbers = Cells.numbers(limit, values.get(p));
        for (int i = 0; i < numbers.length; i++) {
          numbers[i] += dice.oneOf(0, 1, 1, 2);
        }
        values.set(p, Cells.squared(limit, Cells.refill(limit, values.get(p), numbers)));
      }
    }
    return new Arguments(values);
  }
}
