package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.StreamSupport;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;

/**
 * Keeps the inputs that pass a test. Nothing can repair an input for a test that is someone else's
 * code, so a survey first finds the sizes at which chance is enough. For one thread.
 */
public final class Sieve {
  private static final int ATTEMPTS = 50;
  private static final int VALUES_PER_SIZE = 20_000;
  private static final int SURVEYED_UP_TO = 1024;
  private static final int FEWEST = 20;
  private static final int PATIENCE = 2_000_000;

  private final Specification all;
  final String name;
  final Predicate<Arguments> test;
  final List<Arguments> tiny;
  private final Message advice;
  private final List<Arguments> known = new ArrayList<>();
  private final Map<Family, Family> kept = new HashMap<>();
  private int reach;

  /**
   * Takes the name by which messages call the test, and a sentence on how to get more that pass.
   *
   * @throws Refusal if too few inputs pass
   */
  public Sieve(Specification all, String name, Predicate<Arguments> test, Message advice) {
    this.advice = advice;
    this.all = all;
    this.name = name;
    this.test = test;
    List<Arguments> allTiny = all.tinyInputs();
    tiny = allTiny.stream().filter(test).toList();
    known.addAll(tiny);
    int tried = allTiny.size() + survey();
    long passed = known.stream().distinct().count();
    if (passed < FEWEST && known.size() * 10L < tried) {
      throw new Refusal(
          Message.of(
              "Only {1} of {2} inputs pass {0}, which is too few to check with. {3}",
              "입력 {2}개 중 {1}개만 {0}의 검사를 통과해서 검사할 입력이 모자랍니다. {3}", name, passed, tried, advice));
    }
  }

  /** Finds the reach, and returns how many inputs it tried. */
  private int survey() {
    Dice dice = new Dice(0);
    int tried = 0;
    for (int size = 1; size <= Math.min(SURVEYED_UP_TO, all.largestSize()); size *= 2) {
      int attempts = 0;
      int before = known.size();
      for (long values = 0; attempts < ATTEMPTS && values < VALUES_PER_SIZE; attempts++) {
        Arguments input =
            dice.pick(all.families()).generate(dice.between(size, 2 * size - 1), tried++);
        values += input.bulk();
        if (test.test(input)) {
          known.add(input);
        }
      }
      if ((known.size() - before) * ATTEMPTS >= 2 * attempts) {
        reach = size >= SURVEYED_UP_TO ? Integer.MAX_VALUE : 2 * size - 1;
      }
    }
    return tried;
  }

  /** Returns the inputs that pass. */
  public Specification specification() {
    return new FilteredSpecification(all, this);
  }

  /** Stops where so many values in a row have failed that the rest are not worth the wait. */
  Iterable<Arguments> filtered(Iterable<Arguments> candidates) {
    return () -> {
      long[] wasted = {0};
      return StreamSupport.stream(candidates.spliterator(), false)
          .takeWhile(input -> wasted[0] < PATIENCE)
          .filter(
              input -> {
                wasted[0] = test.test(input) ? 0 : wasted[0] + input.bulk();
                return wasted[0] == 0;
              })
          .iterator();
    };
  }

  /** Says so if the larger inputs had to be left out. */
  public Optional<Message> shortfall() {
    return Optional.of(reach)
        .filter(largest -> largest < all.largestSize())
        .map(
            largest ->
                Message.of(
                    "Too few larger inputs pass {0}, so none beyond {1} was made. {2}",
                    "큰 입력은 {0}의 검사를 거의 통과하지 못해서 {1}까지만 만들었습니다. {2}",
                    name,
                    all.describeSize(largest),
                    advice));
  }

  List<Family> filtered(List<Family> families) {
    return families.stream().filter(it -> it.smallestSize() <= reach).map(this::filtered).toList();
  }

  private Family filtered(Family family) {
    return kept.computeIfAbsent(
        family,
        it -> it.with(Math.min(reach, it.largestSize()), (size, dice) -> sample(it, size, dice)));
  }

  /** Where none passes, it gives up the family, then the size, and then takes a known input. */
  private Arguments sample(Family family, int size, Dice dice) {
    long values = 0;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Family from = attempt < 3 ? family : dice.pick(all.families());
      Arguments input = from.generate(size - attempt % 2, dice.between(0, Long.MAX_VALUE - 1));
      if (test.test(input)) {
        return input;
      }
      values += input.bulk();
      if (attempt > 0 && values > VALUES_PER_SIZE) {
        size /= 2;
        values = 0;
      }
    }
    return dice.pick(known);
  }
}
