package tamsaek.model.limits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tamsaek.model.limits.Token.Kind;
import tamsaek.model.limits.form.Form;
import tamsaek.model.limits.form.Item;
import tamsaek.model.limits.form.Numeral;
import tamsaek.model.limits.form.Piece;
import tamsaek.model.limits.form.Word;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/**
 * Reads how one parameter is written, and collects the columns that this gives it.
 *
 * <pre>
 * form     = "in" list | (choice | "(" choice {"," choice} ")") ["repeated(" range "," text ")"]
 * choice   = template {"|" template}
 * template = a quoted text, with "{" [name ":"] field "}" in it
 * field    = range | "string(" range ") of" characters | word {"|" word} | list | an earlier name
 * list     = name ["." name]
 * </pre>
 */
final class FormParser {
  private static final int LONGEST_WORD = 1000;
  private static final int STEP = 3600;
  private static final Pattern PART = Pattern.compile("\\{\\{|}}|\\{([^{}]*)}|[^{}]+|[{}]");
  private static final Pattern LABEL =
      Pattern.compile("(?!HH:MM)\\s*([\\p{L}_][\\p{L}\\p{N}_]*)\\s*:\\s*");
  private static final Pattern LIST =
      Pattern.compile("\\s*([\\p{L}\\p{N}_]+)(\\.[\\p{L}\\p{N}_]+)?\\s*");
  private static final Pattern ZEROS =
      Pattern.compile("\\s*(0\\d+)\\s*(?:\\.\\.|~)\\s*(?:(\\d+)\\s*|.*)");

  final List<Column> columns = new ArrayList<>();

  /** How many rows one string holds, where it is several. */
  Optional<Range> repeats = Optional.empty();

  private final Tokens tokens;
  private final Names names;
  private final Map<String, Piece> named = new HashMap<>();

  FormParser(Tokens tokens, Names names) {
    this.tokens = tokens;
    this.names = names;
  }

  Form form(Type type) {
    Token start = tokens.peek();
    List<Piece> cells = new ArrayList<>();
    Optional<String> joiner = Optional.empty();
    if (tokens.take("in")) {
      cells.add(item(tokens, null, type));
    } else {
      tokens.take("of");
      start = tokens.peek();
      boolean several = tokens.take("(");
      do {
        cells.add(choice());
      } while (several && tokens.take(","));
      if (several) {
        tokens.expect(")");
      } else if (tokens.take("repeated")) {
        joiner = Optional.of(repetition());
      }
    }
    if (columns.isEmpty() && joiner.isEmpty()) {
      throw start.mistake(
          "nothing in this template varies. Put each part that does in braces, as in"
              + " {IN|OUT}, or give a length for an alphabet, as in string(1..10).",
          "이 형식에는 바뀌는 부분이 없습니다. 바뀌는 부분은 {IN|OUT}처럼 중괄호로 감싸고, 문자 집합이라면 string(1..10)처럼 길이를 적으세요.");
    } else if (columns.isEmpty()) {
      column(null, Range.of(0, 0));
    }
    long[] blank = columns.stream().mapToLong(column -> column.range().low().offset()).toArray();
    return new Form(
        type, List.copyOf(cells), Value.of(blank), joiner, Map.copyOf(named), tokens.since(start));
  }

  private String repetition() {
    tokens.expect("(");
    repeats = Optional.of(new RangeParser(tokens, names, Set.of()).length(","));
    String joiner = quoted().text();
    tokens.expect(")");
    return joiner;
  }

  private Piece choice() {
    List<Token> templates = new ArrayList<>();
    do {
      templates.add(quoted());
    } while (tokens.take("|"));
    if (templates.size() == 1) {
      return template(templates.get(0));
    }
    int column = column(null, Range.of(0, templates.size() - 1));
    return new Piece.Choice(column, templates.stream().map(this::template).toList());
  }

