package tamsaek.judge.sandbox;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.judge.testing.Installed;

class SandboxTest {
  @Test
  @DisabledOnOs(OS.WINDOWS)
  void closingDeletesTheFolderAndFollowsNoLink(@TempDir Path outside) throws IOException {
    Path kept = Files.writeString(outside.resolve("kept"), "");
    Sandbox sandbox = Sandbox.open();
    Files.createSymbolicLink(sandbox.write("a/b", "").resolveSibling("link"), outside);
    sandbox.close();
    assertThat(sandbox.folder()).doesNotExist();
    assertThat(kept).exists();
    assertThatThrownBy(() -> sandbox.write("late", "")).isInstanceOf(CancellationException.class);
  }

  @Test
  void bubblewrapAloneKeepsAProcessFromFilesAndTheNetwork(@TempDir Path outside)
      throws IOException {
    Installed.requireBubblewrap();
    try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        Sandbox sandbox = Sandbox.open()) {
      String script =
          "{ : >own && echo own; : >%s/new && echo wrote; : >/dev/tcp/127.0.0.1/%d && echo connected; } 2>&-"
              .formatted(outside, server.getLocalPort());
      assertThat(sandbox.start(shell(script)).getInputStream()).hasContent("own");
      assertThat(outside).isEmptyDirectory();
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void closingEndsWhatAProcessStarted() throws IOException {
    List<ProcessHandle> started;
    try (Sandbox sandbox = Sandbox.open()) {
      Process process = sandbox.start(shell("sleep 120 & echo !; wait"));
      assertThat(process.getInputStream().read()).isEqualTo('!');
      started = process.descendants().toList();
    }
    // A process that has ended, but that nobody has reaped, has no command.
    assertTimeoutPreemptively(
        Duration.ofSeconds(20),
        () -> {
          while (started.stream().anyMatch(child -> child.info().command().isPresent())) {
            Thread.sleep(20);
          }
        });
    assertThat(started).isNotEmpty();
  }

  private static Command shell(String script) {
    return new Command(List.of("/bin/bash", "-c", script), Map.of(), List.of());
  }

  @Test
  void onlyTheIdleFoldersOfDeadProcessesAreSwept(@TempDir Path parent) throws IOException {
    String alive = "tamsaek-run-" + ProcessHandle.current().pid() + "-a";
    for (String name : List.of(alive, "tamsaek-run-999999999-a", "tamsaek-run-notes")) {
      Files.setLastModifiedTime(
          Files.createDirectory(parent.resolve(name)), FileTime.fromMillis(0));
    }
    Files.createDirectory(parent.resolve("tamsaek-run-999999999-b"));
    Scratch.sweep(parent);
    assertThat(parent.toFile().list())
        .containsExactlyInAnyOrder(alive, "tamsaek-run-notes", "tamsaek-run-999999999-b");
  }

  @Test
  void usageIsReadFromThePsOfMacOs() {
    assertThat(Usage.fromPs(2, "  1000 Ss+    0:00.07\n    24 R    101:02.50\n"))
        .isEqualTo(new Usage(2, Duration.parse("PT101M2.57S"), 1 << 20, true));
  }

  @Test
  void aTemporaryFolderUnderAHangulNameGivesWayToTheSharedOne(@TempDir Path shared)
      throws IOException {
    Path plain = Files.createDirectories(shared.resolve("gil dong/Temp"));
    Path hangul = Files.createDirectories(shared.resolve("홍길동/Temp"));
    assertThat(Scratch.withAsciiPath(plain, shared)).isEqualTo(plain);
    assertThat(Scratch.withAsciiPath(hangul, shared)).isEqualTo(shared);
    assertThat(Scratch.withAsciiPath(hangul, shared.resolve("none"))).isEqualTo(hangul);
  }

  @Test
  void aListingThatFailsIsRepeatedAndOneOfAnEndedProcessIsNotBelieved() {
    assertThat(Processes.descendants(listedAtSecondTry(true))).hasSize(1);
    assertThat(Processes.descendants(listedAtSecondTry(false))).isEmpty();
  }

  private static Process listedAtSecondTry(boolean alive) {
    return new Process() {
      private int tries;

      @Override
      public Stream<ProcessHandle> descendants() {
        if (tries++ == 0) {
          throw new RuntimeException("sysctl failed");
        }
        return Stream.of(ProcessHandle.current());
      }

      @Override
      public int exitValue() {
        if (alive) {
          throw new IllegalThreadStateException();
        }
        return 0;
      }

      @Override
      public OutputStream getOutputStream() {
        return OutputStream.nullOutputStream();
      }

      @Override
      public InputStream getInputStream() {
        return InputStream.nullInputStream();
      }

      @Override
      public InputStream getErrorStream() {
        return InputStream.nullInputStream();
      }

      @Override
      public int waitFor() {
        return 0;
      }

      @Override
      public void destroy() {}
    };
  }
}
