package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tamsaek.model.limits.Key;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.Parts;
import tamsaek.model.limits.Pin;
import tamsaek.model.limits.Range;
import tamsaek.model.limits.Trait;
import tamsaek.model.limits.form.Spelling;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** The parts of a declaration that are kept by repair, since chance would seldom meet them. */
record DeclaredPromises(Limits limits) {
  List<Condition> all() {
    List<Condition> declared = new ArrayList<>();
    limits.pins().forEach(pin -> declared.add(pinned(pin)));
    limits
        .keys()
        .forEach(key -> declared.add(key.trait() == Trait.SORTED ? sorted(key) : distinct(key)));
    List<Condition> all = new ArrayList<>(declared);
    if (!IntStream.range(0, limits.parameters().size()).allMatch(this::isClear)) {
      all.add(new Condition(CAN_BE_READ, it -> canBeRead(it, declared), (input, dice) -> input));
    }
    return all;
  }

  /** Where a list repeats an item, two places in it are written alike, which a trait may forbid. */
  private boolean isClear(int parameter) {
    Limit limit = limits.parameters().get(parameter);
    boolean mustDiffer =
        limit.has(Trait.DISTINCT)
            || limit.has(Trait.GRAPH)
            || limits.keys().stream()
                .anyMatch(key -> key.parameter() == parameter && key.trait() == Trait.DISTINCT);
    return limit.form().stream()
        .allMatch(
            form -> form.isClear() && (!mustDiffer || form.lists().allMatch(this::neverRepeats)));
  }

  private boolean neverRepeats(int list) {
    Limit limit = limits.parameters().get(list);
    return limit.has(Trait.DISTINCT) && limit.columns().size() == 1;
  }

  /** Not told to the learner: a written input that was read has passed it already. */
  static final Message CAN_BE_READ =
      Message.of(
          "The parts of a template need something between them that tells them apart.",
          "형식의 각 부분 사이에는 서로를 구분할 문자가 있어야 합니다.");

  private boolean canBeRead(Arguments plain, List<Condition> declared) {
    Spelling.Reading again = limits.spelling().read(limits.spelling().write(plain));
    return again.misfit().isEmpty()
        && limits.allow(again.plain())
        && declared.stream().allMatch(promise -> promise.holds().test(again.plain()));
  }

  private Condition pinned(Pin pin) {
    Limit limit = limits.parameters().get(pin.parameter());
    return new Condition(
        pin.sentence(),
        input -> {
          Value value = input.get(pin.parameter());
          long[] numbers = Cells.numbers(limit, value);
          return places(pin, value).allMatch(at -> (numbers[at] == pin.number()) == pin.equal());
        },
        (input, dice) -> input.with(pin.parameter(), repaired(pin, limit, input)));
  }

  private Value repaired(Pin pin, Limit limit, Arguments input) {
    Value value = input.get(pin.parameter());
    long[] numbers = Cells.numbers(limit, value);
    Map<String, Long> scope = limits.scopeOf(input);
    for (int at : places(pin, value).toArray()) {
      if ((numbers[at] == pin.number()) != pin.equal()) {
        long high = limit.column(at % limit.columns().size()).range().high().in(scope);
        long wanted = pin.equal() ? pin.number() : pin.number() + (pin.number() < high ? 1 : -1);
        boolean unique =
            (limit.has(Trait.DISTINCT) && limit.lengths().size() == 1)
                || limit.occursOnce(wanted)
                || limit.occursOnce(numbers[at]);
        int other = unique ? indexOf(numbers, wanted) : -1;
        numbers[other < 0 ? at : other] = numbers[at];
        numbers[at] = wanted;
      }
    }
    return Cells.refill(limit, value, numbers);
  }

  private static int indexOf(long[] numbers, long wanted) {
    return IntStream.range(0, numbers.length)
        .filter(i -> numbers[i] == wanted)
        .findFirst()
        .orElse(-1);
  }

  /** Returns where the pinned cells stand among all the numbers of a value. */
  private static IntStream places(Pin pin, Value value) {
    IntStream.Builder places = IntStream.builder();
    collect(pin.path(), value, true, 0, places);
    return places.build();
  }

  private static int collect(
      List<Integer> path, Value value, boolean onPath, int before, IntStream.Builder places) {
    int length = Parts.length(value);
    int index = path.get(0);
    int wanted = index < 0 && index != Pin.EVERY ? length + index : index;
    if (path.size() == 1) {
      if (onPath && wanted >= 0 && wanted < length) {
        places.add(before + wanted);
      }
      return before + length;
    }
    for (int i = 0; i < length; i++) {
      boolean follows = onPath && (i == wanted || index == Pin.EVERY);
      before =
          collect(path.subList(1, path.size()), value.asSequence().get(i), follows, before, places);
    }
    return before;
  }

  private Condition sorted(Key key) {
    Comparator<Value> order = Comparator.comparingLong(row -> cell(row, key));
    return new Condition(
        say("{0} must ascend by {1}.", "{0}의 원소는 {1} 기준으로 오름차순이어야 합니다.", key),
        input -> {
          long[] keys = keys(input, key);
          return IntStream.range(1, keys.length).allMatch(i -> keys[i - 1] <= keys[i]);
        },
        (input, dice) ->
            input.with(
                key.parameter(),
                Value.of(input.get(key.parameter()).asList().stream().sorted(order).toList())));
  }

  private Condition distinct(Key key) {
    return new Condition(
        say("No two items of {0} may have the same {1}.", "{0}의 원소는 {1} 값이 서로 달라야 합니다.", key),
        input -> {
          long[] keys = keys(input, key);
          return Arrays.stream(keys).distinct().count() == keys.length;
        },
        (input, dice) -> input.with(key.parameter(), spread(input, key)));
  }

  /** Gives each repeated key the next free value, going round at the end of the range. */
  private Value spread(Arguments input, Key key) {
    Limit limit = limits.parameters().get(key.parameter());
    Range range = limit.column(key.column()).range();
    long low = range.low().in(limits.scopeOf(input));
    long high = range.high().in(limits.scopeOf(input));
    long[] numbers = Cells.numbers(limit, input.get(key.parameter()));
    Set<Long> taken = new HashSet<>();
    Map<Long, Long> searched = new HashMap<>();
    for (int at = key.column(); at < numbers.length; at += limit.columns().size()) {
      long free = searched.getOrDefault(numbers[at], numbers[at]);
      for (int tries = taken.size(); tries > 0 && taken.contains(free); tries--) {
        free = free < high ? free + 1 : low;
      }
      searched.put(numbers[at], free);
      taken.add(free);
      numbers[at] = free;
    }
    return Cells.refill(limit, input.get(key.parameter()), numbers);
  }

  private static long[] keys(Arguments input, Key key) {
    return input.get(key.parameter()).asList().stream().mapToLong(row -> cell(row, key)).toArray();
  }

  private static long cell(Value row, Key key) {
    return row instanceof Value.Int ? row.asLong() : row.asSequence().longAt(key.column());
  }

  private Message say(String english, String korean, Key key) {
    Limit limit = limits.parameters().get(key.parameter());
    return Message.of(
        english, korean, limit.name(), String.valueOf(limit.column(key.column()).name()));
  }
}
