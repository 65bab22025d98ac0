package tamsaek.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.testing.Engines.hasEngine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.StreamSupport;
import tamsaek.catalog.definition.PackagedProblem;
import tamsaek.catalog.definition.SiteMethod;
import tamsaek.model.cases.Condition;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.LegalInputs;
import tamsaek.model.cases.Specification;
import tamsaek.model.cases.SpecificationBuilder;
import tamsaek.model.problem.Lesson;
import tamsaek.model.problem.Problem;
import tamsaek.model.problem.Settings;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Value;

/** What makes a problem's answers and inputs worth trusting. {@link MistakesTest} has the rest. */
class ProblemsTest {
  /** Above this size a family is tried once, at its largest. */
  private static final int MODERATE = 300;

  @EveryProblem
  void givesTheOfficialAnswers(PackagedProblem problem) {
    Specification specification = problem.specification();
    assertThat(specification.examples()).isNotEmpty();
    for (Example example : specification.examples()) {
      assertThat(specification.brokenLimit(example.input())).isEmpty();
      assertThat(specification.untestedBySite(example.input())).isEmpty();
      assertThat(problem.answer(example.input())).isEqualTo(example.expected());
    }
  }

  @EveryProblem
  void declaresTheSignatureOfItsSolution(PackagedProblem problem) {
    assertThat(problem.specification().signature().declaration(Object::toString))
        .isEqualTo(problem.signature().declaration(Object::toString));
  }

  @EveryProblem
  void teachesInBothLanguages(PackagedProblem problem) {
    Lesson lesson = problem.lesson().orElseThrow();
    List<Message> sentences =
        new ArrayList<>(List.of(problem.task(), lesson.idea(), lesson.cost()));
    lesson.mistakes().forEach(mistake -> sentences.add(mistake.sentence()));
    problem.specification().families().forEach(family -> sentences.add(family.description()));
    sentences.addAll(problem.specification().describeLimits());
    for (Message sentence : sentences) {
      assertThat(sentence.in(Language.KOREAN)).containsPattern("[가-힣]");
      assertThat(sentence.in(Language.ENGLISH)).containsPattern("[a-z]{2}");
    }
  }

  @EveryProblem
  void agreesWithItsNaiveTwin(PackagedProblem problem) {
    Class<?> naive = problem.load("Naive");
    SiteMethod twin = SiteMethod.named(naive, "solution").orElseThrow();
    Optional<SiteMethod> reach = SiteMethod.named(naive, "canSolve");
    Set<Arguments> inputs = new LinkedHashSet<>(problem.specification().tinyInputs());
    inputs.addAll(moderateInputs(problem.specification(), 4));
    LegalInputs solvable = problem.solvable();
    if (!solvable.equals(problem.specification().legalInputs())) {
      inputs.addAll(moderateInputs(specificationOf(solvable, problem), 2));
    }
    List<Arguments> compared =
        inputs.stream()
            .filter(
                input -> reach.map(it -> it.apply(input).toString().equals("true")).orElse(true))
            .toList();
    assertThat(compared.size())
        .as("inputs compared")
        .isGreaterThan(Math.min(300, inputs.size() / 2));
    for (Arguments input : compared) {
      assertThat(problem.answer(input)).as(input::toString).isEqualTo(twin.apply(input));
    }
    // Only an engine can answer otherwise than the solution.
    for (Arguments input : hasEngine(problem) ? inputs : Set.<Arguments>of()) {
      assertThat(problem.solve(input, Settings.DEFAULTS).answer()).isEqualTo(problem.answer(input));
    }
  }

  @EveryProblem
  void familiesAreLegalVariedAndOfTheSizeAsked(PackagedProblem problem) {
    Specification specification = problem.specification();
    for (Family family : specification.families()) {
      Set<Arguments> made = new HashSet<>();
      for (int size : sizes(family)) {
        int reached = 0;
        for (int seed = 0; seed < 4; seed++) {
          Arguments input = legal(specification, family, size, seed);
          reached = Math.max(reached, specification.sizeOf(input));
          made.add(input);
        }
        if (!family.name().equals("lowest")) {
          assertThat(reached).as("%s at size %d", family.name(), size).isGreaterThan(size / 2 - 3);
        }
      }
      if (!List.of("lowest", "highest").contains(family.name())) {
        assertThat(made.size()).as(family.name()).isGreaterThan(sizes(family).size() / 2);
      }
      assertThat(family.generate(9, 1)).isEqualTo(family.generate(9, 1));
    }
  }

