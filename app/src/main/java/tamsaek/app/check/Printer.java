package tamsaek.app.check;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Optional;
import tamsaek.app.json.Json;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.app.terminal.Terminal;
import tamsaek.judge.Report;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/** Puts each thing that {@code check} says on its stream. With JSON, stdout holds nothing else. */
public final class Printer implements AutoCloseable {
  final StatusLine status;
  private final Terminal terminal;
  private final boolean json;
  private final Optional<CounterexamplePages> pages;

  /** On Ctrl-C the code's processes die first, which must not be printed as their verdict. */
  private final Thread onInterrupt;

  public Printer(Terminal terminal, boolean json, boolean explain) {
    this.terminal = terminal;
    this.json = json;
    pages = explain ? Optional.of(new CounterexamplePages(terminal)) : Optional.empty();
    status = new StatusLine(terminal.err());
    onInterrupt = new Thread(status::close);
    Runtime.getRuntime().addShutdownHook(onInterrupt);
  }

  void report(Report report) {
    if (!json) {
      Output output = report.verdict() == Verdict.ERROR ? terminal.err() : terminal.out();
      print(output, ReportText.lines(report, output));
    } else if (report.verdict() != Verdict.SKIPPED) {
      status.makeWayFor(
          () -> {
            Json.write(ReportJson.of(report), terminal.out().writer());
            terminal.out().line("");
            terminal.out().flush();
          });
    }
    pages
        .flatMap(drawn -> drawn.draw(report))
        .ifPresent(page -> print(prose(), List.of(prose().text(page))));
  }

  /** Prints a file of a batch, unless its row in the summary says all that there is to say. */
  void oneOfMany(Report report) {
    if (json) {
      report(report);
    } else if (report.verdict() != Verdict.PASS) {
      report(report);
      print(terminal.out(), List.of("", rule("", terminal.out()), ""));
    }
  }

  void summary(List<Report> reports, LeftOut leftOut) {
    if (!json) {
      print(terminal.out(), Summary.lines(reports, terminal.out()));
    } else if (reports.stream().anyMatch(report -> report.verdict() == Verdict.SKIPPED)) {
      print(terminal.err(), Summary.totals(reports, terminal.err()));
    }
    leftOut(leftOut);
  }

  void leftOut(LeftOut leftOut) {
    print(prose(), leftOut.lines(prose()));
  }

  void saved(String file) {
    String time =
        LocalTime.now(ZoneId.systemDefault()).format(DateTimeFormatter.ofPattern("HH:mm:ss"));
    Message saved = Message.of(" {0} saved at {1} ", " {0} 저장됨, {1} ", Output.oneLine(file), time);
    print(prose(), List.of("", rule(prose().text(saved), prose())));
  }

  void replayed(Optional<Finding> failure) {
    Output output = prose();
    Message message =
        failure
            .map(
                finding ->
                    Message.of(
                        "The last counterexample still fails: {0}",
                        "지난 반례에서 아직 실패합니다: {0}", Wording.briefly(finding)))
            .orElse(
                Message.of(
                    "The last counterexample now passes. Looking for others.",
                    "지난 반례는 이제 통과합니다. 다른 반례를 찾아봅니다."));
    Style style = failure.isPresent() ? Style.RED : Style.GREEN;
    print(output, List.of(output.styled(style, message), ""));
  }

  void watching() {
    Message message =
        Message.of(
            "Watching: save to check again, or press Ctrl-C to stop.",
            "저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.");
    print(terminal.err(), List.of(terminal.err().styled(Style.DIM, message)));
  }

  boolean isRead() {
    return !terminal.out().writer().checkError();
  }

  @Override
  public void close() {
    status.close();
    try {
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running already.
    }
  }

  private Output prose() {
    return json ? terminal.err() : terminal.out();
  }

  private static String rule(String title, Output output) {
    int rest = Math.max(2, Math.min(output.width(), 72) - Columns.width(title) - 2);
    return output.styled(Style.DIM, "--" + title + "-".repeat(rest));
  }

  private void print(Output output, List<String> lines) {
    status.makeWayFor(
        () -> {
          lines.forEach(output::line);
          output.flush();
        });
  }
}
