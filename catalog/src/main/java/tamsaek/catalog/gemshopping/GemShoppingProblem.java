package tamsaek.catalog.gemshopping;

import java.util.Arrays;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;

/** 보석 쇼핑: which is the shortest stretch that holds every kind of gem? */
public final class GemShoppingProblem extends Definition {
  private static final int MOST = 100_000;

  public GemShoppingProblem() {
    super("gems: string(1..10)[1..100_000] of A..Z");
    task(
        "Gems stand in a row. Find the shortest stretch that holds every kind, and the earliest"
            + " among equals. Give its first and last place, counted from 1.",
        "보석이 한 줄로 진열되어 있습니다. 모든 종류를 포함하는 가장 짧은 구간을, 여럿이면 가장 앞의 것을 찾습니다. 시작과 끝 번호를 1부터 세어 구합니다.");
    idea(
        "Move the right end on one gem at a time, and count each kind in the window. Move the left"
            + " end on while its gem has another copy inside. Neither end ever goes back.",
        "오른쪽 끝을 한 칸씩 늘리면서 구간 안의 종류별 개수를 셉니다. 왼쪽 끝의 보석이 구간 안에 또 있으면 왼쪽 끝을 당깁니다. 두 끝 모두 되돌아가지 않습니다.");
    cost("O(n) time, O(n) memory.", "시간 O(n), 메모리 O(n).");
    example("['DIA','RUBY','RUBY','DIA','DIA','EMERALD','SAPPHIRE','DIA']", "[3,7]");
    example("['AA','AB','AC','AA','AC']", "[1,3]");
    example("['XYZ','XYZ','XYZ']", "[1,1]");
    example("['ZZZ','YYY','NNNN','YYY','BBB']", "[1,5]");
    unit("{0} gem", "{0} gems", "보석 {0}개", 0);
    tiny(8, 0);
    scoresSpeed();
    declaredUpTo(300);
    family(
        "few-kinds",
        "a few kinds in any order",
        "몇 가지 보석이 뒤섞인 경우",
        1,
        MOST,
        (size, dice) ->
            gems(dice.numbers(size, 0, dice.between(1, Math.min(50, 2 + size / 4))), dice));
    family(
        "rare-gems",
        "two kinds that occur once, far apart",
        "한 번씩만 나오는 두 보석이 멀리 떨어진 경우",
        1,
        MOST,
        GemShoppingProblem::rareGems);
    family(
        "many-kinds",
        "very many kinds",
        "보석의 종류가 아주 많은 경우",
        1,
        MOST,
        (size, dice) -> gems(dice.numbers(size, 0, size / dice.oneOf(1, 4, 20)), dice));
  }

  private static Arguments rareGems(int size, Dice dice) {
    int[] kinds = dice.numbers(size, 2, dice.between(2, 9));
    int margin = dice.flip() ? 1 : 1 + size / 4;
    kinds[dice.below(margin)] = 0;
    kinds[size - 1 - dice.below(margin)] = 1;
    return gems(kinds, dice);
  }

  private static Arguments gems(int[] kinds, Dice dice) {
    String[] names = Names.distinct(Arrays.stream(kinds).max().orElseThrow() + 1, 'A', dice);
    return Arguments.of(Rows.ofText(kinds.length, i -> names[kinds[i]]));
  }
}
