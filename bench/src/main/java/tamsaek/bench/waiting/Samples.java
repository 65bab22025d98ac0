package tamsaek.bench.waiting;

/** Solutions as learners write them. */
final class Samples {
  /** Keeps its state in static fields. */
  static final String WORD_LADDER =
      """
      import java.util.*;

      class Solution {
        static Map<String, Integer> steps = new HashMap<>();
        static Queue<String> queue = new LinkedList<>();

        public int solution(String begin, String target, String[] words) {
          steps.put(begin, 0);
          queue.add(begin);
          while (!queue.isEmpty()) {
            String now = queue.poll();
            if (now.equals(target)) return steps.get(now);
            for (String next : words) {
              int differences = 0;
              for (int i = 0; i < now.length(); i++) {
                if (now.charAt(i) != next.charAt(i)) differences++;
              }
              if (differences == 1 && !steps.containsKey(next)) {
                steps.put(next, steps.get(now) + 1);
                queue.add(next);
              }
            }
          }
          return 0;
        }
      }
      """;

  /** Never steps straight back, and so goes round any cycle for ever. */
  static final String ENDLESS_NETWORK =
      """
      import java.util.*;

      class Solution {
        public int solution(int n, int[][] computers) {
          boolean[] seen = new boolean[n];
          int count = 0;
          for (int start = 0; start < n; start++) {
            if (seen[start]) continue;
            count++;
            Queue<int[]> queue = new ArrayDeque<>(List.of(new int[] {start, -1}));
            while (!queue.isEmpty()) {
              int[] now = queue.poll();
              seen[now[0]] = true;
              for (int b = 0; b < n; b++) {
                if (b != now[0] && b != now[1] && computers[now[0]][b] == 1) {
                  queue.add(new int[] {b, now[0]});
                }
              }
            }
          }
          return count;
        }
      }
      """;

  /** Tries every path. */
  static final String SLOW_WORD_LADDER =
      """
      class Solution {
        int best = 0;

        void go(String now, String target, String[] words, boolean[] used, int steps) {
          if (now.equals(target) && (best == 0 || steps < best)) best = steps;
          for (int w = 0; w < words.length; w++) {
            int differences = 0;
            for (int i = 0; i < now.length(); i++) {
              if (now.charAt(i) != words[w].charAt(i)) differences++;
            }
            if (used[w] || differences != 1) continue;
            used[w] = true;
            go(words[w], target, words, used, steps + 1);
            used[w] = false;
          }
        }

        public int solution(String begin, String target, String[] words) {
          go(begin, target, words, new boolean[words.length], 0);
          return best;
        }
      }
      """;

  /** Counts networks if it looks at every computer from 0, and is wrong if only from {@code a}. */
  private static final String CPP_NETWORK =
      """
      #include <bits/stdc++.h>
      bool seen[200];
      int enter(int a, std::vector<std::vector<int>>& links) {
        if (seen[a]) return 0;
        seen[a] = true;
        for (int b = %s; b < links.size(); b++) if (links[a][b]) enter(b, links);
        return 1;
      }
      int solution(int n, std::vector<std::vector<int>> computers) {
        int count = 0;
        for (int a = 0; a < n; a++) count += enter(a, computers);
        return count;
      }
      """;

  static final String RIGHT_CPP = CPP_NETWORK.formatted("0");
  static final String WRONG_CPP = CPP_NETWORK.formatted("a");

  private Samples() {}
}
