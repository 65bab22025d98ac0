package tamsaek.core.grid;

import java.util.List;
import tamsaek.core.CapacityExceededException;
import tamsaek.core.ComputedList;

/**
 * Where each cell of a grid lies in one long string of bits.
 *
 * <p>Rows follow one another with a clear bit between them, and a clear margin of more than a row
 * lies at both ends. So the neighbours of bit {@code i} are {@code i ± 1} and {@code i ± pitch},
 * and no search needs to ask whether it has left the grid.
 */
final class BitLayout {
  final int rows;
  final int columns;

  /** The distance in bits from a cell to the one below it. */
  final int pitch;

  /** The words from this one up to {@link #endWord} hold all the cells. */
  final int firstWord;

  final int endWord;

  BitLayout(int rows, int columns) {
    if (rows < 0 || columns < 0) {
      throw new IllegalArgumentException("rows=" + rows + ", columns=" + columns);
    }
    if ((long) Math.max(rows, 1) * Math.max(columns, 1) > BitGrid.MAX_CELLS) {
      throw new CapacityExceededException(BitGrid.MAX_CELLS);
    }
    this.rows = rows;
    this.columns = columns;
    pitch = columns + 1;
    firstWord = pitch / Long.SIZE + 2;
    endWord = firstWord + (rows * pitch + Long.SIZE - 1) / Long.SIZE;
  }

  long[] newPlane() {
    return new long[endWord + firstWord];
  }

  /** Returns a bound on the index of any cell or of its neighbour. */
  int indexLimit() {
    return index(rows + 1, 0);
  }

  boolean contains(int row, int column) {
    return row >= 0 && row < rows && column >= 0 && column < columns;
  }

  int index(int row, int column) {
    return firstWord * Long.SIZE + row * pitch + column;
  }

  int checkedIndex(int row, int column) {
    if (!contains(row, column)) {
      throw new IllegalCellException(row, column);
    }
    return index(row, column);
  }

  int row(int index) {
    return (index - firstWord * Long.SIZE) / pitch;
  }

  int column(int index) {
    return (index - firstWord * Long.SIZE) % pitch;
  }

  Cell cell(int index) {
    return new Cell(row(index), column(index));
  }

  /** Returns a view of the cells at some indexes, which costs four bytes a cell. */
  List<Cell> cells(int[] indexes) {
    return ComputedList.of(indexes.length, i -> cell(indexes[i]));
  }

  /** Returns what a step adds to an index, clockwise: up, right, down, left. */
  int[] steps() {
    return new int[] {-pitch, 1, pitch, -1};
  }

  /** Returns up to eight cells of a row as the bits of a byte, stopping at the row's end. */
  long eightCells(long[] plane, int row, int column) {
    return Bits.read(plane, index(row, column)) & ((1L << Math.min(8, columns - column)) - 1);
  }

  void checkWidth(int row, int length) {
    if (length != columns) {
      throw new RaggedGridException(row, columns, length);
    }
  }
}
