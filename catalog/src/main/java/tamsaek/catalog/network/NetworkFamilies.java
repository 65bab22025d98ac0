package tamsaek.catalog.network;

import java.util.List;
import java.util.function.BiPredicate;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** The networks that an adjacency matrix's own patterns leave out. */
final class NetworkFamilies {
  private NetworkFamilies() {}

  static List<Family> all() {
    return List.of(
        Family.of(
            "cliques",
            "groups in which all are linked",
            "네트워크마다 모든 컴퓨터가 서로 직접 연결된 경우",
            1,
            200,
            NetworkFamilies::cliques),
        Family.of(
            "isolated",
            "no link, or only one",
            "연결이 없거나 하나뿐인 경우",
            1,
            200,
            NetworkFamilies::isolated));
  }

  private static Arguments cliques(int n, Dice dice) {
    int[] group = dice.numbers(n, 1, dice.between(2, Math.max(2, n / 2)));
    return input(n, (a, b) -> group[a] == group[b]);
  }

  private static Arguments isolated(int n, Dice dice) {
    // A link at either end of the numbering shows a loop that stops short, or keys such as "1"+"2".
    int first = dice.oneOf(-1, 0, 0, dice.below(n));
    int second = dice.oneOf(first + 1, first + 1, n - 1);
    return input(n, (a, b) -> a == first && b == second);
  }

  /** Asks of each two computers, the lower number first, whether they are linked. */
  private static Arguments input(int n, BiPredicate<Integer, Integer> linked) {
    int[][] computers = new int[n][n];
    for (int b = 0; b < n; b++) {
      for (int a = 0; a <= b; a++) {
        computers[a][b] = a == b || linked.test(a, b) ? 1 : 0;
        computers[b][a] = computers[a][b];
      }
    }
    return Arguments.of(Value.of(n), Value.of(computers));
  }
}
