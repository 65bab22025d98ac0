package tamsaek.core.grid;

import java.util.Arrays;

/**
 * The frontier of a breadth-first search over a plane of bits.
 *
 * <p>It exploits that bits stay in the cache where an int a cell would not, and it looks at all
 * four neighbours before it branches: along a corridor exactly one is unseen, whichever way the
 * corridor turns, so the processor guesses right.
 */
final class Wavefront {
  static final int SHORT = 4;

  /** The exit after the four real ones, whose step is 0. */
  private static final int STAY = 1 << 4;

  private final int pitch;
  private final int[] steps;

  /** A ring whose length is a power of two; the frontier is the {@code size} from {@code head}. */
  private int[] ring = new int[16];

  private int head;
  private int size;

  Wavefront(BitLayout layout) {
    pitch = layout.pitch;
    steps = Arrays.copyOf(layout.steps(), 5);
  }

  int size() {
    return size;
  }

  int get(int position) {
    return ring[(head + position) & (ring.length - 1)];
  }

  void clear() {
    size = 0;
  }

  void add(int cell) {
    reserve(size + 1);
    ring[(head + size++) & (ring.length - 1)] = cell;
  }

  /** Moves on to the frontier's neighbours in {@code unseen}, and clears them there. */
  void advance(long[] unseen) {
    reserve(5 * size);
    int[] cells = ring;
    int mask = cells.length - 1;
    int end = head + size;
    int tail = end;
    for (int at = head; at != end; at++) {
      int cell = cells[at & mask];
      int exits = exits(unseen, cell);
      // A dead end steps onto itself and is not kept, so that only a fork takes a branch.
      do {
        int next = cell + steps[Integer.numberOfTrailingZeros(exits | STAY)];
        Bits.clear(unseen, next);
        cells[tail & mask] = next;
        tail += -exits >>> 31;
        exits &= exits - 1;
      } while (exits != 0);
    }
    head = end & mask;
    size = tail - end;
  }

  /**
   * As {@link #advance}, up to {@code maxSteps} times while the frontier is short; returns the
   * steps taken. Plain branches suit a short frontier: the processor runs ahead on its guesses,
   * where otherwise each step would wait for the one before.
   */
  int advanceWhileShort(long[] unseen, int maxSteps) {
    reserve(5 * SHORT);
    int[] cells = ring;
    int mask = cells.length - 1;
    int at = head;
    int tail = at + size;
    int taken = 0;
    for (; taken < maxSteps && at != tail && tail - at <= SHORT; taken++) {
      for (int end = tail; at != end; at++) {
        int cell = cells[at & mask];
        if (Bits.take(unseen, cell - pitch)) {
          cells[tail++ & mask] = cell - pitch;
        }
        if (Bits.take(unseen, cell + 1)) {
          cells[tail++ & mask] = cell + 1;
        }
        if (Bits.take(unseen, cell + pitch)) {
          cells[tail++ & mask] = cell + pitch;
        }
        if (Bits.take(unseen, cell - 1)) {
          cells[tail++ & mask] = cell - 1;
        }
      }
    }
    head = at & mask;
    size = tail - at;
    return taken;
  }

  /**
   * As {@link #advance}, up to {@code maxSteps} times while the whole frontier is in corridors that
   * run along a row, where one word shows many steps; returns the steps taken.
   */
  int sprint(long[] unseen, int maxSteps) {
    int taken = 0;
    while (true) {
      int stride = maxSteps - taken;
      for (int i = 0; i < size; i++) {
        // Only half way, in case another cell of the frontier is coming from the other end.
        stride = Math.min(stride, clearRun(unseen, get(i)) / 2);
      }
      if (stride == 0) {
        return taken;
      }
      for (int i = 0; i < size; i++) {
        int cell = get(i);
        boolean rightward = Bits.get(unseen, cell + 1);
        Bits.flip(unseen, rightward ? cell + 1 : cell - stride, (1L << stride) - 1);
        ring[(head + i) & (ring.length - 1)] = rightward ? cell + stride : cell - stride;
      }
      taken += stride;
    }
  }

  /** Counts the steps, up to 64, for which going on along the row is the only way from a cell. */
  int clearRun(long[] unseen, int cell) {
    if (Bits.get(unseen, cell + 1)) {
      long stops = ~Bits.read(unseen, cell + 1) | sideExits(unseen, cell);
      return Bits.get(unseen, cell - 1) ? 0 : Long.numberOfTrailingZeros(stops);
    }
    return Long.numberOfLeadingZeros(~Bits.read(unseen, cell - 64) | sideExits(unseen, cell - 63));
  }

  private long sideExits(long[] unseen, int firstCell) {
    return Bits.read(unseen, firstCell - pitch) | Bits.read(unseen, firstCell + pitch);
  }

  /** Returns a bit for each of {@link BitLayout#steps} that leads from a cell to an unseen one. */
  int exits(long[] unseen, int cell) {
    return Bits.bit(unseen, cell - pitch)
        | Bits.bit(unseen, cell + 1) << 1
        | Bits.bit(unseen, cell + pitch) << 2
        | Bits.bit(unseen, cell - 1) << 3;
  }

  private void reserve(int capacity) {
    if (capacity > ring.length) {
      int[] larger = new int[2 * Integer.highestOneBit(capacity)];
      for (int i = 0; i < size; i++) {
        larger[i] = get(i);
      }
      ring = larger;
      head = 0;
    }
  }
}
