package tamsaek.catalog.truckbridge;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 다리를 지나는 트럭: how soon can a line of trucks cross a bridge that bears only so much? */
public final class TruckBridgeProblem extends Definition {
  public TruckBridgeProblem() {
    // The bridge is a size too, since most solutions take a step for each second.
    super(
        "bridge_length: int of 1..10_000 size; weight: int of 1..10_000; truck_weights:"
            + " int[1..10_000] of 1..weight");
    task(
        "Trucks cross a bridge in the given order. At most one enters each second, from"
            + " second 1, and leaves bridge_length seconds later. Those on the bridge may weigh at"
            + " most weight in all. Give the second at which the last one leaves.",
        "트럭들이 주어진 순서대로 다리를 건넙니다. 1초부터 매초 한 대까지 올라갈 수 있고, 올라간 지"
            + " bridge_length초 뒤에 내려옵니다. 다리 위 무게의 합은 weight 이하여야 합니다. 마지막 트럭이"
            + " 내려오는 시각을 구합니다.");
    idea(
        "The bridge is a queue: the first truck on is the first off. Each truck enters a"
            + " second after the one before, or as soon as enough have left. Jump to that moment"
            + " instead of counting seconds.",
        "먼저 오른 트럭이 먼저 내려오므로 다리는 큐입니다. 트럭은 앞 트럭보다 1초 뒤에, 무게가 넘치면 앞의 트럭들이"
            + " 충분히 내려온 순간에 올라갑니다. 1초씩 세지 않고 그 시각으로 건너뜁니다.");
    cost("O(n) time and memory for n trucks.", "트럭이 n대일 때 시간과 메모리 모두 O(n).");
    example("2, 10, [7,4,5,6]", "8");
    example("100, 100, [10]", "101");
    example("100, 100, [10,10,10,10,10,10,10,10,10,10]", "110");
    declaredUpTo(300);
    family(
        "light-trucks",
        "many trucks on the bridge at once",
        "여러 트럭이 한꺼번에 다리에 오르는 경우",
        1,
        10_000,
        (size, dice) -> {
          int weight = dice.between(size, Math.min(10_000, 5 * size));
          int[] trucks = dice.numbers(size, 1, Math.min(weight, dice.between(2, 12)));
          return Arguments.of(Value.of(dice.between(1, size)), Value.of(weight), Value.of(trucks));
        });
    family(
        "heavy-trucks",
        "a long bridge, and trucks that must cross nearly alone",
        "긴 다리를 트럭이 거의 한 대씩 건너는 경우",
        1,
        10_000,
        (size, dice) ->
            Arguments.of(
                Value.of(size), Value.of(10_000), Value.of(dice.numbers(size, 4000, 10_000))));
    slowCodeAccepted(
        "The site accepts solutions that count every second: it has no long bridge with many"
            + " heavy trucks.",
        "사이트에서는 1초씩 진행하는 풀이도 통과합니다. 긴 다리와 많은 무거운 트럭이 함께 나오는 입력은 없는 것으로 보입니다.");
  }
}
