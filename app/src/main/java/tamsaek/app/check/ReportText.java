package tamsaek.app.check;

import java.util.ArrayList;
import java.util.List;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.catalog.Catalog;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.verdict.Judgement;
import tamsaek.model.problem.Mistake;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Message;

/** The report on one file, for a person: the verdict, what was checked, the evidence, the notes. */
final class ReportText {
  private static final Message HUNT_ON =
      Message.of("--budget 1m hunts on", "--budget 1m 옵션으로 더 찾을 수 있습니다");

  private final Report report;
  private final Judgement judgement;
  private final TextPage page;
  private final Output output;

  private ReportText(Report report, Output output) {
    this.report = report;
    this.output = output;
    judgement = report.judgement();
    page = new TextPage(output);
  }

  static List<String> lines(Report report, Output output) {
    return new ReportText(report, output).write();
  }

  private List<String> write() {
    page.lines.add(
        output.styled(Style.BOLD, Output.oneLine(report.file()) + ":")
            + " "
            + output.styled(Wording.style(report.verdict()), Wording.headline(report)));
    Wording.onSite(report).ifPresent(sentence -> page.paragraph(Style.BOLD, sentence));
    report.match().ifPresent(this::whatWasChecked);
    judgement.reason().ifPresent(this::reason);
    report
        .match()
        .ifPresent(
            match ->
                judgement
                    .finding()
                    .ifPresent(finding -> new Evidence(page, match, finding).write(report)));
    judgement.mistake().ifPresent(this::likeness);
    report.hint().ifPresent(hint -> HintText.write(hint, page));
    if (!judgement.notes().isEmpty()) {
      page.gap();
      judgement.notes().forEach(page::note);
    }
    report.match().flatMap(match -> Wording.closing(report, match, HUNT_ON)).ifPresent(this::close);
    return page.lines;
  }

  private void whatWasChecked(Match match) {
    String id = match.task().id();
    Message problem =
        Catalog.find(id)
            .map(Problem::identity)
            .map(known -> Message.of("{0} ({1})", "{1} ({0})", id, known.title().korean()))
            .orElse(
                !match.basis().isOfCatalogue()
                    ? Message.of("declared", "직접 선언")
                    : Message.verbatim(id));
    String place = Output.oneLine(report.file()) + ":" + match.candidate().line();
    Message function =
        Message.of("{0} at {1}", "{0}, {1}", match.candidate().qualifiedName(), place);
    if (match.solutions() > 1) {
      function =
          Message.of(
              "{0} (one of {1} solutions in the file)",
              "{0} (파일에 있는 풀이 {1}개 중 하나)", function, match.solutions());
    }
    String toolchain = report.ran().map(ran -> ", " + Output.oneLine(ran.toolchain())).orElse("");
    List<List<String>> rows = new ArrayList<>();
    rows.add(
        row(
            Message.of("problem", "문제"),
            output.text(problem) + ", " + output.text(Wording.basis(match.basis()))));
    rows.add(row(Message.of("checked", "대상"), output.text(function) + toolchain));
    report
        .against()
        .map(against -> against.file() + against.toolchain().map(", "::concat).orElse(""))
        .ifPresent(
            reference -> rows.add(row(Message.of("against", "기준"), Output.oneLine(reference))));
    page.block(Columns.table(rows));
  }

  private List<String> row(Message label, String text) {
    return List.of(output.styled(Style.DIM, label), text);
  }

  /** A compiler's message has lines of its own, which wrapping would spoil. */
  private void reason(Message reason) {
    if (report.match().isPresent()) {
      page.gap();
    }
    if (output.text(reason).contains("\n")) {
      page.lines.addAll(output.text(reason).lines().toList());
    } else {
      page.paragraph(Style.PLAIN, reason);
    }
  }

  private void likeness(Mistake mistake) {
    page.gap();
    page.paragraph(Style.BOLD, Wording.LIKE_A_KNOWN_MISTAKE);
    page.paragraph(Style.PLAIN, mistake.sentence());
  }

  private void close(Message closing) {
    page.gap();
    page.paragraph(Style.DIM, closing);
  }
}
