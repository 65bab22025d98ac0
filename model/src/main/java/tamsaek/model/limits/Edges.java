package tamsaek.model.limits;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tamsaek.model.value.Value;

/** Tests on an edge list: rows that each begin with two vertices. */
final class Edges {
  private Edges() {}

  static boolean haveNoLoop(Value edges) {
    return edges.asList().stream().allMatch(edge -> from(edge) != to(edge));
  }

  static boolean ascend(Value edges) {
    return edges.asList().stream().allMatch(edge -> from(edge) < to(edge));
  }

  static boolean areDistinct(Value edges, boolean directed) {
    long[] pairs =
        edges.asList().stream()
            .mapToLong(
                edge ->
                    directed || from(edge) < to(edge)
                        ? from(edge) << 32 ^ to(edge)
                        : to(edge) << 32 ^ from(edge))
            .toArray();
    Arrays.sort(pairs);
    return IntStream.range(1, pairs.length).noneMatch(i -> pairs[i] == pairs[i - 1]);
  }

  /** Tells whether the vertices numbered from {@code first} are one piece, ignoring direction. */
  static boolean connect(Value edges, long first, int vertices) {
    int[] parent = IntStream.range(0, vertices).toArray();
    int pieces = vertices;
    for (Value edge : edges.asList()) {
      int a = root(parent, (int) (from(edge) - first));
      int b = root(parent, (int) (to(edge) - first));
      parent[a] = b;
      pieces -= a == b ? 0 : 1;
    }
    return pieces == 1;
  }

  private static int root(int[] parent, int vertex) {
    while (parent[vertex] != vertex) {
      parent[vertex] = parent[parent[vertex]];
      vertex = parent[vertex];
    }
    return vertex;
  }

  /** Tells whether, in a tree, each edge enters a vertex of its own and none enters the root. */
  static boolean leadAwayFrom(Value edges, long root) {
    Set<Long> entered = new HashSet<>(Set.of(root));
    return edges.asList().stream().allMatch(edge -> entered.add(to(edge)));
  }

  static int mostLeaving(Value edges) {
    Map<Long, Integer> leaving = new HashMap<>();
    edges.asList().forEach(edge -> leaving.merge(from(edge), 1, Integer::sum));
    return leaving.values().stream().max(Integer::compare).orElse(0);
  }

  /** Peels off vertices that nothing enters; only a cycle can be left. */
  static boolean haveNoCycle(Value edges) {
    Map<Long, List<Long>> leaving = new HashMap<>();
    Map<Long, Integer> entering = new HashMap<>();
    for (Value edge : edges.asList()) {
      leaving.computeIfAbsent(from(edge), vertex -> new ArrayList<>()).add(to(edge));
      entering.merge(to(edge), 1, Integer::sum);
    }
    Deque<Long> free = new ArrayDeque<>(leaving.keySet());
    free.removeIf(entering::containsKey);
    while (!free.isEmpty()) {
      for (Long next : leaving.getOrDefault(free.remove(), List.of())) {
        if (entering.merge(next, -1, Integer::sum) == 0) {
          entering.remove(next);
          free.add(next);
        }
      }
    }
    return entering.isEmpty();
  }

  private static long from(Value edge) {
    return edge.asSequence().longAt(0);
  }

  private static long to(Value edge) {
    return edge.asSequence().longAt(1);
  }
}
