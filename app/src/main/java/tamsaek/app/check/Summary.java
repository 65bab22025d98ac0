package tamsaek.app.check;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.judge.Report;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/** The table that ends a check of several files. */
final class Summary {
  private Summary() {}

  static List<String> lines(List<Report> reports, Output output) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        Stream.of(
                Message.of("verdict", "판정"),
                Message.of("problem", "문제"),
                Message.of("detail", "내용"),
                Message.of("file", "파일"))
            .map(title -> output.styled(Style.BOLD, title))
            .toList());
    reports.stream()
        .filter(report -> report.verdict() != Verdict.SKIPPED)
        .forEach(report -> rows.add(row(report, output)));
    TextPage page = new TextPage(output);
    if (rows.size() > 1) {
      page.lines.addAll(Columns.table(rows));
      page.gap();
    }
    page.lines.addAll(totals(reports, output));
    // A file that passed has no report of its own to carry its notes.
    for (Report report : reports) {
      if (report.verdict() == Verdict.PASS) {
        for (Message note : report.judgement().notes()) {
          page.note(Message.of("{0}: {1}", "{0}: {1}", Output.oneLine(report.file()), note));
        }
      }
    }
    return page.lines;
  }

  static List<String> totals(List<Report> reports, Output output) {
    long skipped = count(reports, Verdict.SKIPPED);
    long checked = reports.size() - skipped;
    List<Message> counts =
        Stream.of(Verdict.values())
            .filter(verdict -> verdict != Verdict.SKIPPED && count(reports, verdict) > 0)
            .map(v -> Message.of("{1} {0}", "{0} {1}개", Wording.name(v), count(reports, v)))
            .toList();
    TextPage page = new TextPage(output);
    page.paragraph(
        Style.PLAIN,
        checked == 0
            ? Message.of("No solution to a known problem was found.", "검사할 풀이를 찾지 못했습니다.")
            : Message.of(
                checked == 1 ? "Checked {0} file: {1}." : "Checked {0} files: {1}.",
                "파일 {0}개를 검사했습니다: {1}.",
                checked,
                Message.join(", ", counts)));
    if (skipped > 0) {
      page.paragraph(
          Style.PLAIN,
          Message.of(
              skipped == 1
                  ? "Skipped {0} file with no known problem or no fitting function. Check it by name to see why."
                  : "Skipped {0} files with no known problem or no fitting function. Check one by name to see why.",
              "문제를 알 수 없거나 맞는 함수가 없는 파일 {0}개는 건너뛰었습니다. 파일을 직접 지정하면 이유를 알려 줍니다.",
              skipped));
    }
    return page.lines;
  }

  private static List<String> row(Report report, Output output) {
    return List.of(
        output.styled(Wording.style(report.verdict()), Wording.name(report.verdict())),
        report.match().map(match -> match.task().id()).orElse("?"),
        output.text(detail(report)),
        Output.oneLine(report.file()));
  }

  static Message detail(Report report) {
    if (report.verdict() == Verdict.ERROR) {
      return Message.of("see above", "위의 설명 참고");
    }
    if (report.verdict() == Verdict.PASS) {
      return Wording.cases(report.judgement().coverage().cases());
    }
    Finding finding = report.judgement().finding().orElseThrow();
    Message size = report.match().orElseThrow().task().specification().describeSize(finding.size());
    return Message.of("{0}: {1}", "{0}: {1}", size, Wording.briefly(finding));
  }

  private static long count(List<Report> reports, Verdict verdict) {
    return reports.stream().filter(report -> report.verdict() == verdict).count();
  }
}
