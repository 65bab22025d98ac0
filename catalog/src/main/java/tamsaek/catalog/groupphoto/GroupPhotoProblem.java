package tamsaek.catalog.groupphoto;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 단체사진 찍기: in how many orders do eight friends all get their wish? */
public final class GroupPhotoProblem extends Definition {
  public GroupPhotoProblem() {
    super("n: int of 1..100; data: string(5)[n] of \"ACFJMNRT~=<>\" 0..6");
    task(
        "The friends A, C, F, J, M, N, R and T stand in a row. A wish such as \"N~F=0\" or"
            + " \"R~T>2\" says how many must stand between two of them: exactly, fewer than or more than"
            + " the digit. Count the orders that grant all n wishes.",
        "A, C, F, J, M, N, R, T 여덟 명이 한 줄로 섭니다. \"N~F=0\", \"R~T>2\" 같은 조건은"
            + " 두 사람 사이에 있는 사람 수가 그 숫자와 같거나, 그보다 적거나, 많아야 한다는 뜻입니다. 조건 n개를 모두"
            + " 만족하는 순서의 수를 구합니다.");
    idea(
        "There are only 8! = 40,320 orders. Give each friend a place in turn, and turn back as"
            + " soon as a wish about two who are placed is broken.",
        "순서는 8! = 40,320가지뿐입니다. 한 명씩 자리를 정하다가, 자리가 정해진 두 사람의 조건이 깨지면 바로 되돌아갑니다.");
    cost("O(8! + n) time, O(1) memory.", "시간 O(8! + n), 메모리 O(1).");
    example("2, [\"N~F=0\", \"R~T>2\"]", "3648");
    example("2, [\"M~C<2\", \"C~M>1\"]", "0");
    promise(
        "Each wish must be like N~F=0: two different friends, one of = < >, and a digit.",
        "조건은 N~F=0처럼 서로 다른 두 사람, = < > 중 하나, 숫자로 이루어져야 합니다.",
        input -> Rows.editTexts(input, 1, GroupPhotoProblem::wish));
    unit("{0} wish", "{0} wishes", "조건 {0}개");
    tiny(1, 6);
    declaredUpTo(6);
    family(
        "possible",
        "wishes that some order grants",
        "모두 만족하는 순서가 있는 조건",
        1,
        100,
        (n, dice) -> {
          int[] place = dice.permutation(8);
          int loose = dice.between(0, 4);
          String[] data = new String[n];
          for (int i = 0; i < n; i++) {
            int[] pair = dice.permutation(8);
            int gap = Math.abs(place[pair[0]] - place[pair[1]]) - 1;
            int digit = Math.max(0, Math.min(6, gap + dice.between(-1, 1) * (loose + 1)));
            data[i] =
                ""
                    + FRIENDS.charAt(pair[0])
                    + '~'
                    + FRIENDS.charAt(pair[1])
                    + "<=>".charAt(1 + Integer.signum(gap - digit))
                    + digit;
          }
          return Arguments.of(Value.of(n), Value.of(data));
        });
  }

  private static final String FRIENDS = "ACFJMNRT";

  /** Makes a wish of any five characters, and leaves one that is well formed as it is. */
  private static String wish(String text) {
    char first = oneOf(FRIENDS, text.charAt(0));
    return ""
        + first
        + '~'
        + oneOf(FRIENDS.replace("" + first, ""), text.charAt(2))
        + oneOf("=<>", text.charAt(3))
        + oneOf("0123456", text.charAt(4));
  }

  private static char oneOf(String allowed, char given) {
    return allowed.indexOf(given) >= 0 ? given : allowed.charAt(given % allowed.length());
  }
}
