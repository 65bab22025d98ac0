package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.catalog.Catalog;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;

/** Uses the release archives, unpacked outside the checkout. */
@EnabledOnOs(OS.LINUX)
@EnabledIfSystemProperty(named = "tamsaek.archive", matches = ".+", disabledReason = "-Dquick")
class ArchiveIT {
  private static final String ARCHIVE = System.getProperty("tamsaek.archive");

  @TempDir static Path folder;

  @BeforeAll
  static void unpack() throws Exception {
    Installed.requireProgram("unzip");
    succeed(
        """
        mkdir '내 도구 모음' zip
        tar -xzf '%1$s.tar.gz' -C '내 도구 모음'
        unzip -q '%1$s.zip' -d zip
        ln -s '내 도구 모음'/* home
        ln -s '내 도구 모음'/*/bin/tamsaek link
        """
            .formatted(ARCHIVE));
  }

  @Test
  void bothArchivesAreTheSameOneFolder() throws Exception {
    assertThat(succeed("diff -r '내 도구 모음' zip && test -x zip/*/bin/tamsaek && ls zip"))
        .matches("tamsaek-[\\d.]+\n");
    assertThat(succeed("ls home/")).contains("README.md", "README.ko.md", "LICENSE");
    assertThat(Files.readString(folder.resolve("home/bin/tamsaek.cmd")))
        .startsWith("@echo off\r\n");
  }

  @Test
  void everyCommandRunsThroughALinkFromAReadOnlyFolderWithoutTheCheckout() throws Exception {
    Installed.requireProgram("curl");
    if (Shell.run(folder, "bwrap --dev-bind / / true").exitCode() != 0) {
      Installed.missing("bubblewrap does not run here");
    }
    Files.writeString(
        folder.resolve("commands.sh"),
        """
        set -e
        if touch home/written 2>/dev/null; then exit 9; fi
        ./link problems
        ./link solve '타겟 넘버' '[4, 1, 2, 1], 4' --json
        ./link explain network '2, [[1, 1], [1, 1]]' -o '탐색 과정.html'
        grep -o '</html>' '탐색 과정.html'
        ./link check home/examples/Solution.java --problem game-map || echo "check: $?"
        ./link serve --no-browser >url &
        server=$!
        trap 'kill $server' EXIT
        until grep -qs token url; do kill -0 $server; sleep 0.2; done
        curl -fsSL --noproxy '*' --cookie /dev/null -o /dev/null -w 'serve: %{http_code}' "$(cat url)"
        """);
    String printed =
        succeed(
            "bwrap --dev-bind / / --ro-bind '내 도구 모음' \"$PWD/내 도구 모음\" --tmpfs '%s' sh commands.sh"
                .formatted(Checkout.ROOT));
    assertThat(printed)
        .contains("여행경로", "\"answer\": 2", "</html>", "wrong answer", "check: 1", "serve: 200");
  }

  @Test
  void theManualsLinksLeadToFilesInTheArchive() throws IOException {
    DocsIT.assertLinksLeadToFiles(folder.resolve("home"));
  }

  @Test
  void completesCommandsOptionsAndProblems() throws Exception {
    assertThat(completions("ch")).containsExactly("check");
    assertThat(completions("check --wa")).containsExactly("--watch");
    assertThat(completions("--lang ko solve --lang ")).containsExactly("ko", "en");
    assertThat(completions("solve network ")).as("files are left to the shell").containsExactly("");
    List<String> ids = Catalog.problems().stream().map(p -> p.identity().id()).toList();
    for (String words : List.of("solve ", "explain ", "problems ", "check A.java --problem ")) {
      assertThat(completions(words)).as(words).containsExactlyInAnyOrderElementsOf(ids);
    }
  }

  /** A text in licenses/ will do, except for licences that name their holder, as MIT does. */
  @Test
  void everyJarHasALicenceWithItsText() throws IOException {
    Path licenses = folder.resolve("home/licenses");
    List<String> list = Files.readAllLines(licenses.resolve("THIRD-PARTY.txt"));
    List<String> jars = names(folder.resolve("home/lib"));
    assertThat(jars).anyMatch(jar -> jar.startsWith("picocli"));
    for (String jar : jars.stream().filter(name -> !name.startsWith("tamsaek")).toList()) {
      String artifact = jar.replaceFirst("-\\d[^-]*\\.jar$", "");
      String entry =
          list.stream().filter(line -> line.contains(":" + artifact + ":")).findAny().orElse("");
      assertThat(entry).as("the entry of %s", jar).isNotEmpty();
      boolean shared =
          Pattern.compile("\\(([\\w.-]+)\\)")
              .matcher(entry)
              .results()
              .anyMatch(id -> Files.exists(licenses.resolve(id.group(1) + ".txt")));
      boolean own =
          Files.exists(licenses.resolve(artifact))
              && names(licenses.resolve(artifact)).stream().anyMatch(n -> n.startsWith("LICENSE"));
      assertThat(shared || own).as("a licence text for %s", entry).isTrue();
    }
    assertThat(licenses.resolve("asm/LICENSE.txt")).content().contains("INRIA, France Telecom");
  }

  private static List<String> names(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      return files.filter(Files::isRegularFile).map(f -> f.getFileName().toString()).toList();
    }
  }

  private static List<String> completions(String words) throws Exception {
    return succeed(
            """
            bash -s -- '%s' <<'END'
            source home/completion/tamsaek.sh
            COMP_LINE="tamsaek $1"
            read -ra COMP_WORDS <<<"$COMP_LINE"
            [[ $COMP_LINE != *' ' ]] || COMP_WORDS+=('')
            COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
            _complete_tamsaek
            printf '%%s\\n' "${COMPREPLY[@]}"
            END
            """
                .formatted(words))
        .lines()
        .map(String::strip)
        .toList();
  }

  private static String succeed(String script) throws Exception {
    Run run = Shell.run(folder, "set -e\n" + script);
    assertThat(run.exitCode()).as("%s", run).isZero();
    return run.out();
  }
}
