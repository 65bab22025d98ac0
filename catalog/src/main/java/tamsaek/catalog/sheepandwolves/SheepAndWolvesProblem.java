package tamsaek.catalog.sheepandwolves;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 양과 늑대: how many sheep can be gathered from a tree without being eaten? */
public final class SheepAndWolvesProblem extends Definition {
  public SheepAndWolvesProblem() {
    super("let n: 2..17; info: int[n] of 0..1; edges: int[n-1][2] of 0..n-1 binary");
    task(
        "Each node of a binary tree holds a sheep (0) or a wolf (1), which follows you once you"
            + " visit it. Walk freely from the root. The sheep must always outnumber the wolves."
            + " Give the most sheep that you can gather.",
        "이진 트리의 노드마다 양(0)이나 늑대(1)가 있고, 방문하면 따라옵니다. 루트에서 출발해 자유롭게 오가되, 양이 늑대보다"
            + " 항상 많아야 합니다. 모을 수 있는 양의 최대 마릿수를 구합니다.");
    idea(
        "Walking back is free, so where you stand does not matter: only the set of visited nodes"
            + " does. From each set, try every node that hangs from it, and try no set twice.",
        "되돌아가는 데는 비용이 없으므로 지금 위치가 아니라 방문한 노드의 집합만 중요합니다. 집합마다 거기에 이어진 노드를"
            + " 하나씩 더해 보고, 같은 집합은 두 번 살펴보지 않습니다.");
    cost("O(n · 2^n) time, O(2^n) memory.", "시간 O(n · 2^n), 메모리 O(2^n).");
    example(
        "[0,0,1,1,1,0,1,0,1,0,1,1], [[0,1],[1,2],[1,4],[0,8],[8,7],[9,10],[9,11],[4,3],[6,5],[4,6],[8,9]]",
        "5");
    example(
        "[0,1,0,1,1,0,1,0,0,1,0], [[0,1],[0,2],[1,3],[1,4],[2,5],[2,6],[3,7],[4,8],[6,9],[9,10]]",
        "5");
    promise(
        "The root must hold a sheep.",
        "루트 노드에는 양이 있어야 합니다.",
        input -> {
          int[] info = input.get(0).asInts();
          info[0] = 0;
          return input.with(0, Value.of(info));
        });
    unit("{0} node", "{0} nodes", "노드 {0}개");
    tiny(6, 6);
    family(
        "guarded-flocks",
        "flocks behind rows of wolves",
        "줄지어 선 늑대 뒤에 양이 모여 있는 트리",
        SheepAndWolvesProblem::guardedFlocks);
    slowCodeAccepted(
        "The site accepts solutions that try every order of visits.",
        "사이트에서는 방문 순서를 모두 시도하는 풀이도 통과합니다.");
  }

  /** A line of sheep, and from each a branch: some wolves, and then some sheep. */
  private static Arguments guardedFlocks(int n, Dice dice) {
    int[] info = new int[n];
    int[][] edges = new int[n - 1][];
    int lead = dice.between(2, 4);
    Arrays.setAll(edges, i -> new int[] {i, i + 1});
    for (int node = lead, fork = 0; node < n && fork < lead; fork++) {
      edges[node - 1][0] = fork;
      int wolves = dice.between(Math.max(1, lead - 2), lead - 1);
      Arrays.fill(info, node, Math.min(n, node + wolves), 1);
      node += wolves + dice.between(1, 3);
    }
    return Arguments.of(Value.of(info), Value.of(edges));
  }
}
