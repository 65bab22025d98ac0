package tamsaek.catalog.targetnumber;

import static tamsaek.catalog.targetnumber.TargetNumberProblem.input;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Family.Generator;
import tamsaek.model.value.Arguments;

/** Sums worth trying. A random target can hardly ever be reached, so most families plant one. */
final class TargetNumberFamilies {
  private TargetNumberFamilies() {}

  static List<Family> all() {
    return List.of(
        family(
            "reachable",
            "a target that some signs reach",
            "부호를 잘 고르면 만들 수 있는 타겟",
            (size, dice) -> reachable(numbers(size, () -> dice.between(1, 50)), dice)),
        family("repeats", "a few numbers, repeated", "몇 가지 수의 반복", TargetNumberFamilies::repeats),
        family(
            "most-ways",
            "equal numbers and the target with the most ways",
            "수가 모두 같고 타겟을 만드는 방법이 가장 많은 경우",
            TargetNumberFamilies::mostWays),
        family(
            "near-total",
            "a target at or near the total",
            "전체 합과 같거나 가까운 타겟",
            TargetNumberFamilies::nearTotal),
        family(
            "largest",
            "the largest numbers and their total",
            "가장 큰 수들과 그 합",
            (size, dice) ->
                input(numbers(size, () -> 50), 50 * (size - dice.oneOf(0, 0, size > 2 ? 2 : 1)))));
  }

  /** Short lists of small numbers, with every target up to one past their total. */
  static Stream<Arguments> tiniest() {
    return Stream.of(lists(2, 5), lists(3, 4), lists(4, 3), lists(5, 2))
        .flatMap(Function.identity())
        .flatMap(
            numbers ->
                IntStream.rangeClosed(1, total(numbers) + 1)
                    .mapToObj(target -> input(numbers, target)));
  }

  private static Stream<int[]> lists(int length, int largest) {
    return length == 0
        ? Stream.of(new int[0])
        : lists(length - 1, largest)
            .flatMap(
                list ->
                    IntStream.rangeClosed(1, largest)
                        .mapToObj(
                            last ->
                                IntStream.concat(Arrays.stream(list), IntStream.of(last))
                                    .toArray()));
  }

  private static Family family(String name, String english, String korean, Generator generator) {
    return Family.of(name, english, korean, 2, 20, generator);
  }

  private static Arguments repeats(int size, Dice dice) {
    int largest = dice.oneOf(3, 6, 50);
    int[] choices = numbers(dice.between(2, 3), () -> dice.between(1, largest));
    return reachable(numbers(size, () -> dice.oneOf(choices)), dice);
  }

  private static Arguments mostWays(int size, Dice dice) {
    int number = dice.oneOf(1, dice.between(2, 50));
    return input(numbers(size, () -> number), number * (2 - size % 2));
  }

  private static Arguments nearTotal(int size, Dice dice) {
    int[] numbers = numbers(size, () -> dice.between(1, 50));
    int gap = dice.oneOf(0, 0, -2, -1, 1, 2 * dice.oneOf(numbers), 2 * numbers[0]);
    return input(numbers, Math.max(1, Math.min(1000, total(numbers) - gap)));
  }

  private static Arguments reachable(int[] numbers, Dice dice) {
    int sum = Arrays.stream(numbers).map(number -> dice.flip() ? number : -number).sum();
    return input(numbers, sum == 0 ? 2 * numbers[0] : Math.abs(sum));
  }

  private static int[] numbers(int size, IntSupplier next) {
    return IntStream.generate(next).limit(size).toArray();
  }

  private static int total(int[] numbers) {
    return Arrays.stream(numbers).sum();
  }
}