  @EveryProblem
  void solvesItsLargestInputs(PackagedProblem problem) {
    Specification specification = problem.specification();
    int reached = 0;
    for (Family family : specification.families()) {
      Arguments input = legal(specification, family, family.largestSize(), 1);
      reached = Math.max(reached, specification.sizeOf(input));
      assertThat(problem.answer(input)).isNotInstanceOf(Value.Other.class);
    }
    assertThat(reached).isGreaterThanOrEqualTo(specification.largestSize() * 9 / 10);
  }

  @EveryProblem
  void noOneAnswerFitsNearlyAllInputs(PackagedProblem problem) {
    List<Arguments> inputs = moderateInputs(problem.specification(), 2);
    Map<Value, Long> counts =
        inputs.stream().collect(Collectors.groupingBy(problem::answer, Collectors.counting()));
    assertThat(Collections.max(counts.values())).isLessThan(inputs.size() * 85L / 100);
  }

  @EveryProblem
  void shrinksThroughLegalInputsAndDrawsThem(PackagedProblem problem) {
    Specification specification = problem.specification();
    for (Family family : specification.families()) {
      Arguments input = family.generate(8, 0);
      assertThat(specification.picture(input)).doesNotContainNull();
      assertThat(
              StreamSupport.stream(specification.simplerThan(input).spliterator(), false).limit(30))
          .allMatch(simpler -> specification.brokenLimit(simpler).isEmpty())
          .allMatch(simpler -> specification.simplicity().compare(simpler, input) < 0);
    }
  }

  @EveryProblem
  void answersOrRefusesDamagedInputs(PackagedProblem problem) {
    Specification specification = problem.specification();
    Dice dice = new Dice(1);
    int refused = 0;
    for (int round = 0; round < 300; round++) {
      Arguments input = dice.pick(specification.families()).generate(dice.between(1, 6), round);
      int parameter = dice.below(input.values().size());
      Arguments junk = input.with(parameter, damaged(input.get(parameter), dice));
      try {
        specification.brokenLimit(junk);
        problem.solve(junk, Settings.DEFAULTS).answer();
      } catch (Refusal withItsReason) {
        assertThat(specification.brokenLimit(junk)).as(junk::toString).isPresent();
      }
      refused += specification.brokenLimit(junk).isPresent() ? 1 : 0;
    }
    assertThat(refused).isGreaterThan(30);
  }

  private static Specification specificationOf(LegalInputs legal, Problem problem) {
    SpecificationBuilder builder = Specification.builder(legal.limits()).declaredUpTo(MODERATE);
    for (Condition it : legal.promises()) {
      builder.promise(it.sentence().english(), it.sentence().korean(), it.holds(), it.repair());
    }
    return builder.build(problem.signature(), List.of());
  }

  private static List<Arguments> moderateInputs(Specification specification, int rounds) {
    List<Arguments> inputs = new ArrayList<>();
    for (Family family : specification.weightedFamilies()) {
      for (int size : sizes(family)) {
        for (int round = 0; round < (size < 10 ? rounds : 1); round++) {
          inputs.add(family.generate(size, inputs.size()));
        }
      }
    }
    return inputs;
  }

  private static List<Integer> sizes(Family family) {
    int last = Math.max(family.smallestSize(), Math.min(MODERATE, family.largestSize()));
    return IntStream.iterate(
            family.smallestSize(),
            size -> size <= last,
            size -> size + 1 + size * size / (size + 8))
        .boxed()
        .toList();
  }

  private static Arguments legal(Specification specification, Family family, int size, int seed) {
    Arguments input = family.generate(size, seed);
    assertThat(specification.brokenLimit(input))
        .as(() -> family.name() + " made %.500s".formatted(input))
        .isEmpty();
    return input;
  }

  /** Changes one part of a value to anything of its type. */
  private static Value damaged(Value value, Dice dice) {
    if (value instanceof Value.Text text) {
      return Value.of(
          dice.pick(List.of("", "한글😀", text.value() + "P", "1", "-", "aaa", "\0\0\0")));
    }
    if (value instanceof Value.Int) {
      return Value.of(
          dice.pick(List.of(Long.MIN_VALUE, Long.MAX_VALUE, 1L << 32, -1L, 0L, 1L, 2L, 50L)));
    }
    List<Value> items = new ArrayList<>(value.asList());
    if (items.isEmpty()) {
      return value;
    }
    int index = dice.below(items.size());
    switch (dice.below(8)) {
      case 0 -> items.clear();
      case 1 -> items.remove(index);
      case 2 -> items.add(items.get(index));
      default -> items.set(index, damaged(items.get(index), dice));
    }
    return Value.of(items);
  }
}
