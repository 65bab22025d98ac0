package tamsaek.catalog.puzzlefill;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import tamsaek.catalog.common.Grids;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.catalog.narration.NodeDrawing;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Look;
import tamsaek.model.story.Chapter;
import tamsaek.model.story.Counter;
import tamsaek.model.story.Recorder;
import tamsaek.model.story.Shelf;
import tamsaek.model.text.Message;

/** A piece laid over the hole that is its mirror image: no turn fits, though a flip would. */
record MirrorStory(Polyomino hole, Polyomino piece, Message caption) {
  private static final Polyomino S_SHAPE =
      Polyomino.of(List.of(new Cell(0, 1), new Cell(0, 2), new Cell(1, 0), new Cell(1, 1)));
  private static final String TURNS =
      """
      repeat 4 times:
        if normalise(shape) == normalise(hole): @try
          return true @fit
        shape = [(c, -r) for (r, c) in shape]
      return false @none
      """;

  static Chapter chapter(List<Polyomino> holes, List<Polyomino> pieces) {
    Map<Polyomino, Polyomino> holesByShape = new HashMap<>();
    holes.forEach(hole -> holesByShape.putIfAbsent(hole.inCorner(), hole));
    for (Polyomino piece : pieces) {
      for (Polyomino image : piece.mirrored().turns()) {
        Polyomino hole = holesByShape.get(image);
        if (hole != null && !piece.turns().contains(image)) {
          Message caption =
              Message.of(
                  "Piece at {0}, hole at {1}",
                  "{0}의 조각과 {1}의 빈칸", Grids.name(piece.first()), Grids.name(hole.first()));
          return new MirrorStory(hole, piece, caption).chapter();
        }
      }
    }
    Message caption = Message.of("An S piece over a Z hole", "S 모양 조각과 Z 모양 빈칸");
    return new MirrorStory(S_SHAPE.mirrored().turned(), S_SHAPE, caption)
        .chapter()
        .onBuiltInInput();
  }

  private Chapter chapter() {
    return Chapter.of(
        Message.of("Why a mirror image does not fit", "좌우가 뒤집힌 모양은 안 맞는 이유"),
        Message.of(
            "Turning keeps left and right as they are; flipping swaps them. Code that turns by"
                + " (r, c) → (c, r), without the minus, flips the piece and fills too much.",
            "돌려도 좌우는 그대로지만 뒤집으면 좌우가 바뀝니다. 부호를 빼먹고 (r, c) → (c, r)로 돌리면 조각이 뒤집혀서 맞지 않는 빈칸까지 채우게"
                + " 됩니다."),
        tryTurns(Message.of("Turning only", "돌리기만 하면"), "shape = piece", piece),
        tryTurns(
            Message.of("Flipped first (not allowed)", "먼저 뒤집으면 (규칙 위반)"),
            "shape = [(r, -c) for (r, c) in piece]",
            piece.mirrored()));
  }

  private Recorder tryTurns(Message title, String firstLine, Polyomino start) {
    Recorder run = new Recorder(title, firstLine + " @start\n" + TURNS);
    Set<Cell> room = Set.copyOf(hole.inCorner().cells());
    int side = hole.extent();
    BitGrid open = BitGrid.of(side, side, (row, column) -> room.contains(new Cell(row, column)));
    NodeDrawing<Cell> grid =
        GridFigures.draw(run, GridFigures.of(caption, open, Figure.Grid.FLOOR, Figure.Grid.WALL));
    Counter degrees = run.counter(Message.of("Turned by", "돌린 각도"));
    Shelf coordinates = run.shelf(Message.of("The piece's cells", "조각의 좌표"), Shelf.Kind.LIST);
    run.legend(Look.FOUND, Message.of("in the hole", "빈칸에 들어간 칸"));
    run.legend(Look.FAULT, Message.of("sticks out", "삐져나온 칸"));
    run.say("start", Message.of("Here is the hole, still empty.", "아직 조각을 넣지 않은 빈칸입니다."));
    List<Cell> laid = List.of();
    for (Polyomino turn : start.turns()) {
      laid.forEach(cell -> grid.drawing().look(grid.item(cell), Look.UNTOUCHED));
      laid = turn.cells();
      coordinates.clear();
      for (Cell cell : laid) {
        grid.drawing().look(grid.item(cell), room.contains(cell) ? Look.FOUND : Look.FAULT);
        coordinates.add(Grids.name(cell));
      }
      long angle = degrees.get();
      degrees.set(angle + 90);
      degrees.show(angle + "°");
      if (room.containsAll(laid)) {
        run.say(
            "fit",
            Message.of(
                "Flipped and turned by {0}°, it fits. But the rules allow no flip.",
                "뒤집은 뒤 {0}도 돌리면 꼭 맞습니다. 하지만 규칙상 뒤집을 수 없습니다.", angle));
        return run;
      }
      run.say(
          "try", Message.of("Turned by {0}°, it sticks out.", "{0}도 돌린 모양은 빈칸 밖으로 삐져나옵니다.", angle));
    }
    run.say(
        "none",
        Message.of(
            "All four turns fail: the hole is the mirror image of the piece.",
            "네 방향 모두 맞지 않습니다. 이 빈칸은 조각을 거울에 비춘 모양입니다."));
    return run;
  }
}
