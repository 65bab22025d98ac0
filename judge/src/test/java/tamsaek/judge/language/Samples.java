package tamsaek.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.testing.Installed;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/** Short ways to write a source, load it and look at what it did. */
final class Samples {
  static final Conditions USUAL = Conditions.within(Duration.ofSeconds(10));
  static final Signature INT_TO_INT = signature(Type.INT, Type.INT);
  static final Signature ACTS = signature(Type.INT, Type.STRING, Type.STRING);

  private Samples() {}

  static Signature signature(Type result, Type... parameters) {
    return new Signature(
        result, Arrays.stream(parameters).map(type -> new Signature.Parameter("p", type)).toList());
  }

  static Source source(String name, String text) {
    return new Source(name, text, Languages.ofFile(name).orElseThrow());
  }

  /** Returns the sample that does whatever its first argument names. */
  static Source actor(String extension) {
    String name = "Actor." + extension;
    return source(name, new String(Resources.read(Samples.class, name), UTF_8));
  }

  static Program load(Source source, Signature signature) {
    Installed.requireToolchain(source.language());
    return source.load(source.outline().fitting(signature).get(0), signature);
  }

  static Program load(String name, String text) {
    return load(source(name, text), INT_TO_INT);
  }

  static Arguments number(int n) {
    return Arguments.of(Value.of(n));
  }

  static Arguments act(String what, Object with) {
    return Arguments.of(Value.of(what), Value.of(with.toString()));
  }

  static Value answer(Outcome outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Returned.class);
    return ((Outcome.Returned) outcome).value();
  }

  static Outcome.Crashed crash(Outcome outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Crashed.class);
    return (Outcome.Crashed) outcome;
  }

  static Outcome.Resource exhausted(Outcome outcome) {
    assertThat(outcome).isInstanceOf(Outcome.Exhausted.class);
    return ((Outcome.Exhausted) outcome).resource();
  }

  /** Returns the answers to 0, 1, 2 and so on, as text. */
  static List<String> answers(Program program, int count) {
    List<Arguments> cases = IntStream.range(0, count).mapToObj(Samples::number).toList();
    return program.runAll(cases, USUAL).stream()
        .map(outcome -> answer(outcome).toString())
        .toList();
  }

  static List<String> answers(String name, String text, int count) {
    try (Program program = load(name, text)) {
      return answers(program, count);
    }
  }

  static int lineOf(Source source, String text) {
    return (int) source.text().substring(0, source.text().indexOf(text) + 1).lines().count();
  }

  /** Does something with a system property set, as a user would set the variable of that name. */
  static void withSetting(String name, String value, Runnable action) {
    System.setProperty(name, value);
    try {
      action.run();
    } finally {
      System.clearProperty(name);
    }
  }
}
