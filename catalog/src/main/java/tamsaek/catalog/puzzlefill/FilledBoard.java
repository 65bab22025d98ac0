package tamsaek.catalog.puzzlefill;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import tamsaek.catalog.common.Grids;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.core.ComputedList;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.core.grid.Placement;
import tamsaek.core.grid.Puzzle;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Mark;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** Which piece goes in which hole. */
final class FilledBoard implements Solved {
  private final BitGrid holes;
  private final BitGrid pieces;
  private final Puzzle puzzle;

  record Witness(List<Fit> placements) {}

  record Fit(List<int[]> piece, int quarterTurns, List<int[]> hole) {
    static Fit of(Placement placed) {
      return new Fit(
          Grids.pairs(placed.pieceCells()), placed.quarterTurns(), Grids.pairs(placed.holeCells()));
    }
  }

  FilledBoard(BitGrid holes, BitGrid pieces) {
    this.holes = holes;
    this.pieces = pieces;
    this.puzzle = Puzzle.of(holes, pieces);
  }

  @Override
  public Value answer() {
    return Value.of(puzzle.filledCells());
  }

  @Override
  public Record witness() {
    return new Witness(ComputedList.map(puzzle.filling().placements(), Fit::of));
  }

  @Override
  public List<Still> stills() {
    List<Placement> placed = puzzle.filling().placements();
    Message title =
        placed.isEmpty()
            ? Message.of("No piece fits a hole", "빈칸에 맞는 조각이 없습니다")
            : Message.of("Pieces used (row, column)", "넣은 조각 (행, 열)");
    return List.of(
        draw("game_board", holes, placed, Placement::holeCells),
        draw("table", pieces, placed, Placement::pieceCells),
        Still.note(
            Message.of(
                "A, B, ... a piece and the hole that it fills   o a hole or piece left over",
                "A, B, ... 조각과 그 조각이 들어간 빈칸   o 남은 빈칸이나 조각")),
        Still.listing(title, ComputedList.of(placed.size(), i -> line(i, placed.get(i))), " -> "));
  }

  private static Still draw(
      String name, BitGrid shapes, List<Placement> placed, Function<Placement, List<Cell>> cells) {
    Mark[] marks = new Mark[shapes.rows() * shapes.columns()];
    Arrays.fill(marks, Mark.NONE);
    for (int i = 0; i < placed.size(); i++) {
      Mark mark = Mark.ofGroup(i);
      cells.apply(placed.get(i)).forEach(cell -> marks[GridFigures.item(shapes, cell)] = mark);
    }
    Cell focus = placed.isEmpty() ? new Cell(0, 0) : cells.apply(placed.get(0)).get(0);
    return new Still(
        GridFigures.of(Message.verbatim(name), shapes, Figure.Grid.TILE, Figure.Grid.FLOOR),
        item -> marks[item],
        GridFigures.item(shapes, focus));
  }

  private static Figure.Line line(int index, Placement placed) {
    return new Figure.Line(
        Message.of(
            "{0} (size {1}, turned {2} degrees clockwise)",
            "{0} ({1}칸, 시계 방향으로 {2}도 회전)",
            Mark.ofGroup(index).text(),
            placed.holeCells().size(),
            90 * placed.quarterTurns()),
        List.of(
            "table " + Grids.name(placed.pieceCells().get(0)),
            "game_board " + Grids.name(placed.holeCells().get(0))));
  }
}
