package tamsaek.bench.flat;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Graphs in arrays of ints. A counting sort packs all adjacency lists into one. */
public final class FlatGraphs {
  private FlatGraphs() {}

  /** Counts the connected groups, with a breadth-first search for each. */
  public static int components(int vertices, int[] from, int[] to) {
    int[] first = ends(vertices, from, to);
    int[] neighbours = new int[2 * from.length];
    for (int i = 0; i < from.length; i++) {
      neighbours[--first[from[i]]] = to[i];
      neighbours[--first[to[i]]] = from[i];
    }
    boolean[] seen = new boolean[vertices];
    int[] queue = new int[vertices];
    int groups = 0;
    for (int start = 0; start < vertices; start++) {
      if (seen[start]) {
        continue;
      }
      groups++;
      seen[start] = true;
      queue[0] = start;
      for (int head = 0, tail = 1; head < tail; head++) {
        int vertex = queue[head];
        for (int i = first[vertex]; i < first[vertex + 1]; i++) {
          if (!seen[neighbours[i]]) {
            seen[neighbours[i]] = true;
            queue[tail++] = neighbours[i];
          }
        }
      }
    }
    return groups;
  }

  /** Counts the groups of an adjacency matrix, which it trusts to be symmetric. */
  public static int components(int[][] matrix) {
    boolean[] seen = new boolean[matrix.length];
    int[] queue = new int[matrix.length];
    int groups = 0;
    for (int start = 0, head = 0, tail = 0; start < matrix.length; start++) {
      if (!seen[start]) {
        groups++;
        seen[start] = true;
        queue[tail++] = start;
      }
      for (; head < tail; head++) {
        int[] links = matrix[queue[head]];
        for (int other = 0; other < links.length; other++) {
          if (!seen[other] && links[other] != 0) {
            seen[other] = true;
            queue[tail++] = other;
          }
        }
      }
    }
    return groups;
  }

  /** Counts the groups by union-find, with union by size and path halving. */
  public static int unions(int vertices, int[] from, int[] to) {
    int[] parent = new int[vertices];
    int[] size = new int[vertices];
    Arrays.setAll(parent, vertex -> vertex);
    Arrays.fill(size, 1);
    int groups = vertices;
    for (int i = 0; i < from.length; i++) {
      int a = root(parent, from[i]);
      int b = root(parent, to[i]);
      if (a != b) {
        int larger = size[a] >= size[b] ? a : b;
        parent[a + b - larger] = larger;
        size[larger] = size[a] + size[b];
        groups--;
      }
    }
    return groups;
  }

  private static int root(int[] parent, int vertex) {
    while (parent[vertex] != vertex) {
      parent[vertex] = parent[parent[vertex]];
      vertex = parent[vertex];
    }
    return vertex;
  }

  /** Finds the first trip that uses every ticket, by Hierholzer's method; there must be one. */
  public static int[] trip(int vertices, int[] from, int[] to, int start) {
    int[] first = ends(vertices, from);
    int[] destinations = new int[from.length];
    for (int i = 0; i < from.length; i++) {
      destinations[--first[from[i]]] = to[i];
    }
    for (int vertex = 0; vertex < vertices; vertex++) {
      Arrays.sort(destinations, first[vertex], first[vertex + 1]);
    }
    int[] next = first.clone();
    int[] stack = new int[from.length + 1];
    int[] trip = new int[stack.length];
    stack[0] = start;
    for (int depth = 1, written = trip.length; depth > 0; ) {
      int here = stack[depth - 1];
      if (next[here] < first[here + 1]) {
        stack[depth++] = destinations[next[here]++];
      } else {
        trip[--written] = stack[--depth];
      }
    }
    return trip;
  }

  /** Numbers the airports in the order of their names, with one look-up for each mention. */
  public static String[] trip(String[][] tickets, String start) {
    Map<String, int[]> numbers = new HashMap<>();
    int[] from = new int[tickets.length];
    int[] to = new int[tickets.length];
    for (int i = 0; i < tickets.length; i++) {
      from[i] = number(tickets[i][0], numbers);
      to[i] = number(tickets[i][1], numbers);
    }
    String[] names = numbers.keySet().toArray(new String[0]);
    Arrays.sort(names);
    int[] rank = new int[names.length];
    for (int i = 0; i < names.length; i++) {
      rank[number(names[i], numbers)] = i;
    }
    for (int i = 0; i < tickets.length; i++) {
      from[i] = rank[from[i]];
      to[i] = rank[to[i]];
    }
    int[] trip = trip(names.length, from, to, rank[number(start, numbers)]);
    String[] stops = new String[trip.length];
    Arrays.setAll(stops, i -> names[trip[i]]);
    return stops;
  }

  private static int number(String name, Map<String, int[]> numbers) {
    int[] number = numbers.get(name);
    if (number == null) {
      number = new int[] {numbers.size()};
      numbers.put(name, number);
    }
    return number[0];
  }

  /** Returns where each vertex's list ends; filling the lists backwards makes these the starts. */
  private static int[] ends(int vertices, int[]... mentions) {
    int[] ends = new int[vertices + 1];
    for (int[] list : mentions) {
      for (int vertex : list) {
        ends[vertex]++;
      }
    }
    for (int vertex = 0; vertex < vertices; vertex++) {
      ends[vertex + 1] += ends[vertex];
    }
    return ends;
  }
}