  private Token quoted() {
    if (tokens.peek().kind() != Kind.QUOTED) {
      throw tokens.expected(
          "a length, as in string(1..10), or a template in quotes",
          "string(1..10) 같은 길이나 따옴표로 감싼 형식");
    }
    return tokens.next();
  }

  private Piece template(Token quoted) {
    List<Piece> pieces = new ArrayList<>();
    for (Matcher part = PART.matcher(quoted.text()); part.find(); ) {
      String text = part.group();
      if (part.group(1) != null) {
        pieces.add(field(quoted.inside(part.start(1), part.group(1))));
      } else if (text.equals("{") || text.equals("}")) {
        throw quoted
            .inside(part.start(), text)
            .mistake(
                "this brace has no partner. For the brace itself, write it twice.",
                "중괄호의 짝이 맞지 않습니다. 중괄호 자체를 쓰려면 두 번 적으세요.");
      } else if (text.contains("HH:MM")) {
        throw quoted
            .inside(part.start() + text.indexOf("HH:MM"), text)
            .mistake(
                "only what stands in braces varies. Write, for example: {HH:MM} {0000..9999} {IN|OUT}",
                "중괄호로 감싼 부분만 바뀝니다. 예: {HH:MM} {0000..9999} {IN|OUT}");
      } else {
        pieces.add(new Piece.Fixed(text.matches("[{}]+") ? text.substring(1) : text));
      }
    }
    return pieces.size() == 1 ? pieces.get(0) : new Piece.Series(List.copyOf(pieces));
  }

  private Piece field(Token field) {
    Matcher label = LABEL.matcher(field.text());
    if (!label.lookingAt()) {
      Piece earlier = named.get(field.text().strip());
      return earlier == null ? field(field, null) : earlier;
    }
    names.declare(field.inside(label.start(1), label.group(1)));
    Piece piece =
        field(field.inside(label.end(), field.text().substring(label.end())), label.group(1));
    named.put(label.group(1), piece);
    return piece;
  }

  private Piece field(Token field, @Nullable String name) {
    String text = field.text();
    if (text.matches("HH:MM(:SS)?")) {
      int colons = text.endsWith("SS") ? 2 : 1;
      return new Numeral(column(name, Range.of(0, (colons == 1 ? 1440 : 86_400) - 1)), 2, colons);
    }
    if (text.contains("|") && !text.strip().startsWith("string(")) {
      List<Piece> words = Stream.of(text.split("\\|", -1)).<Piece>map(Piece.Fixed::new).toList();
      return new Piece.Choice(column(name, Range.of(0, words.size() - 1)), words);
    }
    Tokens inner = new Tokens(field);
    Piece piece;
    if (inner.peek().is("string") && inner.peek(1).is("(")) {
      piece = word(inner, name);
    } else if (inner.peek().kind() == Kind.WORD && LIST.matcher(text).matches()) {
      piece = item(inner, name, Type.STRING);
    } else {
      piece = numeral(field, inner, name);
    }
    if (inner.peek().kind() != Kind.END) {
      throw inner.expected("\"}\"", "\"}\"");
    }
    return piece;
  }

  /** Writes a number as its bounds are written: as a time, or with the zeros of the first. */
  private Numeral numeral(Token field, Tokens inner, @Nullable String name) {
    Map<String, Numeral> earlier = new HashMap<>();
    named.forEach(
        (label, piece) -> {
          if (piece instanceof Numeral numeral) {
            earlier.put(label, numeral);
          }
        });
    RangeParser parser = new RangeParser(inner, names, earlier.keySet());
    Range range = parser.range();
    Stream.of(range.low(), range.high())
        .flatMap(bound -> followed(bound, earlier, numeral -> numeral.colons() > 0))
        .forEach(time -> parser.meetTime(field, time.colons()));
    if (parser.colons() > 0) {
      names.requireTime(field, range);
      return new Numeral(column(name, range), 2, parser.colons());
    }
    Matcher zeros = ZEROS.matcher(field.text());
    int width =
        zeros.matches()
            ? Math.max(zeros.group(1).length(), zeros.end(2) - zeros.start(2))
            : followed(
                    range.low(), earlier, numeral -> numeral.colons() == 0 && numeral.width() > 1)
                .mapToInt(Numeral::width)
                .max()
                .orElse(1);
    return new Numeral(column(name, range), width, 0);
  }

