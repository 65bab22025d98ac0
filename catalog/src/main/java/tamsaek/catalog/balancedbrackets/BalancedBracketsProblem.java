package tamsaek.catalog.balancedbrackets;

import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 올바른 괄호: is every bracket paired with one that faces it? */
public final class BalancedBracketsProblem extends Definition {
  private static final int LONGEST = 100_000;

  public BalancedBracketsProblem() {
    super("s: string(1..100_000) of \"()\"");
    task(
        "A string holds only ( and ). Tell whether they pair up, each ( with a later ).",
        "여는 괄호와 닫는 괄호로만 이루어진 문자열이 주어집니다. 모든 괄호가 먼저 열리고 나중에 닫히도록 짝을 이루는지 판단합니다.");
    idea(
        "Push each ( on a stack, and pop one for each ). The stack holds only one kind of"
            + " thing, so its height is enough. It must never go below zero, and must end at zero.",
        "여는 괄호는 스택에 넣고, 닫는 괄호가 나오면 하나 꺼냅니다. 스택에 한 종류만 들어가므로 개수만 세면 됩니다."
            + " 개수가 도중에 음수가 되지 않고 마지막에 0이어야 합니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("\"()()\"", "true");
    example("\"(())()\"", "true");
    example("\")()(\"", "false");
    example("\"(()(\"", "false");
    unit("{0} bracket", "{0} brackets", "괄호 {0}개");
    sharesParameterNames();
    scoresSpeed();
    alsoSolves("s: string(0..1_000_000) of \"()\"");
    declaredUpTo(10_000);
    family(
        "balanced",
        "brackets that pair up",
        "짝이 모두 맞는 괄호",
        2,
        LONGEST,
        (size, dice) -> of(balanced(size / 2, dice.oneOf(10, 50, 50), dice)));
    family(
        "deeply-nested",
        "brackets nested very deep",
        "아주 깊게 중첩된 괄호",
        2,
        LONGEST,
        (size, dice) -> of(balanced(size / 2, size < 1000 ? 80 : 99, dice)));
    family(
        "closed-too-early",
        "equal counts, but one ) comes too early",
        "개수는 같지만 닫는 괄호 하나가 먼저 나오는 경우",
        2,
        LONGEST,
        (size, dice) -> {
          int before = dice.below(size / 2);
          return of(balanced(before, 50, dice) + ")(" + balanced(size / 2 - 1 - before, 50, dice));
        });
    family(
        "one-too-many",
        "balanced but for one bracket",
        "괄호 하나만 짝이 없는 경우",
        (size, dice) -> {
          StringBuilder text = new StringBuilder(balanced((size - 1) / 2, 50, dice));
          return of(text.insert(dice.between(0, text.length()), dice.word(1, "()")).toString());
        });
    move(
        input -> {
          String text = input.get(0).asString();
          return Stream.of(of(text.replace("()", "")), of(text.replace("(())", "()")));
        });
  }

  private static String balanced(int pairs, int openingPercent, Dice dice) {
    StringBuilder text = new StringBuilder();
    int depth = 0;
    while (text.length() + depth < 2 * pairs) {
      boolean opens = depth == 0 || dice.percent(openingPercent);
      text.append(opens ? '(' : ')');
      depth += opens ? 1 : -1;
    }
    return text + ")".repeat(depth);
  }

  private static Arguments of(String text) {
    return Arguments.of(Value.of(text));
  }
}
