package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.Parts;
import tamsaek.model.limits.Trait;
import tamsaek.model.limits.Variable;
import tamsaek.model.value.Value;

/** The moves that make a declared input shorter, taking along whatever depends on that length. */
final class Drops {
  private static final int FEW_VERTICES = 12;

  private Drops() {}

  static List<Move> of(Limits limits) {
    Extent extent = new Extent(limits);
    List<Move> moves = new ArrayList<>();
    List<Move> last = new ArrayList<>();
    for (int i = 0; i < limits.parameters().size(); i++) {
      Limit limit = limits.parameters().get(i);
      String vertices = limit.has(Trait.GRAPH) ? limit.vertices().high().name() : null;
      if (vertices != null) {
        moves.add(contractEdges(limits, i, vertices));
        last.add(mergeTwo(limits, vertices));
      }
    }
    for (Variable variable : limits.variables()) {
      if (extent.isSize(variable.name())) {
        moves.add(dropIndices(limits, variable.name()));
      }
    }
    for (int i = 0; i < limits.parameters().size(); i++) {
      Limit limit = limits.parameters().get(i);
      for (int level = 0; level < limit.lengths().size(); level++) {
        if (!limit.lengths().get(level).isExact()) {
          moves.add(dropEverywhere(limit, i, level));
          if (level == 1 && !limit.isEven(level)) {
            moves.add(dropInOneRow(limit, i));
          }
        }
      }
    }
    moves.addAll(last);
    return moves;
  }

  /** Merging the two ends of an edge keeps a tree a tree, and a connected graph connected. */
  private static Move contractEdges(Limits limits, int parameter, String vertices) {
    long first = limits.parameters().get(parameter).vertices().low().offset();
    return input -> {
      List<Value> edges = input.get(parameter).asList();
      return Span.within(edges.size())
          .map(
              span -> {
                Renumbering renumbering = new Renumbering(limits, input, vertices);
                for (Value edge : edges.subList(span.from(), span.to())) {
                  long[] ends = edge.asLongs();
                  renumbering.merge((int) (ends[0] - first), (int) (ends[1] - first));
                }
                return renumbering.apply();
              });
    };
  }

  private static Move mergeTwo(Limits limits, String vertices) {
    return input -> {
      int count = new Renumbering(limits, input, vertices).count();
      return Pairs.ascending(
          count <= FEW_VERTICES ? count : 0,
          (a, b) -> {
            Renumbering renumbering = new Renumbering(limits, input, vertices);
            renumbering.merge(a, b);
            return renumbering.apply();
          });
    };
  }

  private static Move dropIndices(Limits limits, String size) {
    return input ->
        Span.within(new Renumbering(limits, input, size).count())
            .map(
                span -> {
                  Renumbering renumbering = new Renumbering(limits, input, size);
                  renumbering.drop(span);
                  return renumbering.apply();
                });
  }

  /** Drops items of a list, rows of a grid, or the same columns of every row. */
  private static Move dropEverywhere(Limit limit, int parameter, int level) {
    return input ->
        Span.within(Extent.longest(input.get(parameter), level))
            .map(span -> keep(limit, input.get(parameter), 0, level, i -> !span.contains(i)))
            .map(value -> input.with(parameter, value));
  }

  private static Move dropInOneRow(Limit limit, int parameter) {
    return input -> {
      List<Value> rows = input.get(parameter).asList();
      return IntStream.range(0, rows.size())
          .boxed()
          .flatMap(
              row ->
                  Span.within(Parts.length(rows.get(row)))
                      .map(
                          span -> {
                            List<Value> changed = new ArrayList<>(rows);
                            changed.set(
                                row, keep(limit, rows.get(row), 1, 1, i -> !span.contains(i)));
                            return input.with(parameter, Value.of(changed));
                          }));
    };
  }

  /** Keeps the chosen indices of every array or string at the target level. */
  static Value keep(Limit limit, Value value, int level, int target, IntPredicate kept) {
    List<Value> items = Cells.items(value);
    List<Value> result = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      if (level < target) {
        result.add(keep(limit, items.get(i), level + 1, target, kept));
      } else if (kept.test(i)) {
        result.add(items.get(i));
      }
    }
    return Cells.join(limit, level, result);
  }
}
