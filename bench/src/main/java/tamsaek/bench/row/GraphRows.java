package tamsaek.bench.row;

import static tamsaek.bench.row.Contender.FLAT;
import static tamsaek.bench.row.Contender.PEER;
import static tamsaek.bench.row.Contender.TAMSAEK;
import static tamsaek.bench.row.Contender.TEXTBOOK;
import static tamsaek.bench.row.Rows.LARGE_GRID;
import static tamsaek.bench.row.Rows.TINY_GRID;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import tamsaek.bench.flat.FlatGraphs;
import tamsaek.bench.peer.JGraphT;
import tamsaek.bench.textbook.TextbookGraphs;
import tamsaek.bench.workload.Edges;
import tamsaek.bench.workload.Grids;
import tamsaek.core.graph.Components;
import tamsaek.core.graph.EulerTrail;

/** Networks and trips. All the contenders of a row start from the same edges or matrix. */
final class GraphRows {
  private static final int EDGES = 1_000_000;
  private static final int FEW_EDGES = 600;

  private GraphRows() {}

  static List<Row> networks() {
    Match<Edges, Integer> unions =
        edgeList().timing(FLAT, g -> FlatGraphs.unions(g.vertices, g.from, g.to));
    Match<Edges, Integer> match =
        edgeList()
            .timing(TEXTBOOK, g -> TextbookGraphs.components(g.vertices, g.from, g.to))
            .timing(FLAT, g -> FlatGraphs.components(g.vertices, g.from, g.to))
            .timing(PEER, g -> JGraphT.components(g.vertices, g.from, g.to));
    return List.of(
        Row.of("network", "10⁶ random edges, 10⁶ computers", EDGES, FEW_EDGES, match)
            .withPeer("JGraphT")
            .aiming(2.5, FLAT)
            .aiming(20, PEER)
            .growingAsSorting("O(n + m log n)"),
        Row.of("network-unions", "the same, against union-find", EDGES, FEW_EDGES, unions),
        matrix("network-matrix", "4,096 random edges in a matrix", side -> side)
            .growingLinearly("O(cells)"),
        matrix("network-matrix-dense", "a matrix half full of edges", side -> side * side / 3));
  }

  private static Row matrix(String id, String workload, IntUnaryOperator edges) {
    Match<int[][], Integer> match =
        new Match<int[][], Integer>(
                (cells, random) -> {
                  int side = Grids.side(cells);
                  return Edges.random(side, edges.applyAsInt(side), random).matrix();
                })
            .timing(TAMSAEK, links -> Components.ofMatrix(links).count())
            .timing(FLAT, FlatGraphs::components);
    return Row.of(id, workload, LARGE_GRID, TINY_GRID, match);
  }

  private static Match<Edges, Integer> edgeList() {
    return new Match<Edges, Integer>((count, random) -> Edges.random(count, count, random))
        .timing(TAMSAEK, g -> Components.ofEdges(g.vertices, g.from, g.to).count());
  }

  static List<Row> trips() {
    return List.of(
        Row.of("travel-route", "10⁶ tickets, 10⁴ numbered airports", EDGES, FEW_EDGES, numbered())
            .withPeer("JGraphT")
            .aiming(15, PEER)
            .growingLinearly("O(n + m)"),
        Row.of(
                "travel-route-codes",
                "10⁶ tickets, 10⁴ three-letter codes",
                EDGES,
                FEW_EDGES,
                named(100, GraphRows::code))
            .growingLinearly("O(n + m)"),
        Row.of(
            "travel-route-short",
            "10⁶ tickets, 300,000 short names",
            EDGES,
            FEW_EDGES,
            named(3, airport -> "A" + airport)),
        Row.of(
                "travel-route-long",
                "10⁶ tickets, 300,000 long names",
                EDGES,
                FEW_EDGES,
                named(3, airport -> "Airport " + airport))
            .growingAsSorting("O(m + n log n)"));
  }

  private static Match<Edges, int[]> numbered() {
    return new Match<Edges, int[]>((count, random) -> Edges.roundTrip(count / 100, count, random))
        .timing(TAMSAEK, g -> EulerTrail.stopsOf(g.vertices, g.from, g.to, 0))
        .timing(
            TEXTBOOK,
            g ->
                TextbookGraphs.trip(g.from.length, i -> g.from[i], i -> g.to[i], 0).stream()
                    .mapToInt(Integer::intValue)
                    .toArray())
        .timing(FLAT, g -> FlatGraphs.trip(g.vertices, g.from, g.to, 0))
        .timing(PEER, g -> JGraphT.roundTrip(g.vertices, g.from, g.to))
        .comparing(GraphRows::legsInAnyOrder);
  }

  private static Match<String[][], String[]> named(int ticketsAnAirport, IntFunction<String> name) {
    String start = name.apply(0);
    return new Match<String[][], String[]>(
            (count, random) -> Edges.roundTrip(count / ticketsAnAirport, count, random).named(name))
        .timing(TAMSAEK, tickets -> EulerTrail.of(tickets, start).stops())
        .timing(
            TEXTBOOK,
            tickets ->
                TextbookGraphs.trip(tickets.length, i -> tickets[i][0], i -> tickets[i][1], start)
                    .toArray(new String[0]))
        .timing(FLAT, tickets -> FlatGraphs.trip(tickets, start));
  }

  private static String code(int airport) {
    return String.valueOf(
        new char[] {
          (char) ('A' + airport % 26),
          (char) ('A' + airport / 26 % 26),
          (char) ('A' + airport / 676)
        });
  }

  /**
   * Equal for any two trips over the same tickets, since the peer finds some trip, not the first.
   */
  private static long legsInAnyOrder(int[] stops) {
    return IntStream.range(1, stops.length)
        .mapToLong(i -> new SplittableRandom(((long) stops[i - 1] << 32) | stops[i]).nextLong())
        .sum();
  }
}
