package tamsaek.judge.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tamsaek.judge.hunt.TestCase.Recipe;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.task.Task;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/**
 * Learns how far the oracle gets, by asking it in order of size, and keeps the plan within that.
 *
 * <p>A size that is too much in one family is left out of all. That saves time, and a brute force
 * is not to be trusted beyond it: one that loops to {@code 1 << n} is quick again at 32, and wrong.
 */
final class OracleRange {
  private final Task task;
  private final Map<String, Integer> largestOfFamily = new ConcurrentHashMap<>();
  private volatile int largest = Integer.MAX_VALUE;
  private volatile boolean cutShort;

  /** An input that waits for its answer. */
  record Question(Arguments input, int size, Optional<Recipe> recipe) {
    String origin() {
      return recipe.map(made -> made.family().name()).orElse("");
    }
  }

  OracleRange(Task task) {
    this.task = task;
  }

  /** Returns the largest size to ask of a family, which may lie below its smallest. */
  int largestSize(Family family) {
    return Math.min(family.largestSize(), ceiling(family.name()));
  }

  boolean includes(Recipe recipe) {
    return recipe.size() <= ceiling(recipe.family().name());
  }

  Question question(Arguments input, Optional<Recipe> recipe) {
    recipe.ifPresent(made -> made.requireLegal(task, input));
    return new Question(input, task.specification().sizeOf(input), recipe);
  }

  boolean isOutOfTime() {
    return task.oracle().timeSpent().compareTo(Budgets.ORACLE_PLAN) >= 0;
  }

  /** Tells whether any input was left out. */
  boolean isCutShort() {
    return cutShort;
  }

  /** Starts a stage of the plan, whose time is shared evenly among some families. */
  Ration ration(Duration time, int families) {
    return new Ration(time.dividedBy(Math.max(1, families)));
  }

  private int ceiling(String family) {
    return Math.min(largest, largestOfFamily.getOrDefault(family, Integer.MAX_VALUE));
  }

  /** The oracle's time for one stage. */
  final class Ration {
    private final Duration share;
    private final Map<String, Duration> left = new HashMap<>();
    private Duration spentBefore = Duration.ZERO;

    private Ration(Duration share) {
      this.share = share;
    }

    /** Tells whether it is still worth making a recipe's input. */
    boolean covers(Recipe recipe) {
      return covers(recipe.family().name(), recipe.size());
    }

    private boolean covers(String origin, int size) {
      boolean covered =
          size <= ceiling(origin)
              && !left.getOrDefault(origin, share).isNegative()
              && !isOutOfTime();
      if (!covered) {
        cutShort = true;
      }
      return covered;
    }

    /** Returns the cases that the oracle answers in time. The questions rise in size. */
    List<TestCase> answer(List<Question> questions) {
      List<TestCase> cases = new ArrayList<>();
      Deque<Question> pending = new ArrayDeque<>(questions);
      while (true) {
        pending.removeIf(question -> !covers(question.origin(), question.size()));
        if (pending.isEmpty()) {
          return cases;
        }
        spentBefore = task.oracle().timeSpent();
        task.oracle()
            .answerEach(
                pending.stream().map(Question::input).toList(),
                answer -> {
                  Question asked = pending.remove();
                  answer.ifPresent(
                      value -> cases.add(new TestCase(task, asked.input(), value, asked.recipe())));
                  return charge(asked, answer);
                });
      }
    }

    /** Counts the time of one answer, and tells whether the batch can go on as it is. */
    private boolean charge(Question asked, Optional<Value> answer) {
      Duration spent = task.oracle().timeSpent();
      Duration rest =
          left.getOrDefault(asked.origin(), share)
              .plusNanos(Budgets.ORACLE_PER_VALUE.toNanos() * asked.input().bulk())
              .minus(spent.minus(spentBefore));
      left.put(asked.origin(), rest);
      spentBefore = spent;
      if (answer.isPresent() && !rest.isNegative()) {
        return !isOutOfTime();
      }
      cutShort = true;
      asked.recipe().ifPresent(made -> lower(made.family(), asked.size(), answer.isPresent()));
      return false;
    }
  }

  private void lower(Family family, int size, boolean finished) {
    if (size <= Math.max(task.specification().tinySize(), family.smallestSize())) {
      // So small an input is slow for its values, and other families have other values.
      largestOfFamily.merge(family.name(), finished ? size : size - 1, Math::min);
    } else {
      largest = Math.min(largest, finished ? size + size / 4 + 1 : size - 1);
    }
  }
}
