package tamsaek.catalog.puzzlefill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tamsaek.core.grid.Cell;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** A board or a table being laid out, on which no two shapes share an edge. */
final class Tray {
  private final int side;

  private final boolean[][] taken;

  /** The cells in or beside a shape, shifted by one and with room for a shape to hang over. */
  private final boolean[][] blocked;

  Tray(int side) {
    this.side = side;
    taken = new boolean[side][side];
    blocked = new boolean[side + Polyomino.LARGEST + 1][side + Polyomino.LARGEST + 1];
  }

  /** Returns a tray with each shape where it lies. Those that do not fit are left out. */
  static Tray of(int side, List<Polyomino> shapes) {
    Tray tray = new Tray(side);
    shapes.forEach(shape -> tray.put(shape, 0, 0));
    return tray;
  }

  /** Repairs a grid: parts the shapes that are too large, and gives a bare grid a single cell. */
  static Value cutUp(Value grid, int mark) {
    int[][] cells = grid.asIntRows();
    Tray tray = new Tray(cells.length);
    Predicate<Cell> isFree =
        at ->
            Math.min(at.row(), at.column()) >= 0
                && Math.max(at.row(), at.column()) < cells.length
                && cells[at.row()][at.column()] == mark
                && !tray.blocked[at.row() + 1][at.column() + 1];
    List<Cell> marked =
        Polyomino.allIn(grid, mark).stream().flatMap(it -> it.cells().stream()).toList();
    for (Cell first : marked) {
      List<Cell> kept = new ArrayList<>(Stream.of(first).filter(isFree).toList());
      for (int i = 0; i < kept.size(); i++) {
        Polyomino.neighbours(kept.get(i))
            .filter(isFree)
            .filter(it -> !kept.contains(it))
            .limit(Polyomino.LARGEST - (long) kept.size())
            .forEach(kept::add);
      }
      tray.put(new Polyomino(kept), 0, 0);
    }
    tray.taken[0][0] |= marked.isEmpty();
    return tray.grid(mark);
  }

  static Arguments input(Tray holes, Tray pieces) {
    return Arguments.of(holes.grid(0), pieces.grid(1));
  }

  /** Puts a shape down, moved by so much, if it fits there. */
  boolean put(Polyomino shape, int down, int right) {
    for (Cell cell : shape.cells()) {
      int row = cell.row() + down;
      int column = cell.column() + right;
      if (row >= side || column >= side || blocked[row + 1][column + 1]) {
        return false;
      }
    }
    for (Cell cell : shape.cells()) {
      int row = cell.row() + down;
      int column = cell.column() + right;
      taken[row][column] = true;
      Arrays.fill(blocked[row + 1], column, column + 3, true);
      blocked[row][column + 1] = true;
      blocked[row + 2][column + 1] = true;
    }
    return true;
  }

  /** Moves a shape from the corner to the first free place from {@code start}, going round. */
  boolean putFrom(Polyomino shape, int start) {
    Cell first = shape.first();
    int row = start / side;
    int column = start % side;
    for (int left = side * side; left > 0; left--) {
      if (!blocked[row + first.row() + 1][column + first.column() + 1] && put(shape, row, column)) {
        return true;
      }
      if (++column == side) {
        column = 0;
        row = (row + 1) % side;
      }
    }
    return false;
  }

  private Value grid(int mark) {
    int[][] grid = new int[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        grid[row][column] = taken[row][column] ? mark : 1 - mark;
      }
    }
    return Value.of(grid);
  }
}
