package tamsaek.catalog.tangerines;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 귤 고르기: how few different sizes can fill a box? */
public final class TangerinesProblem extends Definition {
  public TangerinesProblem() {
    super("k: int of 1..len(tangerine); tangerine: int[1..100_000] of 1..10_000_000");
    task(
        "Given the size of each tangerine, choose k of them with as few different sizes"
            + " as possible. Give that number of sizes.",
        "귤마다 크기가 주어집니다. 서로 다른 크기의 종류가 가장 적도록 k개를 고를 때, 그 종류의 수를 구합니다.");
    idea(
        "Count the tangerines of each size. The commonest size fills the most of the box,"
            + " so take sizes from the commonest down until there are at least k.",
        "크기별로 개수를 셉니다. 개수가 많은 크기일수록 상자를 많이 채우므로, k개 이상이 될 때까지 많은 것부터 담습니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("6, [1,3,2,5,4,5,2,3]", "3");
    example("4, [1,3,2,5,4,5,2,3]", "2");
    example("2, [1,1,1,1,2,2,2,3]", "1");
    unit("{0} tangerine", "{0} tangerines", "귤 {0}개");
    declaredUpTo(5000);
    slowCodeAccepted(
        "The site has accepted a solution that goes through the whole list again for each size.",
        "사이트에서는 크기마다 배열 전체를 다시 세는 풀이도 통과한 적이 있습니다.");
    family(
        "harvest",
        "some sizes far commoner than others",
        "크기별 개수의 차이가 큰 경우",
        1,
        100_000,
        TangerinesProblem::harvest);
    move(
        input ->
            Stream.of(1, 2, 3)
                .filter(k -> k < input.get(0).asInt())
                .map(k -> input.with(0, Value.of(k))));
  }

  private static Arguments harvest(int count, Dice dice) {
    int kinds = dice.oneOf(2, 4, 300, count, 10_000_000);
    int[] sizes =
        IntStream.range(0, count).map(i -> dice.between(1, dice.between(1, kinds))).toArray();
    return Arguments.of(Value.of(dice.between(1, count)), Value.of(sizes));
  }
}
