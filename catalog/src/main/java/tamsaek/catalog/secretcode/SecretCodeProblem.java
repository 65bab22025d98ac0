package tamsaek.catalog.secretcode;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 비밀 코드 해독: how many codes agree with all the replies? */
public final class SecretCodeProblem extends Definition {
  public SecretCodeProblem() {
    super("n: int of 10..30 size; let m: 1..10; q: int[m][5] of 1..n; ans: int[m] of 0..5");
    task(
        "The code is five different numbers from 1 to n. ans[i] says how many of the five"
            + " numbers in q[i] are in it. Count the codes that agree with every reply.",
        "비밀 코드는 1부터 n까지의 서로 다른 정수 5개입니다. ans[i]는 q[i]의 다섯 수 중 코드에 들어 있는"
            + " 수의 개수입니다. 모든 응답에 들어맞는 코드의 수를 구합니다.");
    idea(
        "There are at most 142,506 ways to choose five of 30, so test each one. With sets as"
            + " bits, an AND and a bit count give a reply.",
        "30개 중 5개를 고르는 방법은 142,506가지뿐이므로 모두 확인합니다. 집합을 비트마스크로 나타내면 AND"
            + " 연산 뒤 비트 수를 세어 응답을 구할 수 있습니다.");
    cost(
        "O(C(n, 5) · m) time for m guesses, O(m) memory.",
        "시도가 m번일 때 시간 O(C(n, 5) · m), 메모리 O(m).");
    example(
        "10, [[1, 2, 3, 4, 5], [6, 7, 8, 9, 10], [3, 7, 8, 9, 10], [2, 5, 7, 9, 10], [3, 4, 5,"
            + " 6, 7]], [2, 3, 4, 3, 3]",
        "3");
    example(
        "15, [[2, 3, 9, 12, 13], [1, 4, 6, 7, 9], [1, 2, 8, 10, 12], [6, 7, 11, 13, 15], [1, 4,"
            + " 10, 11, 14]], [2, 1, 3, 0, 1]",
        "5");
    promise(
        "Each guess must be five different numbers in ascending order.",
        "각 시도는 오름차순으로 놓인 서로 다른 정수 5개여야 합니다.",
        input -> {
          int[][] guesses = input.get(1).asIntRows();
          return input.with(1, Rows.of(guesses.length, i -> fiveOf(guesses[i])));
        });
    promise(
        "Some code must agree with all the replies.",
        "모든 응답에 들어맞는 비밀 코드가 있어야 합니다.",
        input ->
            new Solution()
                    .solution(input.get(0).asInt(), input.get(1).asIntRows(), input.get(2).asInts())
                > 0,
        (input, dice) -> replying(input.get(0).asInt(), input.get(1).asIntRows(), dice));
    unit("numbers up to {0}", "numbers up to {0}", "1부터 {0}까지의 수");
    tiny(10, 10);
    family(
        "few-guesses",
        "a few guesses, which leave many codes",
        "시도가 적어 가능한 코드가 많은 경우",
        (n, dice) -> {
          int[][] guesses = new int[dice.between(1, 4)][];
          Arrays.setAll(guesses, i -> fiveOf(dice.numbers(5, 1, n)));
          return replying(n, guesses, dice);
        });
  }

  /** Drops repeats, and makes up for them with the lowest numbers. */
  private static int[] fiveOf(int[] numbers) {
    return IntStream.concat(IntStream.of(numbers), IntStream.rangeClosed(1, 5))
        .distinct()
        .limit(5)
        .sorted()
        .toArray();
  }

  private static Arguments replying(int n, int[][] guesses, Dice dice) {
    int[] code = dice.percent(10) ? guesses[0] : fiveOf(dice.numbers(5, 1, n));
    int[] replies =
        Stream.of(guesses)
            .mapToInt(
                guess ->
                    (int)
                        IntStream.of(guess)
                            .filter(it -> Arrays.binarySearch(code, it) >= 0)
                            .count())
            .toArray();
    return Arguments.of(Value.of(n), Value.of(guesses), Value.of(replies));
  }
}
