package tamsaek.catalog.wordladder;

import static tamsaek.catalog.wordladder.WordLadderProblem.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tamsaek.catalog.common.Names;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Family.Generator;
import tamsaek.model.value.Arguments;

/** Word lists worth trying. Random words are never one letter apart, so these are grown instead. */
final class WordLadderFamilies {
  private static final int LETTERS = 26;

  private WordLadderFamilies() {}

  static List<Family> all() {
    return List.of(
        family(
            "small-alphabet",
            "words made of a few letters",
            "몇 가지 글자로만 이루어진 단어",
            WordLadderFamilies::smallAlphabet),
        family(
            "random-walk",
            "each word one change from an earlier one",
            "앞의 단어에서 한 글자씩 바꾼 단어",
            WordLadderFamilies::randomWalk),
        family(
            "exact-chain",
            "one ladder through all the words",
            "모든 단어를 거쳐야 하는 변환",
            WordLadderFamilies::exactChain),
        family(
            "cut-off",
            "a target that is missing or out of reach",
            "없거나 닿을 수 없는 target",
            WordLadderFamilies::cutOff),
        family(
            "two-routes",
            "a short ladder and a long one",
            "짧은 변환과 긴 변환이 함께 있는 경우",
            WordLadderFamilies::twoRoutes),
        family(
            "near-misses",
            "words with letters swapped or shifted",
            "글자의 자리만 바뀐 단어",
            WordLadderFamilies::nearMisses),
        family(
            "densely-linked",
            "words that nearly all link to each other",
            "거의 모두 서로 바꿀 수 있는 단어",
            WordLadderFamilies::denselyLinked),
        family(
            "star",
            "one word with all the others as its neighbours",
            "나머지 모든 단어와 한 글자만 다른 단어",
            WordLadderFamilies::star));
  }

  /** Every list of three or four words over two letters, and of three over a set with triangles. */
  static Stream<Arguments> tiniest() {
    List<String> cube = List.of("aaa", "aab", "aba", "abb", "baa", "bab", "bba", "bbb");
    List<String> triangles = List.of("aaa", "aab", "aac", "aad", "abc", "abd", "zzz");
    List<Arguments> inputs = new ArrayList<>();
    for (String target : List.of("aab", "abb", "bbb")) {
      Stream.concat(lists(cube, 3), lists(cube, 4).filter(WordLadderFamilies::isSortedEitherWay))
          .forEach(words -> inputs.add(input("aaa", target, words)));
    }
    for (String target : List.of("aab", "aac", "abc", "zzz")) {
      lists(triangles, 3).forEach(words -> inputs.add(input("aaa", target, words)));
    }
    return inputs.stream();
  }

  private static Stream<List<String>> lists(List<String> pool, int length) {
    return length == 0
        ? Stream.of(List.of())
        : lists(pool, length - 1)
            .flatMap(
                list ->
                    pool.stream()
                        .filter(word -> !list.contains(word))
                        .map(word -> Stream.concat(list.stream(), Stream.of(word)).toList()));
  }

  private static boolean isSortedEitherWay(List<String> words) {
    return words.equals(words.stream().sorted().toList())
        || words.equals(words.stream().sorted(Comparator.reverseOrder()).toList());
  }

  private static Family family(String name, String english, String korean, Generator generator) {
    return Family.of(name, english, korean, 3, 50, generator);
  }

  private static Arguments smallAlphabet(int size, Dice dice) {
    int length = dice.oneOf(3, 3, 4, 5);
    int letters = dice.between(2, 3);
    while (Math.pow(letters, length) < size + 2) {
      letters++;
    }
    List<String> words = new ArrayList<>();
    for (int code : Arrays.copyOf(dice.permutation((int) Math.pow(letters, length)), size + 1)) {
      char[] word = new char[length];
      for (int i = 0; i < length; i++, code /= letters) {
        word[i] = letter(code % letters);
      }
      words.add(new String(word));
    }
    return arranged(words, words.get(size), dice);
  }

  private static Arguments randomWalk(int size, Dice dice) {
    List<String> words = grown(size + 1, dice, word -> changed(word, dice.between(4, 6), dice));
    return arranged(words, words.get(dice.oneOf(size, dice.between(1, size))), dice);
  }

  private static Arguments exactChain(int size, Dice dice) {
    List<String> words = chain(size, anyLength(dice), dice);
    return arranged(words, words.get(size), dice);
  }

  private static Arguments cutOff(int size, Dice dice) {
    List<String> words =
        dice.flip()
            ? chain(size, anyLength(dice), dice)
            : grown(size + 1, dice, word -> changed(word, 4, dice));
    String target = words.get(size);
    int gap = dice.oneOf(size, size - 1, dice.between(1, size));
    String stranger;
    do {
      stranger = anyWord(target.length(), LETTERS, dice);
    } while (words.contains(stranger));
    words.set(gap, stranger);
    return arranged(words, dice.flip() ? target : stranger, dice);
  }

