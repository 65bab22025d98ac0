package tamsaek.core.graph;

/**
 * The connected groups of an undirected graph on the vertices {@code 0..n-1}.
 *
 * <p>A search would first have to turn the edges into adjacency lists. Union-find reads each edge
 * once, as it comes: O(n + m log n) time at worst for m edges, nearly linear in practice, and one
 * {@code int} a vertex. Instances are immutable.
 */
public final class Components {
  /** A forest in which no parent is above its child, so each root is its group's least vertex. */
  private final int[] parent;

  private int count;

  private Components(int vertices) {
    if (vertices < 0) {
      throw new IllegalArgumentException("vertices=" + vertices);
    }
    parent = new int[vertices];
    for (int v = 0; v < vertices; v++) {
      parent[v] = v;
    }
    count = vertices;
  }

  /**
   * Groups the vertices, where edge {@code i} joins {@code from[i]} and {@code to[i]}. Repeated
   * edges and self-loops are allowed.
   *
   * @throws IndexOutOfBoundsException if an end is not a vertex
   */
  public static Components ofEdges(int vertices, int[] from, int[] to) {
    if (from.length != to.length) {
      throw new IllegalArgumentException("from=" + from.length + " to=" + to.length);
    }
    Components components = new Components(vertices);
    for (int i = 0; i < from.length; i++) {
      components.join(from[i], to[i]);
    }
    return components;
  }

  /**
   * Groups the vertices, where each edge is a pair {@code {a, b}}.
   *
   * @throws IndexOutOfBoundsException if an end is not a vertex
   */
  public static Components ofEdges(int vertices, int[][] edges) {
    Components components = new Components(vertices);
    for (int i = 0; i < edges.length; i++) {
      if (edges[i].length != 2) {
        throw new IllegalArgumentException("edge=" + i + " length=" + edges[i].length);
      }
      components.join(edges[i][0], edges[i][1]);
    }
    return components;
  }

  /**
   * Groups the rows of a square adjacency matrix, in which any cell but 0 is an edge.
   *
   * @throws AsymmetricMatrixException for the first cell, in reading order, unlike its mirror image
   */
  public static Components ofMatrix(int[][] matrix) {
    int n = matrix.length;
    for (int row = 0; row < n; row++) {
      if (matrix[row].length != n) {
        throw new IllegalArgumentException("row=" + row + " length=" + matrix[row].length);
      }
    }
    Components components = new Components(n);
    // Mirror cells run down a column, which is slow to read, so only an edge's is looked up. If all
    // those match, and there are no more edges below the diagonal than above it, the rest are 0.
    long unmatched = 0;
    for (int row = 0; row < n; row++) {
      unmatched += edgesBefore(matrix[row], row) - components.joinLater(matrix, row);
    }
    if (unmatched != 0) {
      throw firstAsymmetry(matrix);
    }
    return components;
  }

  private static int edgesBefore(int[] cells, int end) {
    int edges = 0;
    for (int column = 0; column < end; column++) {
      edges += (cells[column] | -cells[column]) >>> 31;
    }
    return edges;
  }

  /** Joins a row along its edges to later rows, and returns how many those are. */
  private int joinLater(int[][] matrix, int row) {
    int[] cells = matrix[row];
    int edges = 0;
    for (int column = row + 1; column < cells.length; column++) {
      if (cells[column] != 0) {
        if (cells[column] != matrix[column][row]) {
          throw firstAsymmetry(matrix);
        }
        join(row, column);
        edges++;
      }
    }
    return edges;
  }

  private static AsymmetricMatrixException firstAsymmetry(int[][] matrix) {
    for (int row = 0; ; row++) {
      for (int column = row + 1; column < matrix.length; column++) {
        if (matrix[row][column] != matrix[column][row]) {
          return new AsymmetricMatrixException(row, column);
        }
      }
    }
  }

  /** Returns the number of groups. */
  public int count() {
    return count;
  }

  /** Returns each vertex's group, as an index into {@link #groups}. Takes O(n) time. */
  public int[] labels() {
    int[] labels = new int[parent.length];
    int groups = 0;
    for (int v = 0; v < parent.length; v++) {
      labels[v] = parent[v] == v ? groups++ : labels[parent[v]];
    }
    return labels;
  }

  /** Returns the groups, each ascending, in the order of their least vertices. Takes O(n) time. */
  public int[][] groups() {
    int[] labels = labels();
    int[] sizes = new int[count];
    for (int label : labels) {
      sizes[label]++;
    }
    int[][] groups = new int[count][];
    for (int group = 0; group < count; group++) {
      groups[group] = new int[sizes[group]];
    }
    for (int v = labels.length - 1; v >= 0; v--) {
      groups[labels[v]][--sizes[labels[v]]] = v;
    }
    return groups;
  }

  /**
   * Rem's union: climbs from both ends at once, always on the side with the higher parent, and
   * hangs each vertex that it leaves under the other side. It stops as soon as the paths meet.
   */
  private void join(int a, int b) {
    while (parent[a] != parent[b]) {
      int climber = parent[a] > parent[b] ? a : b;
      int other = climber == a ? b : a;
      int above = parent[climber];
      parent[climber] = parent[other];
      if (above == climber) {
        count--;
        return;
      }
      a = above;
      b = other;
    }
  }
}
