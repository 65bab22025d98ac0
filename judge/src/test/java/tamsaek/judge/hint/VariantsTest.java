package tamsaek.judge.hint;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.judge.language.Editable;
import tamsaek.judge.language.Languages;
import tamsaek.judge.language.VariantHost;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Source;
import tamsaek.judge.testing.Installed;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

class VariantsTest {
  private static final Signature SIGNATURE =
      new Signature(Type.INT, List.of(new Signature.Parameter("n", Type.INT)));

  /** BODY is the function's first statement, PATH a file outside the sandbox, and ~ a line end. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.py   | calls = [0]~def solution(n):~ BODY~ calls[0] += 1~ return n + calls[0] | while n: pass | open("PATH", "w")
          a.js   | let calls = 0; function solution(n) { BODY; return n + ++calls; } | while (n) {} | require("fs").writeFileSync("PATH", "")
          A.java | package mine; class Solution { static int calls; private int solution(int n) throws Exception { BODY; return n + ++calls; } } | while (n > 0) {} | new java.io.FileWriter("PATH")
          """)
  void eachCopyRunsAfreshConfinedAndUnharmedByTheOthers(
      String name, String template, String loop, String write) {
    Installed.requireToolchains(name);
    String writing = write.replace("PATH", "/no-such-folder/written");
    List<Source> copies =
        Stream.of("n = n", loop, "n = )", writing, "n *= 10", "n = n")
            .map(body -> template.replace('~', '\n').replace("BODY", body))
            .map(text -> new Source(name, text, Languages.ofFile(name).orElseThrow()))
            .toList();
    Source first = copies.get(0);
    VariantHost host =
        ((Editable) first.language()).host(first, first.outline().candidates().get(0));
    List<String> seen = new ArrayList<>();
    try (Variants variants = new Variants(host, SIGNATURE, Conditions.within(Duration.ZERO))) {
      for (Optional<String> packed : variants.pack(copies)) {
        if (packed.isEmpty()) {
          seen.add("Crashed");
          continue;
        }
        Variants.Call call =
            new Variants.Call(packed.get(), Arguments.of(Value.of(2)), Duration.ofMillis(100));
        variants.run(List.of(call), (index, outcome) -> seen.add(describe(outcome)));
      }
    }
    assertThat(seen).containsExactly("3", "Exhausted", "Crashed", "refused", "21", "3");
  }

  private static String describe(Outcome outcome) {
    if (outcome instanceof Outcome.Returned returned) {
      return returned.value().toString();
    }
    boolean refused = outcome instanceof Outcome.Crashed crash && crash.kind().equals("refused");
    return refused ? "refused" : outcome.getClass().getSimpleName();
  }
}
