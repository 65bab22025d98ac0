package tamsaek.judge.language.cpp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.run.Refusals;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.Processes.Finished;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/** The harness and its guard. They are the same for every file, so a compiler builds them once. */
record HarnessProgram(Toolchain toolchain) {
  private static final String PROGRAM = Host.executable("harness");
  private static final String GUARD = "guard.so";
  private static final List<String> SOURCES =
      List.of(
          "harness.cpp",
          "port.h",
          "posix.h",
          "win32.h",
          "guard.h",
          "guard_posix.cpp",
          "guard_win32.h");

  /** The compiler's arguments for each file, which end with its name. */
  private static final List<List<String>> STEPS =
      switch (Host.CURRENT) {
        case WINDOWS -> List.of(step(PROGRAM, "harness.cpp"));
        case MAC ->
            List.of(
                step(
                    GUARD,
                    "guard_posix.cpp",
                    "-shared",
                    "-Wl,-install_name,@executable_path/" + GUARD),
                step(PROGRAM, "harness.cpp", GUARD));
        case LINUX ->
            List.of(
                step(GUARD, "guard_posix.cpp", "-shared", "-fPIC", "-ldl"),
                step(PROGRAM, "harness.cpp", GUARD, "-Wl,-rpath,$ORIGIN", "-ldl"));
      };

  private static final Map<Toolchain, Map<String, byte[]>> BUILT = new ConcurrentHashMap<>();

  private static List<String> step(String output, String... inputs) {
    List<String> arguments = new ArrayList<>(List.of("-pipe", "-w", "-std=gnu++17", "-pthread"));
    arguments.addAll(List.of(inputs));
    arguments.addAll(List.of("-o", output));
    return List.copyOf(arguments);
  }

  /** Puts the program in a sandbox, and returns its path. */
  Path install(Sandbox sandbox) {
    BUILT
        .computeIfAbsent(toolchain, unused -> findOrBuild())
        .forEach(
            (name, bytes) -> {
              if (!sandbox.write(name, bytes).toFile().setExecutable(true)) {
                throw new RunnerFailure("cannot make " + name + " executable");
              }
            });
    return sandbox.folder().resolve(PROGRAM);
  }

  /** Says that a compiler failed on code that is Tamsaek's own. */
  static Refusal cannotBuild(Toolchain compiler, String output) {
    Path program = compiler.program();
    Message advice =
        Host.CURRENT == Host.WINDOWS && (!Host.isAscii(program) || program.toString().contains(" "))
            ? Message.of(
                "MinGW fails in a folder whose path has Hangul or spaces: move it to one such as C:\\mingw.",
                "MinGW는 경로에 한글이나 공백이 있으면 동작하지 않으니 C:\\mingw 같은 폴더로 옮겨 주세요.")
            : Message.of(
                "Install it again, or name another compiler in TAMSAEK_CXX.",
                "컴파일러를 다시 설치하거나 TAMSAEK_CXX에 다른 컴파일러를 지정해 주세요.");
    return new Refusal(
        Message.of(
            "{0} ({1}) cannot build Tamsaek's own code. This says nothing about your solution. {2}\n{3}",
            "{0}({1}): Tamsaek의 실행용 코드를 컴파일하지 못했습니다. 풀이의 잘못은 아닙니다. {2}\n{3}",
            compiler.title(),
            program,
            advice,
            Refusals.printable(output)));
  }

  private Map<String, byte[]> findOrBuild() {
    StringBuilder sources = new StringBuilder(STEPS.toString());
    SOURCES.forEach(name -> sources.append(Resources.text(HarnessProgram.class, name)));
    String recipe = sources.toString();
    Optional<BuildCache> cache = BuildCache.of(toolchain);
    Optional<CacheEntry> kept = cache.flatMap(it -> it.find(recipe));
    if (kept.isPresent()) {
      try {
        return read(kept.get().folder());
      } catch (IOException e) {
        // Another run has just evicted it.
      }
    }
    Map<String, byte[]> files = build();
    cache.ifPresent(it -> it.make(recipe, entry -> write(files, entry)));
    return files;
  }

  /** Builds in a sandbox that holds nothing of the learner's, since later runs trust the result. */
  private Map<String, byte[]> build() {
    try (Sandbox sandbox = Sandbox.open()) {
      Resources.install(HarnessProgram.class, sandbox, SOURCES.toArray(String[]::new));
      for (List<String> step : STEPS) {
        Finished result = sandbox.run(toolchain.command(step, Map.of()), Duration.ofSeconds(90));
        if (!result.succeeded()) {
          throw cannotBuild(toolchain, result.output());
        }
      }
      return read(sandbox.folder());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> read(Path folder) throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    for (List<String> step : STEPS) {
      String name = step.get(step.size() - 1);
      files.put(name, Files.readAllBytes(folder.resolve(name)));
    }
    return files;
  }

  private static List<Path> write(Map<String, byte[]> files, CacheEntry entry) throws IOException {
    for (var file : files.entrySet()) {
      Files.write(entry.file(file.getKey()), file.getValue());
    }
    return List.of();
  }
}
