package tamsaek.model.cases.shape;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.NamedPattern;
import tamsaek.model.text.Message;

/** Where a grid has its walls: open fields punish waste, and winding ways punish short cuts. */
public enum GridPattern implements NamedPattern {
  OPEN_FIELD("no walls at all", "벽이 없는 맵"),
  FEW_WALLS("a few walls", "벽이 드문드문 있는 맵"),
  SCATTERED_WALLS("walls here and there", "벽이 흩어져 있는 맵"),
  MANY_WALLS("many walls, which part the map", "벽이 많아 여러 조각으로 나뉜 맵"),
  MAZE("a maze, some with several ways through", "미로 또는 길이 여러 개인 미로"),
  SERPENTINE("a corridor that runs back and forth", "지그재그로 오가는 통로"),
  STAIRCASES("diagonal corridors, for the longest way", "가장 먼 길이 되는 대각선 통로"),
  CUT_OFF("an open field that a wall cuts in two", "벽 한 줄로 둘로 나뉜 맵"),
  CHECKERED("every other cell a wall", "한 칸 걸러 벽이 있는 맵");

  private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

  @SuppressWarnings("ImmutableEnumChecker") // It has no arguments, which alone could change.
  private final Message description;

  GridPattern(String english, String korean) {
    description = Message.of(english, korean);
  }

  /** Tells which cells are walls. Each is asked for once, in reading order. */
  @FunctionalInterface
  public interface Walls {
    boolean at(int row, int column);

    /** Returns a map that has one number for a wall and another for the floor. */
    default int[][] cells(int rows, int columns, int wall, int floor) {
      int[][] cells = new int[rows][columns];
      for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
          cells[row][column] = at(row, column) ? wall : floor;
        }
      }
      return cells;
    }
  }

  @Override
  public Message description() {
    return description;
  }

  public Walls walls(int rows, int columns, Dice dice) {
    return switch (this) {
      case OPEN_FIELD -> (row, column) -> false;
      case FEW_WALLS -> scattered(dice.between(3, 18), dice);
      case SCATTERED_WALLS -> scattered(dice.between(20, 32), dice);
      case MANY_WALLS -> scattered(dice.between(35, 70), dice);
      case MAZE -> maze(rows, columns, dice);
      case SERPENTINE ->
          dice.flip() ? serpentine(rows, columns) : turned(serpentine(columns, rows));
      case STAIRCASES -> staircases(rows, columns);
      case CUT_OFF -> cutOff(rows, columns, dice);
      case CHECKERED -> (row, column) -> (row + column) % 2 == 1;
    };
  }

  private static Walls scattered(int percent, Dice dice) {
    return (row, column) -> dice.percent(percent);
  }

  private static Walls turned(Walls walls) {
    return (down, across) -> walls.at(across, down);
  }

  private static Walls serpentine(int height, int width) {
    return (row, column) ->
        row % 2 == 1 && column != (row % 4 == 1 || row == height - 1 ? width - 1 : 0);
  }

  /**
   * Every third diagonal is a wall with a door at alternate ends: two cells in three are walked.
   */
  private static Walls staircases(int rows, int columns) {
    return (row, column) -> {
      boolean upperEnd = row == 0 || column == columns - 1;
      boolean lowerEnd = column == 0 || row == rows - 1;
      return (row + column) % 3 == 2 && !((row + column) % 2 == 0 ? upperEnd : lowerEnd);
    };
  }

  /** Mostly the last corner is cut off, so that a search has to go through all the rest. */
  private static Walls cutOff(int rows, int columns, Dice dice) {
    int last = Math.max(1, rows + columns - 3);
    int diagonal = dice.oneOf(last, last, dice.between(1, last));
    return (row, column) -> row + column == diagonal;
  }

  /** Digs depth first between the cells of even row and column, then knocks out a few walls. */
  private static Walls maze(int rows, int columns, Dice dice) {
    boolean[][] open = new boolean[rows][columns];
    Deque<int[]> digs = new ArrayDeque<>(List.<int[]>of(new int[] {0, 0, 0, 0}));
    while (!digs.isEmpty()) {
      int[] dig = digs.pop();
      int row = dig[0] + 2 * dig[2];
      int column = dig[1] + 2 * dig[3];
      if (row >= 0 && column >= 0 && row < rows && column < columns && !open[row][column]) {
        open[row][column] = true;
        open[row - dig[2]][column - dig[3]] = true;
        for (int way : dice.permutation(DIRECTIONS.length)) {
          digs.push(new int[] {row, column, DIRECTIONS[way][0], DIRECTIONS[way][1]});
        }
      }
    }
    int holes = dice.oneOf(0, 5, 15, 40);
    return (row, column) ->
        !(open[row][column] || dice.percent(holes) || (row >= rows - 2 && column == columns - 1));
  }
}
