package tamsaek.catalog.bestparentheses;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 사칙연산: how large can parentheses make a sum with minus signs? */
public final class BestParenthesesProblem extends Definition {
  public BestParenthesesProblem() {
    super("arr: string(1..4)[3..201] of 0..9 \"+-\"");
    task(
        "Numbers alternate with + and - signs. Carry out the operations in any order, and"
            + " give the largest result.",
        "숫자와 +, - 기호가 번갈아 주어집니다. 연산 순서를 마음대로 정했을 때 나올 수 있는 최댓값을 구합니다.");
    idea(
        "For each stretch of numbers, try each sign as the last operation. What follows a"
            + " minus should be as small as it can, so keep both the largest and the smallest"
            + " value of each stretch.",
        "구간마다 어느 기호를 마지막에 계산할지 모두 시도합니다. 빼는 쪽은 작을수록 좋으므로 구간의 최댓값과 최솟값을 함께 기록합니다.");
    cost("O(n³) time, O(n²) memory.", "시간 O(n³), 메모리 O(n²).");
    example("[\"1\",\"-\",\"3\",\"+\",\"5\",\"-\",\"8\"]", "1");
    example("[\"5\",\"-\",\"3\",\"+\",\"1\",\"+\",\"2\",\"-\",\"4\"]", "3");
    promise(
        "Numbers from 1 to 1,000 must alternate with + or -, with a number at each end.",
        "1 이상 1,000 이하의 수와 + 또는 - 기호가 번갈아 나오고, 양 끝은 수여야 합니다.",
        BestParenthesesProblem::mended);
    unit("{0} item", "{0} items", "원소 {0}개", 0);
    tiny(7, 9);
    scoresSpeed();
    sharesParameterNames();
    family(
        "mixed-signs",
        "small or large numbers, with few or many minus signs",
        "수의 크기와 빼기의 비율이 다양한 식",
        (size, dice) -> expression(size, dice.oneOf(1, 1, 1, 999), dice));
    move(
        input ->
            IntStream.range(0, input.get(0).asList().size() - 1)
                .mapToObj(
                    i -> {
                      List<Value> items = new ArrayList<>(input.get(0).asList());
                      items.subList(i, i + 2).clear();
                      return Arguments.of(Value.of(items));
                    }));
  }

  private static Arguments expression(int size, int low, Dice dice) {
    int high = Math.max(low + 1, dice.oneOf(9, 1000));
    String signs = dice.pick(List.of("+-", "+-", "+---", "+++-", "-", "+"));
    return Arguments.of(
        Rows.ofText(
            (size - 1) | 1,
            i -> i % 2 == 0 ? Integer.toString(dice.between(low, high)) : dice.word(1, signs)));
  }

  /** Turns each item into what its place needs, and leaves a legal expression as it is. */
  private static Arguments mended(Arguments input) {
    String[] items = input.get(0).asStrings();
    String[] arr = new String[(items.length - 1) | 1];
    for (int i = 0; i < arr.length; i++) {
      if (i % 2 == 0) {
        int number = Integer.parseInt(items[i].replace('+', '0').replace('-', '0'));
        arr[i] = Integer.toString(Math.max(0, number - 1) % 1000 + 1);
      } else {
        arr[i] = items[i].equals("+") || items[i].charAt(0) % 2 == 0 ? "+" : "-";
      }
    }
    return Arguments.of(Value.of(arr));
  }
}
