package tamsaek.judge.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** For a test that needs a JVM of its own. */
public final class Jvm {
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private Jvm() {}

  /** Runs a class from this JVM's class path. */
  public static ProcessBuilder running(Class<?> main, List<String> options, String... arguments) {
    List<String> command =
        new ArrayList<>(List.of(JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(options);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
    command.addAll(List.of(arguments));
    return new ProcessBuilder(command);
  }
}
