package tamsaek.catalog.wordladder;

import static tamsaek.catalog.wordladder.WordLadderFamilies.letter;
import static tamsaek.catalog.wordladder.WordLadderProblem.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Pairs;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** Shortens ladders and their words, keeping which words are one change apart. */
final class WordLadderMoves {
  private static final int FEW = 12;

  private WordLadderMoves() {}

  static List<Move> all() {
    return List.of(
        WordLadderMoves::moveEnds,
        WordLadderMoves::unlistBegin,
        WordLadderMoves::foldPlaces,
        WordLadderMoves::dropAndRelink);
  }

  /** Listing begin is legal, but looks like a trick where another word would do. */
  static long clutter(Arguments input) {
    return input.get(2).asList().contains(input.get(0)) ? 1 : 0;
  }

  /** Lists a stranger in place of begin, or one of its neighbours. */
  private static Stream<Arguments> unlistBegin(Arguments input) {
    String begin = input.get(0).asString();
    return IntStream.range(0, clutter(input) == 0 ? 0 : 26 * (begin.length() + 1))
        .mapToObj(
            i ->
                i < 26
                    ? Character.toString(letter(i)).repeat(begin.length())
                    : with(begin, i / 26 - 1, letter(i % 26)))
        .map(
            other ->
                input(
                    begin,
                    input.get(1).asString(),
                    Stream.of(input.get(2).asStrings())
                        .map(word -> word.equals(begin) ? other : word)
                        .toList()));
  }

  /** Makes a listed word the beginning or the target, in place of the old one. */
  private static Stream<Arguments> moveEnds(Arguments input) {
    List<Value> words = input.get(2).asList();
    return words.stream()
        .flatMap(
            word ->
                Stream.of(
                    Arguments.of(word, input.get(1), without(words, word)),
                    Arguments.of(input.get(0), word, without(words, input.get(1)))));
  }

  private static Value without(List<Value> words, Value word) {
    return Value.of(words.stream().filter(other -> !other.equals(word)).toList());
  }

  /** Shortens the words by letting one letter stand for those of two places. */
  private static Stream<Arguments> foldPlaces(Arguments input) {
    int length = input.get(0).asString().length();
    return Pairs.ascending(
        length > 3 ? length : 0,
        (kept, gone) -> {
          Map<String, Integer> codes = new HashMap<>();
          return rewritten(
              input,
              word -> {
                String both = "" + word.charAt(kept) + word.charAt(gone);
                codes.putIfAbsent(both, codes.size());
                String folded = with(word, kept, letter(codes.getOrDefault(both, 0)));
                return folded.substring(0, gone) + folded.substring(gone + 1);
              });
        });
  }

  /** Drops a word, and gives another one of its letters, to mend the ladder that it was part of. */
  private static Stream<Arguments> dropAndRelink(Arguments input) {
    List<String> words = allWords(input);
    List<Arguments> mended = new ArrayList<>();
    for (String gone : words.size() <= FEW ? input.get(2).asStrings() : new String[0]) {
      Arguments fewer = input.with(2, without(input.get(2).asList(), Value.of(gone)));
      for (String other : words) {
        for (int place = 0; place < gone.length(); place++) {
          String heir = with(other, place, gone.charAt(place));
          mended.add(rewritten(fewer, word -> word.equals(other) ? heir : word));
        }
      }
    }
    return mended.stream();
  }

  private static List<String> allWords(Arguments input) {
    return Stream.concat(Stream.of(input.get(0), input.get(1)), input.get(2).asList().stream())
        .map(Value::asString)
        .distinct()
        .toList();
  }

  private static String with(String word, int place, int letter) {
    return word.substring(0, place) + (char) letter + word.substring(place + 1);
  }

  /** Rewrites every word in order. Words that become equal are listed once. */
  private static Arguments rewritten(Arguments input, UnaryOperator<String> change) {
    String begin = change.apply(input.get(0).asString());
    Set<String> words = new LinkedHashSet<>();
    for (String word : input.get(2).asStrings()) {
      words.add(change.apply(word));
    }
    return input(begin, change.apply(input.get(1).asString()), words);
  }
}
