package tamsaek.app.web;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.Checker;
import tamsaek.judge.Report;
import tamsaek.judge.language.Languages;
import tamsaek.judge.recognition.Recognition;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Message;

/**
 * Code from the page. The problem and the language that are open there may not be picked on
 * purpose, so code that seems meant for others gets a doubt in place of a verdict.
 *
 * @param vouched parameter names, joined by commas, that the user says belong to the open problem
 */
record Attempt(ProgrammingLanguage language, String code, String vouched) {

  /**
   * Why there is no verdict, and with what to ask again.
   *
   * @param problem the one that the code evidently solves
   * @param language the one that it is evidently in
   * @param suggestions problems that it may solve, the likeliest first
   */
  record Doubt(
      Message message,
      @Nullable String problem,
      @Nullable String language,
      @Nullable List<String> suggestions,
      @Nullable String vouched) {}

  /** Returns the last line of a check: a report or a doubt. */
  Object judge(
      Optional<Problem> open,
      List<Problem> problems,
      Checker checker,
      Function<Submission, Report> hunt) {
    Source source = source(code, language);
    SourceOutline outline = source.outline();
    List<Problem> fitting = fitting(outline, problems);
    if (fitting.isEmpty()) {
      for (ProgrammingLanguage other : Languages.all()) {
        SourceOutline reread = source(code, other).outline();
        if (isSound(reread) && hasKnownResult(reread) && !fitting(reread, problems).isEmpty()) {
          return doubt(otherLanguage(other));
        }
      }
    }
    Submission pasted = Submission.pasted(source);
    if (open.isEmpty()) {
      return fitting.isEmpty() && !isSound(outline)
          ? verdict(hunt.apply(pasted))
          : doubt(whichProblem(checker, pasted, fitting));
    }
    Problem problem = open.get();
    Supplier<Report> check = () -> hunt.apply(pasted.solving(checker.taskOf(problem)));
    boolean fits = fitting.contains(problem);
    if (fitting.isEmpty() || isVouchedFor(outline)) {
      return fits || !isSound(outline)
          ? verdict(check.get())
          : doubt(noFit(problem, List.of(), null));
    }

    String names = parameterNames(outline, fits ? problem : fitting.get(0));
    if (fits && names.equals(String.join(",", problem.signature().names()))) {
      // Most such code is where it belongs, so only a fault pays for a second compilation.
      Report report = check.get();
      return report.verdict().isFault() && fitting.size() > 1
          ? elsewhere(problem, checker.recognise(pasted), names).orElseGet(() -> verdict(report))
          : verdict(report);
    }

    Recognition recognition = checker.recognise(pasted);
    Optional<Object> elsewhere = elsewhere(problem, recognition, names);
    if (elsewhere.isPresent()) {
      return elsewhere.get();
    }
    List<String> likely = likely(checker, pasted, recognition);
    if (!fits && isSound(outline)) {
      return doubt(noFit(problem, likely, names));
    }
    Report report = check.get();
    return report.verdict().isFault() && recognition.problem().isEmpty()
        ? doubt(unknown(problem, likely, names))
        : verdict(report);
  }

  /** Returns a doubt if the function can be read only in another language. */
  Optional<Doubt> misread(String function) {
    Function<ProgrammingLanguage, SourceOutline> read =
        as -> source(code, as).calling(function).outline();
    if (hasKnownResult(read.apply(language))) {
      return Optional.empty();
    }
    return Languages.all().stream()
        .filter(other -> isSound(read.apply(other)) && hasKnownResult(read.apply(other)))
        .findFirst()
        .map(this::otherLanguage);
  }

  private static List<String> likely(Checker checker, Submission pasted, Recognition recognition) {
    return Stream.concat(
            recognition.suggestions().stream().map(Identity::id),
            checker.likelyProblem(pasted).stream())
        .distinct()
        .toList();
  }

  /** Returns code from the page as a file. */
  static Source source(String code, ProgrammingLanguage as) {
    return new Source("Solution." + as.extensions().get(0), code, as);
  }

