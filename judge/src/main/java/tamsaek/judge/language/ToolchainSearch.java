package tamsaek.judge.language;

import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.InstallAdvice;
import tamsaek.judge.sandbox.Processes;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/**
 * Finds a toolchain by running its likely names, since a name on the search path may be a stub or
 * too old. What is found is kept for the life of the JVM.
 *
 * @param wanted what to install, such as {@code Python 3.8+}
 * @param variable the environment variable that names a program to use instead
 * @param commands the likely names, best first, each with any words that must follow it
 * @param question arguments that make the program describe itself
 * @param reader takes the program and its answer, and gives nothing if it will not do
 */
public record ToolchainSearch(
    String wanted,
    String variable,
    List<String> commands,
    List<String> question,
    BiFunction<Path, List<String>, Optional<Toolchain>> reader,
    Installs installs) {

  /** The command that installs it on each system. That for Linux is Debian's. */
  public record Installs(String linux, String mac, String windows) {
    String here() {
      return InstallAdvice.here(
          switch (Host.CURRENT) {
            case LINUX -> linux;
            case MAC -> mac;
            case WINDOWS -> windows;
          });
    }
  }

  private static final Map<List<String>, Toolchain> FOUND = new ConcurrentHashMap<>();

  /** Returns the toolchain, or refuses with the way to install it. */
  public synchronized Toolchain require() {
    List<List<String>> starts = starts();
    for (List<String> start : starts) {
      List<String> line = new ArrayList<>(start);
      line.addAll(question);
      Optional<Toolchain> found =
          Optional.ofNullable(FOUND.get(line))
              .or(() -> Processes.probe(line).flatMap(answer -> read(start.get(0), answer)));
      if (found.isPresent()) {
        FOUND.put(line, found.get());
        return found.get();
      }
    }
    throw new Refusal(Message.join("\n", whatIsMissing(starts)));
  }

  private List<Message> whatIsMissing(List<List<String>> starts) {
    List<Message> lines = new ArrayList<>();
    lines.add(
        Message.of(
            "{0} was not found (tried: {1}). To install it:\n{2}",
            "필요한 프로그램을 찾지 못했습니다: {0} (찾아본 이름: {1}). 설치 방법:\n{2}",
            wanted,
            chosen().map(program -> variable + "=" + program).orElse(String.join(", ", commands)),
            "  " + installs.here()));
    if (Host.CURRENT == Host.WINDOWS) {
      lines.add(
          Message.of(
              "Then start Tamsaek again from a new window, so that it sees the new PATH.",
              "설치한 뒤에는 바뀐 PATH가 적용되도록 새 창에서 Tamsaek을 다시 실행해 주세요."));
    }
    starts.stream()
        .map(start -> Path.of(start.get(0)))
        .filter(program -> Files.exists(program, LinkOption.NOFOLLOW_LINKS))
        .distinct()
        .map(ToolchainSearch::passedOver)
        .forEach(lines::add);
    return lines;
  }

  private static Message passedOver(Path program) {
    return program.resolveSibling("").endsWith("WindowsApps")
        ? Message.of(
            "{0} is only a shortcut to the installer.", "{0}: 설치 화면으로 연결하는 바로 가기일 뿐입니다.", program)
        : Message.of(
            "{0} is too old, of another kind, or does not run.",
            "{0}: 버전이 낮거나, 지원하지 않는 종류이거나, 실행되지 않습니다.", program);
  }

  private Optional<Toolchain> read(String program, String answer) {
    return reader.apply(Path.of(program), answer.lines().toList());
  }

  private Optional<String> chosen() {
    return Optional.ofNullable(System.getProperty(variable, System.getenv(variable)))
        .map(Host.CURRENT::unquoted)
        .filter(program -> !program.isBlank());
  }

  private List<List<String>> starts() {
    Optional<String> chosen = chosen();
    if (chosen.isPresent() && Path.of(chosen.get()).getParent() != null) {
      return List.of(List.of(Path.of(chosen.get()).toAbsolutePath().toString()));
    }
    List<List<String>> starts = new ArrayList<>();
    for (String command : chosen.map(List::of).orElse(commands)) {
      List<String> words = List.of(command.split(" "));
      for (Path program : Host.find(words.get(0))) {
        List<String> start = new ArrayList<>(words);
        start.set(0, program.toString());
        starts.add(start);
      }
    }
    return starts;
  }
}
