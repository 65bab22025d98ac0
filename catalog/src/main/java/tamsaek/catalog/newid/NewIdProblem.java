package tamsaek.catalog.newid;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 신규 아이디 추천: what do seven steps of tidying make of an id? */
public final class NewIdProblem extends Definition {
  private static final String SYMBOLS = "~!@#$%^&*()=+[{]}:?,<>/";

  public NewIdProblem() {
    super("new_id: string(1..1000) of a..z \".\" A..Z 0..9 \"-_" + SYMBOLS + "\"");
    task(
        "Tidy an id in this order. Make it lower case. Keep only letters, digits, -, _ and"
            + " dots. Merge each run of dots. Drop a dot at either end. If nothing is left, take"
            + " \"a\". Keep the first 15 characters, without a dot at the end. Repeat the last"
            + " character until there are three.",
        "아이디를 다음 순서로 다듬습니다. 소문자로 바꾸고, 영문자와 숫자, -, _, 마침표만 남깁니다. 연속된 마침표는 하나로 합치고 양 끝의 마침표는"
            + " 지웁니다. 비었으면 \"a\"를 대입합니다. 앞의 15자만 남기고 끝의 마침표를 지웁니다. 세 글자가 될 때까지 마지막 글자를 덧붙입니다.");
    idea(
        "Write each step as one line, in the order given: each may make work for the next,"
            + " as when removing a symbol brings two dots together. In a character class, put -"
            + " last, or it means a range.",
        "단계마다 한 줄씩, 주어진 순서 그대로 옮깁니다. 기호를 지우면 마침표가 붙는 것처럼 앞 단계가 다음 단계에 영향을 줍니다. 정규식의 문자"
            + " 클래스에서 -는 범위를 뜻하므로 맨 끝에 씁니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("\"...!@BaT#*..y.abcdefghijklm\"", "\"bat.y.abcdefghi\"");
    example("\"z-+.^.\"", "\"z--\"");
    example("\"=.=\"", "\"aaa\"");
    example("\"123_.def\"", "\"123_.def\"");
    example("\"abcdefghijklmn.p\"", "\"abcdefghijklmn\"");
    unit("{0} character", "{0} characters", "{0}글자");
    siteTestsOnly(
        "The site's tests evidently have no id that the second step leaves empty.",
        "사이트의 테스트에는 2단계에서 모든 글자가 지워지는 아이디가 없는 것으로 보입니다.",
        input -> input.get(0).asString().chars().anyMatch(it -> SYMBOLS.indexOf(it) < 0),
        (input, dice) -> Arguments.of(Value.of("." + input.get(0).asString().substring(1))));
    family(
        "many-dots",
        "runs of dots, with symbols among them",
        "기호가 사이사이 끼어 있는 연속된 마침표",
        (size, dice) ->
            Arguments.of(
                Value.of(dice.word(size, "aB0....." + dice.word(dice.below(4), SYMBOLS)))));
    family(
        "little-left",
        "few characters that are kept",
        "남는 글자가 거의 없는 아이디",
        (size, dice) -> {
          StringBuilder id = new StringBuilder(dice.word(size, SYMBOLS + "........"));
          for (int kept = dice.below(4); kept > 0; kept--) {
            id.replace(kept * (size - 1) / 3, kept * (size - 1) / 3 + 1, dice.word(1, "azAZ09-_"));
          }
          return Arguments.of(Value.of(id.toString()));
        });
    family(
        "near-the-cut",
        "about 15 characters, with dots near the end",
        "15자 안팎이고 끝 쪽에 마침표가 있는 아이디",
        14,
        20,
        (size, dice) ->
            Arguments.of(
                Value.of(
                    dice.word(1, "a.!")
                        + dice.word(12, "abzZ09-_")
                        + dice.word(size - 13, "ab.."))));
  }
}
