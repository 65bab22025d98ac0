package tamsaek.catalog.puzzlefill;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import tamsaek.catalog.narration.Frontier;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.catalog.narration.NodeDrawing;
import tamsaek.catalog.narration.QueueNarrator;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Cell;
import tamsaek.core.search.Search;
import tamsaek.core.search.Step;
import tamsaek.model.picture.Figure;
import tamsaek.model.story.Chapter;
import tamsaek.model.story.Recorder;
import tamsaek.model.text.Message;

/** Cutting out the shapes, which is the search; then matching them, and mirror images. */
final class PuzzleFillStory {
  private static final int LONGEST_SIDE = 100;
  private static final String CODE =
      """
      for start in 0s of game_board, 1s of table:
        if visited[start]: continue
        queue = [start]; visit(start) @start
        while queue:
          cell = queue.pop_front() @take
          for next in unvisited_alike(cell):
            visit(next); queue.push_back(next) @reach
        keep the cells met as one shape @shape
      return holes, pieces @end
      """;

  private final Recorder run =
      new Recorder(Message.of("Breadth-first search", "너비 우선 탐색 (BFS)"), CODE);
  private final Frontier queue = Frontier.queue(run);

  private PuzzleFillStory() {}

  static List<Chapter> chapters(BitGrid holeCells, BitGrid pieceCells) {
    GridFigures.checkSides(holeCells, LONGEST_SIDE);
    GridFigures.checkSides(pieceCells, LONGEST_SIDE);
    Figure.Grid board =
        GridFigures.of(
            Message.of("game_board: the holes", "game_board: 빈칸"),
            holeCells,
            Figure.Grid.FLOOR,
            Figure.Grid.WALL);
    Figure.Grid table =
        GridFigures.of(
            Message.of("table: the pieces", "table: 조각"),
            pieceCells,
            Figure.Grid.TILE,
            Figure.Grid.FLOOR);
    PuzzleFillStory story = new PuzzleFillStory();
    List<Polyomino> holes =
        story.cutOut(holeCells, board, n -> Message.of("Hole {0}", "{0}번 빈칸", n));
    List<Polyomino> pieces =
        story.cutOut(pieceCells, table, n -> Message.of("Piece {0}", "{0}번 조각", n));
    story.run.say(
        "end",
        Message.of(
            "Everything is cut out. Holes: {0}. Pieces: {1}. The next chapter matches them.",
            "빈칸 {0}개와 조각 {1}개를 모두 잘라 냈습니다. 다음 장에서 짝을 맞춥니다.", holes.size(), pieces.size()));
    return List.of(
        Chapter.of(
            Message.of("Cutting out shapes", "모양 잘라 내기"),
            Message.of(
                "One search gathers the cells of one hole or piece. From then on a shape is only a"
                    + " list of coordinates.",
                "탐색 한 번이 빈칸이나 조각 하나의 칸을 모읍니다. 그다음부터 모양은 좌표의 목록일 뿐입니다."),
            story.run),
        new MatchingStory(board, holes, table, pieces).chapter(),
        MirrorStory.chapter(holes, pieces));
  }

  private List<Polyomino> cutOut(BitGrid cells, Figure.Grid figure, IntFunction<Message> names) {
    NodeDrawing<Cell> subject = GridFigures.draw(run, figure);
    List<Polyomino> shapes = new ArrayList<>();
    QueueNarrator<Cell> narrator =
        new QueueNarrator<>(queue, subject) {
          @Override
          protected void mark(Step<Cell> step, int item) {
            subject.drawing().group(item, shapes.size());
            subject.drawing().text(item, shapes.size() + 1);
          }

          @Override
          protected Message joined(Step<Cell> from, Step<Cell> step) {
            return Message.of(
                "{0} touches {1}, so it is part of the same shape: put it in the queue.",
                "{0} 칸은 {1} 칸과 붙어 있으니 같은 모양입니다. 큐에 넣습니다.", name(step), name(from));
          }
        };
    Set<Cell> seen = new HashSet<>();
    for (Cell start : GridFigures.setCells(cells)) {
      if (!seen.contains(start)) {
        Set<Cell> shape =
            Search.from(start, GridFigures.moves(cells)).listener(narrator).breadthFirst().nodes();
        seen.addAll(shape);
        shapes.add(Polyomino.of(shape));
        run.milestone(
            "shape",
            Message.of(
                "The queue is empty. {0} is complete, with size {1}.",
                "큐가 비었습니다. 잘라 낸 모양은 {0}, 크기는 {1}칸입니다.", names.apply(shapes.size()), shape.size()));
      }
    }
    return shapes;
  }
}
