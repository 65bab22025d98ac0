package tamsaek.judge.testing;

import java.nio.file.Path;

/** The project's own files. */
public final class Checkout {
  public static final Path ROOT = Path.of(System.getProperty("tamsaek.root"));

  private Checkout() {}

  /** Returns a file as a command line takes it. */
  public static String file(String path) {
    return ROOT.resolve(path).toString();
  }
}
