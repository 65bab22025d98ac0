package tamsaek.catalog.itempickup;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.catalog.narration.NodeDrawing;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.core.outline.Outline;
import tamsaek.core.outline.Point;
import tamsaek.core.search.Search;
import tamsaek.model.picture.Figure;
import tamsaek.model.story.Recorder;
import tamsaek.model.text.Message;

/** The whole-number points on the border of some rectangles, with coordinates scaled by 1 or 2. */
final class Lattice {
  final int scale;
  final Point from;
  final Point to;
  final Outline outline;

  private final int[][] rectangles;
  private final int left;
  private final int bottom;

  /** The unit squares before scaling, x as the row, with a bare square all round. */
  private final BitGrid ground;

  private final Map<Point, Integer> border = new LinkedHashMap<>();

  Lattice(OutlineWalk walk, int scale) {
    this.scale = scale;
    from = new Point(scale * walk.from().x(), scale * walk.from().y());
    to = new Point(scale * walk.to().x(), scale * walk.to().y());
    List<int[]> plain = walk.rectangles();
    rectangles =
        plain.stream()
            .map(r -> Arrays.stream(r).map(c -> scale * c).toArray())
            .toArray(int[][]::new);
    outline = Outline.of(rectangles);
    left = plain.stream().mapToInt(r -> r[0]).min().orElseThrow() - 1;
    bottom = plain.stream().mapToInt(r -> r[1]).min().orElseThrow() - 1;
    ground =
        BitGrid.of(
            plain.stream().mapToInt(r -> r[2]).max().orElseThrow() - left + 1,
            plain.stream().mapToInt(r -> r[3]).max().orElseThrow() - bottom + 1,
            (x, y) -> covers(plain, left + x, bottom + y));
    for (int x = scale * (left + 1); x < scale * (left + ground.rows()); x++) {
      for (int y = scale * (bottom + 1); y < scale * (bottom + ground.columns()); y++) {
        int squares =
            groundAt(x, y) + groundAt(x - 1, y) + groundAt(x, y - 1) + groundAt(x - 1, y - 1);
        if (squares > 0 && squares < 4) {
          border.put(new Point(x, y), border.size());
        }
      }
    }
  }

  /** Returns the points of the outer outline, and of the rims of holes. */
  Set<Point> border() {
    return border.keySet();
  }

  /** Returns the border points one unit away, whether or not a border leads to them. */
  List<Point> beside(Point p) {
    return Stream.of(
            new Point(p.x() - 1, p.y()),
            new Point(p.x() + 1, p.y()),
            new Point(p.x(), p.y() - 1),
            new Point(p.x(), p.y() + 1))
        .filter(border::containsKey)
        .toList();
  }

  /** Returns every point of the outer outline, anticlockwise. */
  List<Point> ring() {
    return new Terrain(rectangles).outline();
  }

  /** Returns the bare squares that cannot be reached from outside. */
  List<Figure.Box> holes() {
    BitGrid bare = ground.inverted();
    Set<Cell> outside = Search.from(new Cell(0, 0), GridFigures.moves(bare)).breadthFirst().nodes();
    List<Figure.Box> holes = new ArrayList<>();
    for (Cell square : GridFigures.setCells(bare)) {
      if (!outside.contains(square)) {
        long x = (long) scale * (left + square.row());
        long y = (long) scale * (bottom + square.column());
        holes.add(new Figure.Box(x, y, x + scale, y + scale));
      }
    }
    return holes;
  }

  NodeDrawing<Point> draw(Recorder run) {
    Figure.Plane plane =
        new Figure.Plane(
            scale == 1
                ? Message.of("S character, E item", "S 캐릭터, E 아이템")
                : Message.of("× 2; S character, E item", "좌표 × 2, S 캐릭터, E 아이템"),
            Stream.of(rectangles).map(r -> new Figure.Box(r[0], r[1], r[2], r[3])).toList(),
            holes(),
            border().stream().map(p -> new Figure.Point(p.x(), p.y())).toList(),
            List.of(new Figure.Pin(item(from), "S"), new Figure.Pin(item(to), "E")));
    return new NodeDrawing<>(run.draw(plane), this::item, p -> "(" + p.x() + ", " + p.y() + ")");
  }

  private int item(Point point) {
    return Objects.requireNonNull(border.get(point));
  }

  private int groundAt(int x, int y) {
    return ground.get(Math.floorDiv(x, scale) - left, Math.floorDiv(y, scale) - bottom) ? 1 : 0;
  }

  private static boolean covers(List<int[]> rectangles, int x, int y) {
    return rectangles.stream().anyMatch(r -> r[0] <= x && x < r[2] && r[1] <= y && y < r[3]);
  }
}
