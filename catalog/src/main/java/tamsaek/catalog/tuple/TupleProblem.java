package tamsaek.catalog.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Span;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 튜플: which tuple do these nested sets describe? */
public final class TupleProblem extends Definition {
  private static final int LARGEST = 100_000;
  private static final int LONGEST = 500;
  private static final int SHORT = 12;

  public TupleProblem() {
    super("s: string(5..1_000_000) of '{},' 0..9");
    task(
        "A tuple of different numbers is written as the sets of its first one, first two, and so"
            + " on. The sets, and the numbers in each, come in any order. Give the tuple.",
        "서로 다른 수로 된 튜플을, 앞에서부터 원소를 1개, 2개, …씩 담은 집합들로 표현했습니다. 집합의 순서와 집합 안 원소의 순서는 뒤섞여"
            + " 있습니다. 원래 튜플을 구합니다.");
    idea(
        "The first number is in every set, the second in all but one, and so on. Count each number,"
            + " and the counts give the places.",
        "첫 번째 수는 모든 집합에, 두 번째 수는 하나를 뺀 모든 집합에 들어 있습니다. 수마다 나온 횟수를 세면 자리가 정해집니다.");
    cost("O(L) time and memory, for a string of length L.", "문자열 길이가 L일 때 시간과 메모리 모두 O(L).");
    example("'{{2},{2,1},{2,1,3},{2,1,3,4}}'", "[2,1,3,4]");
    example("'{{1,2,3},{2,1},{1,2,4,3},{2}}'", "[2,1,3,4]");
    example("'{{20,111},{111}}'", "[111,20]");
    example("'{{123}}'", "[123]");
    example("'{{4,2,3},{3},{2,3,4,1},{2,3}}'", "[3,2,4,1]");
    promise(
        "The string must write the sets of a tuple of 1 to 500 different numbers, each from 1 to"
            + " 100,000.",
        "문자열은 1 이상 100,000 이하의 서로 다른 수 1~500개로 된 튜플의 집합 표현이어야 합니다.",
        input -> read(input).filter(TupleProblem::areNested).isPresent(),
        TupleProblem::rebuilt);
    unit(
        "{0} element",
        "{0} elements",
        "원소 {0}개",
        input -> (int) input.get(0).asString().chars().filter(c -> c == '{').count() - 1,
        LONGEST);
    tiny(30, LARGEST);
    sharesParameterNames();
    declaredUpTo(SHORT);
    family(
        "small-numbers",
        "numbers that are parts of each other",
        "한 수가 다른 수의 일부인 경우",
        1,
        LONGEST,
        (size, dice) -> tuple(size, 1, 12 + 2 * size, dice));
    family(
        "large-numbers",
        "numbers up to the largest",
        "최댓값에 가까운 수",
        1,
        LONGEST,
        (size, dice) -> tuple(size, LARGEST - 2 * size, LARGEST, dice));
    move(
        input -> {
          List<Integer> numbers = numbers(input);
          return Span.within(numbers.size())
              .map(span -> Set.copyOf(span.removedFrom(numbers)))
              .map(kept -> changed(input, set -> set.filter(kept::contains)));
        });
    move(
        input ->
            numbers(input).stream()
                .flatMap(
                    old ->
                        IntStream.of(1, 2, 3, old / 10, old % 1000, old / 2, old - 1)
                            .mapToObj(
                                lower ->
                                    changed(
                                        input,
                                        set -> set.map(it -> it.equals(old) ? lower : it)))));
  }

  /** Gives nothing unless the text is exactly what {@link #write} makes of some sets. */
  private static Optional<List<List<Integer>>> read(Arguments input) {
    String text = input.get(0).asString();
    try {
      return Optional.of(
              Stream.of(text.substring(2, text.length() - 2).split("},\\{", -1))
                  .map(set -> Stream.of(set.split(",", -1)).map(Integer::valueOf).toList())
                  .toList())
          .filter(sets -> write(sets).equals(input));
    } catch (NumberFormatException notANumber) {
      return Optional.empty();
    }
  }

  private static Arguments write(List<List<Integer>> sets) {
    return Arguments.of(
        Value.of(sets.toString().replace(" ", "").replace('[', '{').replace(']', '}')));
  }

  private static boolean areNested(List<List<Integer>> sets) {
    Set<Integer> met = new HashSet<>();
    int size = 0;
    for (List<Integer> set : sets.stream().sorted(Comparator.comparing(List::size)).toList()) {
      met.addAll(set);
      if (set.size() != ++size || met.size() != size || new HashSet<>(set).size() != size) {
        return false;
      }
    }
    return size <= LONGEST && met.stream().allMatch(number -> 1 <= number && number <= LARGEST);
  }

  /** Any short tuple: a random string has nothing worth keeping. */
  private static Arguments rebuilt(Arguments input, Dice dice) {
    int size = Math.min(SHORT, input.get(0).asString().length());
    return tuple(size, 1, dice.oneOf(size, 200 + size, LARGEST), dice);
  }

  private static Arguments tuple(int size, int low, int high, Dice dice) {
    List<Integer> tuple =
        Stream.generate(() -> dice.between(low, high)).distinct().limit(size).toList();
    List<List<Integer>> sets = new ArrayList<>();
    for (int length = 1; length <= size; length++) {
      sets.add(new ArrayList<>(tuple.subList(0, length)));
    }
    sets.forEach(dice::shuffle);
    dice.shuffle(sets);
    return write(sets);
  }

  private static List<Integer> numbers(Arguments input) {
    return Collections.max(read(input).orElseThrow(), Comparator.comparing(List::size));
  }

  private static Arguments changed(Arguments input, UnaryOperator<Stream<Integer>> change) {
    Set<Integer> sizes = new HashSet<>(Set.of(0));
    return write(
        read(input).orElseThrow().stream()
            .map(set -> change.apply(set.stream()).toList())
            .filter(set -> sizes.add(set.size()))
            .toList());
  }
}
