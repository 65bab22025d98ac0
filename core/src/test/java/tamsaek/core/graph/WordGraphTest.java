package tamsaek.core.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordGraphTest {
  private static final int[] LETTERS = "a😀가b\0😁".codePoints().toArray();

  @Test
  void agreesWithPlainSearchOnEveryDictionaryOfTheCube() {
    List<String> cube = List.of("aaa", "aab", "aba", "abb", "baa", "bab", "bba", "bbb");
    for (int mask = 0; mask < 256; mask++) {
      int chosen = mask;
      List<String> words =
          IntStream.range(0, 8).filter(i -> ((chosen >> i) & 1) == 1).mapToObj(cube::get).toList();
      WordGraph.Searcher searcher = WordGraph.of(words).searcher();
      for (String begin : cube) {
        for (String target : cube) {
          check(searcher, words, begin, target);
        }
      }
    }
  }

  @Test
  void agreesWithPlainSearchOnMixedLengthsAndScripts() {
    Random random = new Random(4);
    for (int round = 0; round < 105; round++) {
      int letters = 2 + round % 5;
      List<String> words = new ArrayList<>();
      for (int i = random.nextInt(120); i >= 0; i--) {
        words.add(word(random, round % 7 + random.nextInt(2), letters));
      }
      WordGraph.Searcher searcher = WordGraph.of(words).searcher();
      for (int query = 0; query < 8; query++) {
        String target = words.get(random.nextInt(words.size()));
        check(searcher, words, word(random, round % 7, letters), target);
      }
    }
  }

  @Test
  void agreesWithPlainSearchOnChainsWithForksAndRings() {
    Random random = new Random(6);
    for (int round = 0; round < 60; round++) {
      // A walk among many words seldom meets itself: each step starts from the last, as a rule.
      List<String> words = new ArrayList<>(List.of("aaaaaaa"));
      while (words.size() < 30) {
        int from = random.nextInt(8) == 0 ? random.nextInt(words.size()) : words.size() - 1;
        char[] letters = words.get(from).toCharArray();
        int position = random.nextInt(letters.length);
        letters[position] = letters[position] == 'a' ? 'b' : 'a';
        words.add(String.valueOf(letters));
      }
      String unlisted = words.remove(random.nextInt(words.size()));
      WordGraph.Searcher searcher = WordGraph.of(words).searcher();
      for (int query = 0; query < 10; query++) {
        String begin = query < 2 ? unlisted : words.get(random.nextInt(words.size()));
        check(searcher, words, begin, words.get(random.nextInt(words.size())));
      }
    }
  }

  @Test
  void isRightEvenWhenEveryHashCollides() {
    Random random = new Random(5);
    for (int round = 0; round < 200; round++) {
      List<String> words = IntStream.range(0, 40).mapToObj(i -> word(random, 4, 3)).toList();
      LadderSearch search =
          new LadderSearch(new WildcardBuckets(new WordTable(words, new long[4])));
      String begin = word(random, 4, 4);
      if (!begin.equals(words.get(0))) {
        int steps = search.connect(begin, words.get(0)) ? search.steps() : -1;
        assertEquals(naive(words, begin, words.get(0)), steps);
      }
    }
  }

  @Test
  void handlesHugeBuckets() {
    List<String> words = new ArrayList<>();
    for (char syllable = '가'; syllable <= '힣'; syllable++) {
      words.addAll(List.of("" + syllable, "가" + syllable, syllable + "힣"));
    }
    WordGraph graph = WordGraph.of(words);
    assertThat(graph.steps("a", "힣")).hasValue(1);
    assertThat(graph.ladder("가나", "다힣")).hasValue(List.of("가나", "가힣", "다힣"));
  }

  @Test
  void handlesLongWords() {
    String middle = "x".repeat(200_000);
    WordGraph graph = WordGraph.of("a" + middle + "b", "b" + middle + "b");
    assertThat(graph.steps("a" + middle + "a", "b" + middle + "b")).hasValue(2);
  }

  @Test
  void answersFromSeveralThreads() {
    List<String> stairs =
        IntStream.rangeClosed(0, 130).mapToObj(i -> "b".repeat(i) + "a".repeat(130 - i)).toList();
    WordGraph graph = WordGraph.of(stairs);
    IntStream.range(0, 2000)
        .parallel()
        .forEach(
            i -> assertThat(graph.steps(stairs.get(0), stairs.get(i % 131))).hasValue(i % 131));
  }

  private static String word(Random random, int length, int letters) {
    return new String(random.ints(length, 0, letters).map(i -> LETTERS[i]).toArray(), 0, length);
  }

  private static void check(
      WordGraph.Searcher searcher, List<String> words, String begin, String target) {
    int expected = naive(words, begin, target);
    assertEquals(expected, searcher.steps(begin, target).orElse(-1));
    Optional<List<String>> found = searcher.ladder(begin, target);
    assertEquals(expected + 1, found.map(List::size).orElse(0));
    found.ifPresent(
        ladder -> {
          assertEquals(begin, ladder.get(0));
          assertEquals(target, ladder.get(expected));
          for (int i = 1; i <= expected; i++) {
            assertTrue(words.contains(ladder.get(i)) && adjacent(ladder.get(i - 1), ladder.get(i)));
          }
        });
  }

  private static int naive(List<String> words, String begin, String target) {
    Map<String, Integer> steps = new HashMap<>(Map.of(begin, 0));
    Queue<String> queue = new ArrayDeque<>(List.of(begin));
    while (!queue.isEmpty()) {
      String word = queue.remove();
      for (String next : words) {
        if (!steps.containsKey(next) && adjacent(word, next)) {
          steps.put(next, steps.get(word) + 1);
          queue.add(next);
        }
      }
    }
    return steps.getOrDefault(target, -1);
  }

  private static boolean adjacent(String a, String b) {
    int[] x = a.codePoints().toArray();
    int[] y = b.codePoints().toArray();
    return x.length == y.length
        && IntStream.range(0, x.length).filter(i -> x[i] != y[i]).count() == 1;
  }
}
