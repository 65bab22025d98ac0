package tamsaek.core.grid;

import java.util.List;
import java.util.OptionalInt;
import tamsaek.core.ComputedList;

/**
 * The four-connected groups of a grid's set cells, labelled from 0 in the reading order of their
 * first cells.
 *
 * <pre>{@code
 * Regions islands = Regions.of(BitGrid.of(List.of("##.", "..#"), '#'));
 * islands.count();               // 2, since a corner does not join
 * islands.label(new Cell(1, 2)); // 1
 * islands.cells().get(0);        // (0, 0), (0, 1)
 * }</pre>
 *
 * <p>With r runs of set cells within rows, labelling takes O(cells / 64 + r log r) time at worst,
 * close to linear in practice, and O(cells / 64 + r) space. Immutable.
 */
public final class Regions {
  private final BitGrid grid;
  private final Runs runs;

  private Regions(BitGrid grid) {
    this.grid = grid;
    this.runs = new Runs(grid.layout, grid.words, grid.words);
  }

  /** Labels the regions of a grid. */
  public static Regions of(BitGrid grid) {
    return new Regions(grid);
  }

  /** Returns the number of regions. */
  public int count() {
    return runs.count();
  }

  /**
   * Returns the label of a cell's region in constant time; empty if the cell is clear.
   *
   * @throws IllegalCellException if the cell lies outside the grid
   */
  public OptionalInt label(Cell cell) {
    return grid.get(cell)
        ? OptionalInt.of(runs.label(grid.layout.index(cell.row(), cell.column())))
        : OptionalInt.empty();
  }

  /**
   * Lists the regions by label, each with its cells in reading order. Each call takes O(cells) time
   * and four bytes a set cell, so keep the result.
   */
  public List<List<Cell>> cells() {
    long[] words = grid.words;
    // A counting sort by label. Filling moves each start up to the start of the next region.
    int[] bounds = new int[count() + 2];
    for (int cell = Bits.next(words, 0); cell >= 0; cell = Bits.next(words, cell + 1)) {
      bounds[runs.label(cell) + 2]++;
    }
    for (int i = 2; i < bounds.length; i++) {
      bounds[i] += bounds[i - 1];
    }
    int[] sorted = new int[bounds[count() + 1]];
    for (int cell = Bits.next(words, 0); cell >= 0; cell = Bits.next(words, cell + 1)) {
      sorted[bounds[runs.label(cell) + 1]++] = cell;
    }
    BitLayout layout = grid.layout;
    List<Cell> cells = layout.cells(sorted);
    return ComputedList.of(count(), label -> cells.subList(bounds[label], bounds[label + 1]));
  }
}
