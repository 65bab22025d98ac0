package tamsaek.bench.workload;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Distinct words of six letters from a to z. */
public final class Words {
  private static final String CONSONANTS = "tnsrldcmpbghfwkvzj";
  private static final String VOWELS = "eaiouy";
  private static final int FEW = 1_000;

  private Words() {}

  /**
   * Makes words of three syllables, in which some letters are far commoner than others. A short
   * list takes fewer letters, so that its words still connect.
   */
  public static List<String> invented(int count, SplittableRandom random) {
    Set<String> words = new LinkedHashSet<>();
    int mostLetters = count < FEW ? 4 : CONSONANTS.length();
    while (words.size() < count) {
      StringBuilder word = new StringBuilder();
      for (int position = 0; position < 6; position++) {
        String letters = position % 2 == 0 ? CONSONANTS : VOWELS;
        word.append(
            letters.charAt(
                random.nextInt(1 + random.nextInt(Math.min(mostLetters, letters.length())))));
      }
      words.add(word.toString());
    }
    return List.copyOf(words);
  }

  /**
   * Makes a ladder with no short cut. From the second word on, each changes a random letter of the
   * last, unless that would bring it next to an earlier word.
   */
  public static List<String> chain(int count, SplittableRandom random) {
    List<String> words = new ArrayList<>(List.of("aaaaaa"));
    Set<String> earlier = new HashSet<>();
    while (words.size() < count) {
      String last = words.get(words.size() - 1);
      char[] letters = last.toCharArray();
      letters[random.nextInt(letters.length)] = (char) ('a' + random.nextInt(26));
      String next = String.valueOf(letters);
      if (!next.equals(last) && patterns(next).noneMatch(earlier::contains)) {
        patterns(last).forEach(earlier::add);
        words.add(next);
      }
    }
    return words;
  }

  /** Reads a file with a word on each line, and keeps those that are six small letters. */
  public static List<String> read(Path file) {
    List<String> words =
        Journeys.lines(file).stream()
            .filter(word -> word.length() == 6 && word.chars().allMatch(c -> c >= 'a' && c <= 'z'))
            .distinct()
            .toList();
    if (!anyAlike(words)) {
      throw new IllegalArgumentException(file + " holds no two six-letter words one change apart");
    }
    return words;
  }

  private static boolean anyAlike(List<String> words) {
    Set<String> patterns = new HashSet<>();
    return !words.stream().flatMap(Words::patterns).allMatch(patterns::add);
  }

  private static Stream<String> patterns(String word) {
    return IntStream.range(0, word.length())
        .mapToObj(i -> word.substring(0, i) + '*' + word.substring(i + 1));
  }
}
