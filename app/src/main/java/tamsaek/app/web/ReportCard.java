package tamsaek.app.web;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tamsaek.app.check.HintText;
import tamsaek.app.check.Wording;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.verdict.Culprit;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Hint;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/**
 * A report as the page shows it, in the terminal's words.
 *
 * @param line where the code crashed, recursed or printed, or the first line that a compiler names
 */
record ReportCard(
    String verdict,
    Message headline,
    Optional<Message> onSite,
    long seed,
    Optional<Message> reason,
    Optional<Integer> line,
    Optional<Field> culprit,
    Optional<HotLine> hotLine,
    Optional<Evidence> evidence,
    Optional<Likeness> mistake,
    Optional<Edit> hint,
    List<Message> notes,
    Optional<Message> closing,
    Optional<String> toolchain) {

  private static final Message HUNT_ON = Message.of("you can hunt on", "더 찾아볼 수 있습니다");

  record Evidence(
      Message size,
      Optional<Message> family,
      List<String> names,
      List<Value> input,
      Value expected,
      Message actual,
      Optional<Message> difference,
      String call,
      Outcome.Printed printed,
      List<Timing> growth) {}

  record HotLine(int line, Message sentence) {
    static Optional<HotLine> of(Finding finding) {
      return finding.hotLine().stream()
          .mapToObj(
              line ->
                  new HotLine(
                      line, Message.of("{0}: line {1}", "{0}: {1}번째 줄", Wording.HOT_LINE, line)))
          .findFirst();
    }
  }

  /** The field of an unlisted problem that an error is about. */
  record Field(String part, Optional<Integer> line) {}

  record Likeness(Message opening, Message sentence) {}

  /** A hint. Where none was found, it has the sentence alone. */
  record Edit(Message sentence, Optional<Hint.Found> found) {
    static Edit of(Hint hint) {
      return new Edit(
          HintText.sentence(hint),
          hint instanceof Hint.Found found ? Optional.of(found) : Optional.empty());
    }
  }

  record Timing(Message size, long millis, Message time) {}

  static ReportCard of(Report report) {
    Judgement judgement = report.judgement();
    Optional<Match> match = report.match();
    List<Message> notes = new ArrayList<>(judgement.notes());
    match.filter(one -> one.solutions() > 1).map(ReportCard::chosen).ifPresent(notes::add);
    return new ReportCard(
        report.verdict().id(),
        Wording.headline(report),
        Wording.onSite(report),
        report.seed(),
        judgement.reason().map(FieldNames::in),
        failingLine(judgement).or(() -> lineNamed(judgement, report.file())),
        judgement.culprit().map(culprit -> field(judgement, culprit)),
        judgement.finding().flatMap(HotLine::of),
        match.flatMap(one -> judgement.finding().map(found -> evidence(report, one, found))),
        judgement.mistake().map(one -> new Likeness(Wording.LIKE_A_KNOWN_MISTAKE, one.sentence())),
        report.hint().map(Edit::of),
        notes.stream().map(FieldNames::in).toList(),
        match.flatMap(one -> Wording.closing(report, one, HUNT_ON)).map(FieldNames::in),
        report.ran().map(Report.Ran::toolchain));
  }

  private static Evidence evidence(Report report, Match match, Finding finding) {
    Specification specification = match.task().specification();
    return new Evidence(
        specification.describeSize(finding.size()),
        finding.family().filter(any -> report.verdict() == Verdict.LIMIT).map(Family::description),
        specification.signature().names(),
        finding.input().values(),
        finding.expected(),
        Wording.actual(finding),
        Wording.firstDifference(match, finding),
        match.call(finding.input()),
        finding.outcome().printed(),
        finding.growth().stream()
            .map(
                timing ->
                    new Timing(
                        specification.describeSize(timing.size()),
                        timing.time().toMillis(),
                        Wording.time(timing.time())))
            .toList());
  }

  private static Optional<Integer> failingLine(Judgement judgement) {
    return judgement.finding().flatMap(finding -> finding.line().stream().boxed().findFirst());
  }

  private static Field field(Judgement judgement, Culprit culprit) {
    return new Field(
        culprit.part().name().toLowerCase(Locale.ROOT),
        culprit.line().or(() -> culprit.file().flatMap(file -> lineNamed(judgement, file))));
  }

  private static Optional<Integer> lineNamed(Judgement judgement, String file) {
    Pattern place = Pattern.compile(Pattern.quote(file) + ":(\\d{1,7})");
    return judgement
        .reason()
        .map(reason -> place.matcher(reason.toString()))
        .filter(Matcher::find)
        .map(found -> Integer.valueOf(found.group(1)));
  }

  private static Message chosen(Match match) {
    return Message.of(
        "The code holds {0} solutions. This is about {1}, at line {2}.",
        "코드에 풀이가 {0}개 있습니다. 검사한 것은 {2}번째 줄의 {1}입니다.",
        match.solutions(),
        match.candidate().qualifiedName(),
        match.candidate().line());
  }
}
