package tamsaek.model.cases;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tamsaek.model.cases.shape.Shape;
import tamsaek.model.limits.Limits;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;

/**
 * Collects what is particular to a problem.
 *
 * <p>Promises, families, moves and units all see plain inputs, in which a string that the
 * declaration gives a template is a row of numbers.
 */
public class SpecificationBuilder {
  private final Limits limits;

  private final List<Condition> testedBySite = new ArrayList<>();
  private final List<Supplier<List<Move>>> moves = new ArrayList<>();

  private Scale scale;
  private Tiny tiny = Tiny.CAUTIOUS;
  private int tinySize;
  private Predicate<Arguments> alsoTiny = input -> true;
  private ToLongFunction<Arguments> clutter = input -> 0;
  private Supplier<Stream<Arguments>> tinyInputs = Stream::of;
  private int declaredUpTo = Integer.MAX_VALUE;
  private boolean scoresSpeed;
  private Optional<Message> slowCodeAccepted = Optional.empty();

  private final List<Condition> promises = new ArrayList<>();
  private final List<Supplier<List<Family>>> own = new ArrayList<>();
  private final List<Family> ofAnySize = new ArrayList<>();
  private final List<Variation> variations = new ArrayList<>();
  private final Map<String, Message> tolerated = new HashMap<>();

  protected SpecificationBuilder(Limits limits) {
    this.limits = limits;
    promises.addAll(new DeclaredPromises(limits).all());

    Extent extent = new Extent(limits);
    scale = extent.scale();
    tinySize = extent.isByDigits() ? 1 : tiny.size();
  }

  public Limits limits() {
    return limits;
  }

  /** Adds a limit that no declaration can say. Generated and shrunk inputs are repaired to it. */
  public SpecificationBuilder promise(
      String english, String korean, Predicate<Arguments> holds, Change repair) {
    promises.add(new Condition(Message.of(english, korean), holds, repair));
    return this;
  }

  /** Adds a promise that holds of just those inputs which its repair leaves as they are. */
  public SpecificationBuilder promise(
      String english, String korean, UnaryOperator<Arguments> repair) {
    promises.add(Condition.keptBy(Message.of(english, korean), repair));
    return this;
  }

  /** Names the unit of size, as in "{0} word", "{0} words" and "단어 {0}개". */
  public SpecificationBuilder unit(String singular, String plural, String korean) {
    return unit(singular, plural, korean, scale.measure(), scale.largest());
  }

  /** Measures inputs by the items of one parameter alone, however long its strings are. */
  public SpecificationBuilder unit(String singular, String plural, String korean, int parameter) {
    return unit(
        singular,
        plural,
        korean,
        input -> Extent.longest(input.get(parameter), 0),
        scale.largest());
  }

  /** Measures inputs by something other than their greatest length, such as cells. */
  public SpecificationBuilder unit(
      String singular,
      String plural,
      String korean,
      ToIntFunction<Arguments> measure,
      int largest) {
    scale = Scale.of(singular, plural, korean, measure, largest);
    return this;
  }

  /**
   * Says where even trying every path is instant: up to this size, with no length that varies above
   * it, and no number above {@code largestNumber} in magnitude, even as digits in a string.
   */
  public SpecificationBuilder tiny(int size, long largestNumber) {
    tiny = new Tiny(size, largestNumber, Integer.MAX_VALUE);
    tinySize = size;
    return this;
  }

  /** Narrows what counts as tiny, where lengths and values do not bound the work. */
  public SpecificationBuilder tinyOnlyIf(Predicate<Arguments> test) {
    alsoTiny = test;
    return this;
  }

  /** Adds to the declaration's tiny inputs. Illegal ones are repaired or dropped. */
  public SpecificationBuilder tinyInputs(Supplier<Stream<Arguments>> more) {
    tinyInputs = more;
    return this;
  }

