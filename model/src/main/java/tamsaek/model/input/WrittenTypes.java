package tamsaek.model.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;
import tamsaek.model.value.Type.Scalar;

/** Tells the types of arguments from the way they are written, for code that declares none. */
public final class WrittenTypes {
  private static final int MOST_GUESSES = 40;
  private static final int MOST_RETRIED = 4;

  private final String text;
  private final String function;
  private final List<List<Type>> readings = new ArrayList<>();
  private @Nullable Refusal firstMistake;

  /** Takes a text in any form that {@link InputReader} reads. */
  public WrittenTypes(String text, String function) {
    this.text = text;
    this.function = function;
    Paste paste = Paste.of(text).calling(function);
    // A bare word is more often a name or a caption than a string that lost its quotes.
    readings.add(collect(new Lexer(paste), false));
    readings.add(collect(new Lexer(paste), true));
  }

  /**
   * Returns the first signature under which the text reads, with every value as it is written. Each
   * run of values is tried, since a caption may come first, and an empty array shows no type.
   */
  public Optional<Signature> signature(List<String> names, boolean withAnswers) {
    Stream<Signature> guesses = guesses(names);
    if (withAnswers) {
      // An answer in a comment is not among the values, so its type has to be tried out.
      guesses =
          Stream.concat(
              guesses,
              guesses(names)
                  .map(Signature::parameters)
                  .distinct()
                  .limit(MOST_RETRIED)
                  .flatMap(parameters -> results().map(it -> new Signature(it, parameters))));
    }
    return guesses
        .flatMap(guess -> Stream.of(guess, withFractions(guess)).distinct())
        .filter(guess -> reads(guess, withAnswers))
        .findFirst();
  }

  /** A later case may have a fraction where the first has a whole number. */
  private static Signature withFractions(Signature guess) {
    UnaryOperator<Type> widen =
        type -> type.scalar() == Scalar.LONG ? new Type(Scalar.DOUBLE, type.depth()) : type;
    return new Signature(
        widen.apply(guess.result()),
        guess.parameters().stream()
            .map(it -> new Signature.Parameter(it.name(), widen.apply(it.type())))
            .toList());
  }

  /**
   * Returns a signature for a text that none was found for, under which it only lacks answers.
   *
   * @throws Refusal with what else is wrong with the text
   */
  public Signature likeliest(List<String> names) {
    if (firstMistake != null) {
      throw firstMistake;
    }
    Signature guess =
        signature(names, false).orElse(withFractions(guess(names, readings.get(0), 0)));
    InputReader.read(text, guess, function, true);
    return guess;
  }

  private static Stream<Type> results() {
    return Stream.of(0, 1, 2)
        .flatMap(
            depth ->
                Stream.of(Scalar.LONG, Scalar.DOUBLE, Scalar.BOOLEAN, Scalar.STRING)
                    .map(scalar -> new Type(scalar, depth)));
  }

  public boolean hasCall() {
    return CodeCases.hasCall(Paste.of(text).calling(function));
  }

  private Stream<Signature> guesses(List<String> names) {
    return readings.stream()
        .flatMap(
            types ->
                IntStream.rangeClosed(0, types.size() - names.size())
                    .mapToObj(first -> guess(names, types, first))
                    .distinct()
                    .limit(MOST_GUESSES));
  }

  private static Signature guess(List<String> names, List<Type> types, int first) {
    IntFunction<Type> type = i -> first + i < types.size() ? types.get(first + i) : Type.LONG;
    return new Signature(
        type.apply(names.size()),
        IntStream.range(0, names.size())
            .mapToObj(i -> new Signature.Parameter(names.get(i), type.apply(i)))
            .toList());
  }

  private boolean reads(Signature guess, boolean withAnswers) {
    try {
      return InputReader.read(text, guess, function, true).stream()
          .allMatch(one -> !withAnswers || one.expected().isPresent());
    } catch (Refusal unreadable) {
      return false;
    }
  }

  /** Returns the types of the values, beginning with those of the first call. */
  private List<Type> collect(Lexer lexer, boolean bareWords) {
    List<Type> types = new ArrayList<>();
    int beforeCall = -1;
    Lexer previous = lexer.fork();
    while (!lexer.is(TokenKind.END)) {
      if (beforeCall < 0 && CodeCases.isCall(previous, lexer)) {
        beforeCall = types.size();
      }
      boolean isValue = startsValue(previous, lexer, bareWords);
      previous.moveTo(lexer);
      if (isValue) {
        next(lexer).ifPresent(types::add);
      } else {
        lexer.next();
      }
    }
    Collections.rotate(types, -Math.max(0, beforeCall));
    return types;
  }

  private static boolean startsValue(Lexer previous, Lexer lexer, boolean bareWords) {
    boolean afterWord = previous.is(TokenKind.WORD) && !lexer.startsLine();
    if (lexer.is(TokenKind.OPEN)) {
      return !(afterWord && lexer.touchesPrevious());
    }
    if (lexer.peek().is(TokenKind.ASSIGN)
        || (afterWord && Vocabulary.HEADING.has(previous) && lexer.is(TokenKind.NUMBER))) {
      return false;
    }
    return lexer.is(TokenKind.WORD)
        ? Brackets.reachOpening(lexer.fork())
            || Scalars.writtenAs(lexer) == Scalar.BOOLEAN
            || (bareWords && !lexer.peek().is('('))
        : lexer.token().isScalar();
  }

  private Optional<Type> next(Lexer lexer) {
    int start = lexer.start();
    Set<Scalar> scalars = EnumSet.noneOf(Scalar.class);
    int depth = 0;
    int deepest = 0;
    do {
      if (Brackets.reachOpening(lexer)) {
        deepest = Math.max(deepest, ++depth);
      } else if (lexer.is(TokenKind.CLOSE)) {
        depth--;
      } else if (lexer.token().isScalar()) {
        scalars.add(Scalars.writtenAs(lexer));
      }
      lexer.next();
    } while (depth > 0 && !lexer.is(TokenKind.END));
    if (scalars.contains(Scalar.DOUBLE)) {
      scalars.remove(Scalar.LONG);
    }
    if (scalars.size() > 1) {
      ReadError mixed =
          new ReadError(
              start,
              Message.of(
                  "an array can hold numbers, strings or booleans, but not a mix",
                  "배열 하나에 숫자, 문자열, 참/거짓 값을 섞어 넣을 수 없습니다"));
      firstMistake = firstMistake == null ? mixed.in(lexer.paste) : firstMistake;
      return Optional.empty();
    }
    return Optional.of(
        new Type(
            scalars.stream().findFirst().orElse(Scalar.LONG),
            Math.min(deepest, ValueStart.MAX_DEPTH)));
  }
}
