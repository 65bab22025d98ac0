package tamsaek.model.limits;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import tamsaek.model.limits.form.Form;
import tamsaek.model.value.Type;

/** Collects the names in a declaration, then works out what each stands for. */
final class Names {
  private final Map<String, Token> declared = new HashMap<>();
  private final Map<String, Range> hidden = new LinkedHashMap<>();
  private final List<Token> uses = new ArrayList<>();
  private final List<Map.Entry<Token, Range>> ranges = new ArrayList<>();
  private final Map<Token, Range> times = new LinkedHashMap<>();
  private final Map<String, Long> least = new HashMap<>();
  private final Map<String, Long> greatest = new HashMap<>();

  /** The parameters as a first reading found them, since one may name a later one's length. */
  private final List<Limit> known;

  private final Set<String> measured;

  Names() {
    this(List.of(), new HashSet<>());
  }

  private Names(List<Limit> known, Set<String> measured) {
    this.known = known;
    this.measured = measured;
  }

  /** Returns the names for a second reading, if anything has referred to a parameter's items. */
  Optional<Names> forSecondReading(List<Limit> parameters) {
    return measured.isEmpty() ? Optional.empty() : Optional.of(new Names(parameters, measured));
  }

  List<Limit> known() {
    return known;
  }

  /** Returns the index of a parameter that has a length, or nothing in the first reading. */
  Optional<Integer> parameter(Token name) {
    int index = known.stream().map(Limit::name).toList().indexOf(name.text());
    if (!known.isEmpty() && (index < 0 || !hasLength(known.get(index)))) {
      throw name.mistake(
          "{0} is not an array or a string among the parameters.",
          "배열이나 문자열 매개변수의 이름이 아닙니다: {0}", name.text());
    }
    return Optional.of(index).filter(it -> it >= 0);
  }

  private static boolean hasLength(Limit limit) {
    return limit.form().map(form -> form.sharedLevels() > 0).orElse(!limit.lengths().isEmpty());
  }

  Bound lengthOf(Token parameter) {
    measured.add(parameter.text());
    return parameter(parameter)
        .map(index -> known.get(index).lengths().get(0))
        .filter(Range::isExact)
        .map(Range::low)
        .orElse(Bound.of("len(" + parameter.text() + ")"));
  }

  /** Makes a hidden size of a length that varies, if anything refers to it. */
  Range outerLength(Token parameter, Range declared) {
    if (known.isEmpty() || declared.isExact() || !measured.contains(parameter.text())) {
      return declared;
    }
    String size = "len(" + parameter.text() + ")";
    declareHidden(parameter.inside(0, size), declared);
    return new Range(Bound.of(size), Bound.of(size));
  }

  void declare(Token name) {
    if (declared.putIfAbsent(name.text(), name) != null) {
      throw name.mistake("{0} is declared twice.", "같은 이름을 두 번 선언했습니다: {0}", name.text());
    }
  }

  void declareHidden(Token name, Range range) {
    declare(name);
    hidden.put(name.text(), range);
  }

  void use(Token name) {
    uses.add(name);
  }

  void requireNotEmpty(Token start, Range range) {
    ranges.add(Map.entry(start, range));
  }

  void requireTime(Token start, Range range) {
    times.put(start, range);
  }

  /** Returns the variables, each after those that bound it. */
  List<Variable> resolve(List<Limit> parameters) {
    Map<String, Variable> waiting = new LinkedHashMap<>();
    for (int i = 0; i < parameters.size(); i++) {
      Limit limit = parameters.get(i);
      if (limit.isNumber()) {
        waiting.put(limit.name(), new Variable(limit.name(), limit.column(0).range(), i, -1, 0));
      }
    }
    hidden.forEach((name, range) -> waiting.put(name, firstUse(name, range, parameters)));
    List<String> written =
        parameters.stream().filter(it -> it.form().isPresent()).map(Limit::name).toList();
    for (Token use : uses) {
      if (!waiting.containsKey(use.text()) || written.contains(use.text())) {
        throw use.mistake(
            "{0} is not a whole-number parameter, an earlier column or a size declared with let.",
            "알 수 없는 이름입니다: {0}. 정수 매개변수, 앞 열의 이름, let으로 선언한 크기만 쓸 수 있습니다.", use.text());
      }
    }
    for (Limit limit : parameters) {
      limit.form().stream()
          .flatMap(Form::lists)
          .forEach(list -> requireOwnItems(limit, parameters.get(list)));
    }
    List<Variable> ordered = order(waiting);
    parameters.forEach(this::checkWidth);
    ranges.forEach(range -> checkNotEmpty(range.getKey(), range.getValue()));
    times.forEach(this::checkTime);
    return ordered;
  }