  /** Adds a family. What it makes must meet the declaration, and is repaired to the promises. */
  public SpecificationBuilder family(Family family) {
    return families(() -> List.of(family));
  }

  /** Adds a family with a range of sizes of its own, which {@link #declaredUpTo} does not cut. */
  public SpecificationBuilder family(
      String name,
      String english,
      String korean,
      int smallest,
      int largest,
      Family.Generator generator) {
    return families(() -> List.of(Family.of(name, english, korean, smallest, largest, generator)));
  }

  /** Adds several families, which are not made for a command that only solves. */
  public SpecificationBuilder families(Supplier<List<Family>> more) {
    own.add(more);
    return this;
  }

  /** Adds a family that has all the sizes of the declaration's. */
  public SpecificationBuilder family(
      String name, String english, String korean, Family.Generator generator) {
    ofAnySize.add(
        Family.of(
            name, english, korean, new Extent(limits).smallest(), Integer.MAX_VALUE, generator));
    return this;
  }

  /** Adds a family that changes random legal inputs. */
  public SpecificationBuilder variation(String name, String english, String korean, Change change) {
    variations.add(new Variation(name, Message.of(english, korean), change));
    return this;
  }

  /** Stops the families that have no range of their own at a size. */
  public SpecificationBuilder declaredUpTo(int size) {
    declaredUpTo = size;
    return this;
  }

  /** Adds a move, tried after the declaration's own that shorten and before those that lower. */
  public SpecificationBuilder move(Move move) {
    return moves(() -> List.of(move));
  }

  /** Adds several moves, which are not made for a command that only solves. */
  public SpecificationBuilder moves(Supplier<List<Move>> more) {
    moves.add(more);
    return this;
  }

  /** Orders inputs of one size by a count before their values are compared. */
  public SpecificationBuilder clutter(ToLongFunction<Arguments> count) {
    clutter = count;
    return this;
  }

  /** Says that the site has efficiency tests. */
  public SpecificationBuilder scoresSpeed() {
    scoresSpeed = true;
    return this;
  }

  /** Says that the site accepts code that is slow on these families or, with none, on any. */
  public SpecificationBuilder slowCodeAccepted(
      String english, String korean, String... familyNames) {
    Message note = Message.of(english, korean);
    slowCodeAccepted = familyNames.length == 0 ? Optional.of(note) : slowCodeAccepted;
    Arrays.stream(familyNames).forEach(name -> tolerated.put(name, note));
    return this;
  }

  /**
   * Says that the site's tests evidently all have something in common, which the limits do not ask.
   * Other inputs are made less often and tried last, and the sentence is said of a fault on them.
   */
  public SpecificationBuilder siteTestsOnly(
      String english, String korean, Predicate<Arguments> holds, Change repair) {
    testedBySite.add(new Condition(Message.of(english, korean), holds, repair));
    return this;
  }

  /** Says so of just those inputs which a repair leaves as they are. */
  public SpecificationBuilder siteTestsOnly(
      String english, String korean, UnaryOperator<Arguments> repair) {
    testedBySite.add(Condition.keptBy(Message.of(english, korean), repair));
    return this;
  }

  /** Takes a signature that has the declared types, in the declared order. */
  public DeclaredSpecification build(Signature signature, List<Example> examples) {
    Particulars parts =
        new Particulars(
            new LegalInputs(limits, List.copyOf(promises)),
            Shape.allIn(limits),
            scale,
            tiny,
            tinySize,
            alsoTiny,
            tinyInputs,
            declaredUpTo,
            List.copyOf(moves),
            clutter,
            List.copyOf(testedBySite),
            scoresSpeed,
            slowCodeAccepted);
    Families.Own mine =
        new Families.Own(
            List.copyOf(own),
            List.copyOf(ofAnySize),
            List.copyOf(variations),
            Map.copyOf(tolerated));
    return new DeclaredSpecification(signature, examples, parts, new Families(parts, mine));
  }
}
