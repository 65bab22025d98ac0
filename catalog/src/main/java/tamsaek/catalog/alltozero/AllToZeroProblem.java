package tamsaek.catalog.alltozero;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.shape.GraphPattern;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 모두 0으로 만들기: how few moves make a tree's weights all 0? */
public final class AllToZeroProblem extends Definition {
  public AllToZeroProblem() {
    super(
        "let n: 2..300_000; a: int[n] of -1_000_000..1_000_000; edges: int[n-1][2] of 0..n-1"
            + " tree");
    task(
        "Vertex i of a tree has the weight a[i]. A move adds 1 at one end of an edge and takes"
            + " 1 from the other. Give the fewest moves that make every weight 0, or -1 if none do.",
        "트리의 i번 정점에는 가중치 a[i]가 있습니다. 한 번에 간선 하나를 골라 한쪽은 1 늘리고 다른 쪽은 1"
            + " 줄입니다. 모든 가중치를 0으로 만드는 최소 횟수를 구합니다. 불가능하면 -1입니다.");
    idea(
        "A move never changes the total, so that must be 0. A leaf can only pass its weight"
            + " along its one edge, and then it is done: peel the leaves off one by one. The sums need"
            + " 64 bits.",
        "어떻게 해도 전체 합은 그대로이므로 합이 0이어야 합니다. 리프 노드는 하나뿐인 간선으로 가중치를 넘길 수밖에 없으니, 리프 노드를 하나씩 떼어"
            + " 내며 넘긴 양을 더합니다. 합에는 64비트 정수가 필요합니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[-5,0,2,1,2], [[0,1],[3,4],[2,3],[0,3]]", "9");
    example("[0,1,0], [[0,1],[1,2]]", "-1");
    unit("{0} vertex", "{0} vertices", "정점 {0}개");
    tiny(5, 6);
    declaredUpTo(3000);
    variation(
        "balanced",
        "weights that add up to 0",
        "가중치의 합이 0인 트리",
        (input, dice) -> balanced(input.get(0).asInts(), input.get(1)));
    family(
        "balanced-bush",
        "a shallow tree whose weights add up to 0",
        "가중치의 합이 0인 얕은 트리",
        2,
        300_000,
        (n, dice) ->
            balanced(dice.numbers(n, -1_000_000, 1_000_000), tree(n, GraphPattern.SPARSE, dice)));
    // Any longer, and the answer would be past what a JavaScript number holds.
    family(
        "far-apart",
        "a chain whose weights must all travel far",
        "가중치를 멀리 옮겨야 하는 일자형 트리",
        2,
        150_000,
        (n, dice) ->
            balanced(
                IntStream.range(0, n).map(i -> 2 * i < n ? 1_000_000 : -1_000_000).toArray(),
                tree(n, GraphPattern.CHAIN, dice)));
    slowCodeAccepted(
        "The site has accepted solutions whose recursion is too deep for such a chain.",
        "이렇게 긴 트리에서 재귀가 너무 깊어지는 풀이도 사이트에서는 통과한 적이 있습니다.",
        "far-apart");
    move(
        input ->
            Stream.of(1000, 10, 2)
                .map(
                    part ->
                        balanced(
                            IntStream.of(input.get(0).asInts()).map(it -> it / part).toArray(),
                            input.get(1))));
  }

  private static Value tree(int n, GraphPattern pattern, Dice dice) {
    return Rows.of(n - 1, i -> new int[] {pattern.parentOf(i + 1, dice), i + 1});
  }

  /** Takes the total off the last weights. */
  private static Arguments balanced(int[] weights, Value edges) {
    long total = IntStream.of(weights).asLongStream().sum();
    for (int i = weights.length - 1; total != 0; i--) {
      int changed = (int) Math.max(-1_000_000, Math.min(1_000_000, weights[i] - total));
      total += changed - weights[i];
      weights[i] = changed;
    }
    return Arguments.of(Value.of(weights), edges);
  }
}
