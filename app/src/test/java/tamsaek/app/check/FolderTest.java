package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tamsaek.app.Run;

/** {@code check} of a folder: which files are checked, and what is said of the others. */
class FolderTest extends CodeFolder {

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links and control characters in names")
  void aFolderIsCheckedInOrderWithForeignFilesSkipped() throws IOException {
    write("b/wrong\033[2J.js", NetworkCode.WRONG);
    write("a/right.js", NetworkCode.RIGHT);
    write("a/foreign.js", NetworkCode.FOREIGN);
    write("58310. other/lucky.js", NetworkCode.WRONG);
    write("43162/broken.js", "function solution(n, computers) { return (; }");
    write(".git/hidden.js", NetworkCode.WRONG);
    write("node_modules/library.js", NetworkCode.WRONG);
    write("README.md", "not code");
    Files.createSymbolicLink(folder.resolve("a/loop"), folder);

    Run lines = Run.of("check", folder.toString(), "--json");
    assertThat(lines.jsonLines())
        .extracting(line -> line.get("verdict").asString())
        .containsExactly("error", "pass", "wrong");
    assertThat(lines.exitCode()).isEqualTo(1);
    assertThat(lines.err()).contains("Skipped 2 files");

    assertThat(Run.of("check", folder.toString()).out())
        .contains("Checked 3 files: 1 pass, 1 wrong, 1 error.", "3 computers: expected 1, got 2")
        .doesNotContain("\033");
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "links")
  void noLinkLeadsOutOfAFolder() throws IOException {
    Path outside = Path.of(write("outside/43162.js", NetworkCode.startingWith("null.x;")));
    Path inside = Path.of(write("inside/43162.js", NetworkCode.WRONG));
    Files.createSymbolicLink(inside.resolveSibling("file.js"), outside);
    Files.createSymbolicLink(inside.resolveSibling("folder"), outside.getParent());
    Files.createSymbolicLink(inside.resolveSibling("up"), folder);
    Files.createSymbolicLink(inside.resolveSibling("again.js"), inside);
    Path alias = Files.createSymbolicLink(folder.resolve("alias"), inside.getParent());

    assertThat(Run.of("check", alias.toString()).out())
        .contains("Checked 1 file: 1 wrong.", "Left out 3 links");
    assertThat(Run.of("check", alias.toString(), outside.getParent().toString()).out())
        .contains("Checked 2 files: 1 wrong, 1 crash.", "Left out 1 link ");
  }

  @Test
  void solutionsInTheSitesOtherLanguagesAreNamedAsNotChecked() throws IOException {
    for (String name : List.of("a.kt", "b.KT", "c.c", "d.swift", "e.cs", "notes.txt")) {
      Files.writeString(folder.resolve(name), "solution");
    }
    String counts = "1 C, 1 C#, 2 Kotlin, 1 Swift.";
    Run run = Run.of("check", folder.toString());
    assertThat(run.exitCode()).isZero();
    assertThat(run.out().replace('\n', ' ')).contains(counts, "d.swift").doesNotContain("notes");
    assertThat(Run.of("check", folder.toString(), "--markdown").out()).contains(counts);
    Run json = Run.of("check", "--skip-unknown", folder.resolve("a.kt").toString(), "--json");
    assertThat(json.out()).isEmpty();
    assertThat(json.err()).contains("1 Kotlin");
  }

  @Test
  void skippedFilesCountForNothing() throws IOException {
    write("foreign.js", NetworkCode.FOREIGN);
    Run run = Run.of("check", folder.toString());
    assertThat(run.exitCode()).isZero();
    assertThat(run.out()).contains("No solution to a known problem", "Skipped 1 file");
  }
}
