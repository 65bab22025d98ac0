package tamsaek.catalog.seesawpairs;

import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 시소 짝꿍: how many pairs of people can balance a seesaw? */
public final class SeesawPairsProblem extends Definition {

  public SeesawPairsProblem() {
    super("weights: int[2..100_000] of 100..1000");
    task(
        "A seesaw has seats 2, 3 and 4 metres from its middle on each side. Two people"
            + " balance if weight times distance can be the same for both. Count the pairs of"
            + " people who do.",
        "시소의 양쪽에는 중심에서 2, 3, 4m 떨어진 자리가 있습니다. 몸무게와 거리의 곱을 같게 만들 수 있는 두 사람이 짝꿍입니다. 짝꿍이 몇"
            + " 쌍인지 구합니다.");
    idea(
        "Count the people of each weight. c equal weights make c(c - 1) / 2 pairs, and two"
            + " weights in the ratio 2:3, 1:2 or 3:4 make the product of their counts. The"
            + " answer needs a long.",
        "몸무게별로 인원을 셉니다. 몸무게가 같은 c명에서는 c(c - 1) / 2쌍이, 비가 2:3, 1:2, 3:4인 두 몸무게에서는 인원의 곱만큼"
            + " 나옵니다. 답은 long으로 구합니다.");
    cost("O(n) time, and a count for each weight.", "시간 O(n), 메모리는 몸무게마다 인원수 하나.");
    example("[100,180,360,100,270]", "4");
    unit("{0} person", "{0} people", "{0}명");
    tiny(6, 1000);
    sharesParameterNames();
    declaredUpTo(5000);
    family(
        "one-weight",
        "everyone weighs the same, which gives the most pairs",
        "모두 몸무게가 같아 짝꿍이 가장 많은 경우",
        2,
        100_000,
        (size, dice) -> {
          int weight = dice.between(100, 1000);
          return Arguments.of(Value.of(dice.numbers(size, weight, weight)));
        });
    family(
        "two-weights",
        "two weights that balance, each for half of the people",
        "균형을 이루는 두 몸무게가 절반씩인 경우",
        2,
        100_000,
        (size, dice) -> {
          int light = dice.between(100, 500);
          return Arguments.of(
              Value.of(IntStream.range(0, size).map(i -> light * (1 + i % 2)).toArray()));
        });
    family(
        "in-ratio",
        "weights that balance, or just fail to",
        "비가 딱 맞거나 아깝게 어긋나는 몸무게",
        2,
        100_000,
        (size, dice) -> {
          int twelve = dice.flip() ? 12 * dice.between(17, 41) : dice.between(200, 500);
          return Arguments.of(
              Value.of(
                  IntStream.range(0, size)
                      .map(i -> twelve * dice.oneOf(6, 8, 9, 12, 12, 16, 18, 24) / 12)
                      .toArray()));
        });
    family(
        "crowd",
        "people of all weights",
        "몸무게가 제각각인 사람들",
        2,
        100_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 100, 1000))));
  }
}
