package tamsaek.model.cases.shape;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Pairs;
import tamsaek.model.cases.Span;
import tamsaek.model.cases.Variation;
import tamsaek.model.picture.Still;
import tamsaek.model.value.Arguments;

/** A graph as a symmetric matrix of 0s and 1s. A random one is nearly always one piece. */
record AdjacencyMatrix(Board board) implements Shape {
  private static final int FEW = 12;

  @Override
  public List<Variation> variations() {
    return Arrays.stream(GraphPattern.values())
        .map(it -> it.madeBy((in, dice) -> draw(in, it, dice)))
        .toList();
  }

  private Arguments draw(Arguments input, GraphPattern pattern, Dice dice) {
    long[][] old = board.read(input);
    int n = old.length;
    long[][] links = Board.paint(n, n, (a, b) -> a == b ? old[a][a] : 0);
    for (int[] edge : pattern.edges(n, 0, (long) n * n, Set.of(), dice)) {
      links[edge[0]][edge[1]] = 1;
      links[edge[1]][edge[0]] = 1;
    }
    return board.write(input, links);
  }

  @Override
  public List<Move> moves() {
    return List.of(this::bypass, this::mergeTwo);
  }

  /** Removes a stretch of vertices, and links those that were joined through them. */
  private Stream<Arguments> bypass(Arguments input) {
    return Span.within(board.read(input).length)
        .map(
            span -> {
              long[][] links = board.read(input);
              for (int gone = span.to() - 1; gone >= span.from(); gone--) {
                for (int heir = 0; heir < links.length; heir++) {
                  if (links[gone][heir] == 1 && (heir < gone || heir >= span.to())) {
                    inherit(links, heir, gone);
                    break;
                  }
                }
              }
              return board.write(input, Board.without(links, span, span));
            });
  }

  private Stream<Arguments> mergeTwo(Arguments input) {
    int n = board.read(input).length;
    return Pairs.all(
        n <= FEW ? n : 0,
        (heir, other) -> {
          long[][] links = board.read(input);
          inherit(links, heir, other);
          Span gone = new Span(other, other + 1);
          return board.write(input, Board.without(links, gone, gone));
        });
  }

  private static void inherit(long[][] links, int heir, int gone) {
    for (int other = 0; other < links.length; other++) {
      if (other != heir) {
        links[heir][other] |= links[gone][other];
        links[other][heir] = links[heir][other];
      }
    }
  }

  @Override
  public List<Still> picture(Arguments input) {
    return new Grid(board).picture(input);
  }
}