  private boolean isVouchedFor(SourceOutline outline) {
    return !vouched.isEmpty()
        && outline.candidates().stream()
            .anyMatch(function -> String.join(",", function.parameterNames()).equals(vouched));
  }

  /** Of code that is not, the check itself tells best what is amiss. */
  private static boolean isSound(SourceOutline outline) {
    return outline.syntaxError().isEmpty() && !outline.candidates().isEmpty();
  }

  /** Java's {@code public int} reads as a C++ type that only a compiler would refuse. */
  private static boolean hasKnownResult(SourceOutline outline) {
    return outline.candidates().stream()
        .map(Candidate::result)
        .anyMatch(result -> result.text().isEmpty() || result.type() != null);
  }

  private static List<Problem> fitting(SourceOutline outline, List<Problem> problems) {
    return problems.stream().filter(one -> !outline.fitting(one.signature()).isEmpty()).toList();
  }

  private static String parameterNames(SourceOutline outline, Problem fitting) {
    return String.join(",", outline.fitting(fitting.signature()).get(0).parameterNames());
  }

  static Object verdict(Report report) {
    return Map.of("report", ReportCard.of(report));
  }

  private static Object doubt(Doubt doubt) {
    return Map.of("doubt", doubt);
  }

  private static Optional<Object> elsewhere(
      Problem problem, Recognition recognition, String names) {
    return recognition
        .problem()
        .filter(solved -> !solved.equals(problem.identity()))
        .map(solved -> doubt(otherProblem(problem, solved, names)));
  }

  private static Doubt whichProblem(Checker checker, Submission pasted, List<Problem> fitting) {
    if (fitting.isEmpty()) {
      Message message =
          Message.of(
              "No function in this code fits a problem that Tamsaek knows. With a right solution or"
                  + " a few cases, it checks any other.",
              "지원하는 문제 중에는 이 코드의 함수와 맞는 것이 없습니다. 맞는 풀이나 입출력 예가 있다면 목록에 없는 문제도 검사할 수 있습니다.");
      return new Doubt(message, null, null, List.of(), null);
    }
    Recognition recognition = checker.recognise(pasted);
    return new Doubt(
        Message.of("Which problem is this code for?", "어느 문제의 풀이인가요?"),
        recognition.problem().map(Identity::id).orElse(null),
        null,
        recognition.problem().isPresent() ? null : likely(checker, pasted, recognition),
        parameterNames(pasted.reader().get().outline(), fitting.get(0)));
  }

  private Doubt otherLanguage(ProgrammingLanguage other) {
    Message message =
        Message.of(
            "This looks like {0}, but {1} is picked.",
            "{0} 코드로 보입니다. 지금 고른 언어는 {1}입니다.", other.title(), language.title());
    return new Doubt(message, null, other.id(), null, null);
  }

  private static Doubt otherProblem(Problem problem, Identity other, String names) {
    Message message =
        Message.of(
            "This looks like a solution to “{0}”, but “{1}” is picked.",
            "“{0}” 문제의 풀이로 보입니다. 지금 고른 문제는 “{1}”입니다.", other.title(), problem.identity().title());
    return new Doubt(message, other.id(), null, null, names);
  }

  private Doubt noFit(Problem problem, List<String> likely, @Nullable String names) {
    Message message =
        Message.of(
            "No function in this code fits “{0}”, which starts: {1}",
            "“{0}” 문제에 맞는 함수가 없습니다. 필요한 형태: {1}",
            problem.identity().title(),
            language.declaration(problem.signature()));
    return new Doubt(message, null, null, likely, names);
  }

  private static Doubt unknown(Problem problem, List<String> likely, String names) {
    Message message =
        Message.of(
            "Which problem is this code for? It fails “{0}”, and its parameters have other names"
                + " than the site's.",
            "어느 문제의 풀이인가요? “{0}” 문제로는 통과하지 못하고, 매개변수 이름도 사이트와 다릅니다.", problem.identity().title());
    List<String> choices =
        Stream.concat(likely.stream(), Stream.of(problem.identity().id())).distinct().toList();
    return new Doubt(message, null, null, choices, names);
  }
}
