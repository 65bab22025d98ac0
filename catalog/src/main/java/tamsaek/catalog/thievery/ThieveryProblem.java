package tamsaek.catalog.thievery;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 도둑질: how much can be taken from a ring of houses, with no two neighbours? */
public final class ThieveryProblem extends Definition {
  public ThieveryProblem() {
    super("money: int[3..1_000_000] of 0..1000");
    task(
        "Houses stand in a ring, each with some money. Give the most that can be taken"
            + " without robbing two neighbours.",
        "돈이 든 집들이 원형으로 놓여 있습니다. 이웃한 두 집을 함께 털지 않고 훔칠 수 있는 돈의 최댓값을 구합니다.");
    idea(
        "The first house or the last one is left alone, which cuts the ring into a row:"
            + " solve both rows. In a row, each house is either skipped, or added to the best"
            + " total up to two houses before.",
        "첫 집과 마지막 집 중 하나는 털지 않으므로, 하나씩 빼고 일렬로 놓인 문제를 두 번 풉니다. 일렬일 때는 집마다 그 집을 건너뛰는 경우와, 전전"
            + " 집까지의 최댓값에 그 집의 돈을 더하는 경우 중 큰 쪽을 고릅니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("[1,2,3,1]", "4");
    unit("{0} house", "{0} houses", "집 {0}채");
    tiny(8, 1000);
    scoresSpeed();
    declaredUpTo(20_000);
    family(
        "large-village",
        "very many houses",
        "집이 아주 많은 마을",
        3,
        1_000_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, dice.oneOf(0, 990), 1000))));
  }
}
