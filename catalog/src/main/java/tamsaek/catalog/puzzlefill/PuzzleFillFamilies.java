package tamsaek.catalog.puzzlefill;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Family.Generator;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** Puzzles worth trying: holes and pieces that match, or very nearly do. */
final class PuzzleFillFamilies {
  /** Each legal shape in its four turns, smallest first. */
  private final List<List<Polyomino>> shapes =
      Polyomino.everyLegal().stream().map(Polyomino::turns).toList();

  private final List<Integer> everyShape = IntStream.range(0, shapes.size()).boxed().toList();

  /** For each shape, the index of its mirror image. */
  private final int[] mirror =
      shapes.stream()
          .map(turns -> turns.get(0).mirrored().inCorner())
          .mapToInt(this::indexOf)
          .toArray();

  private final List<Integer> lopsided =
      everyShape.stream().filter(it -> mirror[it] != it).toList();

  List<Family> all() {
    return List.of(
        family(
            "matching",
            "the same shapes on both sides, turned",
            "돌리면 맞는 조각",
            3,
            (side, dice) ->
                puzzle(side, any(side * side / 16 + 1, everyShape, dice), it -> it, false, dice)),
        family(
            "mirror-pairs",
            "pieces that would fit only if flipped",
            "뒤집어야만 맞는 조각",
            3,
            this::mirrorPairs),
        family(
            "look-alikes",
            "shapes of one size that differ",
            "칸 수는 같고 모양이 다른 조각",
            3,
            this::lookAlikes),
        family(
            "duplicates",
            "a few shapes, in unequal numbers",
            "모양은 몇 가지뿐이고 조각과 빈칸의 개수가 다른 경우",
            3,
            this::duplicates),
        family(
            "densely-packed",
            "shapes that reach into each other's bounding boxes",
            "조각을 감싸는 직사각형 안에 다른 조각이 걸치는 경우",
            3,
            (side, dice) ->
                puzzle(side, any(side * side / 4, everyShape, dice), it -> it, true, dice)),
        family("every-shape", "all 89 shapes", "89가지 모양 전부", 36, this::everyShape),
        family(
            "most-shapes",
            "the most holes and pieces, all equal",
            "모두 같은 모양의 조각과 빈칸이 가장 많은 격자",
            3,
            (side, dice) -> lattice(side, 2)),
        family(
            "most-cells",
            "the most cells to fill",
            "채울 칸이 가장 많은 격자",
            3,
            (side, dice) -> lattice(side, 4)));
  }

  /**
   * On 3 by 3: each hole with each piece of its size in every turn, and every table with itself.
   */
  Stream<Arguments> tiniest() {
    List<Arguments> inputs = new ArrayList<>();
    List<List<Polyomino>> small =
        shapes.stream().filter(turns -> new Tray(3).put(turns.get(0), 0, 0)).toList();
    for (List<Polyomino> hole : small) {
      for (List<Polyomino> turns : small) {
        if (hole.get(0).size() == turns.get(0).size()) {
          turns.forEach(
              piece ->
                  inputs.add(
                      Tray.input(Tray.of(3, hole.subList(0, 1)), Tray.of(3, List.of(piece)))));
        }
      }
    }
    for (int bits = 1; bits < 1 << 9; bits++) {
      int[][] table = new int[3][3];
      for (int cell = 0; cell < 9; cell++) {
        table[cell / 3][cell % 3] = bits >> cell & 1;
      }
      List<Polyomino> pieces = Polyomino.allIn(Value.of(table), 1);
      inputs.add(Tray.input(Tray.of(3, pieces), Tray.of(3, pieces)));
      for (Polyomino piece : pieces) {
        Tray alone = Tray.of(3, List.of(piece.turned().inCorner()));
        inputs.add(Tray.input(alone, Tray.of(3, pieces)));
        inputs.add(Tray.input(Tray.of(3, pieces), alone));
      }
    }
    return inputs.stream();
  }

  private static Family family(
      String name, String english, String korean, int smallest, Generator generator) {
    return Family.of(name, english, korean, smallest, 50, generator);
  }

  private Arguments mirrorPairs(int side, Dice dice) {

    List<Integer> holes = any(side * side / 16 + 2, lopsided, dice);
    return puzzle(side, holes, it -> dice.percent(75) ? mirror[it] : it, false, dice);
  }

  private Arguments lookAlikes(int side, Dice dice) {
    int cells = dice.between(3, Polyomino.LARGEST);
    List<Integer> alike =
        everyShape.stream().filter(it -> shapes.get(it).get(0).size() == cells).toList();
    return puzzle(
        side, any(dice.between(1, side), alike, dice), it -> dice.pick(alike), false, dice);
  }

  private Arguments duplicates(int side, Dice dice) {
    List<Integer> few =
        any(dice.between(2, 3), everyShape.subList(0, side < 10 ? 4 : shapes.size()), dice);
    return puzzle(
        side, any(side * side / 10 + 2, few, dice), it -> dice.pick(few), dice.flip(), dice);
  }

  private Arguments everyShape(int side, Dice dice) {
    List<Integer> holes = new ArrayList<>(everyShape);
    dice.shuffle(holes);
    return puzzle(side, holes, it -> it, true, dice);
  }

  /** Diagonal walls: every second for single cells, or every fourth for crosses and squares. */
  private static Arguments lattice(int side, int period) {
    int[][] board = new int[side][side];
    int[][] table = new int[side][side];
    for (int row = 0; row < side; row++) {
      for (int column = 0; column < side; column++) {
        boolean wall = (row + column + 1) % period == 0 || (row - column + 1) % period == 0;
        board[row][column] = wall ? 1 : 0;
        table[column][side - 1 - row] = wall ? 0 : 1;
      }
    }
    return Arguments.of(Value.of(board), Value.of(table));
  }

  /** Leans to small shapes half of the time, since most of the 89 have six cells. */
  private static List<Integer> any(int count, List<Integer> choices, Dice dice) {
    return Stream.generate(
            () ->
                choices.get(
                    dice.below(dice.flip() ? choices.size() : 1 + dice.below(choices.size()))))
        .limit(count)
        .toList();
  }

  /** Lays out the holes that fit, and for each a piece, in another order. */
  private Arguments puzzle(
      int side, List<Integer> holes, UnaryOperator<Integer> pieceFor, boolean packed, Dice dice) {
    Tray board = new Tray(side);
    List<Integer> pieces = new ArrayList<>(layOut(board, side, holes, packed, dice));
    pieces.replaceAll(pieceFor);
    dice.shuffle(pieces);
    Tray table = new Tray(side);
    layOut(table, side, pieces, packed, dice);
    return Tray.input(board, table);
  }

  /** Returns the shapes that found room, which is at least a single cell. */
  private List<Integer> layOut(
      Tray tray, int side, List<Integer> wanted, boolean packed, Dice dice) {
    List<Integer> placed = new ArrayList<>();
    BitSet tooLarge = new BitSet();
    for (int shape : wanted) {
      if (!tooLarge.get(shape)
          && tray.putFrom(dice.pick(shapes.get(shape)), packed ? 0 : dice.below(side * side))) {
        placed.add(shape);
      } else {
        tooLarge.set(shape);
      }
    }
    return placed.isEmpty() ? layOut(tray, side, any(2, everyShape, dice), packed, dice) : placed;
  }

  private int indexOf(Polyomino shape) {
    return IntStream.range(0, shapes.size())
        .filter(i -> shapes.get(i).contains(shape))
        .findAny()
        .orElseThrow();
  }
}
