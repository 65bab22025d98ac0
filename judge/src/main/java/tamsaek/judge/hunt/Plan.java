package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.FutureTask;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.judge.hunt.OracleRange.Question;
import tamsaek.judge.hunt.OracleRange.Ration;
import tamsaek.judge.hunt.Progress.Stage;
import tamsaek.judge.hunt.TestCase.Recipe;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Task;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;

/**
 * The fixed list of cases for a task and a seed. It is made stage by stage, each after the one
 * before, and any number of hunts can share it.
 */
public final class Plan {
  /** The small and middle cases that a pass needs. */
  static final int REQUIRED = 720;

  private static final int AT_LEAST = 2200;

  /** However large the largest input is, a middle one is at most this many times a tiny one. */
  private static final int MIDDLE_TO_TINY = 40;

  private static final int MOST_REPEATS = 10;

  /** How many values the repeats of one large size of one family may hold in all. */
  private static final int VALUES_PER_SIZE = 4000;

  private final Task task;
  private final long seed;
  private final OracleRange range;
  private final FutureTask<List<TestCase>> tiny = new FutureTask<>(this::makeTiny);
  private final FutureTask<List<TestCase>> small = new FutureTask<>(this::makeRequired);
  private final FutureTask<Large> large = new FutureTask<>(this::makeLarge);
  private final FutureTask<List<TestCase>> more = new FutureTask<>(this::makeMore);
  private final FutureTask<List<TestCase>> rest = new FutureTask<>(this::makeRest);
  private final List<TestCase> examples;
  private final boolean ahead;

  // Only the stage that is being made touches these.
  private final Set<Arguments> seen = new HashSet<>();
  private final SplittableRandom seeds;

  private record Large(List<TestCase> rising, List<TestCase> heaviest) {}

  private Plan(Task task, long seed, boolean ahead) {
    this.ahead = ahead;
    this.task = task;
    this.seed = seed;
    range = new OracleRange(task);
    seeds = new SplittableRandom(seed);
    examples =
        task.specification().examples().stream()
            .map(
                example ->
                    new TestCase(task, example.input(), example.expected(), Optional.empty()))
            .toList();
  }

  /** Returns at once, and makes the cases on another thread, a little ahead of the hunt. */
  public static Plan start(Task task, long seed) {
    Plan plan = new Plan(task, seed, true);
    plan.keepAheadOf(Stage.LOADING);
    return plan;
  }

  /** Makes each stage only when a hunt gets there, which suits an oracle whose answers are dear. */
  public static Plan onDemand(Task task, long seed) {
    return new Plan(task, seed, false);
  }

  /** Most faults show on tiny inputs, and should not wait while larger ones are made. */
  void keepAheadOf(Stage stage) {
    List<Runnable> next =
        switch (stage) {
          case LOADING -> List.of(tiny);
          case TINY -> List.of(small);
          case SMALL -> List.of(large, more, rest);
          default -> List.of();
        };
    if (ahead) {
      Processes.BACKGROUND.execute(() -> next.forEach(Runnable::run));
    }
  }

  public Task task() {
    return task;
  }

  public long seed() {
    return seed;
  }

  /**
   * Returns the examples and at most {@code count} each of the tiny and the small cases, taken
   * evenly.
   */
  public List<Example> sample(int count) {
    List<TestCase> cases = new ArrayList<>();
    for (List<TestCase> stage : List.of(examples, tiny(), small())) {
      int taken = Math.min(count, stage.size());
      IntStream.range(0, taken).forEach(i -> cases.add(stage.get(i * stage.size() / taken)));
    }
    return cases.stream()
        .filter(one -> one.untested.isEmpty())
        .map(one -> new Example(one.input(), one.expected))
        .toList();
  }

  List<TestCase> examples() {
    return examples;
  }

  /** Returns every one of the smallest inputs, simplest first. */
  List<TestCase> tiny() {
    return await(tiny);
  }

  /** Returns the required cases of all families, smallest first. */
  List<TestCase> small() {
    return await(small);
  }

