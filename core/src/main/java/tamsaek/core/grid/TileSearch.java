package tamsaek.core.grid;

import static tamsaek.core.grid.Bits.LEFT_COLUMN;
import static tamsaek.core.grid.Bits.RIGHT_COLUMN;

import java.util.Arrays;

/**
 * A* with no priority queue, a tile of 64 cells at a time.
 *
 * <p>It exploits that every step leads either toward the goal or away from it, so a path is as long
 * as the Manhattan distance plus 2 for each step away: a <em>detour</em>. Round {@code k} floods
 * all that {@code k} detours reach. Order within a round does not matter, so a whole tile is
 * flooded with a few shifts, and the round that meets the goal gives its distance.
 */
final class TileSearch implements PathSearch {
  private static final long[] NOT_KEPT = {};

  private final Tiles tiles;
  private final long[] unseen;

  /** The cells reached in an odd round. That one bit is enough to retrace the path. */
  private long[] oddRound = NOT_KEPT;

  private Seeds thisRound;
  private Seeds nextRound;

  // The corners of the box of tiles that differ from the map.
  private int firstTile;
  private int lastTile = -1;
  private int firstColumn;
  private int lastColumn;

  TileSearch(Tiles tiles) {
    this.tiles = tiles;
    this.unseen = tiles.open.clone();
    thisRound = new Seeds(unseen.length);
    nextRound = new Seeds(unseen.length);
  }

  @Override
  public int steps(Cell from, Cell to, boolean keepPath) {
    tidy();
    if (keepPath && oddRound.length == 0) {
      oddRound = new long[unseen.length];
    }
    Goal goal = new Goal(tiles, to);
    firstTile = lastTile = tiles.tile(from.row(), from.column());
    firstColumn = lastColumn = from.column() >> 3;
    thisRound.push(firstTile, firstColumn, Tiles.bit(from.row(), from.column()));
    for (int detours = 0; thisRound.size > 0; detours++) {
      if (floodRound(goal, keepPath, -(detours & 1))) {
        return Math.abs(from.row() - to.row())
            + Math.abs(from.column() - to.column())
            + 2 * detours;
      }
      Seeds spent = thisRound;
      thisRound = nextRound;
      nextRound = spent;
    }
    return -1;
  }

  private boolean floodRound(Goal goal, boolean keepPath, long odd) {
    Seeds now = thisRound;
    Seeds later = nextRound;
    int width = tiles.width;
    while (now.size > 0) {
      long place = now.places[--now.size];
      int tile = (int) place;
      long seeds = now.take(tile);
      int column = (int) (place >>> 32);
      long free = unseen[tile];
      if ((seeds & free) == 0) {
        continue;
      }
      long reached = goal.floodToward(tile, column, seeds & free, free);
      free &= ~reached;
      unseen[tile] = free;
      touch(tile, column);
      if (keepPath) {
        oddRound[tile] = (oddRound[tile] & ~reached) | (odd & reached);
      }
      if (tile == goal.tile && (reached & goal.bit) != 0) {
        return true;
      }
      long sideways = (reached & ~RIGHT_COLUMN) << 1 | (reached & ~LEFT_COLUMN) >>> 1;
      later.push(tile, column, (sideways | reached << 8 | reached >>> 8) & free);
      if (column > 0) {
        long cells = (reached & LEFT_COLUMN) << 7 & unseen[tile - 1];
        (column > goal.column ? now : later).push(tile - 1, column - 1, cells);
      }
      if (column < width - 1) {
        long cells = (reached & RIGHT_COLUMN) >>> 7 & unseen[tile + 1];
        (column < goal.column ? now : later).push(tile + 1, column + 1, cells);
      }
      if (tile >= width) {
        long cells = reached << 56 & unseen[tile - width];
        (tile > goal.rowLast ? now : later).push(tile - width, column, cells);
      }
      if (tile + width < unseen.length) {
        long cells = reached >>> 56 & unseen[tile + width];
        (tile < goal.rowFirst ? now : later).push(tile + width, column, cells);
      }
    }
    return false;
  }

