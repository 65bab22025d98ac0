package tamsaek.catalog.operatorpriority;

import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 수식 최대화: which priorities of the operators make an expression largest? */
public final class OperatorPriorityProblem extends Definition {
  private static final Pattern FORM = Pattern.compile("(0|[1-9]\\d{0,2})([-+*](0|[1-9]\\d{0,2}))+");

  public OperatorPriorityProblem() {
    super("expression: string(3..100) of 0..9 '+-*'");
    task(
        "An expression has numbers from 0 to 999 and the operators +, - and *. Give the three"
            + " operators three different priorities, and work equal operators from the left. Find"
            + " the largest absolute value that it can have.",
        "0~999의 수와 +, -, * 연산자로 된 수식이 있습니다. 세 연산자에 서로 다른 우선순위를 매기고, 같은 연산자는 왼쪽부터 계산합니다. 결과의 절댓값이 될"
            + " 수 있는 가장 큰 값을 구합니다.");
    idea(
        "There are only six orders, so try them all. To evaluate, split at the weakest operator,"
            + " evaluate the pieces with the others, and combine them from the left. Use 64 bits.",
        "우선순위는 여섯 가지뿐이니 모두 해 봅니다. 우선순위가 가장 낮은 연산자로 수식을 나누고, 조각을 나머지 연산자로 계산한 뒤 왼쪽부터 합칩니다."
            + " 64비트 정수를 써야 합니다.");
    cost("O(n) time, O(n) memory.", "시간 O(n), 메모리 O(n).");
    example("'100-200*300-500+20'", "60420");
    example("'50*6-3*2'", "300");
    promise(
        "It must be two or more numbers up to 999, without leading zeros, and with one operator"
            + " between each two.",
        "수식은 999 이하의 수 두 개 이상을 연산자 하나씩으로 이은 것이어야 하고, 수 앞에 0을 덧붙이면 안 됩니다.",
        input -> FORM.matcher(input.get(0).asString()).matches(),
        OperatorPriorityProblem::wellFormed);
    promise(
        "In any order, every value on the way must stay within 2^63 - 1.",
        "어떤 우선순위로 계산해도 중간 계산값과 결과의 절댓값이 2^63 - 1 이하여야 합니다.",
        input -> within(63, input));
    siteTestsOnly(
        "The site's tests appear to stay below 2^53, up to which a floating-point number is exact.",
        "사이트의 테스트는 부동소수점으로도 정확한 2^53 미만의 값만 다루는 것으로 보입니다.",
        input -> within(53, input));
    unit("{0} character", "{0} characters", "{0}글자");
    tiny(9, 999);
    variation(
        "many-operators",
        "many operators, with short numbers between them",
        "짧은 수 사이에 연산자가 많은 수식",
        (input, dice) ->
            Arguments.of(
                Value.of(
                    dice.word(
                        input.get(0).asString().length(),
                        dice.pick(List.of("0123+-*", "1259+--*", "123789**-+", "12--"))))));
  }

  /** Keeps the length, and all characters that can stay. */
  private static Arguments wellFormed(Arguments input, Dice dice) {
    String operator = dice.word(1, "+-*");
    return Arguments.of(
        Value.of(
            input
                .get(0)
                .asString()
                .replaceAll("^\\D|\\D$", "1")
                .replaceAll("(\\D)\\D", "$12")
                .replaceAll("(\\d{3})\\d(?=\\d)", "$1" + operator)
                .replaceAll("(\\d\\d)\\d(\\d)", "$1" + operator + "$2")
                .replaceAll("^(\\d)\\d(\\d)$", "$1" + operator + "$2")
                .replaceAll("(?<!\\d)0(?=\\d)", "1")));
  }

  /** Turns products into differences until every value fits. */
  private static Arguments within(int bits, Arguments input) {
    String expression = input.get(0).asString();
    while (!fits(bits, expression)) {
      expression = expression.replaceFirst("\\*", "-");
    }
    return Arguments.of(Value.of(expression));
  }

  private static boolean fits(int bits, String expression) {
    LongUnaryOperator checked =
        value -> {
          if (Math.absExact(value) >> bits != 0) {
            throw new ArithmeticException();
          }
          return value;
        };
    try {
      Solution.ORDERS.forEach(order -> Evaluation.of(expression, order, checked));
      return true;
    } catch (ArithmeticException tooLarge) {
      return false;
    }
  }
}
