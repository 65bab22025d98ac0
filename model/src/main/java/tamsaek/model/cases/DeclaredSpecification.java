package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import tamsaek.model.cases.shape.Shape;
import tamsaek.model.limits.form.Spelling;
import tamsaek.model.picture.Still;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;

/** What follows from a declaration, and what a problem adds to it. Immutable, and safe to share. */
public final class DeclaredSpecification implements Specification {
  private final Signature signature;
  private final List<Example> examples;
  private final Particulars parts;
  private final Families families;

  DeclaredSpecification(
      Signature signature, List<Example> examples, Particulars parts, Families families) {
    this.signature = signature;
    this.examples = List.copyOf(examples);
    this.parts = parts;
    this.families = families;
  }

  @Override
  public Specification withExamples(List<Example> others) {
    return new DeclaredSpecification(signature, others, parts, families);
  }

  @Override
  public Signature signature() {
    return signature;
  }

  @Override
  public List<Example> examples() {
    return examples;
  }

  public LegalInputs legalInputs() {
    return parts.legal();
  }

  @Override
  public List<Message> describeLimits() {
    return parts.legal().describe();
  }

  @Override
  public Optional<Message> brokenLimit(Arguments input) {
    return parts.legal().firstBroken(input);
  }

  @Override
  public boolean scoresSpeed() {
    return parts.scoresSpeed();
  }

  @Override
  public Optional<Message> slowCodeAccepted() {
    return parts.slowCodeAccepted();
  }

  @Override
  public Optional<Message> untestedBySite(Arguments input) {
    return parts.testedBySite().stream()
        .filter(tested -> !tested.holds().test(plain(input)))
        .map(Condition::sentence)
        .findFirst();
  }

  @Override
  public int sizeOf(Arguments input) {
    return parts.scale().measure().applyAsInt(plain(input));
  }

  @Override
  public Message describeSize(int size) {
    return parts.scale().describe(size);
  }

  @Override
  public int tinySize() {
    return parts.tinySize();
  }

  @Override
  public boolean isTiny(Arguments input) {
    Arguments plain = plain(input);
    return parts.scale().measure().applyAsInt(plain) <= tinySize()
        && parts.tiny().bounds(parts.limits(), plain)
        && parts.alsoTiny().test(plain);
  }

  @Override
  public List<Still> picture(Arguments input) {
    // A picture would show numbers where the solution gets words.
    return spelling().changesNothing()
        ? parts.shapes().stream().flatMap(shape -> shape.picture(input).stream()).toList()
        : List.of();
  }

  @Override
  public Comparator<Arguments> simplicity() {
    return Comparator.comparing(input -> rank(plain(input)));
  }

  private Spelling spelling() {
    return parts.limits().spelling();
  }

  private Arguments plain(Arguments legal) {
    return spelling().read(legal).plain();
  }

  private Rank rank(Arguments input) {
    long clutter = parts.clutter().applyAsLong(input);
    for (Shape shape : parts.shapes()) {
      clutter += shape.clutter(input);
    }
    return Rank.of(input, parts.limits(), parts.scale().measure().applyAsInt(input), clutter);
  }

  @Override
  public List<Arguments> tinyInputs() {
    return simplestFirst(
        Stream.concat(
            parts.tinyInputs().get(), Enumerator.tiniest(parts.limits(), parts.declaredUpTo())));
  }

  @Override
  public List<Arguments> everyInput() {
    return simplestFirst(Enumerator.all(parts.limits(), parts.declaredUpTo()));
  }

  private List<Arguments> simplestFirst(Stream<Arguments> plainInputs) {
    return plainInputs
        .flatMap(input -> parts.legal().repaired(input).stream())
        .map(spelling()::write)
        .distinct()
        .map(input -> rank(plain(input)))
        .sorted()
        .map(rank -> spelling().write(rank.input()))
        .toList();
  }

  @Override
  public List<Family> families() {
    return families.get().all();
  }

  @Override
  public List<Family> weightedFamilies() {
    return families.get().weighted();
  }

  @Override
  public Iterable<Arguments> simplerThan(Arguments input) {
    List<Move> all = new ArrayList<>(Drops.of(parts.limits()));
    parts.moves().forEach(more -> all.addAll(more.get()));
    parts.shapes().forEach(shape -> all.addAll(shape.moves()));
    all.addAll(Lowerings.of(parts.limits()));
    all.add(Nudges.of(parts.limits()));
    Arguments plain = plain(input);
    Rank rank = rank(plain);
    Predicate<Arguments> simpler = candidate -> rank(candidate).compareTo(rank) < 0;
    return () ->
        new Candidates(
            plain,
            all,
            candidate ->
                parts
                    .legal()
                    .repaired(candidate)
                    .filter(simpler)
                    .map(spelling()::write)
                    // Two plain inputs can be written alike, and only one is read back.
                    .filter(it -> spelling().changesNothing() || simpler.test(plain(it))));
  }
}
