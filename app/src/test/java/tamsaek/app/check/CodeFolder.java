package tamsaek.app.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.Run;
import tamsaek.judge.testing.Installed;
import tools.jackson.databind.JsonNode;

/** Gives each test a folder for the code that it checks. */
abstract class CodeFolder {
  @TempDir Path folder;

  /** Returns the file's path, once the toolchain that it needs is known to be there. */
  String write(String name, String text) throws IOException {
    Installed.requireToolchains(name);
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text).toString();
  }

  static JsonNode report(String file, String... options) {
    List<String> line = new ArrayList<>(List.of("check", file, "--json"));
    line.addAll(List.of(options));
    return Run.of(line.toArray(String[]::new)).json();
  }
}
