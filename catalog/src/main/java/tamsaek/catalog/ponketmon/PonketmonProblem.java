package tamsaek.catalog.ponketmon;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 폰켓몬: how many kinds can half of the creatures hold? */
public final class PonketmonProblem extends Definition {
  public PonketmonProblem() {
    super("nums: int[2..10_000] of 1..200_000");
    task(
        "Each number is the kind of one creature. You may take exactly half of the creatures."
            + " Give the most kinds that you can have.",
        "숫자 하나가 폰켓몬 한 마리의 종류입니다. 전체의 절반을 골라 가져갈 때, 가질 수 있는 종류 수의 최댓값을 구합니다.");
    idea(
        "There is no need to try the choices. Take one of each kind until the kinds or your"
            + " places run out: the answer is the smaller of the two counts. A set counts the kinds.",
        "조합을 만들어 볼 필요가 없습니다. 종류마다 한 마리씩 고르다 보면 종류나 자리 중 하나가 먼저 바닥나므로, 둘"
            + " 중 작은 값이 답입니다. 종류의 수는 집합으로 셉니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[3,1,2,3]", "2");
    example("[3,3,3,2,2,4]", "3");
    example("[3,3,3,2,2,2]", "2");
    promise(
        "The length of nums must be even.",
        "nums의 길이는 짝수여야 합니다.",
        input -> {
          int[] nums = input.get(0).asInts();
          return Arguments.of(Value.of(Arrays.copyOf(nums, nums.length / 2 * 2)));
        });
    unit("{0} creature", "{0} creatures", "폰켓몬 {0}마리");
    sharesParameterNames();
    variation(
        "about-half-as-many-kinds",
        "about as many kinds as may be taken",
        "종류의 수가 고를 수 있는 마릿수와 비슷한 경우",
        PonketmonProblem::aboutHalf);
  }

  private static Arguments aboutHalf(Arguments input, Dice dice) {
    int count = input.get(0).asSequence().size();
    int[] kinds = dice.numbers(Math.max(1, count / 2 + dice.between(-2, 1)), 1, 200_000);
    return Arguments.of(
        Value.of(
            Arrays.stream(dice.permutation(count)).map(i -> kinds[i % kinds.length]).toArray()));
  }
}