  /**
   * Returns the earlier fields of a kind that a bound names, if it moves in step with them. So
   * {@code from+60} is a time, and {@code to-from} is none.
   */
  private static Stream<Numeral> followed(
      Bound bound, Map<String, Numeral> earlier, Predicate<Numeral> kind) {
    Predicate<String> moves = name -> Stream.ofNullable(earlier.get(name)).anyMatch(kind);
    LongUnaryOperator shifted =
        by ->
            bound.in(
                bound
                    .names()
                    .distinct()
                    .collect(
                        Collectors.toMap(name -> name, name -> moves.test(name) ? 1 + by : 1)));
    return shifted.applyAsLong(STEP) - shifted.applyAsLong(0) == STEP
        ? bound.names().filter(moves).flatMap(name -> Stream.ofNullable(earlier.get(name)))
        : Stream.of();
  }

  private Piece word(Tokens inner, @Nullable String name) {
    Token start = inner.next();
    inner.next();
    Range length = new RangeParser(inner, names, Set.of()).length(")");
    if (length.names().findAny().isPresent() || length.high().offset() > LONGEST_WORD) {
      throw start.mistake(
          "in a template, a word's lengths are plain numbers up to {0}.",
          "형식 안에 든 단어의 길이는 {0} 이하의 숫자로 적어야 합니다.", LONGEST_WORD);
    }
    inner.take("of");
    Word word =
        new Word(
            columns.size(),
            Alphabets.read(inner),
            (int) length.low().offset(),
            (int) length.high().offset());
    column(name, Range.of(0, word.count() - 1));
    return word;
  }

  private Piece item(Tokens from, @Nullable String name, Type wanted) {
    Token list = from.word();
    Optional<Token> part = from.take(".") ? Optional.of(from.word()) : Optional.empty();
    int column = column(name, new Range(Bound.of(0), names.lengthOf(list).plus(-1)));
    return names
        .parameter(list)
        .<Piece>map(index -> item(column, index, list, part, wanted))
        .orElse(new Numeral(column, 1, 0)); // Until the second reading knows the list.
  }

  private Item item(int column, int index, Token list, Optional<Token> part, Type wanted) {
    Limit source = names.known().get(index);
    Form form = source.form().orElse(null);
    if (part.isPresent()) {
      Piece piece = form == null ? null : form.named().get(part.get().text());
      if (form == null || piece == null) {
        throw part.get()
            .mistake("{0} has no part of this name.", "{0}에는 이런 이름의 부분이 없습니다.", list.text());
      }
    }
    boolean flat =
        form == null
            ? source.type().depth() == 1
            : form.sharedLevels() == 1
                && form.joiner().isEmpty()
                && (form.cells().size() == 1 || part.isPresent());
    boolean numbers = form == null && source.holdsNumbers();
    if (!flat
        || (wanted.scalar() == Type.Scalar.STRING
            ? source.type().scalar() == Type.Scalar.BOOLEAN
            : !numbers
                || (wanted.scalar() != Type.Scalar.LONG
                    && wanted.scalar() != source.type().scalar()))) {
      throw list.mistake(
          "{0} is not a flat list of values of this type.",
          "이 타입의 값을 담은 1차원 배열이 아닙니다: {0}", list.text());
    }
    if (form == null) {
      Piece like =
          numbers ? new Numeral(0, 1, 0) : new Word(0, source.alphabet(), 0, Integer.MAX_VALUE);
      return new Item(column, index, like, 1);
    }
    Piece piece = part.map(it -> form.named().get(it.text())).orElse(form.cells().get(0));
    return new Item(column, index, piece, source.columns().size());
  }

  private int column(@Nullable String name, Range range) {
    columns.add(new Column(name, range));
    return columns.size() - 1;
  }
}
