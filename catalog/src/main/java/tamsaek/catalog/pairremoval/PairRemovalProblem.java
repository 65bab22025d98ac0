package tamsaek.catalog.pairremoval;

import tamsaek.catalog.common.Names;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 짝지어 제거하기: does removing equal neighbours leave nothing? */
public final class PairRemovalProblem extends Definition {
  private static final int LONGEST = 1_000_000;

  public PairRemovalProblem() {
    super("s: string(1..1_000_000) of a..z");
    task(
        "Two equal letters that stand side by side may be removed, and the rest closes up."
            + " Give 1 if the whole string can be removed in this way, or else 0.",
        "나란히 붙은 같은 글자 둘을 지우고 앞뒤를 이어 붙일 수 있습니다. 이렇게 해서 문자열을 모두 지울 수 있으면 1, 없으면 0을 반환합니다.");
    idea(
        "Keep the letters that are left on a stack. A letter that equals the top removes"
            + " it, and any other is pushed. The order of removals does not matter, so one pass"
            + " is enough.",
        "남은 글자를 스택에 쌓습니다. 새 글자가 맨 위와 같으면 꺼내고, 다르면 넣습니다. 지우는 순서는 결과와 상관없으므로 한 번만 훑으면 됩니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("\"baabaa\"", "1");
    example("\"cdcd\"", "0");
    unit("{0} letter", "{0} letters", "{0}글자");
    sharesParameterNames();
    scoresSpeed();
    declaredUpTo(5000);
    family(
        "deeply-nested",
        "pairs nested very deep",
        "아주 깊게 중첩된 짝",
        2,
        LONGEST,
        (size, dice) -> Arguments.of(Value.of(removable(size / 2, 100, dice).toString())));
    family(
        "removable",
        "strings that vanish",
        "모두 지워지는 문자열",
        2,
        LONGEST,
        (size, dice) -> Arguments.of(Value.of(removable(size / 2, 50, dice).toString())));
    family(
        "nearly-removable",
        "a string that vanishes, with a letter or two put in",
        "모두 지워지는 문자열에 한두 글자를 끼워 넣은 경우",
        (size, dice) -> {
          StringBuilder text = removable((size - 1) / 2, 50, dice);
          String letter = dice.word(1, "abz");
          while (text.length() < size) {
            text.insert(dice.between(0, text.length()), letter);
          }
          return Arguments.of(Value.of(text.toString()));
        });
  }

  private static StringBuilder removable(int pairs, int openingPercent, Dice dice) {
    String letters = Names.LETTERS.substring(0, dice.oneOf(3, 26));
    StringBuilder text = new StringBuilder();
    StringBuilder open = new StringBuilder();
    while (text.length() + open.length() < 2 * pairs) {
      if (open.isEmpty() || dice.percent(openingPercent)) {
        char letter = letters.charAt(dice.below(letters.length()));
        open.append(letter);
        text.append(letter);
      } else {
        text.append(open.charAt(open.length() - 1));
        open.setLength(open.length() - 1);
      }
    }
    return text.append(open.reverse());
  }
}