  /** Returns each family at a few sizes, up to its largest if that is light. Smallest first. */
  List<TestCase> large() {
    return await(large).rising();
  }

  /** Returns some of the other families at their largest size. */
  List<TestCase> heaviest() {
    return await(large).heaviest();
  }

  List<TestCase> allLarge() {
    return Stream.concat(large().stream(), heaviest().stream()).toList();
  }

  /** Returns the largest case that the site might test. With few inputs, it is the last of all. */
  Optional<TestCase> largestCase() {
    Comparator<TestCase> bySize = Comparator.comparingInt(one -> one.size);
    Comparator<Arguments> simplicity = task.specification().simplicity();
    List<TestCase> large = allLarge().stream().filter(TestCase::isTestedBySite).toList();
    return tiny().stream()
        .filter(TestCase::isTestedBySite)
        .reduce((earlier, later) -> later)
        .filter(last -> large.stream().allMatch(one -> one.size <= last.size))
        .filter(
            last ->
                large.stream().allMatch(one -> simplicity.compare(one.input(), last.input()) <= 0))
        .or(() -> large.stream().max(bySize));
  }

  /** Returns further cases of all sizes, for a program that is quick enough. */
  List<TestCase> more() {
    return await(more);
  }

  /** Returns the inputs that no other stage has, where there are only a few thousand in all. */
  List<TestCase> rest() {
    return await(rest);
  }

  /** Returns a case outside the list, unless the oracle is too slow for it. */
  Optional<TestCase> make(Recipe recipe) {
    return range.includes(recipe)
        ? TestCase.of(task, recipe.input(), Optional.of(recipe))
        : Optional.empty();
  }

  /** Returns the largest size of a family that the oracle is not known to be too slow for. */
  int largestSize(Family family) {
    return range.largestSize(family);
  }

  /** Tells whether the oracle was too slow for some inputs. Ask after {@link #large}. */
  public boolean isCutShort() {
    return range.isCutShort();
  }

  /** Returns the size at which "large" begins, halfway from tiny to largest by ratio. */
  static int middleSize(Specification specification) {
    int tiny = specification.tinySize();
    double halfway = Math.ceil(Math.sqrt(1.0 * tiny * specification.largestSize()));
    return (int) Math.min(halfway, 1.0 * MIDDLE_TO_TINY * tiny);
  }

  /** Returns the size that lies a fraction of the way from one to another, by ratio. */
  static int between(int low, int high, double fraction) {
    double size = (low + 1) * Math.pow((high + 2.0) / (low + 1), fraction) - 1;
    return Math.max(low, Math.min(high, (int) size));
  }

  private List<TestCase> makeTiny() {
    examples.forEach(example -> seen.add(example.input()));
    List<Question> questions = new ArrayList<>();
    for (Arguments input : task.specification().tinyInputs()) {
      if (seen.add(input)) {
        questions.add(range.question(input, Optional.empty()));
      }
    }
    return range.ration(Budgets.ORACLE_TINY, 1).answer(questions);
  }

  private List<TestCase> makeRequired() {
    tiny();
    List<TestCase> cases =
        ration(Budgets.ORACLE_SMALL).answer(drawSmall(REQUIRED, Family::largestSize));
    if (range.isCutShort()) {
      // What the oracle could not finish is made up for well below its reach, where it is quick.
      List<Question> easier =
          drawSmall(REQUIRED - cases.size(), family -> range.largestSize(family) * 2 / 3);
      cases.addAll(ration(Budgets.ORACLE_MORE).answer(easier));
      cases.sort(Comparator.comparingInt(one -> one.size));
    }
    return cases;
  }