  @Override
  public int[] retrace(Cell to, int steps) {
    int[] path = new int[steps + 1];
    int row = to.row();
    int column = to.column();
    for (int step = steps; step > 0; step--) {
      path[step] = tiles.layout.index(row, column);
      boolean odd = isOdd(row, column);
      // A step toward the goal stays in its round; a detour comes from the round before.
      if (wasReached(row - 1, column, odd ^ (row > to.row()))) {
        row--;
      } else if (wasReached(row, column - 1, odd ^ (column > to.column()))) {
        column--;
      } else if (wasReached(row + 1, column, odd ^ (row < to.row()))) {
        row++;
      } else {
        column++;
      }
    }
    path[0] = tiles.layout.index(row, column);
    return path;
  }

  private boolean wasReached(int row, int column, boolean inOddRound) {
    if (!tiles.layout.contains(row, column)) {
      return false;
    }
    int tile = tiles.tile(row, column);
    return (tiles.open[tile] & ~unseen[tile] & Tiles.bit(row, column)) != 0
        && isOdd(row, column) == inOddRound;
  }

  private boolean isOdd(int row, int column) {
    return (oddRound[tiles.tile(row, column)] & Tiles.bit(row, column)) != 0;
  }

  private void touch(int tile, int column) {
    firstTile = Math.min(firstTile, tile);
    lastTile = Math.max(lastTile, tile);
    firstColumn = Math.min(firstColumn, column);
    lastColumn = Math.max(lastColumn, column);
  }

  private void tidy() {
    int corner = firstTile - firstTile % tiles.width + firstColumn;
    for (int tile = corner; tile <= lastTile; tile += tiles.width) {
      System.arraycopy(tiles.open, tile, unseen, tile, lastColumn - firstColumn + 1);
    }
    thisRound.clear();
    nextRound.clear();
  }

  /** Knows which way is toward the goal from each cell. */
  private static final class Goal {
    final int tile;
    final long bit;
    final int column;
    final int rowFirst;
    final int rowLast;

    // In tiles level with the goal, the cells on each side of it.
    private final long leftOf;
    private final long rightOf;
    private final long above;
    private final long below;

    Goal(Tiles tiles, Cell cell) {
      tile = tiles.tile(cell.row(), cell.column());
      bit = Tiles.bit(cell.row(), cell.column());
      column = cell.column() >> 3;
      rowFirst = tile - column;
      rowLast = rowFirst + tiles.width - 1;
      leftOf = (Tiles.bit(0, cell.column()) - 1) * LEFT_COLUMN;
      rightOf = ~(leftOf | LEFT_COLUMN << (cell.column() & 7));
      above = Tiles.bit(cell.row(), 0) - 1;
      below = ~above << 8;
    }

    /** Returns the free cells of a tile that the seeds reach by steps toward the goal alone. */
    long floodToward(int at, int atColumn, long seeds, long free) {
      long goRight = atColumn < column ? ~RIGHT_COLUMN : atColumn == column ? leftOf : 0;
      long goLeft = atColumn > column ? ~LEFT_COLUMN : atColumn == column ? rightOf : 0;
      long goDown = at < rowFirst ? -1L : at <= rowLast ? above : 0;
      long goUp = at > rowLast ? -1L : at >= rowFirst ? below : 0;
      long reached = seeds;
      long before;
      do {
        before = reached;
        reached |= ((reached & goRight) << 1 | (reached & goLeft) >>> 1) & free;
        reached |= ((reached & goDown) << 8 | (reached & goUp) >>> 8) & free;
      } while (reached != before);
      return reached;
    }
  }

  /** A stack of tiles to flood. Each is on it once, with all the cells from which to start. */
  private static final class Seeds {
    private final long[] byTile;
    long[] places = new long[16];
    int size;

    Seeds(int tiles) {
      byTile = new long[tiles];
    }

    void push(int tile, int column, long cells) {
      if (size == places.length) {
        places = Arrays.copyOf(places, 2 * size);
      }
      long before = byTile[tile];
      byTile[tile] = before | cells;
      places[size] = (long) column << 32 | tile;
      // Keeps the place only if these are its first cells, without a branch that would mispredict.
      size += (int) (((cells | -cells) & ~(before | -before)) >>> 63);
    }

    long take(int tile) {
      long cells = byTile[tile];
      byTile[tile] = 0;
      return cells;
    }

    void clear() {
      while (size > 0) {
        take((int) places[--size]);
      }
    }
  }
}
