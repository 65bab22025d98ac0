package tamsaek.catalog.jumpandteleport;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 점프와 순간 이동: how few steps reach n, when doubling is free? */
public final class JumpAndTeleportProblem extends Definition {

  public JumpAndTeleportProblem() {
    super("n: int of 1..1e9");
    task(
        "You start at 0. Jumping forward costs 1 for each cell, and teleporting to twice"
            + " your position is free. Give the least cost to reach n.",
        "0에서 출발합니다. 앞으로 점프하면 한 칸에 건전지 1이 들고, 지금 위치의 두 배로 순간 이동하는 데는 들지 않습니다. n까지 가는 건전지"
            + " 사용량의 최솟값을 구합니다.");
    idea(
        "Go backwards from n. Halve an even position for free; an odd one can only have"
            + " been reached by a jump. That pays once for each 1 in the binary form of n.",
        "n에서 거꾸로 갑니다. 짝수면 공짜로 반으로 줄이고, 홀수면 점프로 온 것이므로 한 칸 물러납니다. 결국 n을 2진법으로 적었을 때 1의 개수가"
            + " 답입니다.");
    cost("O(log n) time, O(1) memory.", "시간 O(log n), 메모리 O(1).");
    example("5", "2");
    example("6", "2");
    example("5000", "5");
    tiny(1, 9);
    sharesParameterNames();
    scoresSpeed();
    declaredUpTo(6);
    family(
        "far",
        "any distance of so many digits",
        "자릿수만 정하고 무작위로 고른 거리",
        1,
        10,
        (digits, dice) -> Arguments.of(Value.of(distance(digits, dice))));
    family(
        "near-a-power-of-two",
        "distances at and beside a power of two",
        "2의 거듭제곱과 그 언저리의 거리",
        1,
        9,
        (digits, dice) ->
            Arguments.of(
                Value.of(Long.highestOneBit(distance(digits, dice) + 1) + dice.between(-1, 1))));
  }

  private static long distance(int digits, Dice dice) {
    long least = (long) Math.pow(10, digits - 1);
    return Math.min(1_000_000_000, dice.between(least, 10 * least - 1));
  }
}
