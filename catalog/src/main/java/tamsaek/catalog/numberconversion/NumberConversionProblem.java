package tamsaek.catalog.numberconversion;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 숫자 변환하기: how few operations turn x into y? */
public final class NumberConversionProblem extends Definition {
  public NumberConversionProblem() {
    super("x: int of 1..1_000_000; y: int of 2..1_000_000; n: int of 1..y-1");
    task(
        "An operation adds n to a number, doubles it or triples it. Give the fewest operations"
            + " that turn x into y, or -1 if none do.",
        "한 번의 연산으로 수에 n을 더하거나 2 또는 3을 곱할 수 있습니다. x를 y로 만드는 최소 연산 횟수를 구하고, 만들 수 없으면 -1을 반환합니다.");
    idea(
        "Every operation makes the number larger, so go up from x to y, and keep the fewest"
            + " operations for each number in a table. A BFS that visits each number once does"
            + " the same.",
        "어느 연산이든 수가 커지므로, x부터 y까지 올라가며 수마다 최소 연산 횟수를 표에 기록합니다. 각 수를 한 번씩만 방문하는 BFS로 풀어도 같습니다.");
    cost("O(y) time and memory.", "시간과 메모리 모두 O(y).");
    example("10, 40, 5", "2");
    example("10, 40, 30", "1");
    example("2, 5, 4", "-1");
    promise(
        "x must be at most y.",
        "x는 y 이하여야 합니다.",
        input -> input.with(0, Value.of(1 + (input.get(0).asInt() - 1) % input.get(1).asInt())));
    tiny(1, 9);
    slowCodeAccepted(
        "The site has accepted a search backwards from y that marks no number as visited.",
        "사이트에서는 방문 처리 없이 y에서 거꾸로 탐색하는 풀이도 통과한 적이 있습니다.");
    family(
        "small-steps",
        "a small x and n, which give very many ways",
        "x와 n이 작아 경우의 수가 아주 많은 입력",
        (digits, dice) -> {
          int y = target(digits, dice);
          return numbers(dice.between(1, Math.min(y, 12)), y, dice.between(1, Math.min(y - 1, 12)));
        });
    family(
        "only-adding",
        "an x too large to double, so that it takes many additions",
        "x가 커서 곱할 수 없고 여러 번 더해야 하는 입력",
        (digits, dice) -> {
          int y = target(digits, dice);
          return numbers(y / 2 + 1, y, dice.between(1, Math.min(y - 1, 2)));
        });
    family(
        "reachable",
        "a y that a few random operations make",
        "연산 몇 번으로 만들어지는 y",
        NumberConversionProblem::reachable);
  }

  private static int target(int digits, Dice dice) {
    int most = (int) Math.min(1_000_000, Math.pow(10, digits) - 1);
    return digits == 7 ? most : dice.between(most / 10 + 2, most);
  }

  /** Undoes random operations from y. */
  private static Arguments reachable(int digits, Dice dice) {
    int y = target(digits, dice);
    int n = dice.between(1, Math.max(1, (y - 1) >> dice.below(12)));
    int x = y;
    for (int left = dice.between(1, 12); left > 0; left--) {
      int factor = dice.between(2, 3);
      x = x % factor == 0 ? x / factor : x > n ? x - n : x;
    }
    return numbers(x, y, n);
  }

  private static Arguments numbers(int x, int y, int n) {
    return Arguments.of(Value.of(x), Value.of(y), Value.of(n));
  }
}
