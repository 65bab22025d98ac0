package tamsaek.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ComponentsTest {
  @Test
  void agreesWithRelaxationOnEveryGraphOfSixVertices() {
    for (int mask = 0; mask < 1 << 15; mask++) {
      int[][] matrix = new int[6][6];
      for (int a = 0, bit = 0; a < 6; a++) {
        matrix[a][a] = 1;
        for (int b = 0; b < a; b++, bit++) {
          matrix[a][b] = (mask >> bit) & 1;
          matrix[b][a] = matrix[a][b];
        }
      }
      int[][] edges =
          IntStream.range(0, 36)
              .filter(cell -> matrix[cell / 6][cell % 6] == 1)
              .mapToObj(cell -> new int[] {cell / 6, cell % 6})
              .toArray(int[][]::new);
      assertArrayEquals(naiveGroups(6, edges), Components.ofMatrix(matrix).groups());
    }
  }

  @Test
  void agreesWithRelaxationOnRandomEdgeLists() {
    Random random = new Random(1);
    for (int round = 0; round < 500; round++) {
      int n = 1 + random.nextInt(140);
      int[] from = random.ints(random.nextInt(2 * n), 0, n).toArray();
      int[] to = random.ints(from.length, 0, n).toArray();
      int[][] edges = new int[from.length][];
      Arrays.setAll(edges, i -> new int[] {from[i], to[i]});
      int[][] expected = naiveGroups(n, edges);
      assertArrayEquals(expected, Components.ofEdges(n, edges).groups());
      assertArrayEquals(expected, Components.ofEdges(n, from, to).groups());
      assertEquals(expected.length, Components.ofEdges(n, from, to).count());
    }
  }

  @Test
  void joinsAMillionVerticesInALineFromItsFarEnd() {
    int n = 1_000_000;
    int[] from = IntStream.range(1, n).map(i -> n - i).toArray();
    int[] to = Arrays.stream(from).map(v -> v - 1).toArray();
    Components components = Components.ofEdges(n + 1, from, to);
    assertThat(components.count()).isEqualTo(2);
    assertThat(components.groups()[1]).containsExactly(n);
  }

  @Test
  void namesTheFirstAsymmetricCell() {
    int[][] matrix = {{1, 0, 0}, {0, 1, 1}, {1, 0, 1}};
    var e = assertThrows(AsymmetricMatrixException.class, () -> Components.ofMatrix(matrix));
    assertThat(new int[] {e.row(), e.column()}).containsExactly(0, 2);
  }

  @Test
  void matricesOfSeveralTiles() {
    Random random = new Random(3);
    for (int n : new int[] {63, 64, 65, 128, 200}) {
      int[][] edges = new int[n / 2][];
      Arrays.setAll(edges, i -> random.ints(2, 0, n).toArray());
      int[][] matrix = new int[n][n];
      for (int[] edge : edges) {
        matrix[edge[0]][edge[1]] = matrix[edge[1]][edge[0]] = 1;
      }
      assertArrayEquals(naiveGroups(n, edges), Components.ofMatrix(matrix).groups());
      // The first in reading order may lie in a later tile than the second.
      matrix[n - 1][0] = matrix[2][1] = 2;
      var e = assertThrows(AsymmetricMatrixException.class, () -> Components.ofMatrix(matrix));
      assertThat(new int[] {e.row(), e.column()}).containsExactly(0, n - 1);
    }
  }

  @Test
  void refusesWhatIsNoGraph() {
    assertThat(Components.ofMatrix(new int[0][]).count()).isZero();
    assertThatThrownBy(() -> Components.ofMatrix(new int[][] {{1, 0}, {0}}))
        .hasMessage("row=1 length=1");
    assertThatThrownBy(() -> Components.ofEdges(2, new int[][] {{2, 2}}))
        .isInstanceOf(IndexOutOfBoundsException.class);
  }

  /** Spreads the least vertex along the edges until nothing changes. */
  private static int[][] naiveGroups(int n, int[][] edges) {
    int[] least = IntStream.range(0, n).toArray();
    for (int round = 0; round < n; round++) {
      for (int[] edge : edges) {
        least[edge[0]] = Math.min(least[edge[0]], least[edge[1]]);
        least[edge[1]] = least[edge[0]];
      }
    }
    return IntStream.range(0, n)
        .filter(v -> least[v] == v)
        .mapToObj(root -> IntStream.range(0, n).filter(v -> least[v] == root).toArray())
        .toArray(int[][]::new);
  }
}
