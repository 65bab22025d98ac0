package tamsaek.catalog.common;

import java.util.Arrays;
import java.util.function.Predicate;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/**
 * Something that must get from the top left of a square board to the bottom right. Walls are 1.
 *
 * @param width how many cells of a row it covers
 * @param arrives whether it can, on a board where its first cells are empty
 */
public record Traveller(int width, Predicate<int[][]> arrives) {
  public boolean hasWay(Arguments input) {
    int[][] board = input.get(0).asIntRows();
    return Arrays.stream(board[0], 0, width).sum() == 0 && arrives.test(board);
  }

  /** Clears both ends, and digs a way if there is still none. */
  public Arguments withWay(Arguments input, int percentAway, Dice dice) {
    int[][] board = input.get(0).asIntRows();
    Arrays.fill(board[0], 0, width, 0);
    board[board.length - 1][board.length - 1] = 0;
    if (!arrives.test(board)) {
      dig(board, percentAway, dice);
    }
    return Arguments.of(Value.of(board));
  }

  /** Returns a board that is all walls, but for so many ways. */
  public Arguments tracks(int side, int ways, int percentAway, Dice dice) {
    int[][] board = new int[side][side];
    Arrays.stream(board).forEach(row -> Arrays.fill(row, 1));
    for (int i = 0; i < ways; i++) {
      dig(board, percentAway, dice);
    }
    return Arguments.of(Value.of(board));
  }

  /** Clears the cells that it covers as it shifts to the goal, at times away from it. */
  private void dig(int[][] board, int percentAway, Dice dice) {
    int[] last = {board.length - 1, board.length - width};
    int[] at = {0, 0};
    Arrays.fill(board[0], 0, width, 0);
    while (!Arrays.equals(at, last)) {
      int axis = dice.below(2);
      int way = dice.percent(percentAway) ? -1 : 1;
      for (int steps = dice.between(1, 4); steps > 0; steps--) {
        at[axis] = Math.max(0, Math.min(last[axis], at[axis] + way));
        Arrays.fill(board[at[0]], at[1], at[1] + width, 0);
      }
    }
  }
}
