package tamsaek.catalog.commonmultiple;

import java.util.List;
import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** N개의 최소공배수: which is the least number that all of a list divide? */
public final class CommonMultipleProblem extends Definition {
  public CommonMultipleProblem() {
    super("arr: int[1..15] of 1..100");
    task(
        "Give the least common multiple of all the numbers in a list.", "배열에 든 모든 수의 최소공배수를 구합니다.");
    idea(
        "Take in one number at a time: lcm(a, b) = a / gcd(a, b) × b, with Euclid's"
            + " algorithm for the gcd. Dividing first keeps the product from overflowing.",
        "수를 하나씩 합쳐 나갑니다. lcm(a, b) = a / gcd(a, b) × b이고, 최대공약수는 유클리드 호제법으로 구합니다. 먼저 나누면 곱할"
            + " 때 오버플로를 피할 수 있습니다.");
    cost(
        "O(n log m) time for numbers up to m, O(1) memory.",
        "가장 큰 수가 m일 때 시간 O(n log m), 메모리 O(1).");
    example("[2,6,8,14]", "168");
    example("[1,2,3]", "6");
    promise(
        "The answer fits in an int.",
        "답은 int 범위 안에 있어야 합니다.",
        input -> within(Integer.MAX_VALUE, input));
    unit("{0} number", "{0} numbers", "수 {0}개");
    sharesParameterNames();
    family(
        "shared-factors",
        "numbers made of the same few primes",
        "몇 가지 소인수를 공유하는 수",
        (size, dice) -> {
          List<Integer> smooth =
              IntStream.rangeClosed(2, 100).filter(it -> 907_200 % it == 0).boxed().toList();
          return Arguments.of(
              Value.of(IntStream.range(0, size).map(i -> dice.pick(smooth)).toArray()));
        });
    siteTestsOnly(
        "The site's tests evidently have small answers, which still fit in an int when"
            + " multiplied by 100.",
        "사이트의 테스트는 답이 작아서, 답에 100을 곱해도 int 범위를 넘지 않는 것으로 보입니다.",
        input -> within(Integer.MAX_VALUE / 100, input));
    slowCodeAccepted(
        "The site accepts solutions that try one multiple after another.",
        "사이트에서는 배수를 하나씩 차례로 확인하는 풀이도 통과합니다.");
  }

  /** A number that would take the multiple past the limit keeps only the factors already in it. */
  private static Arguments within(long limit, Arguments input) {
    int[] numbers = input.get(0).asInts();
    long multiple = 1;
    for (int i = 0; i < numbers.length; i++) {
      int shared = Solution.gcd((int) multiple, numbers[i]);
      numbers[i] = multiple / shared * numbers[i] > limit ? shared : numbers[i];
      multiple = multiple / shared * numbers[i];
    }
    return Arguments.of(Value.of(numbers));
  }
}
