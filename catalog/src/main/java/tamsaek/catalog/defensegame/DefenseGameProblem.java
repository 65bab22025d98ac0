package tamsaek.catalog.defensegame;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 디펜스 게임: how many rounds do n soldiers and k shields hold out? */
public final class DefenseGameProblem extends Definition {

  public DefenseGameProblem() {
    super("n: int of 1..1e9; k: int of 1..500_000; enemy: int[1..1_000_000] of 1..1_000_000");
    task(
        "Each round in turn costs as many of your n soldiers as it has enemies, unless you"
            + " use one of k shields on it. The game ends at a round that you cannot pay for."
            + " Give the most rounds that you can hold.",
        "라운드마다 적의 수만큼 병사를 잃고, 무적권을 쓰면 잃지 않습니다. 병사 n명과 무적권 k개로 시작해, 병사가 모자라면 게임이 끝납니다. 최대 몇"
            + " 라운드까지 막을 수 있는지 구합니다.");
    idea(
        "Decide afterwards: the shields belong on the k largest rounds so far. Keep those"
            + " in a min-heap. When it holds one too many, pay soldiers for its smallest.",
        "무적권을 어디에 쓸지는 나중에 정해도 됩니다. 지금까지 적이 가장 많았던 k개 라운드를 최소 힙에 두고, k개를 넘으면 그중 적이 가장 적은"
            + " 라운드를 병사로 막습니다.");
    cost("O(m log k) time and O(k) memory, for m rounds.", "라운드가 m개일 때 시간 O(m log k), 메모리 O(k).");
    example("7, 3, [4,2,4,5,3,3,1]", "5");
    example("2, 4, [3,3,3,3]", "4");
    unit("{0} round", "{0} rounds", "{0}라운드");
    declaredUpTo(5000);
    family(
        "long-game",
        "soldiers and shields for most of the rounds",
        "병사와 무적권이 넉넉해 오래 이어지는 게임",
        1,
        1_000_000,
        (size, dice) ->
            Arguments.of(
                Value.of(500L * size),
                Value.of(1 + size / dice.between(4, 10)),
                Value.of(dice.numbers(size, 1, 2000))));
    variation(
        "just-enough",
        "just enough soldiers for some round, or one too few",
        "병사가 어느 라운드까지 딱 맞거나 한 명 모자란 경우",
        (input, dice) -> {
          int[] enemy = input.get(2).asInts();
          int rounds = dice.between(1, enemy.length);
          int k = dice.between(1, Math.max(1, rounds / dice.oneOf(1, 2, 5)));
          long needed =
              Arrays.stream(enemy, 0, rounds).sorted().limit(rounds - k).asLongStream().sum();
          long n = Math.max(1, Math.min(1_000_000_000, needed - dice.below(2)));
          return Arguments.of(Value.of(n), Value.of(k), input.get(2));
        });
  }
}
