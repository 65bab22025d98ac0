package tamsaek.catalog.escapecommands;

import java.util.Arrays;
import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 미로 탈출 명령어: which way of exactly k steps comes first in the dictionary? */
public final class EscapeCommandsProblem extends Definition {
  public EscapeCommandsProblem() {
    super(
        "n: int of 2..50 size; m: int of 2..50 size; x: int of 1..n; y: int of 1..m; r: int of"
            + " 1..n; c: int of 1..m; k: int of 1..2500 size");
    task(
        "On an n by m grid with no walls, go from row x, column y to row r, column c in"
            + " exactly k steps, written d, l, r and u for down, left, right and up. Cells may"
            + " be visited again. Give the way that comes first in the dictionary, or"
            + " \"impossible\".",
        "벽이 없는 n×m 격자에서 x행 y열을 출발해 정확히 k번 움직여 r행 c열에 도착합니다. 아래, 왼쪽, 오른쪽, 위는 각각 d, l, r, u로"
            + " 적고, 같은 칸을 다시 지나도 됩니다. 사전순으로 가장 빠른 경로를 구하고, 없으면 \"impossible\"을 반환합니다.");
    idea(
        "The exit can be reached when the steps left are at least its distance, and the"
            + " difference is even. At each step take the first of d, l, r and u that keeps this"
            + " true; nothing needs to be undone.",
        "남은 이동 횟수가 출구까지의 거리 이상이고 그 차가 짝수이면 도착할 수 있습니다. 매번 d, l, r, u 중 이 조건을 지키는 첫 방향을 고르면"
            + " 되돌아갈 일이 없습니다.");
    cost("O(k) time and memory.", "시간과 메모리 모두 O(k).");
    example("3, 4, 2, 3, 3, 1, 5", "\"dllrl\"");
    example("2, 2, 1, 1, 2, 2, 2", "\"dr\"");
    example("3, 3, 1, 2, 3, 3, 4", "\"impossible\"");
    promise(
        "The start and the exit must differ.",
        "출발 지점과 탈출 지점은 서로 달라야 합니다.",
        input -> distance(input) > 0,
        (input, dice) ->
            input.with(5, Value.of(input.get(5).asInt() == 1 ? 2 : input.get(5).asInt() - 1)));
    tiny(5, 5);
    variation(
        "steps-to-spare",
        "an even number of steps to spare",
        "남는 이동 횟수가 짝수인 경우",
        (input, dice) ->
            withSteps(
                input,
                distance(input) + Math.max(0, input.get(6).asInt() - distance(input)) / 2 * 2));
    family(
        "just-enough",
        "about as many steps as the distance",
        "이동 횟수가 거리와 거의 같은 경우",
        2,
        50,
        EscapeCommandsProblem::justEnough);
  }

  private static Arguments justEnough(int side, Dice dice) {
    IntStream numbers =
        IntStream.concat(IntStream.of(side, side), Arrays.stream(dice.numbers(5, 1, side)));
    Arguments input = new Arguments(numbers.mapToObj(Value::of).toList());
    return withSteps(input, distance(input) + dice.between(-2, 4));
  }

  private static int distance(Arguments input) {
    return Math.abs(input.get(2).asInt() - input.get(4).asInt())
        + Math.abs(input.get(3).asInt() - input.get(5).asInt());
  }

  private static Arguments withSteps(Arguments input, int k) {
    return input.with(6, Value.of(Math.max(1, k)));
  }
}
