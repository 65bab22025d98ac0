package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.testing.Jvm;

/** Runs what the manual shows. In a console block, a line of three dots stands for any lines. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the manual's commands are for a POSIX shell")
class DocsIT {
  private static final Pattern CONSOLE = Pattern.compile("```console\n(.*?)```", Pattern.DOTALL);
  private static final Pattern PROGRAM =
      Pattern.compile("```java\n(import [^`]*?void main[^`]*?)```\\s*```text\n([^`]*?)```");
  private static final Pattern LINK = Pattern.compile("]\\((?!https?:|#)([^)#]+)[^)]*\\)");

  @TempDir Path folder;

  @BeforeAll
  static void startOnce() throws Exception {
    Shell.startOnce();
  }

  @TestFactory
  Stream<DynamicTest> commandsPrintWhatIsShown() throws IOException {
    return matches(CONSOLE).stream()
        .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ")))
        .filter(example -> example.startsWith("./tamsaek "))
        .distinct()
        .map(example -> example.split("\n", 2))
        .map(parts -> dynamicTest(parts[0], () -> runCommand(parts[0], parts[1])));
  }

  @Test
  void programsPrintWhatIsShown() throws Exception {
    List<MatchResult> programs = matches(PROGRAM);
    assertThat(programs).isNotEmpty();
    for (MatchResult program : programs) {
      Files.writeString(folder.resolve("Example.java"), program.group(1));
      String core = Checkout.file("core/target/classes");
      Run run = Shell.run(folder, "'%s' -cp '%s' Example.java".formatted(Jvm.JAVA, core));
      assertThat(run).isEqualTo(new Run(0, program.group(2), ""));
    }
  }

  @Test
  void linksLeadToFiles() throws IOException {
    assertLinksLeadToFiles(Checkout.ROOT);
  }

  static void assertLinksLeadToFiles(Path root) throws IOException {
    for (Path page : pages(root)) {
      assertThat(LINK.matcher(Files.readString(page)).results().map(link -> link.group(1)))
          .allSatisfy(target -> assertThat(page.resolveSibling(target)).exists());
    }
  }

  private static void runCommand(String command, String shown) throws Exception {
    Installed.requireToolchains(command.split(" "));
    String printed = Shell.run(Checkout.ROOT, command.substring("./".length()) + " 2>&1").out();
    String pattern =
        shown
            .stripTrailing()
            .lines()
            .map(line -> line.equals("...") ? "(?s:.*)" : Pattern.quote(line) + "\n")
            .collect(Collectors.joining());
    assertThat(printed).as(shown).matches(pattern);
  }

  private static List<MatchResult> matches(Pattern pattern) throws IOException {
    List<MatchResult> found = new ArrayList<>();
    for (Path page : pages(Checkout.ROOT)) {
      pattern.matcher(Files.readString(page)).results().forEach(found::add);
    }
    return found;
  }

  private static List<Path> pages(Path root) throws IOException {
    try (Stream<Path> top = Files.list(root);
        Stream<Path> docs = Files.walk(root.resolve("docs"))) {
      return Stream.concat(top, docs).filter(p -> p.toString().endsWith(".md")).sorted().toList();
    }
  }
}