  private List<Question> drawSmall(int count, ToIntFunction<Family> largest) {
    int middle = middleSize(task.specification());
    List<Family> families =
        task.specification().weightedFamilies().stream()
            .filter(family -> family.smallestSize() <= Math.min(middle, largest.applyAsInt(family)))
            .toList();
    List<Question> questions = new ArrayList<>();
    int tested = 0;
    long values = 0;
    // Repeats are dropped, and a narrow problem may not have so many inputs at all.
    for (int i = 0; !families.isEmpty() && tested < count && i < 5 * count; i++) {
      Family family = families.get(i % families.size());
      int top = Math.min(middle, largest.applyAsInt(family));
      int size = between(family.smallestSize(), top, seeds.nextDouble());
      Optional<Question> next = fresh(new Recipe(family, size, seeds.nextLong()));
      if (next.isPresent()) {
        questions.add(next.get());
        tested += task.specification().untestedBySite(next.get().input()).isEmpty() ? 1 : 0;
        values += next.get().input().bulk();
      }
      if (values > Budgets.SMALL_VALUES) {
        break;
      }
    }
    questions.sort(Comparator.comparingInt(Question::size));
    return questions;
  }

  private Large makeLarge() {
    small();
    LargeCases cases = new LargeCases(task, range, seeds);
    return new Large(cases.rising(), cases.heaviest());
  }

  /** Repeats each large case with other seeds: the lighter it is, the more often. */
  private List<TestCase> makeMore() {
    List<TestCase> models = large();
    if (range.isCutShort()) {
      return List.of();
    }
    int planned = tiny().size() + small().size() + models.size();
    // These are extras, so an oracle that runs out of time here has lost none of its range.
    OracleRange spare = new OracleRange(task);
    int families = task.specification().families().size();
    List<TestCase> cases =
        spare
            .ration(Budgets.ORACLE_MORE, families)
            .answer(drawSmall(Math.max(REQUIRED / 2, AT_LEAST - planned), Family::largestSize));
    Ration ration = spare.ration(Budgets.ORACLE_MORE, families);
    int[] repeats = models.stream().mapToInt(Plan::repeats).toArray();
    long values = 0;
    for (int round = 0; round < MOST_REPEATS; round++) {
      for (int i = 0; i < repeats.length; i++) {
        Recipe model = models.get(i).recipe.orElseThrow();
        if (round < repeats[i] && values < Budgets.MORE_VALUES && ration.covers(model)) {
          values += models.get(i).bulk;
          Recipe again = new Recipe(model.family(), model.size(), seeds.nextLong());
          cases.addAll(ration.answer(fresh(again).stream().toList()));
        }
      }
    }
    seen.clear();
    return cases;
  }

  /** Stops once the answers add up to a heavy one, as those of 1..1000 may be n by n tables. */
  private List<TestCase> makeRest() {
    List<List<TestCase>> stages = List.of(examples, tiny(), small(), allLarge(), more());
    Set<Arguments> left =
        new LinkedHashSet<>(range.isCutShort() ? List.of() : task.specification().everyInput());
    if (!left.isEmpty()) {
      stages.forEach(stage -> stage.forEach(one -> left.remove(one.input())));
    }
    Ration ration = new OracleRange(task).ration(Budgets.ORACLE_MORE, 1);
    List<TestCase> cases = new ArrayList<>();
    long values = 0;
    for (Arguments input : left) {
      List<TestCase> answered = ration.answer(List.of(range.question(input, Optional.empty())));
      cases.addAll(answered);
      if (answered.isEmpty()) {
        break;
      }
      values += Arguments.of(answered.get(0).expected).bulk();
      if (values > Budgets.HEAVY) {
        break;
      }
    }
    return cases;
  }

  private static int repeats(TestCase model) {
    Recipe recipe = model.recipe.orElseThrow();
    int affordable = VALUES_PER_SIZE / model.bulk;
    return recipe.size() == recipe.family().largestSize() && !model.isHeavy()
        ? 2 + 2 * affordable
        : affordable;
  }

  private Ration ration(Duration time) {
    return range.ration(time, task.specification().families().size());
  }

  private Optional<Question> fresh(Recipe recipe) {
    Arguments input = recipe.input();
    return seen.add(input)
        ? Optional.of(range.question(input, Optional.of(recipe)))
        : Optional.empty();
  }

  /** Makes a stage on this thread, unless another has begun it. */
  private static <T> T await(FutureTask<T> stage) {
    stage.run();
    return Processes.await(stage);
  }
}
