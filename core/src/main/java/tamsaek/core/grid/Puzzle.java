package tamsaek.core.grid;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import tamsaek.core.ComputedList;

/**
 * Polyomino matching. A hole takes one piece of exactly its shape; a piece is used once, and may be
 * rotated but never flipped.
 *
 * <pre>{@code
 * BitGrid holes = BitGrid.of(List.of("..#", "###"), '.');
 * BitGrid pieces = BitGrid.of(List.of("#.#", "#.."), '#');
 * Puzzle puzzle = Puzzle.of(holes, pieces);
 * puzzle.filledCells();                                // 2
 * puzzle.filling().placements().get(0).quarterTurns(); // 1
 * }</pre>
 *
 * <p>Immutable. Each question is worked out when asked, so the count pays for no witness; either
 * takes about O(cells) time and space, whatever the shapes.
 */
public final class Puzzle {
  private static final int NONE = -1;

  private final BitGrid holes;
  private final BitGrid pieces;

  private Puzzle(BitGrid holes, BitGrid pieces) {
    this.holes = holes;
    this.pieces = pieces;
  }

  /** Takes the regions of one grid as holes and those of another, of any size, as pieces. */
  public static Puzzle of(BitGrid holes, BitGrid pieces) {
    return new Puzzle(holes, pieces);
  }

  /** Returns the most cells that can be filled, keeping only a count for each shape. */
  public int filledCells() {
    ShapeCatalog catalog = new ShapeCatalog();
    ShapeCounts holesOf = new ShapeCounts();
    ShapeCounts piecesOf = new ShapeCounts();
    ShapeCutter.cutAll(holes, catalog, holesOf);
    ShapeCutter.cutAll(pieces, catalog, piecesOf);
    int filled = 0;
    for (int shape = 0; shape < catalog.count(); shape++) {
      filled += Math.min(holesOf.count(shape), piecesOf.count(shape)) * catalog.size(shape);
    }
    return filled;
  }

  /** Fills that many cells: each hole in turn takes the first unused piece of its shape. */
  public Filling filling() {
    ShapeCatalog catalog = new ShapeCatalog();
    IntList holePoses = new IntList();
    IntList piecePoses = new IntList();
    ShapeCutter.cutAll(holes, catalog, holePoses::add);
    ShapeCutter.cutAll(pieces, catalog, piecePoses::add);
    int[] pieceIn = assignPieces(holePoses, piecePoses, catalog.count());
    boolean[] used = new boolean[piecePoses.size()];
    IntList filled = new IntList();
    IntList empty = new IntList();
    for (int hole = 0; hole < pieceIn.length; hole++) {
      if (pieceIn[hole] == NONE) {
        empty.add(hole);
      } else {
        filled.add(hole);
        used[pieceIn[hole]] = true;
      }
    }
    IntList spare = new IntList();
    for (int piece = 0; piece < used.length; piece++) {
      if (!used[piece]) {
        spare.add(piece);
      }
    }
    List<List<Cell>> holeCells = Regions.of(holes).cells();
    List<List<Cell>> pieceCells = Regions.of(pieces).cells();
    List<Placement> placements =
        ComputedList.of(
            filled.size(),
            i -> {
              int hole = filled.get(i);
              int piece = pieceIn[hole];
              int turns = catalog.turns(piecePoses.get(piece), holePoses.get(hole));
              return new Placement(piece, hole, turns, pieceCells.get(piece), holeCells.get(hole));
            });
    return new Filling(placements, select(holeCells, empty), select(pieceCells, spare));
  }

  private static int[] assignPieces(IntList holePoses, IntList piecePoses, int shapes) {
    // The unused pieces of each shape, as a linked list in reading order.
    int[] firstOf = new int[shapes];
    int[] nextAlike = new int[piecePoses.size()];
    Arrays.fill(firstOf, NONE);
    for (int piece = nextAlike.length - 1; piece >= 0; piece--) {
      int shape = ShapeCatalog.shape(piecePoses.get(piece));
      nextAlike[piece] = firstOf[shape];
      firstOf[shape] = piece;
    }
    int[] pieceIn = new int[holePoses.size()];
    for (int hole = 0; hole < pieceIn.length; hole++) {
      int shape = ShapeCatalog.shape(holePoses.get(hole));
      pieceIn[hole] = firstOf[shape];
      if (pieceIn[hole] != NONE) {
        firstOf[shape] = nextAlike[pieceIn[hole]];
      }
    }
    return pieceIn;
  }

  private static List<List<Cell>> select(List<List<Cell>> regions, IntList labels) {
    return ComputedList.of(labels.size(), i -> regions.get(labels.get(i)));
  }

  /** Counts poses by their shape. */
  private static final class ShapeCounts implements IntConsumer {
    private int[] counts = new int[16];

    @Override
    public void accept(int pose) {
      int shape = ShapeCatalog.shape(pose);
      if (shape >= counts.length) {
        counts = Arrays.copyOf(counts, 2 * shape);
      }
      counts[shape]++;
    }

    int count(int shape) {
      return shape < counts.length ? counts[shape] : 0;
    }
  }
}
