package tamsaek.judge.run;

import java.util.List;
import java.util.Optional;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/** What a language provides. Callers reach it through {@link Source}, which documents each part. */
public interface ProgrammingLanguage {
  /** Returns the name in JSON and URLs: {@code java}, {@code python}, {@code cpp} and so on. */
  String id();

  /** Returns the name that people write, such as {@code C++}. */
  String title();

  /** Returns the file extensions, without the dot, the usual one first. */
  List<String> extensions();

  /** Returns the installed toolchain and its version, or refuses with the way to install one. */
  String toolchain();

  /** Returns the first line of {@code solution}, as the site's editor starts it. */
  String declaration(Signature signature);

  /** Returns a file to start from: the declaration, an empty body, and what must surround them. */
  default String starter(Signature signature) {
    return declaration(signature) + " {\n    \n}\n";
  }

  SourceOutline outline(Source source);

  Program load(Job job);

  /** Returns the largest whole number that reaches a solution without being rounded. */
  default long largestExactInteger() {
    return Long.MAX_VALUE;
  }

  /** Returns the language's word for {@code true}, {@code false} or {@code null}. */
  default String spell(String constant) {
    return constant;
  }

  /** Returns the code of {@code generate_seeded}, where a generator can be in this language. */
  default Optional<String> seededGenerator() {
    return Optional.empty();
  }

  String call(Candidate candidate, Signature signature, Arguments input);

  /** Begins work that {@link #load} will need, if there is any to do in the background. */
  default void prepare(Source source) {}

  /** Tells whether an outline can have {@link SourceOutline#topLevelCalls}. */
  default boolean allowsTopLevelCalls() {
    return true;
  }
}
