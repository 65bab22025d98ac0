package tamsaek.app.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import tamsaek.app.terminal.Terminal;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/** Starts a command, and turns whatever stops it into one message and an exit code. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    HeadStart.on(List.of(arguments));
    System.exit(run(WindowsArguments.restored(List.of(arguments)), Terminal::ofProcess));
  }

  /** Runs one command line on a terminal that speaks the language that it asks for. */
  public static int run(List<String> arguments, Function<Language, Terminal> terminals) {
    Terminal terminal = terminals.apply(LanguageOption.findIn(arguments));
    try {
      int exitCode =
          HelpLayout.applyTo(commandLine(terminal, arguments))
              .execute(arguments.toArray(String[]::new));
      // A full disk or a closed pipe must not pass for success.
      return terminal.out().writer().checkError() ? unwritten(terminal) : exitCode;
    } catch (OutOfMemoryError | StackOverflowError failure) {
      return fail(terminal, failure);
    }
  }

  static CommandLine commandLine(Terminal terminal, List<String> arguments) {
    Locale locale = terminal.language() == Language.KOREAN ? Locale.KOREAN : Locale.ROOT;
    // Both spare the start a search for classes that are never used.
    System.setProperty("picocli.converters.excludes", "java.sql.*,java.time.*");
    ResourceBundle.Control propertiesOnly =
        ResourceBundle.Control.getControl(ResourceBundle.Control.FORMAT_PROPERTIES);
    CommandLine commandLine = new CommandLine(new TamsaekCommand());
    // A method reference here would keep picocli's classes out of the class-data archive.
    for (Object command : commands(terminal, arguments)) {
      commandLine.addSubcommand(command);
    }
    return commandLine
        .setResourceBundle(ResourceBundle.getBundle("tamsaek.app.cli.help", locale, propertiesOnly))
        .setExpandAtFiles(false)
        .setOut(terminal.out().writer())
        .setErr(terminal.err().writer())
        .setColorScheme(
            Help.defaultColorScheme(terminal.out().colour() ? Help.Ansi.ON : Help.Ansi.OFF))
        .setParameterExceptionHandler(
            (mistake, words) -> fail(terminal, new Refusal(UsageErrors.describe(mistake))))
        .setExecutionExceptionHandler((failure, command, parsed) -> fail(terminal, failure));
  }

  /** Reading a command's options takes time, so one that the line begins with stands alone. */
  private static List<Object> commands(Terminal terminal, List<String> arguments) {
    List<Map.Entry<String, Object>> all =
        List.of(
            Map.entry("check", new CheckCommand(terminal)),
            Map.entry("trace", new TraceCommand(terminal)),
            Map.entry("solve", new SolveCommand(terminal)),
            Map.entry("explain", new ExplainCommand(terminal)),
            Map.entry("serve", new ServeCommand(terminal)),
            Map.entry("problems", new ProblemsCommand(terminal)),
            Map.entry("doctor", new DoctorCommand(terminal)));
    return all.stream()
        .filter(command -> arguments.indexOf(command.getKey()) == 0)
        .findFirst()
        .map(command -> List.of(command.getValue()))
        .orElseGet(() -> all.stream().map(Map.Entry::getValue).toList());
  }

  private static int unwritten(Terminal terminal) {
    terminal.error(Message.of("the output could not be written", "출력을 끝까지 쓰지 못했습니다"));
    return ExitCode.ERROR;
  }

  private static int fail(Terminal terminal, Throwable failure) {
    // Ctrl-C cancels what is under way, which is no failure to report.
    if (!(failure instanceof CancellationException)) {
      terminal.error(describe(failure));
    }
    return ExitCode.ERROR;
  }

  private static Message describe(Throwable failure) {
    if (failure instanceof Refusal refusal) {
      return refusal.reason();
    }
    if (failure instanceof RunnerFailure runner) {
      return runner.reason();
    }
    if (failure instanceof OutOfMemoryError) {
      return Message.of(
          "this input needs more than Java's {0} MB of memory. To allow more, set"
              + " TAMSAEK_OPTS=-Xmx8g",
          "Java가 쓸 수 있는 메모리 {0} MB로는 이 입력을 처리할 수 없습니다. 늘리려면 TAMSAEK_OPTS=-Xmx8g처럼 설정하세요",
          Runtime.getRuntime().maxMemory() >> 20);
    }
    StackTraceElement[] trace = failure.getStackTrace();
    return Message.of(
        "Tamsaek itself failed, through no fault of your input: {0} ({1})",
        "입력이 아니라 Tamsaek 자체의 문제로 실패했습니다: {0} ({1})",
        failure,
        trace.length == 0 ? "?" : trace[0].getFileName() + ":" + trace[0].getLineNumber());
  }
}
