package tamsaek.catalog.gamemap;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.shape.GridPattern;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/**
 * The maps whose proportions a grid's own patterns leave to chance. Their ends are opened later.
 */
final class GameMapFamilies {
  private static final int SIDE = 100;
  private static final int TINIEST = 10;

  private GameMapFamilies() {}

  static List<Family> all() {
    return List.of(
        Family.of(
            "longest-way",
            "a square with the longest way through",
            "최단 경로가 가장 긴 정사각형 맵",
            2,
            SIDE * SIDE,
            GameMapFamilies::longestWay),
        Family.of(
            "thin",
            "one to three rows or columns",
            "행이나 열이 1~3개뿐인 맵",
            2,
            3 * SIDE,
            GameMapFamilies::thin));
  }

  /** Every map of up to ten cells. */
  static Stream<Arguments> tiniest() {
    List<Arguments> maps = new ArrayList<>();
    for (int rows = 1; rows <= TINIEST; rows++) {
      for (int columns = rows == 1 ? 2 : 1; rows * columns <= TINIEST; columns++) {
        int width = columns;
        for (int inner = 0; inner < 1 << (rows * columns - 2); inner++) {
          int walls = 2 * inner;
          maps.add(draw(rows, columns, (r, c) -> (walls >> (r * width + c) & 1) == 1));
        }
      }
    }
    return maps.stream();
  }

  private static Arguments longestWay(int cells, Dice dice) {
    int rows = (int) Math.sqrt(cells);
    int columns = Math.min(SIDE, cells / rows);
    return draw(rows, columns, GridPattern.STAIRCASES.walls(rows, columns, dice));
  }

  private static Arguments thin(int cells, Dice dice) {
    int width = dice.between((cells + SIDE - 1) / SIDE, Math.min(3, Math.max(1, cells / 2)));
    int count = dice.between(0, 3);
    GridPattern.Walls walls = (row, column) -> dice.below(cells) < count;
    return dice.flip() ? draw(width, cells / width, walls) : draw(cells / width, width, walls);
  }

  private static Arguments draw(int height, int length, GridPattern.Walls walls) {
    return Arguments.of(Value.of(walls.cells(height, length, 0, 1)));
  }
}
