package tamsaek.catalog.sidebelt;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Span;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 택배상자: how many boxes can be loaded in order, with one stack to help? */
public final class SideBeltProblem extends Definition {
  public SideBeltProblem() {
    super("let n: 1..1_000_000; order: int[n] of 1..n distinct");
    task(
        "Boxes 1 to n come down a belt in that order, and must be loaded in the given"
            + " order. A box may wait on a side belt, from which only the latest comes off."
            + " Count the boxes loaded before the next one is out of reach.",
        "1번부터 n번 상자가 차례로 벨트에 실려 오고, order 순서대로 트럭에 실어야 합니다. 보조 벨트에 상자를 둘 수"
            + " 있지만 마지막에 둔 것부터만 꺼낼 수 있습니다. 더 실을 수 없을 때까지 실은 상자의 수를 구합니다.");
    idea(
        "The side belt is a stack. Push each box as it comes, and then load from the top"
            + " for as long as the top is the box that is wanted.",
        "보조 벨트는 스택입니다. 상자가 올 때마다 스택에 넣고, 맨 위가 실을 차례인 동안 계속 꺼내 싣습니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[4,3,1,2,5]", "2");
    example("[5,4,3,2,1]", "5");
    unit("{0} box", "{0} boxes", "상자 {0}개");
    sharesParameterNames();
    declaredUpTo(1000);
    family(
        "loadable",
        "an order that works to the end, or but for one swap",
        "끝까지 실을 수 있거나 두 상자만 뒤바뀐 순서",
        1,
        1_000_000,
        SideBeltProblem::loadable);
    move(
        input -> {
          int[] order = input.get(0).asInts();
          return Span.within(order.length).map(span -> without(span, order));
        });
  }

  private static Arguments loadable(int n, Dice dice) {
    List<Integer> order = new ArrayList<>();
    Deque<Integer> side = new ArrayDeque<>();
    int waitingPercent = dice.oneOf(20, 50, 50, 90);
    for (int box = 1; order.size() < n; ) {
      if (box <= n && (side.isEmpty() || dice.percent(waitingPercent))) {
        side.push(box++);
      } else {
        order.add(side.pop());
      }
    }
    if (dice.flip()) {
      Collections.swap(order, dice.between(n / 2, n - 1), dice.between(n / 2, n - 1));
    }
    return Arguments.of(Value.of(order.stream().mapToInt(box -> box).toArray()));
  }

  /** Drops a stretch of the order, and numbers the other boxes afresh. */
  private static Arguments without(Span span, int[] order) {
    int[] kept =
        IntStream.range(0, order.length)
            .filter(i -> !span.contains(i))
            .map(i -> order[i])
            .toArray();
    int[] sorted = Arrays.stream(kept).sorted().toArray();
    return Arguments.of(
        Value.of(Arrays.stream(kept).map(box -> Arrays.binarySearch(sorted, box) + 1).toArray()));
  }
}
