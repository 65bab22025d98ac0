package tamsaek.bench.row;

import static tamsaek.bench.row.Contender.BATCH;
import static tamsaek.bench.row.Contender.FLAT;
import static tamsaek.bench.row.Contender.PEER;
import static tamsaek.bench.row.Contender.TAMSAEK;
import static tamsaek.bench.row.Contender.TEXTBOOK;
import static tamsaek.bench.row.Rows.LARGE_GRID;
import static tamsaek.bench.row.Rows.TINY_GRID;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import tamsaek.bench.flat.FlatPaths;
import tamsaek.bench.peer.JGraphT;
import tamsaek.bench.textbook.TextbookGrids;
import tamsaek.bench.workload.Grids;
import tamsaek.bench.workload.Journeys;
import tamsaek.core.grid.Cell;
import tamsaek.core.grid.ShortestPaths;

/** Shortest paths, on a map that each contender has prepared in its own way. */
final class PathRows {
  private static final int CITY = 1 << 20;

  /** JGraphT takes so long that it gets a row of its own, with fewer queries. */
  private static final int PEER_QUERIES = 16;

  private static final int CITY_QUERIES = 200;
  private static final int LARGE_QUERIES = 10;

  private PathRows() {}

  static List<Row> all(Optional<Path> file) {
    String city = file.map(path -> String.valueOf(path.getFileName())).orElse("a generated city");
    Match<Journeys, int[]> peer =
        engine(city(file, PEER_QUERIES)).preparing(PEER, on -> each(on, JGraphT.paths(on.map)));
    Match<Journeys, int[]> batch =
        engine(city(file, CITY_QUERIES)).preparing(BATCH, PathRows::batch);
    Match<Journeys, int[]> corridor =
        baselines((cells, random) -> Journeys.across(Grids.corridor(Grids.side(cells))));
    Match<Journeys, int[]> zigzag =
        baselines((cells, random) -> Journeys.across(Grids.corridor(cells / 20 * 4 + 1, 5)));
    return List.of(
        Row.of(
                "game-map-city",
                city + ", 200 queries",
                CITY,
                TINY_GRID,
                baselines(city(file, CITY_QUERIES)))
            .perQuery(CITY_QUERIES)
            .aiming(6, FLAT),
        Row.of("game-map-peer", city + ", 16 queries", CITY, TINY_GRID, peer)
            .perQuery(PEER_QUERIES)
            .withPeer("JGraphT")
            .aiming(100, PEER),
        randomPairs("game-map-walls", "25% walls", Grids::scattered).aiming(15, FLAT),
        randomPairs("game-map-maze", "a perfect maze", Grids::maze).aiming(0.8, FLAT),
        Row.of(
                "game-map-corridor",
                "a winding corridor, end to end",
                LARGE_GRID,
                TINY_GRID,
                corridor)
            .growingLinearly("O(cells)"),
        Row.of("game-map-zigzag", "the same in 2²⁰ cells, five wide", CITY, TINY_GRID, zigzag),
        Row.of("game-map-batch", city + ", 200 queries", CITY, TINY_GRID, batch)
            .perQuery(CITY_QUERIES));
  }

  private static Match.Generator<Journeys> city(Optional<Path> file, int queries) {
    return (cells, random) ->
        file.isPresent()
            ? Journeys.movingAi(file.get(), queries)
            : Journeys.random(Grids.city(Grids.side(cells), random), queries, random);
  }

  private static Row randomPairs(
      String id, String map, BiFunction<Integer, SplittableRandom, byte[][]> maps) {
    Match<Journeys, int[]> match =
        baselines(
            (cells, random) ->
                Journeys.random(maps.apply(Grids.side(cells), random), LARGE_QUERIES, random));
    return Row.of(id, map + ", 10 random pairs", LARGE_GRID, TINY_GRID, match)
        .perQuery(LARGE_QUERIES)
        .growingLinearly("O(cells)");
  }

  private static Match<Journeys, int[]> baselines(Match.Generator<Journeys> journeys) {
    return engine(journeys)
        .preparing(TEXTBOOK, on -> each(on, (from, to) -> TextbookGrids.steps(on.map, from, to)))
        .preparing(FLAT, on -> each(on, new FlatPaths(on.map)::steps));
  }

  private static Match<Journeys, int[]> engine(Match.Generator<Journeys> journeys) {
    return new Match<Journeys, int[]>(journeys)
        .preparing(
            TAMSAEK,
            on -> {
              ShortestPaths paths = ShortestPaths.in(ShapeRows.bits(on.map));
              return each(on, (from, to) -> paths.steps(from, to).orElse(-1));
            });
  }

  private static Supplier<int[]> batch(Journeys on) {
    ShortestPaths paths = ShortestPaths.in(ShapeRows.bits(on.map));
    return () -> paths.steps(on.from, on.to).stream().mapToInt(steps -> steps.orElse(-1)).toArray();
  }

  private static Supplier<int[]> each(Journeys journeys, ToIntBiFunction<Cell, Cell> steps) {
    return () ->
        IntStream.range(0, journeys.from.size())
            .map(i -> steps.applyAsInt(journeys.from.get(i), journeys.to.get(i)))
            .toArray();
  }
}
