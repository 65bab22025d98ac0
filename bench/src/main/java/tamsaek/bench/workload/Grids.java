package tamsaek.bench.workload;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Square grids, in which 1 is open and 0 is a wall. */
public final class Grids {
  static final int[] ROW_STEP = {-1, 0, 1, 0};
  static final int[] COLUMN_STEP = {0, 1, 0, -1};

  private static final int LARGEST_PIECE = 6;

  private Grids() {}

  /** Returns the side of a square of about so many cells. */
  public static int side(int cells) {
    return (int) Math.round(Math.sqrt(cells));
  }

  /** Makes each cell a wall with a chance of one in four. */
  public static byte[][] scattered(int side, SplittableRandom random) {
    byte[][] grid = new byte[side][side];
    for (byte[] row : grid) {
      random.nextBytes(row);
      for (int column = 0; column < side; column++) {
        row[column] = (byte) Math.min(row[column] & 3, 1);
      }
    }
    return grid;
  }

  /** Puts buildings of random sizes in most blocks of a street plan. */
  public static byte[][] city(int side, SplittableRandom random) {
    byte[][] grid = new byte[side][side];
    for (byte[] row : grid) {
      Arrays.fill(row, (byte) 1);
    }
    int block = Math.max(side / 24, 6);
    for (int top = 0; top + block <= side; top += block) {
      for (int left = random.nextInt(block); left + block <= side; left += block) {
        int height = random.nextInt(4) == 0 ? 0 : random.nextInt(block / 2, block - 1);
        int width = random.nextInt(block / 2, block + 1);
        for (int row = top + 1; row <= top + height; row++) {
          Arrays.fill(grid[row], left, left + width, (byte) 0);
        }
      }
    }
    return grid;
  }

  /** Digs a perfect maze, with one way between any two cells, by a random depth-first search. */
  public static byte[][] maze(int side, SplittableRandom random) {
    byte[][] grid = new byte[side][side];
    int[] stack = new int[(side / 2 + 1) * (side / 2 + 1)];
    int[] ways = new int[4];
    grid[0][0] = 1;
    for (int depth = 1; depth > 0; ) {
      int row = stack[depth - 1] / side;
      int column = stack[depth - 1] % side;
      int count = 0;
      for (int way = 0; way < 4; way++) {
        int r = row + 2 * ROW_STEP[way];
        int c = column + 2 * COLUMN_STEP[way];
        if (inside(side, r, c) && grid[r][c] == 0) {
          ways[count++] = way;
        }
      }
      if (count == 0) {
        depth--;
        continue;
      }
      int way = ways[random.nextInt(count)];
      for (int step = 0; step < 2; step++) {
        row += ROW_STEP[way];
        column += COLUMN_STEP[way];
        grid[row][column] = 1;
      }
      stack[depth++] = row * side + column;
    }
    return grid;
  }

  /** Winds one corridor from the top left to the bottom right, over every second row. */
  public static byte[][] corridor(int roughSide) {
    int side = roughSide / 4 * 4 + 1;
    return corridor(side, side);
  }

  /** The same in a rectangle, whose rows must number one more than a multiple of four. */
  public static byte[][] corridor(int rows, int columns) {
    byte[][] grid = new byte[rows][columns];
    for (int row = 0; row < rows; row++) {
      if (row % 2 == 0) {
        Arrays.fill(grid[row], (byte) 1);
      } else {
        grid[row][row % 4 == 1 ? columns - 1 : 0] = 1;
      }
    }
    return grid;
  }

  /** Packs the grid with random polyominoes of one to six cells, no two of which touch. */
  public static byte[][] pieces(int side, SplittableRandom random) {
    byte[][] grid = new byte[side][side];
    boolean[][] besidePiece = new boolean[side + 2][side + 2];
    int[] rows = new int[LARGEST_PIECE];
    int[] columns = new int[LARGEST_PIECE];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        if (grid[row][column] == 1 || besidePiece[row + 1][column + 1]) {
          continue;
        }
        grid[row][column] = 1;
        rows[0] = row;
        columns[0] = column;
        int size = 1;
        int wanted = random.nextInt(1, LARGEST_PIECE + 1);
        for (int tries = 0; tries < 20 && size < wanted; tries++) {
          int choice = random.nextInt(4 * size);
          int r = rows[choice / 4] + ROW_STEP[choice % 4];
          int c = columns[choice / 4] + COLUMN_STEP[choice % 4];
          if (inside(side, r, c) && grid[r][c] == 0 && !besidePiece[r + 1][c + 1]) {
            grid[r][c] = 1;
            rows[size] = r;
            columns[size++] = c;
          }
        }
        for (int i = 0; i < size; i++) {
          for (int way = 0; way < 4; way++) {
            besidePiece[rows[i] + 1 + ROW_STEP[way]][columns[i] + 1 + COLUMN_STEP[way]] = true;
          }
        }
      }
    }
    return grid;
  }

  static boolean inside(int side, int row, int column) {
    return row >= 0 && row < side && column >= 0 && column < side;
  }
}
