package tamsaek.catalog.removedigits;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 큰 수 만들기: what is the largest number left after removing k digits? */
public final class RemoveDigitsProblem extends Definition {
  public RemoveDigitsProblem() {
    super("let n: 2..1_000_000; number: string(n) of 0..9; k: int of 1..n-1");
    task(
        "Remove k digits from a number, keeping the order of the rest. Give the largest result.",
        "수에서 숫자 k개를 지우고 나머지는 순서대로 둡니다. 만들 수 있는 가장 큰 수를 문자열로 구합니다.");
    idea(
        "An earlier digit outweighs all later ones. Keep the digits on a stack, and while"
            + " removals are left, pop those smaller than the next digit. Spend what is left"
            + " over on the end.",
        "앞자리가 클수록 큰 수입니다. 숫자를 스택에 쌓되, 지울 기회가 남아 있는 동안 새 숫자보다 작은 것을 꺼냅니다. 기회가 끝까지 남으면"
            + " 뒤에서부터 지웁니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("\"1924\", 2", "\"94\"");
    example("\"1231234\", 3", "\"3234\"");
    example("\"4177252841\", 4", "\"775841\"");
    promise(
        "The number must not begin with 0.",
        "number는 0으로 시작하면 안 됩니다.",
        input -> !input.get(0).asString().startsWith("0"),
        (input, dice) -> input.with(0, Value.of("1" + input.get(0).asString().substring(1))));
    unit("{0} digit", "{0} digits", "{0}자리 수");
    tiny(6, 999_999);
    declaredUpTo(3000);
    slowCodeAccepted(
        "The site accepts some O(n²) solutions in Java and C++, which take up to ten"
            + " seconds there.",
        "사이트에서는 Java와 C++의 일부 O(n²) 풀이도 길게는 10초 가까이 걸려 통과합니다.");
    family(
        "long-number",
        "a long number of random digits",
        "무작위 숫자로 이루어진 긴 수",
        2,
        1_000_000,
        (size, dice) ->
            Arguments.of(
                Value.of(dice.word(size, "0123456789")), Value.of(dice.between(1, size - 1))));
    family(
        "late-nine",
        "falling digits, and then a 9 that removes many at once",
        "숫자가 점점 작아지다가 마지막에 9가 나와 한꺼번에 지워지는 경우",
        2,
        1_000_000,
        (size, dice) -> {
          char[] digits = dice.word(size - 1, "012345678").toCharArray();
          Arrays.sort(digits);
          String number = new StringBuilder("9").append(digits).reverse().toString();
          return Arguments.of(Value.of(number), Value.of(dice.between(1, size - 1)));
        });
  }
}
