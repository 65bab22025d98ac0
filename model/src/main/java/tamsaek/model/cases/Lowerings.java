package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tamsaek.model.limits.Column;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.Range;
import tamsaek.model.limits.Trait;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** The moves that keep a declared input's shape and bring its values nearer to the simplest. */
final class Lowerings {
  /** Moves that touch two values at once are quadratic, so they wait for a small input. */
  private static final int FEW = 30;

  private static final int VERY_FEW = 8;

  private final Limits limits;
  private final Arguments input;

  /** The numbers of all parameters in a row; those of parameter i begin at {@code starts[i]}. */
  private final long[] numbers;

  private final int[] starts;
  private final long[] simplest;

  /** Where the values stand that are not simplest yet, with and without the vertices of edges. */
  private final int[] open;

  private final int[] amounts;

  private Lowerings(Limits limits, Extent extent, Arguments input) {
    this.limits = limits;
    this.input = input;
    starts = new int[input.values().size() + 1];
    LongStream.Builder all = LongStream.builder();
    LongStream.Builder floors = LongStream.builder();
    BitSet vertices = new BitSet();
    Map<String, Long> scope = limits.scopeOf(input);
    for (int p = 0; p < input.values().size(); p++) {
      Limit limit = limits.parameters().get(p);
      long[] own = Cells.numbers(limit, input.get(p));
      int width =
          limit.has(Trait.GRAPH)
              ? (int) limit.lengths().get(1).low().offset()
              : limit.columns().size();
      for (int i = 0; i < own.length; i++) {
        Column column = limit.column(i % width);
        Range range = column.range();
        boolean pinned = extent.isSize(limit.name()) || limit.occursOnce(own[i]);
        all.add(own[i]);
        floors.add(pinned ? own[i] : Cells.clamp(0, range.low().in(scope), range.high().in(scope)));
        vertices.set(starts[p] + i, limit.has(Trait.GRAPH) && i % width < 2);
        if (column.name() != null) {
          scope.put(column.name(), own[i]);
        }
      }
      starts[p + 1] = starts[p] + own.length;
    }
    numbers = all.build().toArray();
    simplest = floors.build().toArray();
    open = IntStream.range(0, numbers.length).filter(i -> numbers[i] != simplest[i]).toArray();
    amounts = Arrays.stream(open).filter(i -> !vertices.get(i)).toArray();
  }

  static List<Move> of(Limits limits) {
    Extent extent = new Extent(limits);
    List<Function<Lowerings, Stream<long[]>>> passes =
        List.of(
            Lowerings::clearStretches,
            Lowerings::rescale,
            Lowerings::lowerGroups,
            Lowerings::swapTwo);
    return passes.stream()
        .<Move>map(
            pass ->
                input -> {
                  Lowerings lowerings = new Lowerings(limits, extent, input);
                  return pass.apply(lowerings).map(lowerings::inputOf);
                })
        .toList();
  }

  private Stream<long[]> clearStretches() {
    return Span.within(amounts.length)
        .map(
            span -> changed(Arrays.copyOfRange(amounts, span.from(), span.to()), i -> simplest[i]));
  }

  /** Keeps the order of the values, or their ratios. */
  private Stream<long[]> rescale() {
    long[] ranked = Arrays.stream(amounts).mapToLong(i -> numbers[i]).sorted().distinct().toArray();
    Stream<IntToLongFunction> ways =
        Stream.of(
            i -> simplest[i] + 1 + Arrays.binarySearch(ranked, numbers[i]),
            i -> numbers[i] / 16,
            i -> numbers[i] / 2);
    return ways.map(way -> changed(amounts, way));
  }

  /**
   * Lowers a group of values by one amount: all of them, the copies of one value, each alone, and
   * each two, which keeps a difference. Every group goes all the way before any goes half of it,
   * and so on. Otherwise two values that must stay close would creep down in turns.
   */
  private Stream<long[]> lowerGroups() {
    Map<Long, List<Integer>> copies = new TreeMap<>(Comparator.reverseOrder());
    for (int i : amounts) {
      copies.computeIfAbsent(numbers[i], number -> new ArrayList<>()).add(i);
    }
    List<int[]> groups = new ArrayList<>(List.<int[]>of(amounts));
    copies.values().forEach(places -> groups.add(places.stream().mapToInt(i -> i).toArray()));
    groups.removeIf(group -> group.length < 2);
    Arrays.stream(open).forEach(i -> groups.add(new int[] {i}));
    groups.addAll(pairs(amounts, VERY_FEW).toList());

    long[] room = groups.stream().mapToLong(this::room).toArray();
    int count = groups.size();
    int rounds = Long.SIZE - Long.numberOfLeadingZeros(Arrays.stream(room).max().orElse(0));
    return IntStream.range(0, (rounds + 2) * count)
        .filter(k -> step(room[k % count], k / count, rounds) > 0)
        .mapToObj(k -> lowered(groups.get(k % count), step(room[k % count], k / count, rounds)));
  }

  /** The second simplest value, and a last step of two, get past a need for a sign or a parity. */
  private static long step(long room, int round, int rounds) {
    if (round < 2) {
      return room - round;
    }
    return round > rounds ? (room > 3 ? 2 : 0) : room >> (round - 1);
  }

  private long room(int[] places) {
    return Arrays.stream(places)
        .mapToLong(i -> Math.abs(Math.max(-Long.MAX_VALUE, numbers[i] - simplest[i])))
        .min()
        .orElse(0);
  }

  private long[] lowered(int[] places, long step) {
    return changed(places, i -> numbers[i] < simplest[i] ? numbers[i] + step : numbers[i] - step);
  }

  private Stream<long[]> swapTwo() {
    return IntStream.range(0, starts.length - 1)
        .boxed()
        .flatMap(p -> pairs(IntStream.range(starts[p], starts[p + 1]).toArray(), FEW))
        .filter(pair -> numbers[pair[0]] != numbers[pair[1]])
        .map(pair -> changed(pair, i -> numbers[pair[0] + pair[1] - i]));
  }

  private static Stream<int[]> pairs(int[] places, int most) {
    int count = places.length <= most ? places.length : 0;
    return Pairs.ascending(count, (a, b) -> new int[] {places[a], places[b]});
  }

  private long[] changed(int[] places, IntToLongFunction value) {
    long[] changed = numbers.clone();
    for (int i : places) {
      changed[i] = value.applyAsLong(i);
    }
    return changed;
  }

  private Arguments inputOf(long[] changed) {
    List<Value> values = new ArrayList<>(input.values());
    for (int p = 0; p < values.size(); p++) {
      Limit limit = limits.parameters().get(p);
      if (!Arrays.equals(changed, starts[p], starts[p + 1], numbers, starts[p], starts[p + 1])) {
        long[] own = Arrays.copyOfRange(changed, starts[p], starts[p + 1]);
        values.set(p, Cells.squared(limit, Cells.refill(limit, values.get(p), own)));
      }
    }
    return new Arguments(values);
  }
}
