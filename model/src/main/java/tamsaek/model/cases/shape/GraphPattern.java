package tamsaek.model.cases.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.NamedPattern;
import tamsaek.model.limits.Trait;
import tamsaek.model.text.Message;

/** The shape of a generated graph. Each grows from a tree in which a parent precedes its child. */
public enum GraphPattern implements NamedPattern {
  SPARSE("a sparse random graph", "간선이 적은 무작위 그래프"),
  CHAIN("one long chain", "한 줄로 길게 이어진 그래프"),
  STAR("one vertex joined to all others", "한 정점에 나머지가 모두 이어진 그래프"),
  BINARY_TREE("a balanced binary tree", "균형 잡힌 이진 트리"),
  DEEP_TREE("a long spine with short branches", "긴 줄기에 짧은 가지가 달린 트리"),
  RING("one long cycle", "하나의 큰 사이클"),
  LAYERS("very many shortest paths, side by side", "길이가 같은 최단 경로가 아주 많은 그래프"),
  PIECES("a graph in several pieces", "여러 조각으로 나뉜 그래프"),
  DENSE("a graph with very many edges", "간선이 아주 많은 그래프");

  private static final int MOST_FOR_BITS = 4096;

  @SuppressWarnings("ImmutableEnumChecker") // It has no arguments, which alone could change.
  private final Message description;

  GraphPattern(String english, String korean) {
    description = Message.of(english, korean);
  }

  /** Returns those that a graph with some traits can have. */
  public static List<GraphPattern> possibleWith(Set<Trait> traits) {
    return Stream.of(values())
        .filter(it -> !traits.contains(Trait.TREE) || it.compareTo(RING) < 0)
        .filter(it -> !traits.contains(Trait.CONNECTED) || it != PIECES)
        .toList();
  }

  @Override
  public Message description() {
    return description;
  }

  /** Returns the earlier vertex that a vertex other than 0 hangs from. */
  public int parentOf(int vertex, Dice dice) {
    return switch (this) {
      case CHAIN, RING -> vertex - 1;
      case STAR -> 0;
      case BINARY_TREE -> (vertex - 1) / 2;
      case DEEP_TREE -> Math.max(0, vertex - dice.between(1, 3));
      case LAYERS -> Math.max(0, (vertex + 1) / 2 * 2 - 3);
      case SPARSE, DENSE, PIECES -> dice.below(vertex);
    };
  }

  /** Returns from {@code fewest} to {@code most} edges that have the traits, if that can be. */
  public List<int[]> edges(int vertices, long fewest, long most, Set<Trait> traits, Dice dice) {
    boolean twoWay =
        traits.contains(Trait.DIRECTED)
            && !traits.contains(Trait.ACYCLIC)
            && !traits.contains(Trait.ORDERED);
    long pairs = (long) vertices * (vertices - 1) / (twoWay ? 1 : 2);
    long possible =
        Math.min(most, traits.contains(Trait.PARALLEL) ? Math.max(2 * pairs, fewest) : pairs);
    long wanted =
        traits.contains(Trait.TREE) ? vertices - 1 : wanted(vertices, possible, traits, dice);
    long count = vertices < 2 ? 0 : Math.min(possible, Math.max(fewest, wanted));

    List<int[]> edges = new ArrayList<>();
    int[] children = new int[vertices];
    LongPredicate isNew = newPairs(vertices);
    boolean scattered = this == SPARSE && !traits.contains(Trait.CONNECTED);
    for (int next = scattered ? vertices + 1 : 1; edges.size() < count; next++) {
      int a = dice.below(vertices);
      int b = dice.below(vertices);
      if (next < vertices) {
        // Leaving a vertex out of the tree begins a new piece.
        if (this == PIECES
            && dice.below(vertices - next) < vertices - next - count + edges.size()) {
          continue;
        }
        a = parentOf(next, dice);
        while (traits.contains(Trait.BINARY) && children[a] == 2) {
          a = dice.between(a + 1, next - 1);
        }
        children[a]++;
        b = next;
      } else if (this == LAYERS && next + 3 < 2 * vertices) {
        b = next + 3 - vertices;
        a = parentOf(b, dice) + 1;
      } else if (next == vertices && this == RING) {
        a = vertices - 1;
        b = 0;
      }
      int[] edge = twoWay || a < b ? new int[] {a, b} : new int[] {b, a};
      boolean fresh = isNew.test((long) edge[0] * vertices + edge[1]);
      if (a != b && (fresh || traits.contains(Trait.PARALLEL))) {
        edges.add(edge);
      }
    }
    return disguised(edges, vertices, traits, dice);
  }

  /** Filling a dense graph draws each pair many times, which a bit makes cheap. */
  private static LongPredicate newPairs(int vertices) {
    if (vertices > MOST_FOR_BITS) {
      return new HashSet<Long>()::add;
    }
    BitSet joined = new BitSet();
    return pair -> {
      boolean isNew = !joined.get((int) pair);
      joined.set((int) pair);
      return isNew;
    };
  }

  private long wanted(int vertices, long possible, Set<Trait> traits, Dice dice) {
    return switch (this) {
      case CHAIN, STAR, BINARY_TREE, DEEP_TREE -> vertices - 1;
      case LAYERS -> Math.max(vertices - 1L, 2L * vertices - 4);
      case PIECES ->
          vertices - dice.oneOf(2, 3, vertices / 3, vertices / 2, vertices - 1, vertices);
      case RING -> vertices;
      case SPARSE ->
          dice.between(traits.contains(Trait.CONNECTED) ? vertices - 1L : 0, 2L * vertices);
      case DENSE -> dice.flip() ? possible : Math.max(vertices, possible * 2 / 3);
    };
  }

  /** Often hides the order of growth, on which a wrong solution may happen to be right. */
  private static List<int[]> disguised(
      List<int[]> edges, int vertices, Set<Trait> traits, Dice dice) {
    if (dice.percent(25)) {
      return edges;
    }
    int[] label = dice.permutation(vertices);
    if (traits.contains(Trait.ROOTED) && vertices > 0) {
      int root = label[0];
      Arrays.setAll(label, i -> label[i] == root ? 0 : label[i] == 0 ? root : label[i]);
    }
    dice.shuffle(edges);
    edges.replaceAll(
        edge ->
            !traits.contains(Trait.DIRECTED) && dice.flip()
                ? new int[] {label[edge[1]], label[edge[0]]}
                : new int[] {label[edge[0]], label[edge[1]]});
    if (traits.contains(Trait.ORDERED)) {
      edges.forEach(Arrays::sort);
    }
    return edges;
  }
}
