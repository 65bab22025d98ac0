package tamsaek.catalog.magicelevator;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 마법의 엘리베이터: how few moves by powers of ten reach floor 0? */
public final class MagicElevatorProblem extends Definition {

  public MagicElevatorProblem() {
    super("storey: int of 1..1e8");
    task(
        "Each press moves an elevator up or down by 1, 10, 100 or any other power of ten,"
            + " but never below 0. Give the fewest presses from a floor to floor 0.",
        "버튼을 한 번 누르면 1, 10, 100처럼 10의 거듭제곱만큼 오르거나 내립니다. 0층 아래로는 갈 수 없습니다. 주어진 층에서 0층까지 가는"
            + " 최소 횟수를 구합니다.");
    idea(
        "Clear the digits from the right. Go down from a digit below 5, and up from one"
            + " above, which carries 1. A 5 costs the same either way, so go up only if the carry"
            + " helps: when the next digit is 5 or more.",
        "일의 자리부터 0으로 만듭니다. 5보다 작으면 내려가고, 크면 올라가서 윗자리에 1을 더합니다. 5는 어느 쪽이든 횟수가 같으므로, 올림이 이득인"
            + " 경우, 즉 윗자리가 5 이상일 때만 올라갑니다.");
    cost("O(log n) time, O(1) memory.", "시간 O(log n), 메모리 O(1).");
    example("16", "6");
    example("2554", "16");
    tiny(1, 3);
    declaredUpTo(6);
    family(
        "fives-and-carries",
        "digits around 5, and nines that carry on",
        "5 안팎의 숫자와 올림이 이어지는 9",
        1,
        8,
        (digits, dice) ->
            Arguments.of(
                Value.of(
                    Long.parseLong(dice.word(1, "45569") + dice.word(digits - 1, "04455569")))));
    family(
        "any-digits",
        "any floor, up to the top",
        "전체 범위에서 무작위로 고른 층",
        1,
        9,
        (digits, dice) ->
            Arguments.of(
                Value.of(
                    Math.min(
                        100_000_000,
                        Long.parseLong(
                            dice.between(1, 9) + dice.word(digits - 1, "0123456789"))))));
  }
}
