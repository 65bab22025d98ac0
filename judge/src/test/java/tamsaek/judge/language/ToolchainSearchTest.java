package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.ACTS;
import static tamsaek.judge.language.Samples.actor;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.model.text.Refusal;

class ToolchainSearchTest {

  @ParameterizedTest
  @CsvSource({
    "py, TAMSAEK_PYTHON, Python 3.8.2+",
    "js, TAMSAEK_NODE, Node.js 16+",
    "cpp, TAMSAEK_CXX, g++"
  })
  void aMissingToolchainIsNamedWithTheWayToInstallIt(
      String extension, String setting, String name) {
    var source = actor(extension);
    Samples.withSetting(
        setting,
        "no-such-program",
        () ->
            assertThatThrownBy(() -> source.load(source.outline().candidates().get(0), ACTS))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll(name, "To install it"));
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void theStoresShortcutIsNoPython(@TempDir Path folder) throws Exception {
    Path stub = Files.createDirectory(folder.resolve("WindowsApps")).resolve("python");
    assertThat(Files.writeString(stub, "#!/bin/sh\nexit 49\n").toFile().setExecutable(true))
        .isTrue();
    Samples.withSetting(
        "TAMSAEK_PYTHON",
        stub.toString(),
        () ->
            assertThatThrownBy(actor("py").language()::toolchain)
                .hasMessageContainingAll("python", stub + " is only a shortcut"));
  }
}
