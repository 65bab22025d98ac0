package tamsaek.app.check;

import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import tamsaek.app.terminal.Output;
import tamsaek.judge.Report;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;

/**
 * A summary of a check for a page, such as a workflow's. Whatever comes from a learner stands in a
 * code span or block that it cannot close.
 */
public final class Markdown {
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final int WIDTH = 100;
  private static final int LONGEST_LINE = 300;

  /** GitHub drops a summary of more than 1 MiB, and a character takes up to three bytes. */
  private static final int MOST_CHARACTERS = 300_000;

  private final Output output;
  private int room = MOST_CHARACTERS;

  private Markdown(Output output) {
    this.output = output;
  }

  public static void write(List<Report> reports, Listing listing, Output out) {
    new Markdown(new Output(out.writer(), out.language(), false, false, WIDTH))
        .write(reports, listing.leftOut());
    out.flush();
  }

  private void write(List<Report> reports, LeftOut leftOut) {
    List<Report> checked =
        reports.stream()
            .filter(report -> report.verdict() != Verdict.SKIPPED)
            .sorted(Comparator.comparing(report -> report.verdict() == Verdict.PASS))
            .toList();
    add("## Tamsaek\n\n" + String.join("\n", Summary.totals(reports, output)) + "\n");
    leftOut.counts().forEach(count -> add(output.text(count) + "\n"));
    checked.forEach(report -> add("- " + item(report)));
    checked.stream()
        .filter(r -> r.verdict() != Verdict.PASS || !r.judgement().notes().isEmpty())
        .forEach(report -> add("\n### " + span(report.file()) + "\n\n" + block(report)));
    if (room < 0) {
      output.line("");
      output.line(Message.of("The rest is left out for its length.", "너무 길어서 나머지는 생략합니다."));
    }
  }

  private void add(String text) {
    room -= text.length() + 1;
    if (room >= 0) {
      output.line(text);
    }
  }

  private String item(Report report) {
    Verdict verdict = report.verdict();
    String mark = verdict == Verdict.PASS ? "✅" : verdict == Verdict.LIMIT ? "⚠️" : "❌";
    String item = mark + " **" + output.text(Wording.name(verdict)) + "** " + span(report.file());
    if (verdict == Verdict.ERROR) {
      return item;
    }
    String problem = report.match().orElseThrow().task().id();
    return item + " · " + span(problem) + " · " + span(output.text(Summary.detail(report)));
  }

  private String block(Report report) {
    String text =
        ReportText.lines(report, output).stream()
            .map(line -> StringUtils.abbreviateMiddle(line, " ... ", LONGEST_LINE))
            .collect(Collectors.joining("\n"));
    String fence = fence(text, 3);
    return fence + "text\n" + text + "\n" + fence;
  }

  private static String span(String text) {
    String fence = fence(text, 1);
    return fence + " " + Output.oneLine(text) + " " + fence;
  }

  private static String fence(String text, int shortest) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(r -> r.end() - r.start()).max().orElse(0);
    return "`".repeat(Math.max(shortest, longest + 1));
  }
}
