package tamsaek.app.explain;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PageFileTest {
  @TempDir Path folder;

  @Test
  void numbersAPageWhoseNameIsTaken() throws IOException {
    Files.writeString(folder.resolve("network.html"), "mine");
    Files.createDirectory(folder.resolve("network-2.html"));
    assertThat(PageFile.create(folder, "network", "new"))
        .hasFileName("network-3.html")
        .hasContent("new");
    assertThat(folder.resolve("network.html")).hasContent("mine");
  }

  @Test
  void swapsAPageInAndKeepsItsLinksAndPermissions() throws IOException {
    Path source = Files.writeString(folder.resolve("Solution.java"), "mine");
    Path page = Files.createLink(folder.resolve("PAGE.HTM"), source);
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(page, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), page);
    PageFile.replace(link, "new");
    assertThat(link).isSymbolicLink();
    assertThat(page).hasContent("new");
    assertThat(source).hasContent("mine");
    assertThat(Files.getPosixFilePermissions(page)).isEqualTo(permissions);
    assertThat(folder.toFile().list()).hasSize(3);
  }
}
