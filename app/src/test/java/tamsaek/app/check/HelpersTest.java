package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.app.check.LargestCode.LARGEST;
import static tamsaek.app.check.LargestCode.LAST;
import static tamsaek.app.check.LargestCode.NUMBERS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** {@code check --valid} and {@code --generator}. */
class HelpersTest extends CodeFolder {

  @Test
  void validKeepsOutWhatCannotBeDeclared() throws IOException {
    String reference = write("r.py", LARGEST);
    String valid = write("v.js", "const valid = (xs) => xs.at(-1) === Math.max(...xs);");
    JsonNode report =
        report(write("a.py", LAST), "--against", reference, "--inputs", NUMBERS, "--valid", valid);
    assertThat(report.get("verdict").asString()).isEqualTo("pass");
    String first = write("b.py", "def solution(xs):\n    return xs[0]\n");
    String odd = write("w.py", "def valid(xs):\n    return all(x % 2 for x in xs)\n");
    assertThat(
            report(first, "--against", reference, "--inputs", NUMBERS, "--valid", odd).get("input"))
        .hasToString("{\"xs\":[1,3]}");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --valid     | def valid(xs):~ return sum(xs) == 777   | too few
          --valid     | def valid(xs):~ return xs[1] > 0        | h.py:2: IndexError
          --valid     | def valid(xs):~ pass                    | true or false
          --valid     | def check(xs):~ return True             | no function named valid
          --generator | def generate(size):~ return [1] * size + [2] | list of the solution's arguments
          --generator | def generate(size):~ return [[1 // (size - 3)]] | h.py:2: ZeroDivisionError
          --generator | import os~def generate(size):~ return [list(os.urandom(9))] | two inputs for one seed
          --generator | import os~def generate(size):~ os.system("echo") | h.py cannot be run
          """)
  void aHelpersFaultIsAnErrorThatNamesIt(String option, String code, String cause)
      throws IOException {
    List<String> options =
        new ArrayList<>(
            List.of(
                "--against",
                write("r.py", LARGEST),
                option,
                write("h.py", code.replace('~', '\n'))));
    options.addAll(option.equals("--valid") ? List.of("--inputs", NUMBERS) : List.of());
    JsonNode report = report(write("mine.py", LAST), options.toArray(String[]::new));
    assertThat(report.get("verdict").asString()).isEqualTo("error");
    assertThat(report.get("message").asString()).contains("h.py", cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          g.py | from random import *~def generate(size):~ return [[10 * randint(5, 99) for _ in range(size)]]
          g.js | const generate = (size) => [Array.from({ length: size }, () => 10 * (5 + Math.floor(Math.random() * 95)))];
          """)
  void aGeneratedInputShrinksWithinWhatTheGeneratorMakes(String name, String code)
      throws IOException {
    String generator = write(name, code.replace('~', '\n'));
    JsonNode report =
        report(
            write("mine.py", LAST), "--against", write("r.py", LARGEST), "--generator", generator);
    assertThat(report.get("input")).as("%s", report).hasToString("{\"xs\":[60,50]}");
    assertThat(report.get("recognisedBy").asString()).isEqualTo("generator");
  }

  @Test
  void withValidItShrinksFurtherAndRightCodePasses() throws IOException {
    String reference = write("r.py", LARGEST);
    String generator =
        write(
            "g.js",
            "const generate = (n) => [[...Array(n)].map(() => 50 + Math.floor(Math.random() * 50))];");
    String valid = write("v.js", "const valid = (xs) => xs.length > 0 && xs.every((x) => x > 2);");
    String[] options = {"--against", reference, "--generator", generator, "--valid", valid};
    assertThat(report(write("a.py", LAST), options).get("input")).hasToString("{\"xs\":[4,3]}");
    JsonNode right = report(write("b.py", "def solution(xs): return sorted(xs)[-1]"), options);
    assertThat(right.get("verdict").asString()).as("%s", right).isEqualTo("pass");
    assertThat(right.get("largestSize").asInt()).isGreaterThan(1000);
  }

  @ParameterizedTest
  @CsvSource({
    "xs[9], True, narrow what --generator makes",
    "xs[0], False, Have --generator make legal inputs"
  })
  void adviceIsAboutTheGeneratorWhereThereIsOne(String answer, String legal, String advice)
      throws IOException {
    JsonNode report =
        report(
            write("mine.py", LAST),
            "--against",
            write("r.py", "def solution(xs): return " + answer),
            "--generator",
            write("g.py", "def generate(size): return [[5, 3]]"),
            "--valid",
            write("v.py", "def valid(xs): return " + legal));
    assertThat(report.get("message").asString()).contains(advice).doesNotContain("--inputs");
  }

  @Test
  void shrinkingPassesOverWhatOnlyALaxValidatorAllows() throws IOException {
    JsonNode report =
        report(
            write("mine.py", LAST),
            "--against",
            write("r.py", LARGEST),
            "--generator",
            write("g.py", "def generate(size):\n    return [[5, 3]]\n"),
            "--valid",
            write("v.py", "def valid(xs):\n    return True\n"));
    assertThat(report.get("verdict").asString()).as("%s", report).isEqualTo("wrong");
    assertThat(report.get("input")).hasToString("{\"xs\":[1,0]}");
  }
}
