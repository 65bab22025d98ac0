package tamsaek.app.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.verdict.Coverage;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Given;
import tamsaek.judge.verdict.Judgement;
import tamsaek.judge.verdict.OnSite;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.text.Message;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Value;

/** The phrases that the report, the summary, the watch and the page share. */
public final class Wording {
  /** Leads the sentence of a mistake. It claims a likeness, since nothing has read the code. */
  public static final Message LIKE_A_KNOWN_MISTAKE =
      Message.of(
          "Your code fails on much the same inputs as code with this known mistake:",
          "다음 실수를 한 코드가 틀리는 곳에서 내 코드도 틀립니다. 같은 실수인지 살펴보세요.");

  public static final Message HOT_LINE = Message.of("Where the time goes", "시간이 가장 많이 드는 곳");

  private static final int BRIEF = 40;

  private Wording() {}

  public static Message headline(Report report) {
    Judgement judgement = report.judgement();
    Optional<Finding> finding = judgement.finding();
    Message headline =
        switch (report.verdict()) {
          case PASS -> noFault(judgement.coverage().cases());
          case WRONG ->
              report.against().isPresent()
                  ? Message.of("differs from the reference", "기준 풀이와 답이 다릅니다")
                  : Message.of("wrong answer", "오답");
          case CRASH -> Message.of("crash", "런타임 에러");
          case HANG ->
              Message.of(
                  "hang: it does not finish even a tiny input", "무한 루프: 아주 작은 입력에서도 끝나지 않습니다");
          case LIMIT ->
              finding.flatMap(Finding::overrun).isPresent()
                  ? Message.of("limit: too slow on a large input", "한도 초과: 큰 입력에서 너무 느립니다")
                  : Message.of(
                      "limit: {0} on a larger input",
                      "한도 초과: 입력이 커지면 {0}",
                      outOf(((Outcome.Exhausted) finding.orElseThrow().outcome()).resource()));
          case ERROR -> Message.of("error: could not be judged", "오류: 판정하지 못했습니다");
          case SKIPPED -> name(Verdict.SKIPPED);
        };
    return finding.filter(Finding::intermittent).isPresent()
        ? Message.of("{0} (intermittent: only in some runs)", "{0} (간헐적: 실행할 때마다 다릅니다)", headline)
        : headline;
  }

  /** Says what the site does with such code. A limit always says so, if only that nobody knows. */
  public static Optional<Message> onSite(Report report) {
    Optional<OnSite> known = report.judgement().finding().flatMap(Finding::onSite);
    if (known.isPresent()) {
      Message reason = known.get().reason();
      return Optional.of(
          known.get().accepted()
              ? Message.of(
                  "The site is likely to accept this code all the same. {0}",
                  "그래도 사이트에서는 통과할 가능성이 큽니다. {0}", reason)
              : Message.of(
                  "The site is likely to reject this code. {0}",
                  "사이트에서도 실패할 가능성이 큽니다. {0}", reason));
    }
    return report.verdict() == Verdict.LIMIT
            && report.against().isEmpty()
            && report.match().orElseThrow().basis().isOfCatalogue()
        ? Optional.of(
            Message.of(
                "The input is within the limits, but whether the site tests one like it is not known.",
                "제한사항 안의 입력이지만, 사이트의 테스트에 이런 입력이 있는지는 알 수 없습니다."))
        : Optional.empty();
  }

  /** Says how far the check went and, after a pass, how to go further. */
  public static Optional<Message> closing(Report report, Match match, Message huntOn) {
    if (match.basis() == Match.Basis.CASES) {
      return Optional.of(
              Message.of(
                  "Only the cases that you gave were run. To try other inputs: {0}.",
                  "직접 준 케이스만 실행했습니다. 다른 입력도 넣어 보려면 기준 풀이가 필요합니다: {0}", Given.REFERENCE))
          .filter(only -> report.verdict() == Verdict.PASS);
    }
    Coverage coverage = report.judgement().coverage();
    Message largest = coverage.describeLargest(match.task().specification());
    Message cases = cases(coverage.cases());
    return switch (report.verdict()) {
      case PASS ->
          Optional.of(
              Message.of(
                  "Tried inputs of up to {0} (seed {1}). That is no proof: {2}.",
                  "가장 큰 입력은 {0}입니다(시드 {1}). 반례가 없다는 증명은 아니며, {2}.",
                  largest,
                  report.seed(),
                  huntOn));
      case LIMIT ->
          Optional.of(
              Message.of(
                  "No wrong answer in {0} (seed {1}).",
                  "{0}에서 틀린 답은 없었습니다(시드 {1}).", cases, report.seed()));
      case WRONG, CRASH, HANG ->
          Optional.of(
              Message.of(
                  "Found after {0} (seed {1}), and confirmed in a fresh process.",
                  "{0} 만에 찾았고(시드 {1}), 새 프로세스에서 다시 확인했습니다.", cases, report.seed()));
      case ERROR, SKIPPED -> Optional.empty();
    };
  }

