package tamsaek.catalog.menurenewal;

import java.util.Arrays;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 메뉴 리뉴얼: which dishes are most often ordered together? */
public final class MenuRenewalProblem extends Definition {
  public MenuRenewalProblem() {
    super("orders: string(2..10)[2..20] of A..Z; course: int[1..9] of 2..10 distinct sorted");
    task(
        "Each order is a set of dishes, one letter each. For each size in course, take the sets"
            + " of that many dishes that most orders contain, if at least two do. Give them all, each"
            + " spelled in order, sorted.",
        "주문은 단품 메뉴(알파벳)의 집합입니다. course에 적힌 메뉴 개수마다 가장 많은 주문에 함께 들어 있는 조합을 모두 고릅니다. 단, 두 명"
            + " 이상이 주문한 조합이어야 합니다. 고른 조합을 각각 알파벳순으로 쓰고 사전순으로 정렬합니다.");
    idea(
        "Only a subset of some order can count, and an order has at most 1,024 of them. Sort"
            + " each order, so that equal sets are spelled alike, and count its subsets in a map.",
        "답이 될 수 있는 조합은 어떤 주문의 부분집합뿐이고, 주문 하나에 최대 1,024개입니다. 같은 조합이 같은 문자열이 되도록 주문을 정렬한 뒤"
            + " 부분집합마다 나온 횟수를 맵으로 셉니다.");
    cost("O(orders · 2^10) time and memory.", "시간과 메모리 모두 O(주문 수 · 2^10).");
    example(
        "[\"ABCFG\", \"AC\", \"CDE\", \"ACDE\", \"BCFG\", \"ACDEH\"], [2,3,4]",
        "[\"AC\", \"ACDE\", \"BCFG\", \"CDE\"]");
    example(
        "[\"ABCDE\", \"AB\", \"CD\", \"ADE\", \"XYZ\", \"XYZ\", \"ACD\"], [2,3,5]",
        "[\"ACD\", \"AD\", \"ADE\", \"CD\", \"XYZ\"]");
    example("[\"XYZ\", \"XWY\", \"WXA\"], [2,3,4]", "[\"WX\", \"XY\"]");
    promise(
        "No order may hold a letter twice.",
        "한 주문에 같은 알파벳이 두 번 나올 수 없습니다.",
        input -> Rows.editTexts(input, 0, MenuRenewalProblem::withoutRepeats));
    promise(
        "Two orders must share as many dishes as some course has.",
        "코스 요리가 적어도 하나는 나와야 합니다.",
        input -> mostShared(input.get(0).asStrings()) >= input.get(1).asInts()[0],
        (input, dice) -> {
          String[] orders = input.get(0).asStrings();
          int[] course = input.get(1).asInts();
          course[0] = Math.min(course[0], orders[0].length());
          orders[1] =
              orders[0].substring(0, course[0])
                  + orders[1].substring(Math.min(course[0], orders[1].length()));
          return Arguments.of(Value.of(orders), Value.of(course));
        });
    unit("{0} order", "{0} orders", "주문 {0}개", 0);
    tiny(4, 4);
  }

  private static long mostShared(String[] orders) {
    long most = 0;
    for (int i = 0; i < orders.length; i++) {
      for (String other : Arrays.copyOf(orders, i)) {
        most = Math.max(most, orders[i].chars().filter(dish -> other.indexOf(dish) >= 0).count());
      }
    }
    return most;
  }

  /** Replaces a repeated letter by the next one that is free. */
  private static String withoutRepeats(String order) {
    StringBuilder kept = new StringBuilder();
    for (int i = 0; i < order.length(); i++) {
      char letter = order.charAt(i);
      while (kept.indexOf(String.valueOf(letter)) >= 0) {
        letter = letter == 'Z' ? 'A' : (char) (letter + 1);
      }
      kept.append(letter);
    }
    return kept.toString();
  }
}
