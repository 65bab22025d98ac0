package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.Trait;
import tamsaek.model.value.Arguments;

/** Lists the tiniest inputs of a declaration by turning through all choices like an odometer. */
final class Enumerator extends Assembler {
  private static final int MOST_IN_A_ROUND = 2_000;
  private static final int ENOUGH = 2_000;
  private static final int MOST_IN_ALL = 5_000;
  private static final int LONGEST = 10;
  private static final int MOST_CELLS = 64;
  private static final int[] WIDTHS = {1000, 30, 10, 4, 3, 2};

  private final int size;
  private final int width;

  /** For each choice so far, how many options are left after the one taken. Longest comes first. */
  private final List<Long> wheels = new ArrayList<>();

  private int next;

  private Enumerator(Limits limits, Extent extent, int size, int width) {
    super(limits, extent);
    this.size = size;
    this.width = width;
  }

  /** Returns all inputs up to each size in turn, over as many of the simplest values as fit. */
  static Stream<Arguments> tiniest(Limits limits, int largest) {
    Extent extent = new Extent(limits);
    Set<Arguments> found = new LinkedHashSet<>();
    int size = extent.smallest();
    while (size <= Math.min(Math.min(LONGEST, largest), extent.isByDigits() ? 1 : extent.largest())
        && extent.cellsAt(size) <= MOST_CELLS
        && found.size() < ENOUGH) {
      for (int width : WIDTHS) {
        if (new Enumerator(limits, extent, size, width).addAllTo(found, MOST_IN_A_ROUND)) {
          break;
        }
      }
      size++;
    }
    return found.stream();
  }

  /** Returns every input up to a size, or none if there are more than a few thousand. */
  static Stream<Arguments> all(Limits limits, int largest) {
    Extent extent = new Extent(limits);
    int size = Math.min(largest, extent.largest());
    Set<Arguments> found = new LinkedHashSet<>();
    if (extent.cellsAt(size) <= MOST_CELLS) {
      new Enumerator(limits, extent, size, Integer.MAX_VALUE).addAllTo(found, MOST_IN_ALL);
    }
    return found.stream();
  }

  private boolean addAllTo(Set<Arguments> found, int most) {
    List<Arguments> round = new ArrayList<>();
    do {
      next = 0;
      round.add(assemble());
      if (round.size() > most || isHopeless()) {
        return false;
      }
    } while (turn());
    round.stream().filter(limits::allow).forEach(found::add);
    return true;
  }

  private boolean isHopeless() {
    return wheels.stream().mapToDouble(left -> left + 1.0).reduce(1, (a, b) -> a * b)
        > 8 * MOST_IN_A_ROUND;
  }

  private boolean turn() {
    while (!wheels.isEmpty()) {
      long left = wheels.remove(wheels.size() - 1);
      if (left > 0) {
        wheels.add(left - 1);
        return true;
      }
    }
    return false;
  }

  private long choose(long low, long high) {
    if (next == wheels.size()) {
      wheels.add(high - low);
    }
    return low + wheels.get(next++);
  }

  @Override
  long chooseSize(long low, long high) {
    return choose(low, Cells.clamp(size, low, high));
  }

  @Override
  long chooseNumber(Limit limit, int place, long low, long high) {
    boolean isVertex = limit.has(Trait.GRAPH) && place < 2;
    return ValuePattern.window(low, high, isVertex ? Math.max(size, width) : width, this::choose);
  }
}
