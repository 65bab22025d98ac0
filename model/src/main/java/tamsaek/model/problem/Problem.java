package tamsaek.model.problem;

import java.util.List;
import java.util.Optional;
import tamsaek.model.cases.Specification;
import tamsaek.model.picture.Sketch;
import tamsaek.model.story.Chapter;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/** One problem of the catalogue. Threads can share it. */
public interface Problem {
  Identity identity();

  /** Returns what is asked, in a few sentences. */
  Message task();

  /** Returns the idea, the solution to read and the known mistakes. */
  default Optional<Lesson> lesson() {
    return Optional.empty();
  }

  /** Returns the site's signature, limits and examples, and how to make inputs within them. */
  Specification specification();

  /** Returns the site's names and types, with no layouts. Like the identity, it is cheap to ask. */
  default Signature signature() {
    return specification().signature();
  }

  /** Runs the solution that is written to be read, on a legal input. */
  default Value answer(Arguments input) {
    return solve(input, Settings.DEFAULTS).answer();
  }

  /** Returns the ways in which the problem can be widened past the site's form. */
  default List<Option> options() {
    return List.of();
  }

  /** Returns how an input can be drawn by hand, if it can. */
  default Optional<Sketch> sketch() {
    return Optional.empty();
  }

  /** Tells whether other problems of the site have the same parameter names, with other types. */
  default boolean sharesParameterNames() {
    return false;
  }

  /** Returns the input in the site's spelling, where people write the same thing in other ways. */
  default Arguments respell(Arguments input) {
    return input;
  }

  /**
   * Solves an input within the site's limits, and beyond them as far as the solver can be trusted.
   *
   * @throws tamsaek.model.value.IllFormed if the input has no meaning
   * @throws tamsaek.model.text.Refusal if an option is wrong or the input is past capacity
   */
  Solved solve(Arguments input, Settings settings);

  /** Tells whether {@link #story} has any chapter to tell. */
  default boolean hasStory() {
    return true;
  }

  /**
   * Records the searches that explain an input which {@link #solve} accepts.
   *
   * @throws tamsaek.model.story.TooLargeToDraw if no picture could show the input
   */
  List<Chapter> story(Arguments input, Settings settings);
}
