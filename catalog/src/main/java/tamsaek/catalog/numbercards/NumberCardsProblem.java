package tamsaek.catalog.numbercards;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 숫자 카드 나누기: which number divides all of one hand, and none of the other? */
public final class NumberCardsProblem extends Definition {
  private static final int MOST = 100_000_000;

  public NumberCardsProblem() {
    super("let n: 1..500_000; arrayA: int[n] of 1..1e8; arrayB: int[n] of 1..1e8");
    task(
        "Two people hold equally many cards. Give the largest number that divides all the"
            + " cards of one and none of the other's, or 0 if there is none.",
        "두 사람이 같은 수의 카드를 가지고 있습니다. 한 사람의 카드에 적힌 수는 모두 나누어떨어지게 하고, 다른 사람의 것은 하나도 나누어떨어지게 하지"
            + " 않는 가장 큰 수를 구합니다. 없으면 0입니다.");
    idea(
        "A number that divides a whole hand divides its greatest common divisor. If that"
            + " divides one of the other cards, so do all its divisors. So each hand has just one"
            + " candidate.",
        "한 사람이 가진 카드의 공약수는 모두 최대공약수의 약수입니다. 상대의 카드가 최대공약수로 나누어떨어지면 그 약수로도 나누어떨어지므로, 후보는"
            + " 사람마다 최대공약수 하나뿐입니다.");
    cost(
        "O(n + log M) time for cards up to M, O(1) memory.",
        "카드의 최댓값이 M일 때 시간 O(n + log M), 메모리 O(1).");
    example("[10,17], [5,20]", "0");
    example("[10,20], [5,17]", "10");
    example("[14,35,119], [18,30,102]", "7");
    unit("{0} card each", "{0} cards each", "카드 {0}장씩");
    tiny(4, 30);
    slowCodeAccepted(
        "The site accepts solutions that try every number up to the smallest card.",
        "사이트에서는 가장 작은 카드까지의 모든 수를 시도하는 풀이도 통과합니다.");
    // Accepted code may try every number up to a card, so small inputs must have small cards.
    declaredUpTo(0);
    tinyInputs(() -> Stream.concat(allHands(1, 20), allHands(2, 6)));
    family(
        "common-divisors",
        "each hand has a divisor of its own",
        "두 사람의 카드에 저마다 공약수가 있는 경우",
        1,
        500_000,
        (size, dice) -> hands(size, topCard(size), false, dice));
    family(
        "one-spoiler",
        "common divisors, but for one card",
        "카드 한 장 때문에 공약수가 조건을 어기는 경우",
        1,
        5000,
        (size, dice) -> hands(size, topCard(size), true, dice));
    family(
        "any-cards",
        "cards drawn at random",
        "아무렇게나 고른 카드",
        1,
        5000,
        (size, dice) -> {
          int top = dice.oneOf(12, 100, topCard(size));
          return Arguments.of(
              Value.of(dice.numbers(size, 1, top)), Value.of(dice.numbers(size, 1, top)));
        });
    family(
        "large-cards",
        "very large cards and divisors",
        "카드와 공약수가 아주 큰 경우",
        200,
        5000,
        (size, dice) -> hands(size, MOST, dice.flip(), dice));
  }

  private static int topCard(int size) {
    return (int) Math.min(MOST, 1000L * size);
  }

  /** Returns every deal of so many cards each, up to a top card. */
  private static Stream<Arguments> allHands(int size, int top) {
    List<Value> hands =
        IntStream.range(0, (int) Math.pow(top, size))
            .<Value>mapToObj(
                i -> Value.of(Arrays.copyOf(new int[] {1 + i % top, 1 + i / top}, size)))
            .toList();
    return hands.stream().flatMap(a -> hands.stream().map(b -> Arguments.of(a, b)));
  }

  private static Arguments hands(int size, int top, boolean spoiled, Dice dice) {
    int[] divisors = dice.numbers(2, 2, dice.oneOf(6, 30, top / 10));
    int[][] hands = new int[2][size];
    for (int side = 0; side < 2; side++) {
      int own = divisors[side];
      int most = dice.oneOf(10, top / own);
      for (int i = 0; i < size; i++) {
        int card = own * dice.between(2, most);
        hands[side][i] = card % divisors[1 - side] == 0 ? card - own : card;
      }
    }
    if (spoiled) {
      int both = (int) Math.min(top, (long) divisors[0] * divisors[1]);
      hands[dice.below(2)][dice.oneOf(0, size - 1, dice.below(size))] =
          dice.oneOf(both, dice.oneOf(divisors), dice.between(1, 30));
    }
    return Arguments.of(Value.of(hands[0]), Value.of(hands[1]));
  }
}
