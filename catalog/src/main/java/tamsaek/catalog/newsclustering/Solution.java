package tamsaek.catalog.newsclustering;

import java.util.HashMap;
import java.util.Map;

/** 뉴스 클러스터링 (lesson 17677): a multiset is a count for each pair of letters. */
class Solution {
  public int solution(String str1, String str2) {
    Map<String, Integer> first = countPairs(str1);
    Map<String, Integer> second = countPairs(str2);
    Map<String, Integer> larger = new HashMap<>(first);
    int intersection = 0;
    for (String pair : second.keySet()) {
      intersection += Math.min(first.getOrDefault(pair, 0), second.get(pair));
      larger.merge(pair, second.get(pair), Math::max);
    }
    int union = 0;
    for (int count : larger.values()) {
      union += count;
    }
    return union == 0 ? 65536 : 65536 * intersection / union;
  }

  private static Map<String, Integer> countPairs(String text) {
    Map<String, Integer> counts = new HashMap<>();
    for (int i = 0; i + 1 < text.length(); i++) {
      char left = Character.toLowerCase(text.charAt(i));
      char right = Character.toLowerCase(text.charAt(i + 1));
      if (Character.isLetter(left) && Character.isLetter(right)) {
        counts.merge("" + left + right, 1, Integer::sum);
      }
    }
    return counts;
  }
}
