package tamsaek.app.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.cli.Main;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Terminal;
import tamsaek.judge.testing.Installed;
import tamsaek.model.text.Language;

class WatchTest {
  private final StringWriter screen = new StringWriter();
  private int read;

  @Test
  void eachSaveIsCheckedWithTheLastCounterexampleFirst(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("mine.js"), NetworkCode.WRONG);
    Thread watch = start("check", "--watch", file.toString());
    try {
      await("wrong answer", "Watching");

      Files.writeString(file, "function solution(n, computers) { return (; }");
      await("could not be judged", "Watching");

      Files.writeString(file, NetworkCode.WRONG + "\n");
      await("still fails: expected 1, got 2", "Watching");

      Files.writeString(file, NetworkCode.startingWith("while (n == 1);"));
      await("now passes");

      Path draft = Files.writeString(folder.resolve("mine.js~"), NetworkCode.RIGHT);
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      await("now passes", "no fault in");
      assertThat(screen.toString()).as("a save cancels the check under way").doesNotContain("hang");
    } finally {
      watch.interrupt();
      watch.join();
    }
  }

  @Test
  void aNewReferenceOrDeclarationIsCheckedToo(@TempDir Path folder) throws Exception {
    Path mine = Files.writeString(folder.resolve("mine.py"), "def solution(n): return n % 5");
    Path reference = Files.writeString(folder.resolve("ref.py"), "def solution(n): return n");
    Path inputs = Files.writeString(folder.resolve("inputs.txt"), "n: int of 0..99");
    Thread watch =
        start("check", "--watch", mine.toString(), "--against=" + reference, "--inputs=" + inputs);
    try {
      await("n = 5", "Watching");

      Files.writeString(inputs, "n: int of 7..99");
      await("n = 7", "Watching");

      Files.writeString(reference, "def solution(n): return n - n // 5 * 5");
      await("now passes", "no fault in");
    } finally {
      watch.interrupt();
      watch.join();
    }
  }

  @Test
  void eachSaveRedrawsTheOnePageOfTheFile(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("mine.js"), NetworkCode.WRONG);
    Thread watch = start("check", "--watch", "--explain", file.toString());
    try {
      Path page = awaitPage();
      assertThat(page).content(UTF_8).contains("{\"name\":\"n\",\"value\":\"3\"}");

      Files.writeString(file, NetworkCode.startingWith("if (n == 2) return 0;"));
      assertThat(awaitPage()).isEqualTo(page);
      assertThat(page).content(UTF_8).contains("{\"name\":\"n\",\"value\":\"2\"}");
      Files.delete(page);
      Files.delete(page.getParent());
    } finally {
      watch.interrupt();
      watch.join();
    }
  }

  private Path awaitPage() throws InterruptedException {
    await("Step through it: ");
    int start = read;
    await(".html");
    Path page = Path.of(screen.toString().substring(start, read));
    await("Watching");
    return page;
  }

  private Thread start(String... arguments) {
    Installed.requireToolchains(arguments);
    Output output = new Output(new PrintWriter(screen), Language.ENGLISH, false, false, 110);
    Terminal terminal = new Terminal(InputStream.nullInputStream(), false, output, output);
    Thread watch = new Thread(() -> Main.run(List.of(arguments), any -> terminal));
    watch.start();
    return watch;
  }

  private void await(String... texts) throws InterruptedException {
    for (String text : texts) {
      for (int i = 0; i < 3000 && screen.toString().indexOf(text, read) < 0; i++) {
        Thread.sleep(20);
      }
      assertThat(screen.toString().substring(read)).contains(text);
      read = screen.toString().indexOf(text, read) + text.length();
    }
  }
}
