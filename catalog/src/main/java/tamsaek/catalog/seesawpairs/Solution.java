package tamsaek.catalog.seesawpairs;

import java.util.HashMap;
import java.util.Map;

/** 시소 짝꿍 (lesson 152996): pairs are counted by weight, not person by person. */
class Solution {
  private static final int[][] RATIOS = {{2, 3}, {1, 2}, {3, 4}};

  public long solution(int[] weights) {
    Map<Integer, Integer> people = new HashMap<>();
    for (int weight : weights) {
      people.merge(weight, 1, Integer::sum);
    }
    long pairs = 0;
    for (int weight : people.keySet()) {
      long count = people.get(weight);
      pairs += count * (count - 1) / 2;
      for (int[] ratio : RATIOS) {
        if (weight % ratio[0] == 0) {
          pairs += count * people.getOrDefault(weight / ratio[0] * ratio[1], 0);
        }
      }
    }
    return pairs;
  }
}
