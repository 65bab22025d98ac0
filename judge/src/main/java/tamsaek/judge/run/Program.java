package tamsaek.judge.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/**
 * A loaded solution. Every case starts from fresh program state, with empty standard input.
 *
 * <p>One thread runs cases at a time. Interrupting it, or calling {@link #close} from any thread,
 * ends the run with a {@link java.util.concurrent.CancellationException}. A run throws a {@link
 * tamsaek.model.text.Refusal} if the code turns out to need an import or a built-in that this
 * toolchain lacks, and a {@link RunnerFailure} if Tamsaek itself fails.
 */
public interface Program extends AutoCloseable {
  /** Receives outcomes in the order of the cases, on the thread that runs them. */
  @FunctionalInterface
  interface Listener {
    /** Returns whether to go on. */
    boolean accept(int index, Arguments input, Outcome outcome);
  }

  /** Receives the events of a traced run, as the package {@code trace} describes them. */
  @FunctionalInterface
  interface StepListener {
    /** Returns whether to go on. */
    boolean accept(String event, String printedBefore);
  }

  /** Compiles and loads the code now, and throws as {@link Source#load} says if that fails. */
  default void start() {}

  /**
   * Runs cases until they or the listener's interest end. Cases are drawn a few dozen ahead of
   * their outcomes, so one long call is much faster than many short ones.
   */
  void run(Iterable<Arguments> cases, Conditions conditions, Listener listener);

  default List<Outcome> runAll(List<Arguments> cases, Conditions conditions) {
    List<Outcome> outcomes = new ArrayList<>();
    run(cases, conditions, (index, input, outcome) -> outcomes.add(outcome));
    return outcomes;
  }

  default Outcome run(Arguments input, Conditions conditions) {
    return runAll(List.of(input), conditions).get(0);
  }

  /** Runs one case in a new process, and meanwhile other work, which may run cases too. */
  default Outcome runDuring(Arguments input, Conditions conditions, Runnable meanwhile) {
    meanwhile.run();
    return run(input, conditions.inFreshProcess());
  }

  /** Says that a new process will soon be needed for some conditions, so that it can start now. */
  default void expect(Conditions conditions) {}

  /** Runs one case step by step in a new process. Returns nothing if the listener had enough. */
  default Optional<Outcome> trace(Arguments input, Conditions conditions, StepListener steps) {
    throw new UnsupportedOperationException();
  }

  /** Runs one case in a new process, and returns the line that takes most of its time. */
  default OptionalInt hotLine(Arguments input, Conditions conditions) {
    return OptionalInt.empty();
  }

  /**
   * Writes later inputs and reads their answers by another signature that the function fits, with
   * as many parameters. Nothing is compiled or started again.
   */
  default void useSignature(Signature signature) {}

  /** Returns the time by the clock that has gone into starting processes and loading the code. */
  default Duration startUpTime() {
    return Duration.ZERO;
  }

  /** Tells whether {@link Conditions.Build#CHECKED} differs from the plain build. */
  boolean hasCheckedBuild();

  /** Tells whether {@link Conditions#hashSeed} can change what the code does. */
  boolean usesHashSeed();

  /** Tells whether the code has a large number, at which a loop might give up and answer. */
  default boolean mayCountFar() {
    return false;
  }

  /** Returns the {@link ProgrammingLanguage#id} of the code, which sets how slow it may be. */
  default String language() {
    return "java";
  }

  /** Returns the toolchain and its version, such as {@code Python 3.11.7}. */
  String toolchain();

  /** Returns what the learner should know whatever the verdict, such as a need for newer Java. */
  List<Message> notes();

  Confinement confinement();

  /** Ends every process of the program and deletes its files. */
  @Override
  void close();
}
