package tamsaek.catalog.stretchsum;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 연속된 부분 수열의 합: which is the shortest stretch that adds up to k? */
public final class StretchSumProblem extends Definition {
  public StretchSumProblem() {
    super("sequence: int[5..1_000_000] of 1..1000 sorted; k: int of 5..1e9");
    task(
        "In a sorted list, find the shortest stretch of neighbours that adds up to k, and"
            + " the earliest of those. Give its first and last index, from 0.",
        "비내림차순 수열에서 합이 k인 연속 부분 수열 중 가장 짧은 것을, 여럿이면 가장 앞의 것을 찾습니다. 시작과 끝" + " 인덱스(0부터)를 구합니다.");
    idea(
        "All numbers are positive, so slide a window: take in the next number, and drop"
            + " numbers from the front while the sum exceeds k. Replace the best only by a"
            + " strictly shorter one.",
        "모든 수가 양수이므로 구간을 밀며 찾습니다. 다음 수를 더하고, 합이 k보다 큰 동안 앞에서 뺍니다. 더 짧을 때만" + " 답을 바꾸면 앞의 것이 남습니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("[1,2,3,4,5], 7", "[2,3]");
    example("[1,1,1,2,3,4,5], 5", "[6,6]");
    example("[2,2,2,2,2], 6", "[0,2]");
    promise(
        "Some stretch must add up to k.",
        "합이 k인 연속 부분 수열이 있어야 합니다.",
        StretchSumProblem::withStretch);
    unit("{0} number", "{0} numbers", "수 {0}개");
    tiny(6, 30);
    declaredUpTo(2000);
    family(
        "chosen-stretch",
        "a stretch at the start, at the end or in between",
        "맨 앞, 맨 뒤 또는 중간의 구간이 답인 경우",
        5,
        1_000_000,
        (size, dice) -> {
          int[] numbers = dice.numbers(size, 1, dice.oneOf(3, 10, 1000, 1000));
          Arrays.sort(numbers);
          int from = dice.oneOf(0, dice.below(size), dice.below(size));
          int to =
              dice.oneOf(
                  from + 1, size, dice.between(from + 1, size), dice.between(from + 1, size));
          return Arguments.of(
              Value.of(numbers), Value.of(Math.max(5, Arrays.stream(numbers, from, to).sum())));
        });
    family(
        "long-stretch",
        "a stretch that covers about half the list",
        "수열의 절반쯤을 차지하는 구간이 답인 경우",
        5,
        1_000_000,
        (size, dice) -> {
          int[] numbers = dice.numbers(size, 1, 1000);
          Arrays.sort(numbers);
          return Arguments.of(
              Value.of(numbers),
              Value.of(Math.max(5, Arrays.stream(numbers, size / 3, size - size / 6).sum())));
        });
  }

  /** Lowers k to the nearest sum of a stretch. One above the total first wraps round. */
  private static Arguments withStretch(Arguments input) {
    int[] numbers = input.get(0).asInts();
    int total = Arrays.stream(numbers).sum();
    int k = 5 + (input.get(1).asInt() - 5) % (total - 4);
    int nearest = 0;
    for (int from = 0, to = 0, sum = 0; to < numbers.length; to++) {
      sum += numbers[to];
      while (sum > k) {
        sum -= numbers[from++];
      }
      nearest = Math.max(nearest, sum);
    }
    return input.with(1, Value.of(nearest < 5 ? total : nearest));
  }
}
