package tamsaek.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.judge.diagnosis.Diagnosis;
import tamsaek.judge.hunt.Hunt;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.hunt.Progress.Stage;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Oracle;
import tamsaek.judge.task.Task;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.problem.Mistake;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Value;

/** Each known mistake passes the site's examples, and a check with the default effort finds it. */
class MistakesTest {
  private static final int SEEDS = 3;

  @EveryProblem
  void theExamplesHideThem(Problem problem) {
    List<Mistake> mistakes = problem.lesson().orElseThrow().mistakes();
    assertThat(mistakes).hasSizeGreaterThanOrEqualTo(2);
    for (Mistake mistake : mistakes) {
      for (Example example : problem.specification().examples()) {
        assertThat(mistake.code().apply(example.input()))
            .as(mistake.id())
            .isEqualTo(example.expected());
      }
    }
  }

  @EveryProblem
  void theHuntFindsAndShrinksThem(Problem problem) {
    List<Mistake> faulty =
        new ArrayList<>(mistakes(problem).filter(it -> it.kind() != Mistake.Kind.SLOW).toList());
    Map<Mistake, List<Integer>> sizes = new LinkedHashMap<>();
    for (int seed = 1; seed <= SEEDS; seed++) {
      Plan plan = Plan.onDemand(Task.of(problem), seed);
      Effort effort = new Effort(seed, Duration.ZERO, Effort.DEFAULT.timeLimit());
      for (Mistake mistake : List.copyOf(faulty)) {
        Set<Stage> stages = EnumSet.noneOf(Stage.class);
        Judgement judgement =
            new Hunt(new InProcess(mistake.code()), plan, effort, noting(stages)).run(List.of());
        if (!stages.contains(Stage.SMALL)) {
          // The tiny inputs found it, and they are the same for every seed.
          faulty.remove(mistake);
        }
        assertThat(judgement.verdict())
            .as("%s with seed %d", mistake.id(), seed)
            .isIn(
                mistake.kind() == Mistake.Kind.HANG
                    ? Set.of(Verdict.HANG)
                    : Set.of(Verdict.WRONG, Verdict.CRASH));
        Finding finding = judgement.finding().orElseThrow();
        assertThat(problem.specification().brokenLimit(finding.input())).isEmpty();
        if (seed == 1) {
          isTakenForNoOther(mistake, problem, finding);
        }
        sizes.computeIfAbsent(mistake, it -> new ArrayList<>()).add(finding.size());
        if (System.getProperty("problem") != null) {
          System.out.printf(
              "%s %s, size %d: %.200s%n",
              problem.identity().id(), mistake.id(), finding.size(), finding.input());
        }
      }
    }
    sizes.forEach(
        (mistake, found) ->
            assertThat(found)
                .as(mistake.id())
                .allMatch(size -> mistake.size() / 2 <= size && size <= mistake.size()));
  }

  private static Progress noting(Set<Stage> stages) {
    return new Progress() {
      @Override
      public void reached(Stage stage, int cases) {
        stages.add(stage);
      }
    };
  }

  /** Once it is struck off the list, a mistake is an unknown fault, which gets no name. */
  private static void isTakenForNoOther(Mistake mistake, Problem problem, Finding finding) {
    Task task = Task.of(problem);
    InProcess code = new InProcess(mistake.code());
    assertThat(Diagnosis.of(code, task, finding).map(Mistake::id))
        .isIn(Optional.of(mistake.id()), Optional.empty());
    Oracle unaware =
        new Oracle() {
          @Override
          public Optional<Value> answer(Arguments input) {
            return task.oracle().answer(input);
          }

          @Override
          public List<Mistake> knownMistakes() {
            return mistakes(problem).filter(it -> !it.id().equals(mistake.id())).toList();
          }
        };
    assertThat(Diagnosis.of(code, new Task(task.id(), task.specification(), unaware), finding))
        .as(mistake.id())
        .isEmpty();
  }

  @EveryProblem
  void someFamilyStallsTheSlowOnes(Problem problem) {
    List<Mistake> slow = mistakes(problem).filter(it -> it.kind() == Mistake.Kind.SLOW).toList();
    Specification specification = problem.specification();
    for (Mistake mistake : slow) {
      for (Family family : specification.families()) {
        Arguments input = family.generate(specification.tinySize(), 1);
        if (specification.isTiny(input)) {
          assertThat(mistake.code().apply(input)).as(mistake.id()).isEqualTo(problem.answer(input));
        }
      }
      assertThat(specification.families().stream().anyMatch(family -> stalls(mistake, family)))
          .as(mistake.id())
          .isTrue();
    }
  }

  private static boolean stalls(Mistake mistake, Family family) {
    Arguments largest = family.generate(family.largestSize(), 1);
    return new InProcess(mistake.code()).run(largest, Conditions.within(Duration.ZERO))
        instanceof Outcome.Exhausted;
  }

  private static Stream<Mistake> mistakes(Problem problem) {
    return problem.lesson().orElseThrow().mistakes().stream();
  }
}
