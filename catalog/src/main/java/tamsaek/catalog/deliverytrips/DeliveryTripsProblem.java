package tamsaek.catalog.deliverytrips;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 택배 배달과 수거하기: how far must one truck drive to deliver and collect every box? */
public final class DeliveryTripsProblem extends Definition {
  public DeliveryTripsProblem() {
    super(
        "cap: int of 1..50; n: int of 1..100_000; deliveries: int[n] of 0..50; pickups:"
            + " int[n] of 0..50");
    task(
        "House i is i away from a depot, along one road. Each has some boxes to be"
            + " delivered and some to be collected. One truck holds cap boxes. Give the least"
            + " distance in which it does it all and is back at the depot.",
        "i번째 집은 창고에서 i만큼 떨어져 있고, 집마다 배달할 상자와 수거할 상자의 수가 주어집니다. 상자를 cap개까지"
            + " 싣는 트럭 하나로 모두 마치고 창고로 돌아오는 최소 이동 거리를 구합니다.");
    idea(
        "The truck delivers on the way out and collects on the way back. All boxes at or"
            + " beyond a house cross the stretch of road before it, so the greater of those two"
            + " totals, divided by cap and rounded up, is the number of round trips over that"
            + " stretch. The sum needs 64 bits.",
        "갈 때 배달하고 올 때 수거합니다. 어떤 집과 그보다 먼 집의 상자는 모두 그 집 바로 앞 구간을 지나므로, 배달 합과"
            + " 수거 합 중 큰 값을 cap으로 나눠 올림한 만큼 그 구간을 왕복합니다. 합에는 64비트 정수가 필요합니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("4, 5, [1,0,3,1,2], [0,3,0,4,0]", "16");
    example("2, 7, [1,0,2,0,1,0,2], [0,2,0,1,0,2,0]", "30");
    unit("{0} house", "{0} houses", "집 {0}채");
    declaredUpTo(500);
    family(
        "long-road",
        "a long road, so that the answer passes 32 bits",
        "답이 32비트를 넘을 만큼 긴 길",
        1,
        100_000,
        (n, dice) -> road(dice.between(10, 50), n, n, dice));
    family(
        "small-truck",
        "a small truck that makes very many trips",
        "작은 트럭으로 아주 많이 왕복하는 경우",
        1,
        100_000,
        (n, dice) -> road(dice.between(1, 2), n, n, dice));
    family(
        "nothing-far-away",
        "far houses with nothing to collect or deliver",
        "먼 집에는 배달하거나 수거할 것이 없는 경우",
        (n, dice) -> road(dice.between(1, 50), n, dice.below(n), dice));
    slowCodeAccepted(
        "The site accepts solutions that take seconds, driving the trips one by one.",
        "사이트에서는 왕복을 하나씩 따라가느라 몇 초씩 걸리는 풀이도 통과합니다.");
  }

  private static Arguments road(int cap, int n, int busy, Dice dice) {
    return Arguments.of(
        Value.of(cap),
        Value.of(n),
        Value.of(Arrays.copyOf(dice.numbers(busy, 0, 50), n)),
        Value.of(Arrays.copyOf(dice.numbers(dice.between(0, busy), 0, 50), n)));
  }
}
