package tamsaek.app.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.app.terminal.picture.Pictures;
import tamsaek.catalog.Catalog;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.problem.Settings;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;

/** The middle of a report: the failing input, both answers, and what helps to trace it. */
final class Evidence {
  /** On a terminal, a longer value would scroll the verdict out of sight. */
  private static final int LONGEST_ON_SCREEN = 1500;

  private static final int ABRIDGED = 200;
  private static final int TALLEST_PICTURE = 45;
  private static final int PRINTED_LINES = 20;

  private final TextPage page;
  private final Output output;
  private final Match match;
  private final Finding finding;
  private boolean abridged;

  Evidence(TextPage page, Match match, Finding finding) {
    this.page = page;
    this.output = page.output;
    this.match = match;
    this.finding = finding;
  }

  void write(Report report) {
    boolean limit = report.verdict() == Verdict.LIMIT;
    input(limit);
    page.gap();
    answers(
        report.against().isPresent()
            ? Message.of("reference", "기준 풀이")
            : Message.of("expected", "기댓값"));
    finding.line().ifPresent(line -> line(place(), line));
    finding.hotLine().ifPresent(line -> line(Wording.HOT_LINE, line));
    if (limit) {
      growth();
    } else {
      picture();
    }
    printed();
    page.heading(Message.of("To try it in your debugger", "디버거에서 실행해 보려면"));
    page.block(match.call(finding.input()).lines().map(this::fitted).toList());
    if (abridged) {
      page.gap();
      page.note(
          Message.of(
              "Long values are cut short on a terminal. To get them whole, add: > report.txt",
              "터미널에서는 긴 값을 줄여서 보여 줍니다. 전체를 보려면 명령 뒤에 > report.txt를 붙이세요."));
    }
  }

  private void input(boolean limit) {
    Message size = size(finding.size());
    page.heading(
        limit && finding.family().isPresent()
            ? Message.of(
                "Input ({0}): {1}", "입력 ({0}): {1}", size, finding.family().get().description())
            : Message.of("Input ({0})", "입력 ({0})", size));
    List<String> names = match.task().signature().names();
    page.block(
        IntStream.range(0, names.size())
            .mapToObj(i -> names.get(i) + " = " + fitted(finding.input().get(i).toString()))
            .toList());
  }

  private void answers(Message expected) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(row(expected, Style.GREEN, finding.expected().toString()));
    rows.add(
        row(
            Message.of("actual", "실행 결과"),
            Style.RED,
            Wording.actual(finding).in(output.language())));
    // Only the labels are lined up, since a table would pad a value of any length.
    int labels = rows.stream().mapToInt(row -> Columns.width(row.get(0))).max().orElse(0) + 2;
    page.block(rows.stream().map(row -> Columns.pad(row.get(0), labels) + row.get(1)).toList());
    Wording.firstDifference(match, finding)
        .ifPresent(
            hint -> page.block(List.of(" ".repeat(labels) + output.styled(Style.DIM, hint))));
  }

  private List<String> row(Message label, Style style, String value) {
    return List.of(output.text(label), output.styled(style, fitted(value)));
  }

  private void line(Message heading, int number) {
    page.heading(heading);
    page.block(List.of(Output.oneLine(match.source().name()) + ":" + number));
    match
        .source()
        .text()
        .lines()
        .skip(Math.max(0, number - 1))
        .findFirst()
        .map(code -> output.styled(Style.DIM, number + " | ") + fitted(code.strip()))
        .ifPresent(code -> page.block(List.of(code)));
  }

  private Message place() {
    if (!(finding.outcome() instanceof Outcome.Exhausted exhausted)) {
      return Message.of("Where it crashed", "에러가 난 곳");
    }
    return switch (exhausted.resource()) {
      case STACK -> Message.of("Where it recurses", "재귀 호출이 일어나는 곳");
      case OUTPUT -> Message.of("Where it prints", "출력하는 곳");
      case TIME, MEMORY -> Message.of("Where it was stopped", "실행이 중단된 곳");
    };
  }

  private void growth() {
    if (finding.growth().isEmpty()) {
      return;
    }
    page.heading(Message.of("How the time grew", "입력 크기에 따른 실행 시간"));
    List<List<String>> rows = new ArrayList<>();
    for (Finding.Timing timing : finding.growth()) {
      rows.add(List.of(output.text(size(timing.size())), output.text(Wording.time(timing.time()))));
    }
    rows.add(
        List.of(
            output.text(size(finding.size())), output.styled(Style.RED, Wording.actual(finding))));
    page.block(Columns.table(rows));
  }

  private void picture() {
    Output narrower =
        new Output(output.writer(), output.language(), false, output.colour(), output.width() - 2);
    Optional<Solved> proof =
        Catalog.find(match.task().id())
            .map(problem -> problem.solve(finding.input(), Settings.DEFAULTS))
            // A reference may answer otherwise, and then the witness would not explain it.
            .filter(
                solved -> solved.answer().equals(finding.expected()) && solved.witness() != null);
    List<String> picture =
        Pictures.draw(
            proof
                .map(Solved::stills)
                .orElseGet(() -> match.task().specification().picture(finding.input())),
            narrower);
    if (!picture.isEmpty() && picture.size() <= TALLEST_PICTURE) {
      page.heading(
          proof.isPresent()
              ? Message.of("Why that answer is expected", "기댓값의 근거")
              : Message.of("The input, drawn", "그림으로 본 입력"));
      page.block(picture);
    }
  }

  private void printed() {
    Outcome.Printed printed = finding.outcome().printed();
    List<String> lines = printed.text().lines().toList();
    if (printed.text().isBlank()) {
      return;
    }
    page.heading(Message.of("What your code printed", "코드가 출력한 내용"));
    // The bar keeps the code's output from passing for a line of the report.
    String bar = output.styled(Style.DIM, "| ");
    page.block(
        lines.stream()
            .limit(PRINTED_LINES)
            .map(line -> bar + StringUtils.abbreviate(Output.defuse(line), ABRIDGED))
            .toList());
    if (printed.truncated() || lines.size() > PRINTED_LINES) {
      page.block(List.of(output.styled(Style.DIM, Message.of("(and more)", "(이하 생략)"))));
    }
  }

  private Message size(int size) {
    return match.task().specification().describeSize(size);
  }

  private String fitted(String value) {
    String line = Output.oneLine(value);
    if (!output.interactive() || line.length() <= LONGEST_ON_SCREEN) {
      return line;
    }
    abridged = true;
    return StringUtils.abbreviateMiddle(line, " ... ", ABRIDGED);
  }
}
