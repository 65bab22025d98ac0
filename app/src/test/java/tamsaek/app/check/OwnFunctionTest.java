package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.app.check.LargestCode.LARGEST;
import static tamsaek.app.check.LargestCode.LAST;
import static tamsaek.app.check.LargestCode.NUMBERS;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tamsaek.app.Run;

/** Tracing and checking a function that solves no known problem, whatever it is called. */
class OwnFunctionTest extends CodeFolder {

  @Test
  void aFunctionIsTracedThoughItsParametersAreNamedAsAKnownProblems() throws IOException {
    String file = write("mine.py", "def solution(genres, plays):\n    return genres + plays\n");
    assertThat(Run.of("trace", file, "1, 2", "--json").out()).contains("\"answer\": 3");
  }

  @Test
  void aFunctionWithNoParameterIsRefusedInWords() throws IOException {
    String file = write("mine.py", "def solution():\n    return 1\n");
    assertThat(Run.of("trace", file, "()", "--json").refusal()).contains("no named parameter");
  }

  @Test
  void aFolderIsCheckedAgainstTheReferenceInIt() throws IOException {
    String reference = write("answer.py", LARGEST.replace("solution", "top"));
    write("a.py", LAST.replace("solution", "top"));
    write("b.js", "function top(xs) { return Math.max(...xs); }");
    write("C.java", "class C { static int top(int[] xs) { return xs[0]; } }");
    write("script.py", "raise SystemExit('never run')");
    Run run =
        Run.of(
            "check",
            folder.toString(),
            "--against",
            reference,
            "--inputs",
            NUMBERS,
            "--function",
            "top",
            "--json");
    assertThat(run.jsonLines())
        .map(
            it ->
                Path.of(it.get("file").asString()).getFileName()
                    + " "
                    + it.get("verdict").asString())
        .containsExactlyInAnyOrder("C.java wrong", "a.py wrong", "b.js pass");
  }

  @Test
  void anyFunctionCanBeTraced() throws IOException {
    String file = write("a.py", "def shout(word, times=1):\n    return word.upper() * times\n");
    assertThat(Run.of("trace", file, "hey, 2", "--function", "shout", "--json").out().lines())
        .hasSize(3)
        .last()
        .asString()
        .startsWith("{\"answer\": \"HEYHEY\"");
  }
}
