package tamsaek.catalog.menurenewal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** 메뉴 리뉴얼 (lesson 72411): count the combinations within each order, one size at a time. */
class Solution {
  public String[] solution(String[] orders, int[] course) {
    List<String> menus = new ArrayList<>();
    for (int size : course) {
      Map<String, Integer> counts = new HashMap<>();
      for (String order : orders) {
        char[] dishes = order.toCharArray();
        Arrays.sort(dishes); // "XY" and "YX" are one combination.
        choose(dishes, 0, "", size, counts);
      }
      int most = 2;
      for (int count : counts.values()) {
        most = Math.max(most, count);
      }
      for (Map.Entry<String, Integer> entry : counts.entrySet()) {
        if (entry.getValue() == most) {
          menus.add(entry.getKey());
        }
      }
    }
    Collections.sort(menus);
    return menus.toArray(new String[0]);
  }

  private void choose(
      char[] dishes, int from, String chosen, int size, Map<String, Integer> counts) {
    if (chosen.length() == size) {
      counts.merge(chosen, 1, Integer::sum);
      return;
    }
    for (int i = from; i + size - chosen.length() <= dishes.length; i++) {
      choose(dishes, i + 1, chosen + dishes[i], size, counts);
    }
  }
}
