package tamsaek.model.cases.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Span;
import tamsaek.model.limits.Limit;

/** Makes a grid smaller in the ways that dropping whole rows or columns cannot. */
final class GridMoves {
  /** Moves that pair a line with another, or with a cell, wait for a grid of so few cells. */
  private static final int SMALL = 150;

  private static final int MOST_WINDOWS = 500;
  private static final Span NONE = new Span(0, 0);

  private final Board board;
  private final Limit limit;

  GridMoves(Board board) {
    this.board = board;
    limit = board.limit();
  }

  List<Move> all() {
    return Stream.<Function<long[][], Stream<long[][]>>>of(
            this::dropLines,
            this::openWalls,
            this::mergeLines,
            this::keepWindow,
            this::dropLineAndFlipCell)
        .<Move>map(move -> input -> move.apply(board.read(input)).map(it -> board.write(input, it)))
        .toList();
  }

  private boolean isSquare() {
    return limit.lengths().get(0).isExact()
        && limit.lengths().get(0).equals(limit.lengths().get(1));
  }

  /** Drops one row or one column or, from a square, any one of each. */
  private Stream<long[][]> dropLines(long[][] cells) {
    int rows = cells.length;
    int columns = Board.width(cells);
    if (isSquare()) {
      return IntStream.range(0, rows * columns <= 5 * SMALL ? rows * columns : 0)
          .mapToObj(i -> Board.without(cells, line(i / columns), line(i % columns)));
    }
    return IntStream.range(0, rows * columns <= SMALL ? rows + columns : 0)
        .mapToObj(
            i ->
                i < rows
                    ? Board.without(cells, line(i), NONE)
                    : Board.without(cells, NONE, line(i - rows)));
  }

  private static Span line(int index) {
    return new Span(index, index + 1);
  }

  private Stream<long[][]> openWalls(long[][] cells) {
    int columns = Board.width(cells);
    int[] walls =
        IntStream.range(0, cells.length * columns)
            .filter(i -> isWall(cells[i / columns][i % columns]))
            .toArray();
    return Span.within(walls.length)
        .map(
            span ->
                Board.paint(
                    cells.length,
                    columns,
                    (row, column) ->
                        span.contains(Arrays.binarySearch(walls, row * columns + column))
                            ? flipped(cells[row][column])
                            : cells[row][column]));
  }

  /** Folds two neighbouring lines into one, which keeps either the higher cells or the lower. */
  private Stream<long[][]> mergeLines(long[][] cells) {
    int rows = cells.length;
    int columns = Board.width(cells);
    Stream<LongBinaryOperator> ways = Stream.of(Math::max, this::lowerUnlessOnce);
    return ways.flatMap(
        keep ->
            IntStream.range(0, rows * columns > 5 * SMALL ? 0 : Math.max(0, rows + columns - 2))
                .mapToObj(
                    i -> {
                      if (isSquare()) {
                        int column = i < rows - 1 ? i : 2 * (rows - 1) - 1 - i;
                        return mergeColumns(mergeRows(cells, i % (rows - 1), keep), column, keep);
                      }
                      return i < rows - 1
                          ? mergeRows(cells, i, keep)
                          : mergeColumns(cells, i - (rows - 1), keep);
                    }));
  }

  private long lowerUnlessOnce(long a, long b) {
    return limit.occursOnce(Math.max(a, b)) ? Math.max(a, b) : Math.min(a, b);
  }

  private static long[][] mergeRows(long[][] cells, int first, LongBinaryOperator keep) {
    return Board.paint(
        cells.length - 1,
        Board.width(cells),
        (r, c) ->
            keep.applyAsLong(cells[r > first ? r + 1 : r][c], cells[r < first ? r : r + 1][c]));
  }

  private static long[][] mergeColumns(long[][] cells, int first, LongBinaryOperator keep) {
    return Board.paint(
        cells.length,
        Board.width(cells) - 1,
        (r, c) ->
            keep.applyAsLong(cells[r][c > first ? c + 1 : c], cells[r][c < first ? c : c + 1]));
  }

  /** Cuts rows and columns at once, for a fault that lies in one bend of the way. */
  private Stream<long[][]> keepWindow(long[][] cells) {
    List<int[]> windows = new ArrayList<>();
    for (int side = 3; side <= 7; side++) {
      int rows = Math.min(side, cells.length);
      int columns = Math.min(side, Board.width(cells));
      for (int top = 0; top + rows <= cells.length && windows.size() < MOST_WINDOWS; top++) {
        for (int left = 0; left + columns <= Board.width(cells); left++) {
          windows.add(new int[] {top, left, rows, columns});
        }
      }
    }
    return windows.stream().map(w -> Board.paint(w[2], w[3], (r, c) -> cells[w[0] + r][w[1] + c]));
  }

  /** Dropping a line often opens a gap in a wall, or closes a door. */
  private Stream<long[][]> dropLineAndFlipCell(long[][] cells) {
    return dropLines(cells)
        .limit(cells.length * Board.width(cells) <= (isSquare() ? SMALL / 3 : SMALL) ? SMALL : 0)
        .flatMap(
            less -> {
              int columns = Board.width(less);
              return IntStream.range(0, less.length * columns)
                  .mapToObj(
                      cell ->
                          Board.paint(
                              less.length,
                              columns,
                              (r, c) ->
                                  r * columns + c == cell ? flipped(less[r][c]) : less[r][c]));
            });
  }

  private boolean isWall(long cell) {
    return limit.wall().equals(OptionalLong.of(cell));
  }

  /** Turns a wall into floor, and anything else into a wall. */
  private long flipped(long cell) {
    long low = limit.column(0).range().low().offset();
    long wall = limit.wall().orElse(low + 1);
    return cell != wall ? wall : wall == low ? low + 1 : low;
  }
}
