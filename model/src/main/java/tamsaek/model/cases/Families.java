package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tamsaek.model.limits.form.Spelling;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/** A problem's own families and its declaration's. They are made late, as solving needs none. */
final class Families {
  /**
   * What a problem adds.
   *
   * @param tolerated for the name of a family on which the site accepts slow code, what to say
   */
  record Own(
      List<Supplier<List<Family>>> ranged,
      List<Family> ofAnySize,
      List<Variation> variations,
      Map<String, Message> tolerated) {}

  /** All the families, and the same with the problem's own repeated. */
  record Made(List<Family> all, List<Family> weighted) {}

  private final Particulars parts;
  private final Own own;
  private @Nullable Made made;

  Families(Particulars parts, Own own) {
    this.parts = parts;
    this.own = own;
  }

  synchronized Made get() {
    if (made == null) {
      DeclaredFamilies declared =
          new DeclaredFamilies(parts.legal(), parts.testedBySite(), parts.scale());
      List<Variation> ofShapes =
          parts.shapes().stream().flatMap(it -> it.variations().stream()).toList();
      List<Family> mine = new ArrayList<>();
      own.ranged().forEach(more -> more.get().forEach(family -> mine.add(repairing(family))));
      mine.addAll(capped(own.ofAnySize().stream().map(this::repairing)));
      mine.addAll(capped(own.variations().stream().map(declared::of)));
      made = combine(finished(mine), finished(capped(declared.all(ofShapes).stream())));
    }
    return made;
  }

  private Made combine(List<Family> mine, List<Family> declared) {
    List<Family> all = Stream.concat(mine.stream(), declared.stream()).toList();
    List<String> names = all.stream().map(Family::name).toList();
    if (!names.containsAll(own.tolerated().keySet()) || Set.copyOf(names).size() < names.size()) {
      throw new IllegalStateException("A family is missing or named twice: " + names);
    }
    List<Family> weighted = new ArrayList<>(all);
    for (int copies = 2;
        !mine.isEmpty() && (copies - 1) * mine.size() < declared.size();
        copies++) {
      weighted.addAll(mine);
    }
    return new Made(all, List.copyOf(weighted));
  }

  private Family repairing(Family family) {
    LegalInputs legal = parts.legal();
    return family.with(
        family.largestSize(),
        (size, dice) -> {
          Arguments input = family.generator().generate(size, dice);
          return legal.promises().isEmpty() ? input : legal.repaired(input, dice).orElse(input);
        });
  }

  private List<Family> capped(Stream<Family> families) {
    int largest = Math.min(parts.scale().largest(), parts.declaredUpTo());
    return families
        .filter(family -> family.smallestSize() <= parts.declaredUpTo())
        .map(family -> family.with(largest, family.generator()))
        .toList();
  }

  private List<Family> finished(List<Family> families) {
    Spelling spelling = parts.limits().spelling();
    return families.stream()
        .map(
            it ->
                it.with(
                    it.largestSize(),
                    (size, dice) -> spelling.write(it.generator().generate(size, dice))))
        .map(
            it ->
                Optional.ofNullable(own.tolerated().get(it.name()))
                    .map(it::toleratedBySite)
                    .orElse(it))
        .toList();
  }
}
