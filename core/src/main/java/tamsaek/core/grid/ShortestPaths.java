package tamsaek.core.grid;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Shortest four-way paths over the set cells of one map.
 *
 * <pre>{@code
 * ShortestPaths paths = ShortestPaths.in(BitGrid.of(List.of("..#", "#.."), '.'));
 * paths.steps(new Cell(0, 0), new Cell(1, 2)); // 3
 * paths.path(new Cell(0, 0), new Cell(1, 2));  // (0, 0), (0, 1), (1, 1), (1, 2)
 * }</pre>
 *
 * <p>Preparing a map takes O(cells) time. A query takes O(cells) at worst, and far less where the
 * way is fairly direct. The map takes a bit a cell; each query that runs at the same time takes up
 * to three more (four for a path) and its frontier. Safe to query from several threads.
 */
public final class ShortestPaths {
  /** Queries times cells: this much takes milliseconds, which repays waking other threads. */
  private static final long WORTH_SHARING = 1 << 24;

  private final BitGrid map;

  /** Null where the map is so narrow that tiles would not pay. */
  private final @Nullable Tiles tiles;

  /** Searches between queries, kept so that a short query need not pay for a large map. */
  private final Queue<PathSearch> idle = new ConcurrentLinkedQueue<>();

  private ShortestPaths(BitGrid map) {
    this.map = map;
    this.tiles = CorridorSearch.suits(map) ? null : new Tiles(map);
  }

  /** Prepares a map whose set cells are open and whose clear cells are walls. */
  public static ShortestPaths in(BitGrid map) {
    return new ShortestPaths(map);
  }

  /**
   * Returns the fewest steps, which is one less than the cells on the path; empty if there is no
   * way or either end is a wall.
   *
   * @throws IllegalCellException if either end lies outside the map
   */
  public OptionalInt steps(Cell from, Cell to) {
    if (!areOpen(from, to)) {
      return OptionalInt.empty();
    }
    PathSearch search = borrow();
    int steps = search.steps(from, to, /* keepPath= */ false);
    idle.add(search);
    return steps < 0 ? OptionalInt.empty() : OptionalInt.of(steps);
  }

  /**
   * Returns the {@link #steps(Cell, Cell) steps} from each cell of one list to the cell at the same
   * place in the other. Where there is enough to do, the queries are shared among the threads of
   * the common fork-join pool.
   *
   * @throws IllegalCellException if an end lies outside the map
   */
  public List<OptionalInt> steps(List<Cell> from, List<Cell> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException("from=" + from.size() + " to=" + to.size());
    }
    List<Cell> starts = List.copyOf(from);
    List<Cell> goals = List.copyOf(to);
    OptionalInt[] answers = new OptionalInt[starts.size()];
    boolean shared = (long) answers.length * map.rows() * map.columns() >= WORTH_SHARING;
    // Queries differ widely in cost, so each thread takes the next one, not a fixed share.
    AtomicInteger next = new AtomicInteger();
    IntStream.range(0, shared ? Runtime.getRuntime().availableProcessors() : 1)
        .parallel()
        .forEach(
            thread -> {
              for (int i = next.getAndIncrement(); i < answers.length; i = next.getAndIncrement()) {
                answers[i] = steps(starts.get(i), goals.get(i));
              }
            });
    return List.of(answers);
  }

  /**
   * Returns a shortest path with both its ends, always the same one, at four bytes a cell; empty if
   * there is no way or either end is a wall.
   *
   * @throws IllegalCellException if either end lies outside the map
   */
  public Optional<List<Cell>> path(Cell from, Cell to) {
    if (!areOpen(from, to)) {
      return Optional.empty();
    }
    PathSearch search = borrow();
    int steps = search.steps(from, to, /* keepPath= */ true);
    Optional<List<Cell>> path =
        steps < 0 ? Optional.empty() : Optional.of(map.layout.cells(search.retrace(to, steps)));
    idle.add(search);
    return path;
  }

  private boolean areOpen(Cell from, Cell to) {
    boolean fromIsOpen = map.get(from);
    boolean toIsOpen = map.get(to);
    return fromIsOpen && toIsOpen;
  }

  private PathSearch borrow() {
    PathSearch search = idle.poll();
    if (search != null) {
      return search;
    }
    return tiles == null ? new CorridorSearch(map) : new TileSearch(tiles);
  }
}
