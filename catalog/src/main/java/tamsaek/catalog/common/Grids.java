package tamsaek.catalog.common;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import tamsaek.core.ComputedList;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.IllFormed;
import tamsaek.model.value.Place;
import tamsaek.model.value.Sequence;

/** Takes grids from an input, refusing those that have no meaning, and gives cells back. */
public final class Grids {
  private Grids() {}

  /** Returns the 1s of an argument, which must be a rectangle of 0s and 1s. */
  public static BitGrid ones(Arguments input, int parameter) {
    Sequence[] rows = input.get(parameter).asList().toArray(Sequence[]::new);
    int width =
        commonWidth(
            rows.length, row -> rows[row].size(), Place.of(parameter), r -> Place.of(parameter, r));
    return BitGrid.of(
        rows.length,
        width,
        (row, column) -> {
          long cell = rows[row].longAt(column);
          if (cell != 0 && cell != 1) {
            throw new IllFormed(
                Place.of(parameter, row, column),
                Message.of("a cell must be 0 or 1, not {0}", "칸의 값은 0 또는 1이어야 합니다: {0}", cell));
          }
          return cell == 1;
        });
  }

  /** Returns the length that all rows share, refusing an empty, ragged or oversized grid. */
  public static int commonWidth(
      int rows, IntUnaryOperator length, Place grid, IntFunction<Place> placeOfRow) {
    // Where the first row is the odd one out, it is the one to blame.
    int model = rows > 2 && length.applyAsInt(1) == length.applyAsInt(2) ? 1 : 0;
    int width = rows == 0 ? 0 : length.applyAsInt(model);
    for (int row = 0; row < rows; row++) {
      if (length.applyAsInt(row) != width) {
        throw new IllFormed(
            placeOfRow.apply(row),
            Message.of(
                "the grid is ragged: this row has length {0}, but row {1} has length {2}",
                "행의 길이가 서로 다릅니다. 이 행은 {0}칸인데 {1}번째 행은 {2}칸입니다",
                length.applyAsInt(row),
                model + 1,
                width));
      }
    }
    if (width == 0) {
      throw new IllFormed(grid, Message.of("the grid has no cells", "격자에 칸이 하나도 없습니다"));
    }
    return width;
  }

  /** Returns the cells as {@code [row, column]} pairs. */
  public static List<int[]> pairs(List<Cell> cells) {
    return ComputedList.map(cells, Grids::pair);
  }

  public static int[] pair(Cell cell) {
    return new int[] {cell.row(), cell.column()};
  }

  public static String name(Cell cell) {
    return "(" + cell.row() + ", " + cell.column() + ")";
  }
}
