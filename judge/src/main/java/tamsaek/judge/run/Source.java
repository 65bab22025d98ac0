package tamsaek.judge.run;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/**
 * Someone's code, read from a file or pasted. Only this copy is ever compiled or run.
 *
 * @param name what messages call it, such as the path that the user typed
 * @param text the code; its line ends become line feeds
 * @param hadWebSpaces whether the spaces of a web page had to be made plain ones
 * @param function the name of the function to run
 */
public record Source(
    String name, String text, ProgrammingLanguage language, boolean hadWebSpaces, String function) {
  /** The site's name, which also stands for the likes of {@code solution2}. */
  public static final String SOLUTION = "solution";

  /** The size of the largest source that is accepted. */
  public static final int MAX_BYTES = 1 << 20;

  public static final Duration TOP_LEVEL_LIMIT = Duration.ofSeconds(10);

  public Source {
    if (text.length() > MAX_BYTES) {
      throw TextFiles.tooLarge(name, MAX_BYTES);
    }
    text = text.replace("\r\n", "\n").replace('\r', '\n');
    text = text.startsWith("\uFEFF") ? text.substring(1) : text;
    if (WebSpaces.standInCode(text)) {
      text = WebSpaces.replace(text);
      hadWebSpaces = true;
    }
  }

  public Source(String name, String text, ProgrammingLanguage language) {
    this(name, text, language, false, SOLUTION);
  }

  public Source withText(String other) {
    return new Source(name, other, language, hadWebSpaces, function);
  }

  public Source calling(String other) {
    return new Source(name, text, language, hadWebSpaces, other);
  }

  /** Reads the code without running it. This needs no toolchain and takes milliseconds. */
  public SourceOutline outline() {
    return language.outline(this);
  }

  /**
   * Compiles the code and starts it.
   *
   * @throws TopLevelFailure if code outside any function crashes, reads input or does not end
   * @throws tamsaek.model.text.Refusal if it does not compile, or the toolchain or an import is
   *     missing
   * @throws RunnerFailure if Tamsaek itself fails
   */
  public Program load(Candidate candidate, Signature signature) {
    return load(candidate, signature, TOP_LEVEL_LIMIT);
  }

  /** Loads with a limit other than 10 s on the processor time of the top-level code. */
  public Program load(Candidate candidate, Signature signature, Duration topLevelLimit) {
    Program program = open(candidate, signature, topLevelLimit);
    try {
      program.start();
      return program;
    } catch (RuntimeException | Error e) {
      program.close();
      throw e;
    }
  }

  /** Leaves all that {@link #load} does, and throws, to the first run. */
  public Program open(Candidate candidate, Signature signature) {
    return open(candidate, signature, TOP_LEVEL_LIMIT);
  }

  private Program open(Candidate candidate, Signature signature, Duration topLevelLimit) {
    if (!candidate.fits(signature)) {
      throw new IllegalArgumentException(candidate.qualifiedName() + " does not fit " + signature);
    }
    return language.load(new Job(this, candidate, signature, topLevelLimit));
  }

  /**
   * Returns the code with its {@link SourceOutline#topLevelCalls} blanked. Lines keep their
   * numbers.
   */
  public Source withoutTopLevelCalls() {
    return without(outline().topLevelCalls());
  }

  public boolean hasTopLevelCalls() {
    return language.allowsTopLevelCalls() && !outline().topLevelCalls().isEmpty();
  }

  /** Uses the code as it is or, if its top-level calls fail, tells why and uses it without them. */
  public <T> T withCallsIfTheyRun(Function<Source, T> use, Consumer<TopLevelFailure> why) {
    try {
      return use.apply(this);
    } catch (TopLevelFailure failure) {
      if (!hasTopLevelCalls()) {
        throw failure;
      }
      why.accept(failure);
      return use.apply(withoutTopLevelCalls());
    }
  }

  /** Returns the code with some statements blanked. */
  public Source without(List<SourceOutline.Statement> statements) {
    char[] kept = text.toCharArray();
    for (SourceOutline.Statement statement : statements) {
      for (int i = statement.start(); i < statement.end(); i++) {
        kept[i] = kept[i] == '\n' ? '\n' : ' ';
      }
    }
    return withText(new String(kept));
  }

  /** Writes an input as a call that the learner can paste into their own file. */
  public String call(Candidate candidate, Signature signature, Arguments input) {
    return language.call(candidate, signature, input);
  }

  /** Returns {@code file:line}, or the name alone if the line is unknown. */
  public String place(OptionalInt line) {
    return name() + (line.isPresent() ? ":" + line.getAsInt() : "");
  }
}
