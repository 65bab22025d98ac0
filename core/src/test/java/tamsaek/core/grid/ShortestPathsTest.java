package tamsaek.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import org.junit.jupiter.api.Test;

class ShortestPathsTest {
  @Test
  void manyQueriesAreAnsweredInOrderWhetherOrNotThreadsShareThem() {
    Random random = new Random(3);
    for (int side : new int[] {10, 400}) {
      ShortestPaths paths =
          ShortestPaths.in(BitGrid.of(side, side, (r, c) -> random.nextInt(4) > 0));
      List<Cell> cells =
          random.ints(400, 0, side * side).mapToObj(i -> new Cell(i / side, i % side)).toList();
      List<OptionalInt> steps = paths.steps(cells.subList(0, 200), cells.subList(200, 400));
      for (int i = 0; i < 200; i++) {
        assertEquals(paths.steps(cells.get(i), cells.get(200 + i)), steps.get(i));
      }
      assertThrows(IllegalArgumentException.class, () -> paths.steps(cells, List.of()));
      List<Cell> outside = Collections.nCopies(cells.size(), new Cell(side, 0));
      assertThrows(IllegalCellException.class, () -> paths.steps(cells, outside));
    }
  }

  @Test
  void theDocumentedExample() {
    ShortestPaths paths = ShortestPaths.in(BitGrid.of(List.of("..#", "#.."), '.'));
    assertThat(paths.steps(new Cell(0, 0), new Cell(1, 2))).hasValue(3);
    assertThat(paths.path(new Cell(0, 0), new Cell(1, 2)))
        .contains(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, 2)));
  }

  @Test
  void everyPairOnEverySmallMapAcrossTheCornerOfFourTiles() {
    for (int bits = 0; bits < 1 << 12; bits++) {
      int[][] small = Grids.numbered(3, 4, bits);
      int[][] map = Grids.where(10, 10, (r, c) -> Naive.isSet(small, new Cell(r - 7, c - 6)));
      Engines paths = new Engines(map);
      List<Cell> open = Naive.setCells(map);
      for (Cell from : open) {
        Map<Cell, Integer> distances = Naive.distances(map, from, Long.MAX_VALUE);
        open.forEach(to -> check(map, paths, from, to, distances));
      }
    }
  }

  @Test
  void manyQueriesOnMapsOfEveryKind() {
    Random random = new Random(2);
    for (int trial = 0; trial < 400; trial++) {
      checkRandomQueries(Grids.any(random), random);
    }
  }

  @Test
  void corridorsAlongRowsWithShortCutsAndBreaks() {
    Random random = new Random(4);
    for (int trial = 0; trial < 200; trial++) {
      int[][] map = Grids.winding(1 + random.nextInt(7), 1 + random.nextInt(200));
      for (int i = random.nextInt(5); i > 0; i--) {
        Cell cell = anyCell(map, random);
        map[cell.row()][cell.column()] ^= 1;
      }
      checkRandomQueries(map, random);
    }
  }

  @Test
  void longCorridorsInBothDirections() {
    int[][] winding = Grids.winding(501, 501);
    for (int[][] map :
        List.of(winding, Grids.winding(1, 100_000), Grids.where(100_000, 1, (r, c) -> true))) {
      ShortestPaths paths = ShortestPaths.in(BitGrid.of(map, 1));
      Cell start = new Cell(0, 0);
      Cell end = new Cell(map.length - 1, map[0].length - 1);
      int steps = Naive.setCells(map).size() - 1;
      Naive.assertIsWalk(map, paths.path(start, end).orElseThrow(), start, end, steps);
      Naive.assertIsWalk(map, paths.path(end, start).orElseThrow(), end, start, steps);
    }
  }

  @Test
  void threadsShareAMapAndGetTheSamePaths() {
    int[][] map = Grids.noise(60, 60, 0.7, new Random(3));
    map[30][30] = 1;
    Cell from = new Cell(30, 30);
    ShortestPaths paths = ShortestPaths.in(BitGrid.of(map, 1));
    List<Cell> open = Naive.setCells(map);
    assertEquals(
        open.stream().map(to -> paths.path(from, to)).toList(),
        open.parallelStream().map(to -> paths.path(from, to)).toList());
  }

  @Test
  void anEndOutsideIsRefusedEvenIfTheOtherIsAWall() {
    ShortestPaths paths = ShortestPaths.in(BitGrid.of(List.of("#."), '.'));
    assertThrows(IllegalCellException.class, () -> paths.steps(new Cell(0, 0), new Cell(0, 2)));
    assertThrows(IllegalCellException.class, () -> paths.path(new Cell(1, 0), new Cell(0, 1)));
  }

  private static void checkRandomQueries(int[][] map, Random random) {
    Engines paths = new Engines(map);
    for (int source = 0; source < 3; source++) {
      Cell from = anyCell(map, random);
      Map<Cell, Integer> distances = Naive.distances(map, from, Long.MAX_VALUE);
      for (int target = 0; target < 8; target++) {
        check(map, paths, from, anyCell(map, random), distances);
      }
    }
  }

  private static Cell anyCell(int[][] map, Random random) {
    return new Cell(random.nextInt(map.length), random.nextInt(map[0].length));
  }

  /** The public entry, and both searches whichever of them it would choose. */
  private static final class Engines {
    final BitGrid grid;
    final ShortestPaths chosen;
    final List<PathSearch> searches;

    Engines(int[][] map) {
      grid = BitGrid.of(map, 1);
      chosen = ShortestPaths.in(grid);
      searches = List.of(new TileSearch(new Tiles(grid)), new CorridorSearch(grid));
    }
  }

  private static void check(
      int[][] map, Engines engines, Cell from, Cell to, Map<Cell, Integer> distances) {
    int steps = distances.getOrDefault(to, -1);
    if (steps < 0) {
      assertEquals(OptionalInt.empty(), engines.chosen.steps(from, to));
      assertEquals(Optional.empty(), engines.chosen.path(from, to));
    } else {
      assertEquals(OptionalInt.of(steps), engines.chosen.steps(from, to));
      Naive.assertIsWalk(map, engines.chosen.path(from, to).orElseThrow(), from, to, steps);
    }
    if (!Naive.isSet(map, from) || !Naive.isSet(map, to)) {
      return;
    }
    for (PathSearch search : engines.searches) {
      assertEquals(steps, search.steps(from, to, /* keepPath= */ false));
      assertEquals(steps, search.steps(from, to, /* keepPath= */ true));
      if (steps >= 0) {
        List<Cell> path = engines.grid.layout.cells(search.retrace(to, steps));
        Naive.assertIsWalk(map, path, from, to, steps);
      }
    }
  }
}
