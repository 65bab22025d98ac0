package tamsaek.catalog.rollcake;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 롤케이크 자르기: how many cuts leave as many kinds of topping on each side? */
public final class RollCakeProblem extends Definition {
  public RollCakeProblem() {
    super("topping: int[1..1_000_000] of 1..10_000");
    task(
        "Toppings lie in a row on a cake. Count the places between two of them where a"
            + " cut leaves the same number of different toppings on both pieces.",
        "롤케이크 위에 토핑이 한 줄로 놓여 있습니다. 두 조각의 토핑 가짓수가 같아지도록 자를 수 있는 위치의 수를 구합니다.");
    idea(
        "Begin with everything on the right piece, and move the toppings to the left one"
            + " by one. Keep a count of each topping, so that the number of kinds is updated"
            + " and never counted again.",
        "모든 토핑을 오른쪽 조각에 두고 하나씩 왼쪽으로 옮깁니다. 토핑별 개수를 저장해 두면 가짓수를 매번 새로 세지 않고 갱신할 수 있습니다.");
    cost("O(n) time, and memory for each kind of topping.", "시간 O(n), 메모리는 토핑의 가짓수만큼.");
    example("[1,2,1,3,1,4,1,2]", "2");
    example("[1,2,3,1,4]", "0");
    unit("{0} topping", "{0} toppings", "토핑 {0}개");
    declaredUpTo(5000);
    family(
        "long-cake",
        "a long cake whose toppings come again and again",
        "같은 토핑이 거듭 나오는 긴 롤케이크",
        1,
        1_000_000,
        (size, dice) -> {
          int kinds = Math.min(10_000, 2 + size / dice.oneOf(2, 10, 50));
          return Arguments.of(Value.of(dice.numbers(size, 1, kinds)));
        });
  }
}
