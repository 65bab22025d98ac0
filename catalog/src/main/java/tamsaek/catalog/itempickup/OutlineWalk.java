package tamsaek.catalog.itempickup;

import java.util.List;
import java.util.stream.Stream;
import tamsaek.core.ComputedList;
import tamsaek.core.outline.Outline;
import tamsaek.core.outline.Point;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Mark;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** The shortest walk along an outline. */
record OutlineWalk(List<int[]> rectangles, Outline outline, Point from, Point to)
    implements Solved {
  record Witness(List<int[]> outline, List<int[]> walk) {}

  @Override
  public Value answer() {
    return Value.of(outline.distance(from, to));
  }

  @Override
  public Record witness() {
    return new Witness(pairs(outline.corners()), pairs(outline.walk(from, to)));
  }

  @Override
  public List<Still> stills() {
    List<Point> walk = outline.walk(from, to);
    return List.of(
        draw(walk),
        Still.note(
            Message.of(
                "S character   E item   * walk   -|+ outline   . inner edge",
                "S 캐릭터   E 아이템   * 이동 경로   -|+ 테두리   . 안쪽 변")),
        Still.listing(
            Message.of("Where the walk turns (x, y)", "경로가 꺾이는 점 (x, y)"),
            List.of(
                new Figure.Line(ComputedList.map(walk, at -> "(" + at.x() + ", " + at.y() + ")"))),
            " -> "));
  }

  private static List<int[]> pairs(List<Point> points) {
    return ComputedList.map(points, point -> new int[] {point.x(), point.y()});
  }

  /** The points are the outline's corners, linked in a ring, and then the walk's. */
  private Still draw(List<Point> walk) {
    int corners = outline.corners().size();
    List<Point> points = Stream.concat(outline.corners().stream(), walk.stream()).toList();
    Figure.Plane plane =
        new Figure.Plane(
            Message.of(
                "A walk of {0} on an outline of {1}",
                "둘레 {1} 가운데 이동 거리 {0}", answer(), outline.perimeter()),
            ComputedList.map(rectangles, r -> new Figure.Box(r[0], r[1], r[2], r[3])),
            List.of(),
            ComputedList.map(points, point -> new Figure.Point(point.x(), point.y())),
            List.of(new Figure.Pin(points.size() - 1, "E"), new Figure.Pin(corners, "S")));
    return new Still(
        plane,
        item -> {
          if (item < corners) {
            return Mark.VISITED.linkedTo((item + 1) % corners);
          }
          return item < points.size() ? Mark.PATH.linkedTo(Math.max(corners, item - 1)) : Mark.NONE;
        });
  }
}
