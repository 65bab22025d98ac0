package tamsaek.catalog.puzzlefill;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import tamsaek.catalog.common.Grids;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.catalog.narration.NodeDrawing;
import tamsaek.core.grid.Cell;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Look;
import tamsaek.model.story.Chapter;
import tamsaek.model.story.Counter;
import tamsaek.model.story.Recorder;
import tamsaek.model.story.Shelf;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** Each piece is moved to one origin and turned until an open hole has the same coordinates. */
final class MatchingStory {
  private static final String CODE =
      """
      open = count of each normalise(hole) @holes
      for piece in pieces:
        shape = normalise(piece) @take
        repeat 4 times:
          if open[shape] > 0:
            open[shape] -= 1
            filled += len(shape); break @fit
          shape = [(c, -r) for (r, c) in shape] @turn
          shape = normalise(shape) @normalise
        else: leave the piece @spare
      return filled @end
      """;

  private final Recorder run =
      new Recorder(Message.of("Turn, normalise, look up", "돌리고, 정규화하고, 찾기"), CODE);
  private final Counter filled = run.counter(Message.of("Cells filled", "채운 칸"));
  private final Counter holesLeft = run.counter(Message.of("Open holes", "남은 빈칸"));
  private final Shelf coordinates =
      run.shelf(Message.of("The shape in hand", "들고 있는 모양의 좌표"), Shelf.Kind.LIST);
  private final Map<Polyomino, Queue<Polyomino>> openHoles = new HashMap<>();
  private final List<Polyomino> pieces;
  private final NodeDrawing<Cell> board;
  private final NodeDrawing<Cell> table;
  private final NodeDrawing<Cell> bench;
  private Polyomino inHand = new Polyomino(List.of());

  MatchingStory(
      Figure.Grid boardFigure,
      List<Polyomino> holes,
      Figure.Grid tableFigure,
      List<Polyomino> pieces) {
    this.pieces = pieces;
    holes.forEach(hole -> openLike(hole.normalised()).add(hole));
    holesLeft.set(holes.size());
    filled.set(0);
    int reach = Math.max(1, pieces.stream().mapToInt(Polyomino::extent).max().orElse(0) - 1);
    int side = 2 * reach + 1;
    table = GridFigures.draw(run, tableFigure);
    bench =
        GridFigures.draw(
            run,
            new Figure.Grid(
                Message.of("In hand, around (0, 0)", "들고 있는 모양, 가운데가 (0, 0)"),
                side,
                String.valueOf(Figure.Grid.FLOOR).repeat(side * side),
                List.of(new Figure.Pin(side * side / 2, "0")),
                -reach,
                -reach));
    board = GridFigures.draw(run, boardFigure);
    run.legend(Look.WAITING, Message.of("in hand", "들고 있는 조각"));
    run.legend(Look.PATH, Message.of("just matched", "방금 맞춘 모양"));
    run.legend(Look.ASIDE, Message.of("fits nowhere", "맞는 곳이 없음"));
  }

  Chapter chapter() {
    run.say(
        "holes",
        Message.of(
            "First count the holes of each shape: sort a hole's cells, and move the first to (0, 0).",
            "먼저 빈칸을 모양별로 세어 둡니다. 칸을 정렬한 뒤 첫 칸이 (0, 0)에 오도록 옮긴 좌표 목록을 모양으로 삼습니다."));
    for (int i = 0; i < pieces.size(); i++) {
      tryPiece(pieces.get(i), i + 1);
    }
    hold(new Polyomino(List.of()), Look.WAITING);
    run.conclude(
        "end",
        Message.of(
            "Every piece has been tried. Cells filled: {0}.",
            "조각을 모두 대 보았습니다. 채운 칸은 {0}칸입니다.", filled.get()),
        Value.of(filled.get()));
    return Chapter.of(
        Message.of("Turning and matching", "돌려서 맞추기"),
        Message.of(
            "Moved to one origin, equal shapes are equal lists of coordinates. A piece fits only"
                + " holes of its own shape, so taking the first that fits never costs anything.",
            "원점을 맞추고 나면 같은 모양은 좌표 목록도 같습니다. 조각은 같은 모양의 빈칸에만 들어가므로 맞는 곳이 보이면 바로 넣어도 손해가 없습니다."),
        run);
  }

