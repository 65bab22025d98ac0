package tamsaek.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
      int[][] edges = cells(6).filter(c -> matrix[c[0]][c[1]] == 1).toArray(int[][]::new);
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
  void groupsRandomMatricesOrNamesTheirFirstAsymmetricCell() {
    Random random = new Random(3);
    int[] weights = {1, 2, -1, Integer.MIN_VALUE, 0};
    for (int round = 0; round < 2_000; round++) {
      int n = 1 + random.nextInt(round % 10 == 0 ? 80 : 6);
      int[][] matrix = new int[n][n];
      for (int i = random.nextInt(2 * n); i > 0; i--) {
        int a = random.nextInt(n);
        int b = random.nextInt(n);
        matrix[a][b] = matrix[b][a] = weights[random.nextInt(4)];
      }
      int[][] edges = cells(n).filter(c -> matrix[c[0]][c[1]] != 0).toArray(int[][]::new);
      assertArrayEquals(naiveGroups(n, edges), Components.ofMatrix(matrix).groups());
      // Two faults can leave as many edges above the diagonal as below it.
      for (int i = random.nextInt(3); i >= 0; i--) {
        matrix[random.nextInt(n)][random.nextInt(n)] = weights[random.nextInt(5)];
      }
      int[] first =
          cells(n).filter(c -> matrix[c[0]][c[1]] != matrix[c[1]][c[0]]).findFirst().orElse(null);
      if (first != null) {
        var e = assertThrows(AsymmetricMatrixException.class, () -> Components.ofMatrix(matrix));
        assertArrayEquals(first, new int[] {e.row(), e.column()});
      }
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

  private static Stream<int[]> cells(int n) {
    return IntStream.range(0, n * n).mapToObj(cell -> new int[] {cell / n, cell % n});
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
