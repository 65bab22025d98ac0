package tamsaek.app;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import tamsaek.judge.testing.Checkout;

/** Runs the packaged program as a user does, from a POSIX shell that has it on its PATH. */
final class Shell {
  static final Path HOME = Checkout.ROOT.resolve("app/target/tamsaek");

  private Shell() {}

  /**
   * The first start makes the class-data archive, which takes seconds: one fork does it for all.
   */
  static void startOnce() throws IOException, InterruptedException {
    try (FileChannel turn =
        FileChannel.open(HOME.resolveSibling("first-start.lock"), CREATE, WRITE)) {
      turn.lock();
      assertThat(run(HOME, "tamsaek --version").exitCode()).isZero();
    }
  }

  /** Runs a script, which goes through a file so that this JVM's locale cannot spoil it. */
  static Run run(Path directory, String script) throws IOException, InterruptedException {
    Path file = Files.writeString(Files.createTempFile("script", ".sh"), script);
    Path out = Files.createTempFile("stdout", ".txt");
    Path err = Files.createTempFile("stderr", ".txt");
    try {
      ProcessBuilder builder =
          new ProcessBuilder("/bin/sh", file.toString())
              .directory(directory.toFile())
              .redirectOutput(out.toFile())
              .redirectError(err.toFile());
      builder.environment().merge("PATH", HOME + "/bin", (path, own) -> own + ":" + path);
      builder.environment().put("LC_ALL", "C");
      Process process = builder.start();
      process.getOutputStream().close();
      assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("%s ends", script).isTrue();
      return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    } finally {
      Files.delete(file);
      Files.delete(out);
      Files.delete(err);
    }
  }
}
