package tamsaek.app.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.cli.Main;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.testing.Jvm;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "destroy() runs no shutdown hooks there")
class InterruptTest {
  @Test
  @Timeout(120)
  void aSignalLeavesNoProcessNoFileAndNoVerdict(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(folder.resolve("mine.js"), NetworkCode.startingWith("while (n == 2);"));
    Installed.requireToolchains(file.toString());
    Path temporary = Files.createDirectory(folder.resolve("tmp"));
    Path screen = folder.resolve("screen.txt");
    Process check =
        Jvm.running(
                Main.class,
                List.of("-Djava.io.tmpdir=" + temporary),
                "check",
                file.toString(),
                "--time-limit=60s")
            .redirectErrorStream(true)
            .redirectOutput(screen.toFile())
            .start();
    try {
      while (check.descendants().noneMatch(InterruptTest::isSpinning)) {
        assertThat(check.isAlive()).as(Files.readString(screen)).isTrue();
        Thread.sleep(50);
      }
      List<ProcessHandle> children = check.descendants().toList();
      assertThat(temporary).isNotEmptyDirectory();
      check.destroy();
      assertThat(check.waitFor(30, TimeUnit.SECONDS)).isTrue();
      assertThat(children).noneMatch(child -> child.info().command().isPresent());
      assertThat(temporary).isEmptyDirectory();
      assertThat(screen).content().isEmpty();
    } finally {
      check.destroyForcibly();
    }
  }

  private static boolean isSpinning(ProcessHandle process) {
    return process.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() > 1000;
  }
}
