package tamsaek.catalog.treefrompoints;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 길 찾기 게임: in which orders are the nodes of a drawn tree visited? */
public final class TreeFromPointsProblem extends Definition {
  public TreeFromPointsProblem() {
    super("nodeinfo: int[1..10_000][2] of 0..100_000");
    task(
        "Node i stands at nodeinfo[i - 1] = [x, y]. The nodes form a binary tree: a child is"
            + " lower than its parent, the left subtree has smaller x and the right one larger. Give"
            + " the nodes in preorder and in postorder.",
        "i번 노드의 좌표는 nodeinfo[i - 1] = [x, y]입니다. 자식은 부모보다 y가 작고, 왼쪽"
            + " 서브트리는 x가 더 작고 오른쪽은 더 큰 이진 트리를 이룹니다. 전위 순회와 후위 순회 결과를 구합니다.");
    idea(
        "By x, it is a binary search tree. Insert the nodes from the highest down, so that each"
            + " parent is in place before its children. One DFS then gives both orders.",
        "x를 기준으로 보면 이진 탐색 트리입니다. y가 큰 노드부터 삽입하면 부모가 항상 자식보다 먼저 자리를"
            + " 잡습니다. DFS 한 번으로 두 순회를 모두 구합니다.");
    cost("O(n · depth) time, O(n) memory.", "시간 O(n · 깊이), 메모리 O(n).");
    example(
        "[[5,3],[11,5],[13,3],[3,5],[6,1],[1,3],[8,6],[7,2],[2,2]]",
        "[[7,4,6,9,1,8,5,2,3],[9,6,5,8,1,4,3,2,7]]");
    promise(
        "No two nodes may have the same x.",
        "노드의 x 좌표는 모두 달라야 합니다.",
        input ->
            Stream.of(input.get(0).asIntRows()).map(node -> node[0]).allMatch(new HashSet<>()::add),
        (input, dice) -> {
          int[][] nodes = input.get(0).asIntRows();
          BitSet taken = new BitSet();
          for (int[] node : nodes) {
            node[0] = taken.nextClearBit(taken.nextClearBit(node[0]) > 100_000 ? 0 : node[0]);
            taken.set(node[0]);
          }
          return Arguments.of(Value.of(nodes));
        });
    promise(
        "The nodes must form a tree of at most 1000 levels, each with one y, lower than the last.",
        "노드는 깊이 1,000 이하의 트리를 이루고, 같은 레벨의 y는 같으며 아래 레벨일수록 작아야 합니다.",
        input -> isTree(input.get(0).asIntRows()),
        (input, dice) -> levelled(input.get(0).asIntRows(), dice));
    unit("{0} node", "{0} nodes", "노드 {0}개");
    tiny(6, 100_000);
    family(
        "deep",
        "a tree as deep as it may be",
        "최대한 깊은 트리",
        1,
        1000,
        (n, dice) -> {
          int[][] nodes = new int[n][];
          boolean zigzag = dice.flip();
          Arrays.setAll(
              nodes,
              i -> new int[] {!zigzag ? i : i % 2 == 0 ? i / 2 : 100_000 - i / 2, 100_000 - i});
          dice.shuffle(Arrays.asList(nodes));
          return Arguments.of(Value.of(nodes));
        });
  }

  /** Returns the level of each node, with ties in y taken in order. */
  private static int[] levels(int[][] nodes) {
    int[] levels = new int[nodes.length];
    TreeMap<Integer, Integer> placed = new TreeMap<>(Map.of(-1, -1, Integer.MAX_VALUE, -1));
    for (int i :
        IntStream.range(0, nodes.length)
            .boxed()
            .sorted(Comparator.comparing(i -> -nodes[i][1]))
            .toList()) {
      levels[i] =
          1
              + Math.max(
                  placed.floorEntry(nodes[i][0]).getValue(),
                  placed.ceilingEntry(nodes[i][0]).getValue());
      placed.put(nodes[i][0], levels[i]);
    }
    return levels;
  }

  private static boolean isTree(int[][] nodes) {
    List<Integer> heights = Stream.of(nodes).map(node -> -node[1]).distinct().sorted().toList();
    int[] levels = levels(nodes);
    return heights.size() <= 1000
        && IntStream.range(0, nodes.length)
            .allMatch(i -> levels[i] == Collections.binarySearch(heights, -nodes[i][1]));
  }

  private static Arguments levelled(int[][] nodes, Dice dice) {
    int[] levels = levels(nodes);
    int deepest = IntStream.of(levels).max().orElse(0);
    int step =
        Math.max(
            1, Stream.of(nodes).mapToInt(node -> node[1]).max().orElse(0) / Math.max(1, deepest));
    for (int i = 0; i < nodes.length; i++) {
      nodes[i][1] = deepest < 1000 ? (deepest - levels[i]) * step : dice.below(100_000);
    }
    return Arguments.of(Value.of(nodes));
  }
}
