package tamsaek.model.cases;

import java.util.Optional;
import java.util.SplittableRandom;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/**
 * Legal inputs that share a structure, such as winding corridors, at any size in a range.
 *
 * @param name the same in every language, such as {@code open-field}
 * @param note what to tell a learner whose solution runs out of time, memory or stack here, where
 *     the site is known to accept such solutions
 * @param testedBySite false where running out of a resource is no fault, and only earns the note
 */
public record Family(
    String name,
    Message description,
    int smallestSize,
    int largestSize,
    Generator generator,
    Optional<Message> note,
    boolean testedBySite) {

  /** Makes one legal input, of the given size or as near as the structure allows. */
  @FunctionalInterface
  public interface Generator {
    Arguments generate(int size, Dice dice);
  }

  public static Family of(
      String name, Message description, int smallestSize, int largestSize, Generator generator) {
    return new Family(
        name, description, smallestSize, largestSize, generator, Optional.empty(), true);
  }

  public static Family of(
      String name, String english, String korean, int smallest, int largest, Generator generator) {
    return of(name, Message.of(english, korean), smallest, largest, generator);
  }

  /** Returns this family, marked as one on which the site accepts wasteful solutions. */
  public Family toleratedBySite(Message note) {
    return new Family(
        name, description, smallestSize, largestSize, generator, Optional.of(note), true);
  }

  /** Returns this family, marked as legal but absent from the site's tests. */
  public Family untestedBySite(Message note) {
    return new Family(
        name, description, smallestSize, largestSize, generator, Optional.of(note), false);
  }

  Family with(int largest, Generator other) {
    return new Family(name, description, smallestSize, largest, other, note, testedBySite);
  }

  /**
   * Returns the input for a size and a seed, always the same one. A size outside the family's range
   * counts as its nearest end. {@link Specification#sizeOf} tells the size that came out.
   */
  public Arguments generate(int size, long seed) {
    return resize(size, seed, size);
  }

  /** Throws the dice of one input again at another size, so that its shape stays much the same. */
  public Arguments resize(int size, long seed, int newSize) {
    long mixed = new SplittableRandom(seed).nextLong() + 31L * name.hashCode() + clamp(size);
    return generator.generate(clamp(newSize), new Dice(mixed));
  }

  private int clamp(int size) {
    return Math.max(smallestSize, Math.min(largestSize, size));
  }
}
