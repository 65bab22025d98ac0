package tamsaek.model.cases;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tamsaek.model.limits.Limits;
import tamsaek.model.picture.Still;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;

/**
 * All that the judge knows of a problem, which is everything but the answers: which inputs are
 * legal, which are worth trying, and how to make one simpler.
 */
public interface Specification {
  /** Starts from all that follows from a declaration. Whatever a problem says adds to that. */
  static SpecificationBuilder builder(Limits limits) {
    return new SpecificationBuilder(limits);
  }

  /**
   * Returns the specification that follows from a declaration alone. It has no examples.
   *
   * @param signature has the declared types, in the declared order
   * @throws tamsaek.model.text.Refusal if no input can be found that meets the limits
   */
  static Specification declared(Signature signature, Limits limits) {
    Specification specification = builder(limits).build(signature, List.of());
    specification.families();
    return specification;
  }

  /** Returns this with other examples. */
  Specification withExamples(List<Example> others);

  Signature signature();

  /** Returns the official examples. */
  List<Example> examples();

  /** Returns one sentence for each limit. */
  default List<Message> describeLimits() {
    return List.of();
  }

  /** Returns the first limit that a well-typed input breaks. An oversized input is not read. */
  Optional<Message> brokenLimit(Arguments input);

  /** Tells whether the site has efficiency tests, which fail code far slower than its model. */
  default boolean scoresSpeed() {
    return false;
  }

  /** Returns what to say where the site is known to accept code that is slow within the limits. */
  default Optional<Message> slowCodeAccepted() {
    return Optional.empty();
  }

  /** Returns the kind of a legal input, if the site evidently tests none of that kind. */
  default Optional<Message> untestedBySite(Arguments input) {
    return Optional.empty();
  }

  /** Returns the size of a legal input, in the problem's own unit. */
  int sizeOf(Arguments input);

  /** Returns a size with its unit, such as "3 words". */
  Message describeSize(int size);

  /** Returns the largest size of a {@linkplain #isTiny tiny} input. */
  int tinySize();

  /** Returns the size of the largest inputs that are generated. */
  default int largestSize() {
    return families().stream().mapToInt(Family::largestSize).max().orElse(0);
  }

  /** Tells whether even trying every path is instant, so that not finishing means never. */
  boolean isTiny(Arguments input);

  /** Draws the parameters of a legal input that have a picture, such as a board. */
  default List<Still> picture(Arguments input) {
    return List.of();
  }

  /** Returns a total order on legal inputs, simplest first: by size, then by values. */
  Comparator<Arguments> simplicity();

  /** Returns the smallest inputs, a few thousand at most, simplest first. Each call lists anew. */
  List<Arguments> tinyInputs();

  /** Returns all inputs, simplest first, or none if there are more than a few thousand. */
  default List<Arguments> everyInput() {
    return List.of();
  }

  /** Returns the problem's own families, and then those of its declaration. */
  List<Family> families();

  /** Returns the families, repeated so that about half of the list are the problem's own. */
  default List<Family> weightedFamilies() {
    return families();
  }

  /**
   * Returns legal inputs that are strictly simpler than a legal one, boldest first and without
   * repeats. Each is made only when an iterator is asked for it.
   */
  Iterable<Arguments> simplerThan(Arguments input);
}
