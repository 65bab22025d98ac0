package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tamsaek.model.cases.shape.GraphPattern;
import tamsaek.model.limits.Trait;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;

/** The families that follow from a declaration and its shapes. */
final class DeclaredFamilies {
  private static final int ATTEMPTS = 60;
  private static final int ATTEMPTS_AT_ONE_SIZE = 6;
  private static final int SEARCH_ATTEMPTS = 1000;
  private static final int SEARCH_CELLS = 300_000;

  /** How often an input of a kind that the site does not test is turned into one that it does. */
  private static final int TESTED_PERCENT = 85;

  /** The shapes' families go through the other patterns, so those need no family of their own. */
  private static final List<ValuePattern> BESIDE_A_SHAPE =
      List.of(ValuePattern.UNIFORM, ValuePattern.MIXED, ValuePattern.HIGHEST, ValuePattern.LOWEST);

  private static final Change AS_IT_IS = (input, dice) -> input;

  private final LegalInputs legal;
  private final List<Condition> testedBySite;
  private final Extent extent;
  private final Scale scale;
  private final int smallest;
  private final int largest;
  private final List<GraphPattern> graphs;
  private final Arguments fallback;

  /**
   * Looks for one legal input, to stand in wherever a family's own attempts fail.
   *
   * @throws Refusal if it finds none, or even the smallest is too large to make
   */
  DeclaredFamilies(LegalInputs legal, List<Condition> testedBySite, Scale scale) {
    this.legal = legal;
    this.testedBySite = testedBySite;
    this.scale = scale;
    extent = new Extent(legal.limits());
    if (extent.cellsAt(0) > Extent.CAPACITY) {
      throw new Refusal(
          Message.of(
              "Even the smallest input has more than {0} values. Declare smaller sizes.",
              "가장 작은 입력도 값이 {0}개를 넘습니다. 크기를 더 작게 선언하세요.", Extent.CAPACITY));
    }
    smallest = extent.smallest();
    largest = Math.min(extent.largest(), scale.largest());
    graphs =
        legal.limits().parameters().stream()
            .filter(limit -> limit.has(Trait.GRAPH))
            .flatMap(limit -> GraphPattern.possibleWith(limit.traits()).stream())
            .distinct()
            .toList();
    fallback = anyLegalInput();
  }

  /** Returns a family for each pattern of values and of graphs, and for each shape's variations. */
  List<Family> all(List<Variation> ofShapes) {
    boolean shaped =
        !graphs.isEmpty()
            || legal.limits().parameters().stream()
                .anyMatch(limit -> limit.isGrid() || limit.isAdjacencyMatrix());
    List<Family> families = new ArrayList<>();
    for (ValuePattern values : shaped ? BESIDE_A_SHAPE : List.of(ValuePattern.values())) {
      families.add(family(values.madeBy(AS_IT_IS), List.of(values), graphs));
    }
    for (GraphPattern graph : graphs) {
      families.add(family(graph.madeBy(AS_IT_IS), ValuePattern.ANY, List.of(graph)));
    }
    // Two grids have patterns of the same name, which make one family.
    Map<String, Variation> joint = new LinkedHashMap<>();
    ofShapes.forEach(variation -> joint.merge(variation.name(), variation, Variation::andThen));
    families.forEach(family -> joint.remove(family.name()));
    joint.values().forEach(variation -> families.add(of(variation)));
    return families;
  }

  Family of(Variation variation) {
    return family(variation, ValuePattern.ANY, graphs);
  }

  private Family family(Variation variation, List<ValuePattern> values, List<GraphPattern> graphs) {
    return Family.of(
        variation.name(),
        variation.description(),
        smallest,
        scale.largest(),
        (size, dice) ->
            sample(lengthFor(size), dice.pick(values), anyOf(graphs, dice), variation, dice));
  }

  /** A problem's own unit may grow as a power of the length, as cells do with a side. */
  private int lengthFor(int size) {
    return largest == scale.largest()
        ? size
        : (int) Math.round(Math.pow(size, Math.log(largest) / Math.log(scale.largest())));
  }

  /** Where the limits allow no such input, it gives up the pattern, and then the size. */
  private Arguments sample(
      int size, ValuePattern values, GraphPattern graph, Variation variation, Dice dice) {
    for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
      Optional<Arguments> input = legal.repaired(assemble(size, values, graph, dice), dice);
      Optional<Arguments> varied = input.flatMap(it -> changed(it, variation.change(), dice));
      if (varied.isPresent() || (input.isPresent() && attempt > 2)) {
        return mostlyTested(varied.or(() -> input).orElseThrow(), dice);
      }
      values = attempt > 2 ? dice.pick(ValuePattern.ANY) : values;
      if (attempt >= ATTEMPTS_AT_ONE_SIZE) {
        size = Math.max(smallest, size > 100 ? size / 2 : size * 9 / 10);
      }
    }
    return fallback;
  }

  private Arguments mostlyTested(Arguments input, Dice dice) {
    for (Condition tested : testedBySite) {
      if (dice.percent(TESTED_PERCENT) && !tested.holds().test(input)) {
        input = changed(input, tested.repair(), dice).orElse(input);
      }
    }
    return input;
  }

  @SuppressWarnings("ReferenceEquality") // Validating a large input again would double its cost.
  private Optional<Arguments> changed(Arguments input, Change change, Dice dice) {
    Arguments changed = change.apply(input, dice);
    return changed == input ? Optional.of(input) : legal.repaired(changed, dice);
  }

  private Arguments assemble(int size, ValuePattern values, GraphPattern graph, Dice dice) {
    return new Sampler(legal.limits(), extent, size, values, graph, dice).assemble();
  }

  private Arguments anyLegalInput() {
    Dice dice = new Dice(0);
    Map<Message, Integer> obstacles = new LinkedHashMap<>();
    double work = 0;
    for (int attempt = 0;
        attempt < SEARCH_ATTEMPTS && (attempt < 3 || work <= SEARCH_CELLS);
        attempt++) {
      int size = Math.min(largest, smallest + attempt * attempt / 1000);
      work += extent.cellsAt(size);
      Arguments input = assemble(size, dice.pick(ValuePattern.ANY), anyOf(graphs, dice), dice);
      Optional<Arguments> repaired = legal.repaired(input, dice);
      if (repaired.isPresent()) {
        return repaired.get();
      }
      obstacles.merge(legal.brokenByPlain(input).orElseThrow(), 1, Integer::sum);
    }
    throw new Refusal(
        Message.of(
            "No input was found that meets all the limits. This one fails with the others: {0}",
            "모든 조건을 만족하는 입력을 찾지 못했습니다. 다른 조건과 충돌하는 조건: {0}",
            Collections.max(obstacles.entrySet(), Map.Entry.comparingByValue()).getKey()));
  }

  private static GraphPattern anyOf(List<GraphPattern> graphs, Dice dice) {
    if (graphs.size() == 1) {
      return graphs.get(0);
    }
    return graphs.isEmpty() || dice.flip() ? GraphPattern.SPARSE : dice.pick(graphs);
  }
}
