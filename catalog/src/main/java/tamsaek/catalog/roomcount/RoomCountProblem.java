package tamsaek.catalog.roomcount;

import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 방의 개수: how many rooms does a line in eight directions enclose? */
public final class RoomCountProblem extends Definition {
  public RoomCountProblem() {
    super("arrows: int[1..100_000] of 0..7");
    task(
        "A pen moves one step for each arrow: 0 is up, 1 is up and right, and so on"
            + " clockwise to 7. Count the rooms that its line encloses.",
        "펜이 arrows의 방향대로 한 칸씩 움직입니다. 0은 위, 1은 오른쪽 위이고 시계 방향으로 7까지 이어집니다. 선으로 둘러싸인 방의 개수를"
            + " 구합니다.");
    idea(
        "A room closes whenever a new line reaches a point that was visited before."
            + " Diagonals also cross between points, so take each step as two halves.",
        "처음 긋는 선으로 이미 지난 점에 닿을 때마다 방이 하나 생깁니다. 대각선은 칸 가운데에서도 만나므로 한 번의 이동을 반 칸씩 두 번으로 나눕니다.");
    cost("O(n) time and memory.", "시간과 메모리 O(n).");
    example("[6,6,6,4,4,4,2,2,2,0,0,0,1,6,5,5,3,6,0]", "3");
    unit("{0} arrow", "{0} arrows", "이동 {0}번");
    tiny(6, 7);
    slowCodeAccepted(
        "The site accepts solutions whose hash of a point, such as x + y, collides along a"
            + " long straight line.",
        "사이트에서는 좌표의 해시값을 x + y처럼 정해 긴 직선에서 해시 충돌이 잦은 풀이도 통과합니다.",
        "wide-loops");
    declaredUpTo(5000);
    family(
        "long-walk",
        "a long random walk",
        "무작위로 오래 움직이는 경우",
        1,
        100_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 0, 7))));
    family(
        "wide-loops",
        "loops that lead far from the start",
        "원점에서 멀리 나갔다가 돌아오는 경우",
        1,
        100_000,
        RoomCountProblem::wideLoops);
    variation(
        "retraced",
        "the pen goes back along its own line",
        "그었던 선을 따라 되돌아가는 경우",
        (input, dice) -> {
          int[] arrows = input.get(0).asInts();
          int turn = dice.below(arrows.length);
          for (int i = 0; i < Math.min(turn, arrows.length - turn); i++) {
            arrows[turn + i] = (arrows[turn - 1 - i] + 4) % 8;
          }
          return Arguments.of(Value.of(arrows));
        });
  }

  private static Arguments wideLoops(int size, Dice dice) {
    int side = Math.max(1, size / dice.between(4, 12));
    int first = dice.below(8);
    int turn = dice.between(1, 7);
    return Arguments.of(
        Value.of(IntStream.range(0, size).map(i -> (first + i / side * turn) % 8).toArray()));
  }
}
