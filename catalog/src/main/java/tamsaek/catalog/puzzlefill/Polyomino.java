package tamsaek.catalog.puzzlefill;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.core.grid.Regions;
import tamsaek.model.cases.Span;
import tamsaek.model.value.Value;

/** The cells of one hole or piece, in reading order. */
record Polyomino(List<Cell> cells) {
  static final int LARGEST = 6;

  static Polyomino of(Collection<Cell> cells) {
    return new Polyomino(cells.stream().sorted().toList());
  }

  /** Returns the shapes made of {@code mark} in a grid, where they lie. */
  static List<Polyomino> allIn(Value grid, int mark) {
    return Regions.of(BitGrid.of(grid.asIntRows(), mark)).cells().stream()
        .map(Polyomino::new)
        .toList();
  }

  /**
   * Returns the 89 shapes of up to six cells that differ however they are turned, smallest first.
   */
  static List<Polyomino> everyLegal() {
    List<Polyomino> shapes = new ArrayList<>(List.of(new Polyomino(List.of(new Cell(0, 0)))));
    Set<Polyomino> seen = new HashSet<>();
    for (int i = 0; shapes.get(i).size() < LARGEST; i++) {
      for (Polyomino grown : shapes.get(i).grown()) {
        if (!seen.contains(grown)) {
          seen.addAll(grown.turns());
          shapes.add(grown);
        }
      }
    }
    return List.copyOf(shapes);
  }

  private List<Polyomino> grown() {
    return cells.stream()
        .flatMap(Polyomino::neighbours)
        .filter(cell -> !cells.contains(cell))
        .map(
            cell ->
                new Polyomino(Stream.concat(cells.stream(), Stream.of(cell)).toList()).inCorner())
        .toList();
  }

  Cell first() {
    return cells.get(0);
  }

  /** Returns the longer side of the box around it. */
  int extent() {
    return 1
        + inCorner().cells.stream().mapToInt(c -> Math.max(c.row(), c.column())).max().orElse(0);
  }

  int size() {
    return cells.size();
  }

  /** Returns the shape in its four turns, each in the top left corner. */
  List<Polyomino> turns() {
    return Stream.iterate(this, Polyomino::turned).limit(4).map(Polyomino::inCorner).toList();
  }

  /** Returns it turned a quarter clockwise about (0, 0). */
  Polyomino turned() {
    return mapped(cell -> new Cell(cell.column(), -cell.row()));
  }

  Polyomino mirrored() {
    return mapped(cell -> new Cell(cell.row(), -cell.column()));
  }

  Polyomino inCorner() {
    int top = Integer.MAX_VALUE;
    int left = Integer.MAX_VALUE;
    for (Cell cell : cells) {
      top = Math.min(top, cell.row());
      left = Math.min(left, cell.column());
    }
    return moved(-top, -left);
  }

  /** Returns it moved so that its first cell is (0, 0), as a learner's code does. */
  Polyomino normalised() {
    return moved(-first().row(), -first().column());
  }

  private Polyomino moved(int down, int right) {
    return mapped(cell -> new Cell(cell.row() + down, cell.column() + right));
  }

  /** Returns what is left without each cell in turn, which may be several shapes or none. */
  Stream<Polyomino> trimmed() {
    return IntStream.range(0, size())
        .mapToObj(i -> new Polyomino(new Span(i, i + 1).removedFrom(cells)));
  }

  private Polyomino mapped(UnaryOperator<Cell> change) {
    List<Cell> mapped = new ArrayList<>(cells);
    mapped.replaceAll(change);
    Collections.sort(mapped);
    return new Polyomino(mapped);
  }

  static Stream<Cell> neighbours(Cell at) {
    return Stream.of(
        new Cell(at.row(), at.column() + 1),
        new Cell(at.row() + 1, at.column()),
        new Cell(at.row(), at.column() - 1),
        new Cell(at.row() - 1, at.column()));
  }
}