  /** One ring of words: each half of a word goes up its own chain in turn, and then down again. */
  private static Arguments twoRoutes(int size, Dice dice) {
    int half = (size + 1) / 2;
    List<String> heads = chain(half / 2, dice.between(2, 5), dice);
    List<String> tails = chain(half - half / 2, dice.between(2, 5), dice);
    Set<String> ring = new LinkedHashSet<>();
    for (String head : heads) {
      ring.addAll(List.of(head + tails.get(0), head + tails.get(tails.size() - 1)));
    }
    for (String tail : tails) {
      ring.addAll(List.of(heads.get(0) + tail, heads.get(heads.size() - 1) + tail));
    }
    while (ring.size() <= size) {
      ring.add(changed(dice.pick(List.copyOf(ring)), LETTERS, dice));
    }
    List<String> words = List.copyOf(ring);
    return arranged(words, words.get(dice.between(1, size)), dice);
  }

  private static Arguments nearMisses(int size, Dice dice) {
    List<String> words =
        grown(size + 1, dice, word -> dice.flip() ? changed(word, 5, dice) : misplaced(word, dice));
    return arranged(words, words.get(dice.between(1, size)), dice);
  }

  /** All the words but the last differ in one letter, or in two once the alphabet runs out. */
  private static Arguments denselyLinked(int size, Dice dice) {
    List<String> words = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      words.add("a" + letter(i / LETTERS) + letter(i % LETTERS));
    }
    words.add(dice.flip() ? "zzz" : "z" + words.get(size - 1).substring(1));
    return arranged(words, words.get(size), dice);
  }

  /** The centre is the beginning, or one change from it. */
  private static Arguments star(int size, Dice dice) {
    String centre = anyWord(anyLength(dice), LETTERS, dice);
    Set<String> star = new LinkedHashSet<>(List.of(centre));
    while (star.size() <= size) {
      star.add(changed(centre, LETTERS, dice));
    }
    List<String> words = new ArrayList<>(star);
    Collections.swap(words, 0, dice.below(2));
    return arranged(words, words.get(size), dice);
  }

  /** Begins at the first word and lists the rest, in any order, at times with that word too. */
  private static Arguments arranged(List<String> words, String target, Dice dice) {
    List<String> listed = new ArrayList<>(words.subList(1, words.size()));
    int replaced = dice.below(listed.size());
    if (dice.percent(12) && !listed.get(replaced).equals(target)) {
      listed.set(replaced, words.get(0));
    }
    if (dice.percent(60)) {
      dice.shuffle(listed);
    } else if (dice.flip()) {
      Collections.reverse(listed);
    }
    return input(words.get(0), target, listed);
  }

  /** Returns distinct words, each made from the one before it or, at times, an earlier one. */
  private static List<String> grown(int count, Dice dice, UnaryOperator<String> change) {
    List<String> words = new ArrayList<>(List.of(anyWord(anyLength(dice), 4, dice)));
    int branching = dice.oneOf(10, 30, 80);
    while (words.size() < count) {
      String word =
          change.apply(dice.percent(branching) ? dice.pick(words) : words.get(words.size() - 1));
      if (!words.contains(word)) {
        words.add(word);
      }
    }
    return words;
  }

  /** No place gets a letter twice, or changes twice running, so there is no short cut. */
  private static List<String> chain(int steps, int length, Dice dice) {
    char[] word = anyWord(length, LETTERS, dice).toCharArray();
    List<String> words = new ArrayList<>(List.of(new String(word)));
    for (int place = 0; words.size() <= steps; ) {
      place = (place + dice.between(1, length - 1)) % length;
      word[place] = letter((word[place] - 'a' + 1) % LETTERS);
      words.add(new String(word));
    }
    return words;
  }

  private static String changed(String word, int letters, Dice dice) {
    char[] changed = word.toCharArray();
    changed[dice.below(changed.length)] = letter(dice.below(letters));
    return new String(changed);
  }

  private static String misplaced(String word, Dice dice) {
    int cut = dice.between(1, word.length() - 1);
    return dice.flip()
        ? word.substring(1) + letter(dice.below(5))
        : word.substring(0, cut - 1)
            + word.charAt(cut)
            + word.charAt(cut - 1)
            + word.substring(cut + 1);
  }

  private static int anyLength(Dice dice) {
    return dice.oneOf(3, 3, 4, 10, dice.between(5, 9));
  }

  private static String anyWord(int length, int letters, Dice dice) {
    return dice.word(length, Names.LETTERS.substring(0, letters));
  }

  static char letter(int index) {
    return (char) ('a' + index);
  }
}
