package tamsaek.catalog.tournament;

import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Pairs;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 예상 대진표: in which round do two players meet? */
public final class TournamentProblem extends Definition {
  private static final int MOST = 1 << 20;

  public TournamentProblem() {
    super("n: int of 2..2^20; a: int of 1..n; b: int of 1..n");
    task(
        "In a knockout of n players, 1 plays 2, 3 plays 4 and so on, and the winners are"
            + " numbered from 1 again in order. Players a and b win until they meet. Give the"
            + " round in which they do.",
        "n명이 토너먼트를 합니다. 1번과 2번, 3번과 4번처럼 겨루고, 이긴 사람은 순서대로 다시 1번부터 번호를 받습니다. a번과 b번이 계속"
            + " 이긴다면 몇 번째 라운드에서 만나는지 구합니다.");
    idea(
        "Player x plays match (x + 1) / 2, which is also the winner's next number. Count"
            + " the rounds until both get the same number.",
        "x번은 (x + 1) / 2번째 경기를 치르고, 이기면 그 수가 다음 번호가 됩니다. 두 사람의 번호가 같아질 때까지 라운드를 셉니다.");
    cost("O(log n) time, O(1) memory.", "시간 O(log n), 메모리 O(1).");
    example("8, 4, 7", "3");
    promise(
        "n must be a power of two.",
        "n은 2의 거듭제곱이어야 합니다.",
        input -> Integer.bitCount(input.get(0).asInt()) == 1,
        (input, dice) -> input.with(0, Value.of(2L * Integer.highestOneBit(input.get(0).asInt()))));
    promise(
        "a and b must differ.",
        "a와 b는 서로 달라야 합니다.",
        input -> !input.get(1).equals(input.get(2)),
        (input, dice) ->
            input.with(2, Value.of(input.get(1).asInt() == 1 ? 2 : input.get(1).asInt() - 1)));
    tiny(2, 16);
    sharesParameterNames();
    tinyInputs(
        () ->
            Stream.of(2, 4, 8, 16, 32).flatMap(n -> Pairs.all(n, (a, b) -> draw(n, a + 1, b + 1))));
    family(
        "across-a-border",
        "close numbers in different parts of the draw",
        "번호는 가깝지만 대진표에서는 갈라져 있는 두 사람",
        (digits, dice) -> {
          int n = Integer.highestOneBit((int) Math.min(MOST, Math.pow(10, digits)));
          int half = n >> dice.between(1, Integer.numberOfTrailingZeros(n));
          int border = half * (2 * dice.below(n / half / 2) + 1);
          int left = border - dice.below(Math.min(half, 3));
          int right = border + 1 + dice.below(Math.min(half, 3));
          return dice.flip() ? draw(n, left, right) : draw(n, right, left);
        });
  }

  private static Arguments draw(int n, int a, int b) {
    return Arguments.of(Value.of(n), Value.of(a), Value.of(b));
  }
}
