package tamsaek.core.grid;

/**
 * Breadth-first search from both ends, for mazes and other maps one cell wide.
 *
 * <p>There the direction of the goal says nothing and a tile holds one cell of the frontier, so
 * {@link TileSearch} would only add cost. This search exploits instead that two short searches see
 * less of a branching maze than one long one, and that a word shows 64 steps of a corridor along a
 * row.
 */
final class CorridorSearch implements PathSearch {
  private static final long[] NOT_KEPT = {};

  private final BitLayout layout;
  private final long[] open;
  private final int[] steps;
  private final SearchEnd forward;
  private final SearchEnd backward;
  private int meeting;

  CorridorSearch(BitGrid map) {
    layout = map.layout;
    open = map.words;
    steps = layout.steps();
    forward = new SearchEnd();
    backward = new SearchEnd();
  }

  /**
   * Returns whether a map is narrow enough for this search: few cells lie in open 2 by 2 blocks.
   */
  static boolean suits(BitGrid map) {
    BitLayout layout = map.layout;
    long[] open = map.words;
    int blocks = 0;
    for (int word = layout.firstWord; word < layout.endWord; word++) {
      long diagonal = Bits.read(open, word * Long.SIZE + layout.pitch + 1);
      long beside = Bits.right(open, word) & Bits.below(open, word, layout.pitch);
      blocks += Long.bitCount(open[word] & beside & diagonal);
    }
    return blocks < map.count() / 4;
  }

  @Override
  public int steps(Cell from, Cell to, boolean keepPath) {
    meeting = layout.index(from.row(), from.column());
    forward.restart(meeting, keepPath);
    backward.restart(layout.index(to.row(), to.column()), keepPath);
    if (from.equals(to)) {
      return 0;
    }
    while (forward.front.size() > 0 && backward.front.size() > 0) {
      SearchEnd side = forward.front.size() <= backward.front.size() ? forward : backward;
      long[] unseenByOther = side == forward ? backward.unseen : forward.unseen;
      if (side.followCorridor(unseenByOther, keepPath) || side.advance(unseenByOther, keepPath)) {
        return forward.depth + backward.depth;
      }
    }
    return -1;
  }

  @Override
  public int[] retrace(Cell to, int length) {
    int[] path = new int[length + 1];
    path[forward.depth] = meeting;
    forward.retrace(path, forward.depth, -1);
    backward.retrace(path, forward.depth, 1);
    return path;
  }

  /** The search from one end. */
  private final class SearchEnd {
    final Wavefront front = new Wavefront(layout);
    final long[] unseen = open.clone();
    int depth;
    private int origin;

    /** Bit 1 of each cell's depth, which tells a neighbour one step nearer from one farther. */
    private long[] twos = NOT_KEPT;

    void restart(int cell, boolean keepPath) {
      // The last search cannot have got more rows from its origin than it took steps.
      long reach = (long) depth * layout.pitch;
      int first = (int) (Math.max(origin - reach, 0) >>> 6);
      int last = (int) Math.min((origin + reach) >>> 6, open.length - 1);
      System.arraycopy(open, first, unseen, first, last - first + 1);
      origin = cell;
      depth = 0;
      front.clear();
      front.add(cell);
      Bits.clear(unseen, cell);
      if (keepPath) {
        twos = twos.length == 0 ? layout.newPlane() : twos;
        Bits.clear(twos, cell);
      }
    }

    /** Takes one step, and returns whether that met the other side. */
    boolean advance(long[] unseenByOther, boolean keepPath) {
      front.advance(unseen);
      depth++;
      boolean met = false;
      for (int i = 0; i < front.size(); i++) {
        int cell = front.get(i);
        if (keepPath) {
          noteDepth(cell, depth);
        }
        if (!Bits.get(unseenByOther, cell)) {
          meeting = cell;
          met = true;
        }
      }
      return met;
    }

    /**
     * Walks on with no queue while there is only one way; returns whether that met the other side.
     */
    boolean followCorridor(long[] unseenByOther, boolean keepPath) {
      if (front.size() > 1) {
        return false;
      }
      int cell = front.get(0);
      for (int exits = front.exits(unseen, cell); Integer.bitCount(exits) == 1; ) {
        int heading = exits;
        int step = steps[Integer.numberOfTrailingZeros(heading)];
        int run = Math.abs(step) == 1 ? takeRun(cell, step, unseenByOther, keepPath) : 0;
        if (run > 0) {
          cell += run * step;
          exits = front.exits(unseen, cell);
          continue;
        }
        // While the way is straight, the next cell is known before this one has been looked at.
        while (exits == heading) {
          cell += step;
          depth++;
          exits = front.exits(unseen, cell);
          Bits.clear(unseen, cell);
          if (keepPath) {
            noteDepth(cell, depth);
          }
          if (!Bits.get(unseenByOther, cell)) {
            meeting = cell;
            return true;
          }
        }
      }
      front.clear();
      front.add(cell);
      return false;
    }

    /**
     * Takes at once the steps along a row that one word shows, and returns how many. It takes none
     * if the other side has seen any of those cells.
     */
    private int takeRun(int cell, int step, long[] unseenByOther, boolean keepPath) {
      int run = front.clearRun(unseen, cell);
      int first = step > 0 ? cell + 1 : cell - run;
      long cells = -1L >>> (Long.SIZE - run);
      if ((cells & ~Bits.read(unseenByOther, first)) != 0) {
        return 0;
      }
      Bits.flip(unseen, first, cells);
      for (int i = 1; keepPath && i <= run; i++) {
        noteDepth(cell + i * step, depth + i);
      }
      depth += run;
      return run;
    }

    private void noteDepth(int cell, int cellDepth) {
      if ((cellDepth & 2) == 0) {
        Bits.clear(twos, cell);
      } else {
        Bits.set(twos, cell);
      }
    }

    /** Fills the path from the meeting, at {@code position}, back to this side's origin. */
    void retrace(int[] path, int position, int direction) {
      int cell = meeting;
      for (int nearer = depth - 1; nearer >= 0; nearer--) {
        int way = 0;
        while (!isAtDepth(cell + steps[way], nearer)) {
          way++;
        }
        cell += steps[way];
        position += direction;
        path[position] = cell;
      }
    }

    private boolean isAtDepth(int neighbour, int wanted) {
      return Bits.get(open, neighbour)
          && !Bits.get(unseen, neighbour)
          && Bits.bit(twos, neighbour) == (wanted >> 1 & 1);
    }
  }
}