  private void tryPiece(Polyomino piece, int number) {
    paint(table, piece, Look.WAITING);
    table.drawing().focus(table.item(piece.first()));
    hold(piece.normalised(), Look.WAITING);
    run.say(
        "take",
        Message.of(
            "Pick up piece {0}, and subtract its first cell {1} from all: now it starts at (0, 0).",
            "{0}번 조각을 집어 모든 칸에서 첫 칸 {1}의 좌표를 뺍니다. 이제 (0, 0)에서 시작합니다.",
            number,
            Grids.name(piece.first())));
    for (int turns = 0; turns < 4; turns++) {
      if (turns > 0) {
        turn();
      }
      Polyomino hole = openLike(inHand).poll();
      if (hole != null) {
        fit(piece, number, hole, turns);
        return;
      }
    }
    paint(table, piece, Look.ASIDE);
    run.milestone(
        "spare",
        Message.of(
            "None of the four turns of piece {0} matches an open hole, so it stays on the table.",
            "{0}번 조각은 네 방향 어느 쪽으로도 맞는 빈칸이 없어 테이블에 남깁니다.", number));
  }

  private void turn() {
    hold(inHand.turned(), Look.WAITING);
    run.say(
        "turn",
        Message.of(
            "No open hole has that shape. Turn it a quarter clockwise: (r, c) becomes (c, −r).",
            "이 모양의 빈칸은 남아 있지 않습니다. 시계 방향으로 90도 돌립니다: (r, c) → (c, −r)"));
    if (inHand.equals(inHand.normalised())) {
      return;
    }
    String first = Grids.name(inHand.first());
    hold(inHand.normalised(), Look.WAITING);
    run.say(
        "normalise",
        Message.of(
            "Sort the cells again. The first is now {0}, so subtract that from all.",
            "칸을 다시 정렬하면 첫 칸은 {0}입니다. 모든 칸에서 이 좌표를 뺍니다.", first));
  }

  private void fit(Polyomino piece, int number, Polyomino hole, int turns) {
    filled.add(piece.size());
    holesLeft.add(-1);
    hold(inHand, Look.PATH);
    label(table, piece, number);
    label(board, hole, number);
    run.milestone(
        "fit",
        Message.of(
            "Turned by {1}°, piece {0} has the same shape as the hole at {2}. Cells gained: {3}.",
            "{0}번 조각을 {1}도 돌린 모양이 {2}의 빈칸과 똑같습니다. {3}칸을 채웁니다.",
            number,
            90 * turns,
            Grids.name(hole.first()),
            piece.size()));
    paint(table, piece, Look.VISITED);
    paint(board, hole, Look.VISITED);
  }

  private Queue<Polyomino> openLike(Polyomino shape) {
    return openHoles.computeIfAbsent(shape, unused -> new ArrayDeque<>());
  }

  private void hold(Polyomino shape, Look look) {
    paint(bench, inHand, Look.UNTOUCHED);
    paint(bench, shape, look);
    coordinates.clear();
    shape.cells().forEach(cell -> coordinates.add(Grids.name(cell)));
    inHand = shape;
  }

  private static void label(NodeDrawing<Cell> grid, Polyomino shape, int number) {
    paint(grid, shape, Look.PATH);
    for (Cell cell : shape.cells()) {
      grid.drawing().group(grid.item(cell), number - 1);
      grid.drawing().text(grid.item(cell), number);
    }
  }

  private static void paint(NodeDrawing<Cell> grid, Polyomino shape, Look look) {
    shape.cells().forEach(cell -> grid.drawing().look(grid.item(cell), look));
  }
}
