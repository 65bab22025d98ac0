package tamsaek.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.cli.Main;
import tamsaek.judge.testing.Jvm;

/** Runs the commands in a JVM of their own, with a script in place of the browser. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs signals and a shell script")
class ServeProcessTest {
  @TempDir Path folder;
  @TempDir Path temporary;

  @Test
  void opensTheBrowserAndLeavesNothingBehindWhenStopped() throws Exception {
    Process serve = start("serve", "--port", "0");
    try {
      Client client = new Client(serve.inputReader(UTF_8).readLine());
      assertThat(opened()).contains("/enter?ticket=").doesNotContain(client.token());
      try (Socket check = client.startSleeper()) {
        Client.await("the code runs", () -> Client.runners(serve.toHandle()) > 0);
        List<ProcessHandle> children = serve.descendants().toList();
        serve.toHandle().destroy();
        serve.waitFor();
        assertThat(new String(check.getInputStream().readAllBytes(), UTF_8))
            .doesNotContain("verdict");
        Client.await(
            "no code runs", () -> children.stream().noneMatch(c -> c.info().command().isPresent()));
      }
      assertThat(temporary).isEmptyDirectory();
      assertThat(Files.readAllLines(folder.resolve("stderr"))).hasSize(1);
    } finally {
      serve.destroy();
    }
  }

  @Test
  void checkExplainOpensAPageFarFromTheFileAndLoadsNoServer() throws Exception {
    Path file = Files.createDirectory(folder.resolve("network")).resolve("Solution.java");
    Files.writeString(file, "class Solution { int solution(int n, int[][] c) { return n; } }");
    Process check = start("check", file.toString(), "--explain", "--json");
    String out = new String(check.getInputStream().readAllBytes(), UTF_8);
    assertThat(check.waitFor()).isEqualTo(1);
    assertThat(out).hasLineCount(1);

    Path page = Path.of(URI.create(opened()));
    assertThat(page).startsWith(temporary).content(UTF_8).contains("[[1, 1], [1, 1]]");
    assertThat(folder.resolve("stderr")).content(UTF_8).contains("Step through it: " + page);
    assertThat(file.getParent().toFile().list()).containsExactly("Solution.java");
    assertThat(Files.readAllLines(folder.resolve("classes")))
        .anyMatch(line -> line.contains(" tamsaek.app.cli.ServeCommand "))
        .noneMatch(line -> line.matches(".*] (io\\.javalin|org\\.eclipse|kotlin)\\..*"));
  }

  private String opened() throws Exception {
    Path record = folder.resolve("opened");
    Client.await("the browser is opened", () -> record.toFile().length() > 0);
    return Files.readString(record).strip();
  }

  private Process start(String... arguments) throws Exception {
    Path browser = Files.writeString(folder.resolve("browser"), "#!/bin/sh\necho \"$1\" >opened\n");
    assertThat(browser.toFile().setExecutable(true)).isTrue();
    List<String> options =
        List.of(
            "-Xlog:class+load:file=classes",
            "-Djava.io.tmpdir=" + temporary,
            "-Dtamsaek.terminals=1");
    ProcessBuilder builder =
        Jvm.running(Main.class, options, "--lang=en").directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().put("BROWSER", browser.toString());
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    return builder.redirectError(folder.resolve("stderr").toFile()).start();
  }
}
