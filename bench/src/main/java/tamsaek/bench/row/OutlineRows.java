package tamsaek.bench.row;

import static tamsaek.bench.row.Contender.FLAT;
import static tamsaek.bench.row.Contender.PEER;
import static tamsaek.bench.row.Contender.TAMSAEK;
import static tamsaek.bench.row.Contender.TEXTBOOK;

import java.util.List;
import tamsaek.bench.flat.FlatOutline;
import tamsaek.bench.peer.Jts;
import tamsaek.bench.textbook.TextbookGrids;
import tamsaek.bench.workload.Rectangles;
import tamsaek.core.outline.Outline;

/** From rectangles to the distance between two far corners of their outline. */
final class OutlineRows {
  private OutlineRows() {}

  static List<Row> all() {
    // Both baselines paint a grid, which for the chain would have 10^10 cells or more.
    Match<Rectangles, Long> chain =
        engine(Rectangles::chain).timing(PEER, r -> Jts.distance(r.all, r.from, r.to));
    // JTS builds every hole, and the lattice has 62,001.
    Match<Rectangles, Long> lattice =
        engine(Rectangles::lattice)
            .timing(TEXTBOOK, r -> TextbookGrids.outlineDistance(r.all, r.from, r.to))
            .timing(FLAT, r -> FlatOutline.distance(r.all, r.from, r.to));
    return List.of(
        Row.of("item-pickup-chain", "10⁵ chained rectangles", 100_000, 60, chain)
            .withPeer("JTS")
            .aiming(30, PEER)
            .growingAsSorting("O(n log n)"),
        Row.of("item-pickup-lattice", "a lattice of 500 long thin rectangles", 500, 12, lattice),
        // Growth is taken from 500 on: a lattice of 50 is too small to need the index.
        Row.of("item-pickup-lattice-large", "a lattice of 5,000", 5_000, 40, lattice)
            .growingAsSorting("O(n log n)"));
  }

  private static Match<Rectangles, Long> engine(Match.Generator<Rectangles> rectangles) {
    return new Match<Rectangles, Long>(rectangles)
        .timing(TAMSAEK, r -> Outline.of(r.all).distance(r.from, r.to));
  }
}
