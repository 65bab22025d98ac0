package tamsaek.catalog.binarytransform;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 이진 변환 반복하기: how many rounds, and how many zeros, until only "1" is left? */
public final class BinaryTransformProblem extends Definition {

  public BinaryTransformProblem() {
    super("s: string(1..150_000) of \"10\"");
    task(
        "A round removes every 0 from a string of bits, and replaces what is left with its"
            + " length in binary. Repeat until the string is \"1\". Give the number of rounds,"
            + " and of zeros removed.",
        "한 번 변환할 때마다 문자열에서 0을 모두 지우고, 남은 길이를 2진법으로 적은 문자열로 바꿉니다. \"1\"이 될 때까지 반복했을 때 변환 횟수와"
            + " 지운 0의 개수를 구합니다.");
    idea(
        "There is no need to remove anything: count the ones, and the rest are zeros."
            + " After one round the string has at most 18 bits, so few rounds follow.",
        "실제로 지울 필요 없이 1의 개수만 세면 나머지가 0의 개수입니다. 한 번 변환하면 길이가 18 이하로 줄어 금방 끝납니다.");
    cost("O(n) time, O(log n) memory.", "시간 O(n), 메모리 O(log n).");
    example("\"110010101001\"", "[3,8]");
    example("\"01110\"", "[3,3]");
    example("\"1111111\"", "[4,1]");
    promise(
        "s must hold at least one 1.",
        "s에는 1이 하나 이상 있어야 합니다.",
        input -> input.get(0).asString().contains("1"),
        (input, dice) -> input.with(0, Value.of("1" + input.get(0).asString().substring(1))));
    unit("{0} bit", "{0} bits", "{0}비트");
    tiny(5, 11_111);
    sharesParameterNames();
    declaredUpTo(5000);
    family(
        "lopsided",
        "far more of one bit than of the other",
        "0과 1 중 한쪽이 훨씬 많은 문자열",
        1,
        150_000,
        (size, dice) ->
            Arguments.of(Value.of(dice.word(size, dice.flip() ? "1111111110" : "1000000000"))));
    family(
        "evenly-mixed",
        "about as many zeros as ones",
        "0과 1이 비슷하게 섞인 문자열",
        1,
        150_000,
        (size, dice) -> Arguments.of(Value.of(dice.word(size, "10"))));
  }
}
