package tamsaek.model.cases.shape;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Pairs;
import tamsaek.model.cases.Span;
import tamsaek.model.cases.Variation;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.Range;
import tamsaek.model.limits.Trait;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** The strings of an input, in whichever parameters, where it matters which of them are alike. */
record Words(Limits limits, List<Integer> parameters) implements Shape {
  private static final int FEW = 12;

  static Optional<Words> in(Limits limits) {
    List<Limit> all = limits.parameters();
    List<Integer> texts =
        IntStream.range(0, all.size())
            .filter(i -> all.get(i).isText() && !all.get(i).isGrid() && all.get(i).once().isEmpty())
            .boxed()
            .toList();
    boolean several = texts.size() > 1 || texts.stream().anyMatch(i -> all.get(i).type().isArray());
    return several ? Optional.of(new Words(limits, texts)) : Optional.empty();
  }

  @Override
  public List<Variation> variations() {
    return Arrays.stream(WordPattern.values())
        .map(it -> it.madeBy((in, dice) -> draw(in, it, dice)))
        .toList();
  }

  private Arguments draw(Arguments input, WordPattern pattern, Dice dice) {
    List<String> earlier = new ArrayList<>();
    int percent = dice.oneOf(100, 80, 50, 20);
    boolean chained = dice.flip();
    for (int parameter : parameters) {
      Limit limit = limits.parameters().get(parameter);
      Range length = limit.lengths().get(limit.type().depth());
      Map<String, Long> scope = limits.scopeOf(input);
      Set<String> taken = new HashSet<>(wordsOf(input.get(parameter)).toList());
      UnaryOperator<String> redraw =
          word -> {
            if (!earlier.isEmpty() && !word.isEmpty() && dice.percent(percent)) {
              String model = chained ? earlier.get(earlier.size() - 1) : dice.pick(earlier);
              String like = pattern.imitate(model, word, limit.alphabet(), dice);
              if (length.contains(like.length(), scope)
                  && like.chars().allMatch(letter -> limit.alphabet().indexOf(letter) >= 0)
                  && (!limit.has(Trait.DISTINCT) || limit.type().depth() > 1 || taken.add(like))) {
                word = like;
              }
            }
            if (!word.isEmpty()) {
              earlier.add(word);
            }
            return word;
          };
      input = input.with(parameter, rewritten(input.get(parameter), redraw));
    }
    return input;
  }

  @Override
  public List<Move> moves() {
    return List.of(
        this::renameInOrder,
        this::shortenEverywhere,
        this::mergeTwo,
        this::respell,
        this::mergeLetters);
  }

  /** Calls the words a, b, c and so on, which keeps nothing but which of them are equal. */
  private Stream<Arguments> renameInOrder(Arguments input) {
    Limit first = limits.parameters().get(parameters.get(0));
    long shortest = first.lengths().get(first.type().depth()).low().in(limits.scopeOf(input));
    String alphabet = first.alphabet();
    Map<String, String> names = new HashMap<>();
    for (String word : distinctWords(input)) {
      StringBuilder name = new StringBuilder();
      int base = Math.max(2, alphabet.length());
      for (int rest = names.size(); rest > 0 || name.length() < shortest; rest /= base) {
        name.insert(0, alphabet.charAt(rest % base % alphabet.length()));
      }
      names.put(word, name.toString());
    }
    return Stream.of(rewritten(input, word -> names.getOrDefault(word, word)));
  }

  /** Cuts a stretch out of every copy of one word, or one letter out of all that begin with it. */
  private Stream<Arguments> shortenEverywhere(Arguments input) {
    return distinctWords(input).stream()
        .limit(FEW)
        .flatMap(
            word ->
                Span.within(word.length())
                    .map(
                        span -> {
                          UnaryOperator<String> cut =
                              it -> it.substring(0, span.from()) + it.substring(span.to());
                          return rewritten(
                              input,
                              it ->
                                  (span.width() == 1 ? it.startsWith(word) : it.equals(word))
                                      ? cut.apply(it)
                                      : it);
                        }));
  }

  private Stream<Arguments> mergeTwo(Arguments input) {
    List<String> words = distinctWords(input);
    int count = words.size() <= FEW ? words.size() : 0;
    return Pairs.all(
        count, (a, b) -> rewritten(input, it -> it.equals(words.get(a)) ? words.get(b) : it));
  }

  /** Renames letters in the order met: in each place alone, or else in all places alike. */
  private Stream<Arguments> respell(Arguments input) {
    String alphabet = limits.parameters().get(parameters.get(0)).alphabet();
    return Stream.of(true, false)
        .map(
            byPlace -> {
              Map<Integer, StringBuilder> met = new HashMap<>();
              return rewritten(
                  input,
                  word -> {
                    char[] letters = word.toCharArray();
                    for (int i = 0; i < letters.length; i++) {
                      StringBuilder known =
                          met.computeIfAbsent(byPlace ? i % FEW : 0, it -> new StringBuilder());
                      String old = word.substring(i, i + 1);
                      int rank = known.append(known.indexOf(old) < 0 ? old : "").indexOf(old);
                      letters[i] = alphabet.charAt(rank % alphabet.length());
                    }
                    return new String(letters);
                  });
            });
  }

  /** Writes one letter for another in one place of every word, so that some words become one. */
  private Stream<Arguments> mergeLetters(Arguments input) {
    List<String> words = distinctWords(input);
    List<UnaryOperator<String>> merges = new ArrayList<>();
    for (int place = 0; place < FEW; place++) {
      int at = place;
      List<String> used =
          words.stream()
              .filter(word -> at < word.length())
              .map(word -> word.substring(at, at + 1))
              .distinct()
              .sorted()
              .toList();
      for (int high = 1; high < used.size(); high++) {
        String gone = used.get(high);
        for (String kept : used.subList(words.size() <= FEW ? 0 : high - 1, high)) {
          merges.add(
              word ->
                  word.startsWith(gone, at)
                      ? word.substring(0, at) + kept + word.substring(at + 1)
                      : word);
        }
      }
    }
    return merges.stream().map(merge -> rewritten(input, merge));
  }

  private List<String> distinctWords(Arguments input) {
    return parameters.stream().map(input::get).flatMap(Words::wordsOf).distinct().toList();
  }

  private static Stream<String> wordsOf(Value value) {
    return value instanceof Value.Text text
        ? Stream.of(text.value())
        : value.asList().stream().flatMap(Words::wordsOf);
  }

  /** Rewrites every word. A list of distinct items keeps one of those that become equal. */
  private Arguments rewritten(Arguments input, UnaryOperator<String> change) {
    for (int parameter : parameters) {
      Value value = rewritten(input.get(parameter), change);
      Limit limit = limits.parameters().get(parameter);
      boolean distinct = limit.type().isArray() && limit.has(Trait.DISTINCT);
      input =
          input.with(
              parameter, distinct ? Value.of(value.asList().stream().distinct().toList()) : value);
    }
    return input;
  }

  private static Value rewritten(Value value, UnaryOperator<String> change) {
    return value instanceof Value.Text text
        ? Value.of(change.apply(text.value()))
        : Value.of(value.asList().stream().map(item -> rewritten(item, change)).toList());
  }
}
