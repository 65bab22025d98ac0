package tamsaek.catalog.rotatingbrackets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Pairs;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 괄호 회전하기: how many rotations of a string are properly bracketed? */
public final class RotatingBracketsProblem extends Definition {
  public RotatingBracketsProblem() {
    super("s: string(1..1000) of \"()[]{}\"");
    task(
        "A string holds round, square and curly brackets. A rotation moves its first x"
            + " characters to the end, for x from 0 to one less than its length. Count the"
            + " rotations in which all brackets pair up and nest properly.",
        "소괄호, 대괄호, 중괄호로 이루어진 문자열을 왼쪽으로 x칸(0 이상, 길이 미만) 회전합니다. 모든 괄호의 짝과 중첩이"
            + " 올바르게 되는 x의 개수를 구합니다.");
    idea(
        "Test each rotation with a stack. A closing bracket must match the latest one"
            + " still open, and none may be open at the end.",
        "회전마다 스택으로 검사합니다. 닫는 괄호는 가장 최근에 열린 괄호와 짝이어야 하고, 끝났을 때 열린 괄호가 남으면 안" + " 됩니다.");
    cost("O(n²) time, O(n) memory.", "시간 O(n²), 메모리 O(n).");
    example("\"[](){}\"", "3");
    example("\"}]()[{\"", "2");
    example("\"[)(]\"", "0");
    example("\"}}}\"", "0");
    unit("{0} bracket", "{0} brackets", "괄호 {0}개");
    sharesParameterNames();
    declaredUpTo(200);
    family(
        "rotated",
        "proper brackets, rotated",
        "올바른 괄호 문자열을 회전한 경우",
        2,
        1000,
        (size, dice) -> rotated(proper(size / 2, dice), dice));
    family(
        "two-swapped",
        "proper brackets but for two neighbours swapped",
        "올바른 괄호 문자열에서 이웃한 둘만 바꾼 경우",
        (size, dice) -> {
          List<String> brackets = proper((size + 1) / 2, dice);
          int place = dice.below(brackets.size() - 1);
          Collections.swap(brackets, place, place + 1);
          return rotated(brackets, dice);
        });
    move(input -> withoutTwo(input.get(0).asString()));
  }

  private static List<String> proper(int pairs, Dice dice) {
    List<String> brackets = new ArrayList<>();
    int nesting = dice.oneOf(0, 30, 60, 95);
    int place = 0;
    while (brackets.size() < 2 * pairs) {
      place = dice.percent(nesting) ? place : dice.oneOf(0, dice.between(0, brackets.size()));
      brackets.addAll(
          place++, dice.pick(List.of(List.of("(", ")"), List.of("[", "]"), List.of("{", "}"))));
    }
    return brackets;
  }

  private static Arguments rotated(List<String> brackets, Dice dice) {
    Collections.rotate(brackets, dice.below(brackets.size()));
    return Arguments.of(Value.of(String.join("", brackets)));
  }

  /** A pair goes together, however far apart its brackets stand. */
  private static Stream<Arguments> withoutTwo(String s) {
    return Pairs.ascending(
        s.length() <= 30 ? s.length() : 0,
        (a, b) ->
            Arguments.of(
                Value.of(new StringBuilder(s).deleteCharAt(b).deleteCharAt(a).toString())));
  }
}