  /**
   * Finds the length that shows a hidden size, preferring an outer one: inner ones may be absent.
   */
  private Variable firstUse(String name, Range range, List<Limit> parameters) {
    int deepest = parameters.stream().mapToInt(limit -> limit.lengths().size()).max().orElse(0);
    for (int level = 0; level < deepest; level++) {
      for (int i = 0; i < parameters.size(); i++) {
        List<Range> lengths = parameters.get(i).lengths();
        if (level < lengths.size()
            && lengths.get(level).isExact()
            && name.equals(lengths.get(level).low().name())) {
          return new Variable(name, range, i, level, lengths.get(level).low().offset());
        }
      }
    }
    throw placeOf(name)
        .mistake(
            "a hidden size must be the length of something, as in int[{0}].",
            "let으로 선언한 크기는 int[{0}]처럼 어딘가의 길이로 쓰여야 합니다.", name);
  }

  private List<Variable> order(Map<String, Variable> waiting) {
    List<Variable> ordered = new ArrayList<>();
    while (!waiting.isEmpty()) {
      String first = waiting.keySet().iterator().next();
      Variable ready =
          waiting.values().stream()
              .filter(variable -> variable.range().names().noneMatch(waiting::containsKey))
              .findFirst()
              .orElseThrow(
                  () ->
                      placeOf(first)
                          .mistake(
                              "the range of {0} rests on names that bound each other.",
                              "{0}의 범위에 쓰인 이름들이 서로를 참조합니다.", first));
      waiting.remove(ready.name());
      ordered.add(ready);
      noteExtremes(ready.name(), ready.range());
    }
    return ordered;
  }

  private void requireOwnItems(Limit user, Limit list) {
    if (list.form().filter(Form::namesItems).isPresent()) {
      throw placeOf(user.name())
          .mistake(
              "{0} takes its items from a list too. Name that one.",
              "{0}도 다른 배열의 원소를 가져다 씁니다. 원래 배열의 이름을 쓰세요.", list.name());
    }
  }

  private void noteExtremes(String name, Range range) {
    least.put(name, range.low().lowest(least, greatest));
    greatest.put(name, range.high().highest(least, greatest));
  }

  /** Returns the range of a column over all the values of its names. */
  Range extremes(Column column) {
    return Range.of(
        column.range().low().lowest(least, greatest),
        column.range().high().highest(least, greatest));
  }

  private void checkWidth(Limit limit) {
    for (Column column : limit.columns()) {
      Range range = column.range();
      if (column.name() != null) {
        noteExtremes(column.name(), range);
      }
      if (limit.type().scalar() == Type.Scalar.INT
          && (range.low().lowest(least, greatest) < Integer.MIN_VALUE
              || range.high().highest(least, greatest) > Integer.MAX_VALUE)) {
        throw placeOf(limit.name())
            .mistake(
                "{0} does not fit in an int; declare it as long.",
                "{0} 범위는 int에 들어가지 않습니다. long으로 선언하세요.", range);
      }
    }
  }

  private void checkNotEmpty(Token start, Range range) {
    boolean empty =
        Objects.equals(range.low().name(), range.high().name())
            ? range.low().offset() > range.high().offset()
            : range.low().lowest(least, greatest) > range.high().highest(least, greatest);
    if (empty && !range.low().isArithmetic() && !range.high().isArithmetic()) {
      throw start.mistake("the range {0} is empty.", "{0} 범위에 해당하는 수가 없습니다.", range);
    }
  }

  private void checkTime(Token start, Range range) {
    if (range.low().lowest(least, greatest) < 0) {
      throw start.mistake("this time can fall before 00:00.", "이 시각은 00:00보다 앞설 수 있어서 쓸 수 없습니다.");
    }
  }

  private Token placeOf(String name) {
    return Objects.requireNonNull(declared.get(name));
  }
}
