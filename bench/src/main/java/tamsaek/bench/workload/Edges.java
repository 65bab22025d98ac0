package tamsaek.bench.workload;

import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** A graph as a list of edges: number {@code i} leads from {@code from[i]} to {@code to[i]}. */
public final class Edges {
  public final int vertices;
  public final int[] from;
  public final int[] to;

  private Edges(int vertices, int[] from, int[] to) {
    this.vertices = vertices;
    this.from = from;
    this.to = to;
  }

  /** Picks both ends of each edge at random. */
  public static Edges random(int vertices, int count, SplittableRandom random) {
    int[] from = random.ints(count, 0, vertices).toArray();
    return new Edges(vertices, from, random.ints(count, 0, vertices).toArray());
  }

  /** Shuffles the legs of a random round trip from vertex 0. */
  public static Edges roundTrip(int vertices, int count, SplittableRandom random) {
    int[] from = new int[count];
    int[] to = new int[count];
    for (int leg = 0, here = 0; leg < count; leg++) {
      int place = random.nextInt(leg + 1);
      from[leg] = from[place];
      to[leg] = to[place];
      from[place] = here;
      here = leg == count - 1 ? 0 : random.nextInt(vertices);
      to[place] = here;
    }
    return new Edges(vertices, from, to);
  }

  /** Returns the symmetric adjacency matrix, with ones on its diagonal as on the site. */
  public int[][] matrix() {
    int[][] matrix = new int[vertices][vertices];
    for (int vertex = 0; vertex < vertices; vertex++) {
      matrix[vertex][vertex] = 1;
    }
    for (int i = 0; i < from.length; i++) {
      matrix[from[i]][to[i]] = 1;
      matrix[to[i]][from[i]] = 1;
    }
    return matrix;
  }

  /** Names both ends of each edge with a string of their own, as a parser would. */
  public String[][] named(IntFunction<String> name) {
    String[][] tickets = new String[from.length][];
    for (int i = 0; i < from.length; i++) {
      tickets[i] = new String[] {name.apply(from[i]), name.apply(to[i])};
    }
    return tickets;
  }
}
