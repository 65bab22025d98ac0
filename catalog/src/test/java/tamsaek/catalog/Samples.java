package tamsaek.catalog;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import tamsaek.judge.testing.Engines;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Arguments;

/** The inputs on which the engines are tested. */
final class Samples {
  private Samples() {}

  /** Returns the problems that have an engine. */
  static Stream<Named<Problem>> problems() {
    return Catalog.problems().stream()
        .filter(Engines::hasEngine)
        .map(problem -> Named.of(problem.identity().id(), problem));
  }

  /** Returns the examples, every tiny input, and each family from its smallest to its largest. */
  static List<Arguments> of(Specification specification) {
    List<Arguments> inputs = new ArrayList<>(specification.tinyInputs());
    specification.examples().forEach(example -> inputs.add(example.input()));
    for (Family family : specification.families()) {
      for (int size = family.smallestSize(); size < family.largestSize(); size += 1 + size / 2) {
        inputs.add(family.generate(size, size));
      }
      inputs.add(family.generate(family.largestSize(), 1));
    }
    return inputs;
  }
}
