package tamsaek.judge.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import tamsaek.judge.language.Languages;
import tamsaek.judge.language.cpp.Debugger;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Refusal;

/** Skips a test that needs what this machine lacks, except in CI, where nothing may be missing. */
public final class Installed {
  private Installed() {}

  public static void requireToolchain(ProgrammingLanguage language) {
    require(language::toolchain);
  }

  /** Requires the toolchain of each name that is a source file's, such as {@code wrong.py}. */
  public static void requireToolchains(String... names) {
    for (String name : names) {
      Languages.ofFile(name).ifPresent(Installed::requireToolchain);
    }
  }

  public static void requireDebugger() {
    require(Debugger::find);
  }

  public static void requireBubblewrap() {
    if (Host.CURRENT != Host.LINUX) {
      abort("bubblewrap exists only on Linux");
    } else if (Sandbox.available() != Confinement.BUBBLEWRAP) {
      missing("bubblewrap is not installed, or this machine does not let it run");
    }
  }

  /** Finds a program on the PATH by any of its names. */
  public static Path requireProgram(String... names) {
    Optional<Path> program =
        Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
            .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    if (program.isEmpty()) {
      missing(names[0] + " is not on PATH (sudo apt install " + names[0] + ")");
    }
    return program.orElseThrow();
  }

  public static void missing(String reason) {
    if ("true".equals(System.getenv("CI"))) {
      fail(reason);
    } else {
      abort(reason);
    }
  }

  private static void require(Runnable search) {
    try {
      search.run();
    } catch (Refusal refusal) {
      missing(refusal.getMessage());
    }
  }
}