  /** Says what the code did in place of giving the expected answer. */
  public static Message actual(Finding finding) {
    Outcome outcome = finding.outcome();
    if (outcome instanceof Outcome.Returned returned) {
      return Message.verbatim(returned.value());
    }
    if (outcome instanceof Outcome.Crashed crashed) {
      return Message.verbatim(crashed.description());
    }
    if (finding.overrun().isPresent()) {
      Finding.Overrun overrun = finding.overrun().get();
      return Message.of(
          "took {0}, where {1} is allowed (the model solution takes {2})",
          "{0} 걸림 (제한 {1}, 모범 풀이 {2})",
          time(overrun.took()),
          time(overrun.allowed()),
          time(overrun.model()));
    }
    return switch (((Outcome.Exhausted) outcome).resource()) {
      case TIME -> Message.of("no answer within {0}", "{0} 안에 끝나지 않음", time(finding.timeLimit()));
      case MEMORY ->
          Message.of("out of memory ({0} GB)", "메모리 초과 ({0} GB)", Conditions.MEMORY_BYTES >> 30);
      case OUTPUT ->
          Message.of(
              "too much output (over {0} MB)",
              "출력 크기 초과 ({0} MB 이상)", Conditions.OUTPUT_BYTES >> 20);
      case STACK ->
          Message.of("stack overflow: the recursion goes too deep", "스택 오버플로: 재귀가 너무 깊습니다");
    };
  }

  public static Optional<Message> firstDifference(Match match, Finding finding) {
    if (finding.expected() instanceof Sequence expected
        && finding.outcome() instanceof Outcome.Returned returned
        && returned.value() instanceof Sequence actual) {
      List<Value> items = actual.asList();
      return IntStream.range(0, Math.min(expected.size(), items.size()))
          .filter(i -> !expected.get(i).equals(items.get(i)))
          .filter(i -> !isTolerated(match, finding, i, items.get(i)))
          .mapToObj(i -> Message.of("(they first differ at index {0})", "(인덱스 {0}에서 처음 달라집니다)", i))
          .findFirst();
    }
    return Optional.empty();
  }

  /** Tells whether the expected list would still count with one item replaced. */
  private static boolean isTolerated(Match match, Finding finding, int index, Value item) {
    List<Value> changed = new ArrayList<>(finding.expected().asList());
    changed.set(index, item);
    return match.task().oracle().accepts(finding.input(), finding.expected(), Value.of(changed));
  }

  static Message name(Verdict verdict) {
    return switch (verdict) {
      case PASS -> Message.of("pass", "통과");
      case WRONG -> Message.of("wrong", "오답");
      case CRASH -> Message.of("crash", "런타임 에러");
      case HANG -> Message.of("hang", "무한 루프");
      case LIMIT -> Message.of("limit", "한도 초과");
      case ERROR -> Message.of("error", "오류");
      case SKIPPED -> Message.of("skipped", "건너뜀");
    };
  }

  static Style style(Verdict verdict) {
    return switch (verdict) {
      case PASS -> Style.GREEN;
      case WRONG, CRASH, HANG -> Style.RED;
      case LIMIT, ERROR -> Style.YELLOW;
      case SKIPPED -> Style.DIM;
    };
  }

  static Message basis(Match.Basis basis) {
    return switch (basis) {
      case OPTION -> Message.of("as you named it", "직접 지정");
      case DECLARATION -> Message.of("by --inputs", "--inputs 옵션");
      case GENERATOR -> Message.of("by --generator", "--generator 옵션");
      case CASES -> Message.of("by --cases", "--cases 옵션");
      case REFERENCE -> Message.of("told by the reference", "기준 풀이로 판단");
      case PATH -> Message.of("told by its path", "파일 경로로 판단");
      case EXAMPLES -> Message.of("told by the examples that it passes", "예제 통과로 판단");
      case PARAMETERS -> Message.of("assumed from its parameter names", "매개변수 이름으로 추정");
    };
  }

  static Message outOf(Outcome.Resource resource) {
    return switch (resource) {
      case TIME -> Message.of("out of time", "시간 초과");
      case MEMORY -> Message.of("out of memory", "메모리 초과");
      case STACK -> Message.of("stack overflow", "스택 오버플로");
      case OUTPUT -> Message.of("too much output", "출력 크기 초과");
    };
  }

  static Message noFault(int cases) {
    return Message.of("no fault in {0}", "{0}에서 틀린 곳을 찾지 못했습니다", cases(cases));
  }

  /** Says in a few words how a run failed. */
  static Message briefly(Finding finding) {
    Message how = failure(finding);
    return finding
        .onSite()
        .map(
            site ->
                site.accepted()
                    ? Message.of("{0} (the site accepts it)", "{0} (사이트에서는 통과)", how)
                    : Message.of("{0} (the site rejects it)", "{0} (사이트에서도 실패)", how))
        .orElse(how);
  }

  private static Message failure(Finding finding) {
    if (finding.outcome() instanceof Outcome.Returned returned) {
      return Message.of(
          "expected {0}, got {1}",
          "기댓값 {0}, 결과 {1}", brief(finding.expected()), brief(returned.value()));
    }
    return finding.outcome() instanceof Outcome.Crashed crashed
        ? Message.verbatim(brief(crashed.kind()))
        : outOf(((Outcome.Exhausted) finding.outcome()).resource());
  }

  static Message cases(int count) {
    return Message.of(
        count == 1 ? "{0} case" : "{0} cases",
        "케이스 {0}개",
        String.format(Locale.ROOT, "%,d", count));
  }

  public static Message time(Duration time) {
    long millis = time.toMillis();
    if (millis < 1000) {
      return Message.of("{0} ms", "{0}ms", millis == 0 ? "<1" : millis);
    }
    String seconds = String.format(Locale.ROOT, "%.1f", millis / 1000.0).replace(".0", "");
    return Message.of("{0} s", "{0}초", seconds);
  }

  private static String brief(Object value) {
    return StringUtils.abbreviate(Output.oneLine(value.toString()), BRIEF);
  }
}
