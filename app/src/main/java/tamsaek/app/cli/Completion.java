package tamsaek.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import tamsaek.app.terminal.Terminal;
import tamsaek.catalog.Catalog;
import tamsaek.model.text.Language;

/**
 * Writes the completion script from the commands' declarations; the build runs it. The script that
 * picocli makes will not do, because it passes file names through the shell's expansions.
 */
public final class Completion {
  private final StringJoiner offers = new StringJoiner("\n    ");

  private Completion() {}

  /** Takes the file to write. */
  public static void main(String[] arguments) throws IOException {
    Completion completion = new Completion();
    completion.add(
        Main.commandLine(Terminal.ofProcess(Language.ENGLISH), List.of()).getCommandSpec());
    Path script = Path.of(arguments[0]).toAbsolutePath();
    Files.createDirectories(script.getParent());
    try (InputStream in = Completion.class.getResourceAsStream("completion.sh")) {
      String template = new String(Objects.requireNonNull(in).readAllBytes(), UTF_8);
      Files.writeString(script, template.replace("# OFFERS", completion.offers.toString()));
    }
  }

  private void add(CommandSpec command) {
    List<OptionSpec> options = command.options();
    offer(command, "-", options.stream().map(OptionSpec::longestName).toList());
    options.forEach(option -> offer(command, option.longestName(), option.completionCandidates()));
    if (!command.positionalParameters().isEmpty()) {
      offer(command, command.name(), command.positionalParameters().get(0).completionCandidates());
    }
    offer(command, command.name(), command.subcommands().keySet());
    command.subcommands().values().forEach(subcommand -> add(subcommand.getCommandSpec()));
  }

  private void offer(CommandSpec command, String after, @Nullable Iterable<String> words) {
    if (words != null && words.iterator().hasNext()) {
      offers.add("'%s %s') echo '%s' ;;".formatted(command.name(), after, String.join(" ", words)));
    }
  }

  /** What completes a PROBLEM. */
  static final class ProblemIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Catalog.problems().stream().map(problem -> problem.identity().id()).iterator();
    }
  }

  /** What completes {@code --lang}. */
  static final class LanguageCodes implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return List.of("ko", "en").iterator();
    }
  }
}
