package tamsaek.catalog.equalqueues;

import java.util.Arrays;
import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 두 큐 합 같게 만들기: how few moves give two queues the same sum? */
public final class EqualQueuesProblem extends Definition {
  public EqualQueuesProblem() {
    super("let n: 1..300_000; queue1: int[n] of 1..1e9; queue2: int[n] of 1..1e9");
    task(
        "Two queues are equally long. A move takes the front number of one and puts it at"
            + " the back of the other. Give the fewest moves that make their sums equal, or -1"
            + " if none do.",
        "길이가 같은 큐가 둘 있습니다. 한 번의 작업으로 한 큐의 맨 앞 수를 꺼내 다른 큐의 맨 뒤에 넣습니다. 두 큐의"
            + " 합을 같게 만드는 최소 작업 횟수를 구하고, 불가능하면 -1입니다.");
    idea(
        "The queue with the greater sum has to give. Joined into a ring, the first queue"
            + " is a window whose two ends only move forwards. After 4n moves an end has gone"
            + " all the way round, so nothing new can come. Keep the sums in 64 bits.",
        "합이 큰 쪽에서 꺼낼 수밖에 없습니다. 두 큐를 원형으로 이으면 첫 큐는 양 끝이 앞으로만 움직이는 구간입니다. 4n번"
            + " 움직이면 한쪽 끝이 한 바퀴를 돌았으므로 더 볼 것이 없습니다. 합은 64비트 정수에 담습니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[3,2,7,2], [4,6,5,1]", "2");
    example("[1,2,1,2], [1,10,1,2]", "7");
    example("[1,1], [1,5]", "-1");
    unit("{0} number in each queue", "{0} numbers in each queue", "큐마다 수 {0}개");
    declaredUpTo(2000);
    family(
        "one-holds-half",
        "one number is half the total, and far back",
        "전체 합의 절반인 수 하나가 뒤쪽에 있는 경우",
        1,
        300_000,
        (n, dice) -> {
          int[] ring = dice.numbers(2 * n, 1, dice.oneOf(1, 3, 1000));
          int place = Math.max(0, dice.oneOf(n, 2 * n, 2 * n) - dice.between(1, 3));
          ring[place] = Arrays.stream(ring).sum() - ring[place];
          return split(ring);
        });
    family(
        "can-be-equal",
        "some stretch holds exactly half the total",
        "어떤 구간의 합이 정확히 절반인 경우",
        1,
        300_000,
        EqualQueuesProblem::solvable);
  }

  /** Both halves of the ring hold the same numbers, before it is turned. */
  private static Arguments solvable(int n, Dice dice) {
    int[] half = dice.numbers(n, 1, dice.oneOf(9, 1000, 1_000_000_000));
    int[] order = dice.permutation(n);
    int turn = dice.below(n);
    return split(
        IntStream.range(turn, turn + 2 * n)
            .map(i -> half[i / n == 1 ? order[i % n] : i % n])
            .toArray());
  }

  private static Arguments split(int[] ring) {
    int n = ring.length / 2;
    return Arguments.of(
        Value.of(Arrays.copyOf(ring, n)), Value.of(Arrays.copyOfRange(ring, n, 2 * n)));
  }
}
