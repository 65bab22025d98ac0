package tamsaek.judge.language;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.sandbox.Sandbox;

/** Reads the files that ship with a language, such as its harness. */
public final class Resources {
  private Resources() {}

  /** Copies resources into a sandbox, and returns the path of the first. */
  public static Path install(Class<?> owner, Sandbox sandbox, String... names) {
    for (String name : names) {
      sandbox.write(name, read(owner, name));
    }
    return sandbox.folder().resolve(names[0]);
  }

  public static String text(Class<?> owner, String name) {
    return new String(read(owner, name), UTF_8);
  }

  /** Returns a resource in the package of {@code owner}, or from the root if it starts with /. */
  public static byte[] read(Class<?> owner, String name) {
    try (InputStream bytes = owner.getResourceAsStream(name)) {
      if (bytes == null) {
        throw new RunnerFailure("this copy of Tamsaek lacks " + name);
      }
      return bytes.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
