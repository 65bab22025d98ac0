package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Objects;
import tamsaek.judge.Tracer;
import tamsaek.judge.run.Source;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Trace;
import tamsaek.judge.trace.TraceStep;

/** Short ways to trace a function of one number, and to look at its steps. */
final class Traces {
  private Traces() {}

  static Trace trace(String name, String text, int n) {
    Source source = Samples.source(name, text);
    Installed.requireToolchain(source.language());
    if (name.endsWith(".cpp")) {
      Installed.requireDebugger();
    }
    return new Tracer(
            source, source.outline().fitting(Samples.INT_TO_INT).get(0), Samples.INT_TO_INT)
        .trace(Samples.number(n));
  }

  static TraceStep last(Trace trace) {
    return trace.steps().get(trace.steps().size() - 1);
  }

  /** Returns the shape and the items that a variable had in the end. */
  static String shown(Trace trace, String name) {
    Datum value =
        last(trace).frame().variables().getOrDefault(name, last(trace).globals().get(name));
    assertThat(value).as(name).isNotNull();
    return value instanceof Datum.Items items ? items.shape() + " " + items : value.toString();
  }

  /** Returns each new value of a variable in the solution itself. */
  static List<String> history(Trace trace, String name) {
    return trace.steps().stream()
        .filter(step -> step.depth() == 1)
        .map(step -> step.changed().get(name))
        .filter(Objects::nonNull)
        .map(Datum::toString)
        .toList();
  }

  static List<String> outline(Trace trace) {
    return trace.steps().stream()
        .map(step -> step.event() + " " + step.frame().function() + ":" + step.line())
        .toList();
  }
}
