package tamsaek.catalog.circularsums;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 연속 부분 수열 합의 개수: how many different sums do the stretches of a circle have? */
public final class CircularSumsProblem extends Definition {

  public CircularSumsProblem() {
    super("elements: int[3..1000] of 1..1000");
    task(
        "Numbers stand in a circle. Count the different sums of one or more neighbours in"
            + " a row.",
        "수가 원형으로 놓여 있습니다. 연속한 하나 이상의 수를 더해 만들 수 있는 값이 몇 가지인지 구합니다.");
    idea(
        "From each start, walk once round the circle with index % n, and keep a running"
            + " sum. Each step gives one more sum for the set, with no adding up from scratch.",
        "시작 위치마다 (인덱스 % n)으로 한 바퀴 돌며 합을 누적합니다. 처음부터 다시 더하지 않아도 한 걸음마다 합이 하나씩 나오고, 이를 집합에 넣습니다.");
    cost("O(n²) time, and a bit of memory for each possible sum.", "시간 O(n²), 메모리는 가능한 합마다 1비트.");
    example("[7,9,1,1,4]", "18");
    unit("{0} number", "{0} numbers", "수 {0}개");
    tiny(6, 1000);
    declaredUpTo(100);
    slowCodeAccepted(
        "The site accepts solutions that add up every stretch from scratch.",
        "사이트에서는 구간마다 합을 처음부터 다시 구하는 풀이도 통과합니다.");
    family(
        "many-sums",
        "sums that mostly differ",
        "합이 대부분 서로 다른 수열",
        3,
        1000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 1, 1000))));
    family(
        "largest-sums",
        "the largest sums",
        "합이 가장 커지는 수열",
        3,
        1000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, size < 100 ? 990 : 1000, 1000))));
  }
}
