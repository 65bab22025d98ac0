package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.Run;
import tamsaek.judge.testing.Installed;

/** Code on standard input and in documents. */
class WhereCodeIsTest {
  private static final String CRASHES = NetworkCode.startingWith("if (n == 2) null.x;");
  private static final String POST = "# 네트워크\n\n```js\n" + CRASHES + "```\n";

  @TempDir Path folder;

  @BeforeEach
  void needsNode() {
    Installed.requireToolchains("a.js");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void standardInputIsCheckedAndTraced() {
    assertThat(Run.withInput(CRASHES, "check", "-", "--json").out())
        .contains("\"file\": \"stdin\"", "\"verdict\": \"crash\"", "\"line\": 2");
    assertThat(Run.withInput(NetworkCode.RIGHT, "trace", "-", "1, [[1]]", "--json").out())
        .contains("\"answer\": 1");
  }

  @Test
  void whatCannotBeDoneNamesItsCause() {
    assertThat(Run.withInput("x", "check", "-").err()).contains("--language");
    assertThat(Run.withInput("x", "check", "-", "--language", "ko").err()).contains("use --lang");
    assertThat(Run.withInput("x", "check", "-", "--watch").err()).contains("needs a file");
    assertThat(Run.withInput("x", "trace", "-", "-").err()).contains("cannot both");
  }

  @Test
  void inAFolderOnlyADocumentWithOneSolutionCounts() throws IOException {
    write("README.md", "# My solutions\n\n```sh\ntamsaek check .\n```\n");
    write("43162. 네트워크/README.md", "# The statement\n");
    write("43162. 네트워크/attempts.md", POST + POST.replace("null.x", "null.y"));
    write("43162. 네트워크/broken.ipynb", "{");
    write("beside/README.md", POST);
    write("beside/notes.js", "// Nothing yet.\n");
    write("posts/2024-03-05-bfs.md", POST);
    Run run = Run.of("check", folder.toString(), "--json");
    assertThat(run.out().lines())
        .singleElement()
        .asString()
        .contains("2024-03-05-bfs.md", "\"verdict\": \"crash\"", "\"line\": 5");
    assertThat(run.exitCode()).isEqualTo(1);
  }
}
