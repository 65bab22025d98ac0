package tamsaek.model.cases.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tamsaek.model.cases.Cells;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Variation;
import tamsaek.model.limits.Limit;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Mark;
import tamsaek.model.picture.Still;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Literals;

/** A map of cells. Where the declaration names no wall, either end of its values may be one. */
record Grid(Board board) implements Shape {
  @Override
  public List<Variation> variations() {
    return Arrays.stream(GridPattern.values())
        .map(it -> it.madeBy((in, dice) -> draw(in, it, dice)))
        .toList();
  }

  private Arguments draw(Arguments input, GridPattern pattern, Dice dice) {
    Limit limit = board.limit();
    Map<String, Long> scope = board.limits().scopeOf(input);
    long low = limit.column(0).range().low().in(scope);
    long high = limit.column(0).range().high().in(scope) - limit.once().length();
    if (low >= high) {
      return input;
    }
    long wall = limit.wall().orElseGet(() -> dice.flip() ? low : high);
    long floor = wall == low ? low + 1 : low;
    boolean bare = dice.percent(25);
    long[][] cells = board.read(input);
    GridPattern.Walls walls = pattern.walls(cells.length, Board.width(cells), dice);
    Board.Painter painter =
        (row, column) -> {
          long old = cells[row][column];
          if (old > high) {
            return old; // It occurs once, as a start does.
          }
          return walls.at(row, column) ? wall : bare || old == wall ? floor : old;
        };
    return board.write(input, Board.paint(cells.length, Board.width(cells), painter));
  }

  @Override
  public List<Move> moves() {
    return new GridMoves(board).all();
  }

  @Override
  public long clutter(Arguments input) {
    OptionalLong wall = board.limit().wall();
    return wall.isEmpty()
        ? 0
        : Arrays.stream(Cells.numbers(board.limit(), input.get(board.parameter())))
            .filter(cell -> cell == wall.getAsLong())
            .count();
  }

  @Override
  public List<Still> picture(Arguments input) {
    Limit limit = board.limit();
    Message title = Message.verbatim(limit.name());
    long[][] cells = board.read(input);
    if (Board.width(cells) == 0) {
      return List.of();
    }
    int width = Board.width(cells);
    IntFunction<String> text = item -> text(cells[item / width][item % width]);
    List<Figure.Pin> pins =
        IntStream.range(0, limit.once().isEmpty() ? 0 : cells.length * width)
            .filter(item -> limit.once().contains(text.apply(item)))
            .mapToObj(item -> new Figure.Pin(item, text.apply(item)))
            .toList();
    Figure.Grid.Ground ground =
        (row, column) ->
            limit.wall().equals(OptionalLong.of(cells[row][column]))
                ? Figure.Grid.WALL
                : Figure.Grid.FLOOR;
    Figure.Grid grid = new Figure.Grid(title, cells.length, width, ground, pins);
    return List.of(new Still(grid, item -> Mark.ofText(text.apply(item))));
  }

  private String text(long cell) {
    if (!board.limit().isText()) {
      return Long.toString(cell);
    }
    char symbol = board.limit().alphabet().charAt((int) cell);
    return Literals.isInvisible(symbol) ? "?" : String.valueOf(symbol);
  }
}
