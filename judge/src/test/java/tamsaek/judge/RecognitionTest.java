package tamsaek.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Match.Basis;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Candidate.Declared;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Verdict;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Type;

class RecognitionTest {
  private static final Declared INTS = new Declared("int[]", Type.INT.array());
  private final Toy sum = new Toy("add-up", 43210, "수 더하기", "scores", Sums::sum);
  private Checker checker = new Checker(List.of(sum));

  private static Fake failingExamples(String parameter, Declared type) {
    Fake code = new Fake((n, c) -> Fake.returns(-1));
    code.candidates = List.of(Fake.function("solution", parameter, type));
    return code;
  }

  private static Submission at(String path, Fake code, boolean asked) {
    return new Submission(path, code::source, Optional.of(Path.of(path)), asked, Optional.empty());
  }

  private Report check(Submission submission) {
    return checker.check(submission, Effort.DEFAULT, Progress.NONE);
  }

  private Optional<Basis> basis(String path, Fake code, boolean asked) {
    return check(at(path, code, asked)).match().map(Match::basis);
  }

  private static Fake solving(ToIntFunction<int[]> answer, String function, String parameter) {
    Fake code = new Fake((n, c) -> Fake.returns(answer.applyAsInt(n)));
    code.candidates = List.of(Fake.function(function, parameter, Declared.UNTYPED));
    return code;
  }

  private Optional<String> problem(Fake code) {
    return checker.recognise(at("/a.py", code, true)).problem().map(Identity::id);
  }

  /** Adds problems that anything untyped fits, each with an example of its own, before the sum. */
  private List<Toy> crowd(int count) {
    List<Toy> others = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      others.add(new Toy("other-" + i, 50000 + i, "딴것" + i, "things" + i, n -> -7));
      others.get(i).example = new int[] {i};
    }
    checker = new Checker(Stream.<Problem>concat(others.stream(), Stream.of(sum)).toList());
    return others;
  }

  @ParameterizedTest
  @CsvSource({
    "/cleanup.py, solve",
    "/cleanup.py, solution2",
    "/add-up/cleanup.py, solve",
    "/수 더하기 정리/cleanup.py, solve"
  })
  void aFileInAFolderIsNotEvenLoadedWithoutAFunctionCalledSolution(String path, String function) {
    Fake code = solving(Sums::sum, function, "a");
    assertThat(check(at(path, code, false)).verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(check(at(path, code, false).solving(checker.taskOf(sum))).verdict())
        .isEqualTo(Verdict.SKIPPED);
    assertThat(code.loads).isZero();
    assertThat(basis(path, code, true)).contains(Basis.EXAMPLES);
    assertThat(basis("/43210/a.py", code, false)).contains(Basis.PATH);
  }

  @Test
  void dozensOfProblemsShareOneLoad() {
    crowd(60);
    Fake code = solving(Sums::sum, "solution", "xs");
    assertThat(check(at("/a.py", code, true)).verdict()).isEqualTo(Verdict.PASS);
    assertThat(code.loads).isOne();
    assertThat(code.open).isZero();
  }

  @Test
  void theSitesNamesSpareTheOtherProblemsFromLoading() {
    List<Toy> others = crowd(60);
    assertThat(problem(solving(Sums::sum, "solution", "Scores"))).contains("add-up");
    assertThat(others).noneMatch(other -> other.loaded);
  }

  @Test
  void whatAWrongGuessDoesToTheCodeEndsNothing() {
    crowd(9);
    Fake code =
        new Fake(
            (n, c) -> {
              if (n.length == 1 && n[0] < 3) {
                throw new Refusal(Message.verbatim("no such built-in"));
              }
              if (n.length == 1 && n[0] < 9) {
                return n[0] < 6 ? Fake.crashes("TypeError") : Fake.endless(n);
              }
              return Fake.right(n);
            });
    code.candidates = List.of(Fake.function("solution", "xs", Declared.UNTYPED));
    assertThat(problem(code)).contains("add-up");
  }

  @Test
  void codeThatNeverEndsIsGivenUpSoon() {
    crowd(60);
    Fake code = new Fake((n, c) -> Fake.endless(n));
    code.candidates = List.of(Fake.function("solution", "xs", Declared.UNTYPED));
    assertThat(problem(code)).isEmpty();
    assertThat(code.cpuTime()).isLessThanOrEqualTo(Duration.ofSeconds(5));

    Fake sleeper = new Fake((n, c) -> Fake.outOf(Outcome.Resource.TIME));
    sleeper.candidates = code.candidates;
    assertThat(problem(sleeper)).isEmpty();
    assertThat(sleeper.runs).hasSize(2);
  }

  @Test
  void aSlowSolutionGetsASecondChance() {
    crowd(20);
    Fake code = new Fake((n, c) -> Fake.rightAfter(n.length == 2 ? 900 : 1, n));
    code.candidates = List.of(Fake.function("solution", "xs", Declared.UNTYPED));
    assertThat(problem(code)).contains("add-up");
  }

  @Test
  void eachProblemWithTheSameNamesGetsThatChance() {
    checker = new Checker(List.of(new Toy("twin", 54322, "쌍둥이", "scores", n -> n.length), sum));
    Fake slow = new Fake((n, c) -> Fake.rightAfter(2000, n));
    slow.candidates = List.of(Fake.function("solution", "scores", Declared.UNTYPED));
    assertThat(problem(slow)).contains("add-up");
  }

  @Test
  void passingAnExampleByLuckIsNotEnoughButAFaultySolutionIs() {
    assertThat(problem(solving(n -> 8, "solution", "xs"))).isEmpty();
    assertThat(problem(solving(n -> 2 * n[0], "solution", "xs"))).isEmpty();
    assertThat(problem(solving(n -> Sums.sum(n) % 256, "solution", "xs"))).contains("add-up");
  }

  @Test
  void whereTwoProblemsPassTheNamesOrFurtherAnswersDecide() {
    Toy doubled = new Toy("doubled", 54321, "두 배", "weights", n -> 2 * n[0]);
    checker = new Checker(List.of(doubled, sum));
    assertThat(problem(solving(Sums::sum, "solution", "scores"))).contains("add-up");
    assertThat(problem(solving(Sums::sum, "solution", "xs"))).contains("add-up");
    assertThat(problem(solving(n -> 2 * n[0], "solution", "xs"))).contains("doubled");
    Fake mixed = solving(n -> n.length < 8 ? Sums.sum(n) : 2 * n[0], "solution", "xs");
    Report asked = check(at("/a.py", mixed, true));
    assertThat(asked.suggestions()).containsExactly(doubled.identity(), sum.identity());
    assertThat(asked.judgement().reason().toString()).contains("several", "doubled", "add-up");
  }

  @Test
  void namesThatAreGenericOrSharedDecideNothingAlone() {
    Toy generic = new Toy("generic", 54321, "흔한", "arr", Sums::sum);
    Toy twin = new Toy("twin", 54322, "쌍둥이", "scores", n -> n.length);
    checker = new Checker(List.of(sum, generic, twin));
    assertThat(basis("/a.java", failingExamples("arr", INTS), true)).isEmpty();
    assertThat(check(at("/a.java", failingExamples("scores", INTS), true)).suggestions())
        .containsExactly(sum.identity(), twin.identity());
    assertThat(problem(solving(n -> n.length, "solution", "scores"))).contains("twin");
    assertThat(problem(solving(n -> 8, "solution", "arr"))).isEmpty();
  }

  @Test
  void aTitleAloneIsDoubtedWhereTheCodeMayBeForANamesake() {
    String path = "/수 더하기.py";
    assertThat(basis(path, failingExamples("n", Declared.UNTYPED), false)).isEmpty();
    assertThat(basis(path, solving(Sums::sum, "solution", "n"), false)).contains(Basis.EXAMPLES);
    assertThat(basis(path, failingExamples("n", new Declared("int", Type.INT)), false)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "/수 더하기.py, cin >> n, SKIPPED",
    "/1835. 카드/a.py, n = int(input()), SKIPPED",
    "/1835.py, read = sys.stdin.readline, SKIPPED",
    "/1835.py, input = sys.stdin.readline, WRONG",
    "/1835. 수 더하기/a.py, n = int(input()), WRONG"
  })
  void codeThatReadsItsInputMayBeForAnotherJudge(String path, String text, Verdict verdict) {
    checker = new Checker(List.of(new Toy("add-up", 1835, "수 더하기", "scores", Sums::sum)));
    Source readsInput = new Source("code", text, failingExamples("a", INTS));
    Submission file =
        new Submission(path, () -> readsInput, Optional.of(Path.of(path)), false, Optional.empty());
    assertThat(check(file).verdict()).isEqualTo(verdict);
  }

  @Test
  void theOptionLeavesAFolderOfOtherProblemsAlone() {
    crowd(1);
    Submission other = at("/a.py", solving(n -> -7, "solution", "things0"), false);
    assertThat(check(other.solving(checker.taskOf(sum))).verdict()).isEqualTo(Verdict.SKIPPED);
  }

  @Test
  void aFoldersFilesCanBeGroupedByProblemWithNothingLoaded() {
    Fake code = solving(Sums::sum, "solution", "xs");
    assertThat(checker.likelyProblem(at("/43210.py", code, false))).contains("add-up");
    assertThat(checker.likelyProblem(at("/a.py", code, false))).isEmpty();
    assertThat(checker.likelyProblem(at("/a.py", failingExamples("scores", INTS), false)))
        .contains("add-up");
    assertThat(code.loads).isZero();
    assertThat(sum.loaded).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/a/87946. 피로도/Solution.java",
        "/a/1835. 단체사진 찍기/a.py",
        "/a/pro_120802.py",
        "/수 더하기/87946.py",
        "/a/432101. 다른 문제/a.py"
      })
  void anotherLessonIsNeverRunEvenIfItWouldPass(String path) {
    Fake code = new Fake((n, c) -> Fake.right(n));
    assertThat(check(at(path, code, false)).verdict()).isEqualTo(Verdict.SKIPPED);
    assertThat(check(at(path, code, true)).judgement().reason().toString())
        .contains("--problem", "--against");
    assertThat(code.runs).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"/230105/a.py", "/2021. 카카오/a.py", "/a/2021KakaoIntern-02.cpp", "/a.py"})
  void passingTheExamplesDecidesWhateverTheParametersAreCalled(String path) {
    Fake code = new Fake((n, c) -> Fake.right(n));
    code.candidates = List.of(Fake.function("solution", "xs", Declared.UNTYPED));
    assertThat(basis(path, code, false)).contains(Basis.EXAMPLES);
  }

  @Test
  void aOneWordTitleAmongOtherWordsNeedsTheSitesParameterNames() {
    checker = new Checker(List.of(new Toy("total", 43210, "합계", "scores", Sums::sum)));
    assertThat(basis("/a/3주차_합계.py", failingExamples("a", INTS), false)).contains(Basis.PATH);
    assertThat(basis("/a/합계 연결.py", failingExamples("a", INTS), false)).isEmpty();
    assertThat(basis("/a/합계_길동.py", failingExamples("scores", INTS), false)).contains(Basis.PATH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/3주차_수 더하기_피로도/a.py", "/43210, 87946/a.py"})
  void aFolderOfSeveralProblemsNeedsTheSitesParameterNames(String path) {
    assertThat(basis(path, failingExamples("dungeons", Declared.UNTYPED), false)).isEmpty();
    assertThat(basis(path, failingExamples("scores", Declared.UNTYPED), false))
        .contains(Basis.PATH);
    sum.sharesNames = true;
    assertThat(basis(path, failingExamples("scores", Declared.UNTYPED), false)).isEmpty();
  }

  @Test
  void typesAloneNeverDecide() {
    Report report = check(at("/a.java", failingExamples("triangle", INTS), true));
    assertThat(report.verdict()).isEqualTo(Verdict.ERROR);
    assertThat(report.judgement().reason().toString()).contains("--problem", "--against");
  }

  @Test
  void theSitesParameterNamesDecideOnlyForANamedFile() {
    assertThat(basis("/a.java", failingExamples("scores", INTS), true)).contains(Basis.PARAMETERS);
    assertThat(check(at("/a.java", failingExamples("scores", INTS), false)).verdict())
        .isEqualTo(Verdict.SKIPPED);
  }

  @Test
  void namesThatOtherProblemsShareCountOnlyWithTheirTypes() {
    sum.sharesNames = true;
    assertThat(basis("/a.py", failingExamples("scores", Declared.UNTYPED), true)).isEmpty();
    assertThat(basis("/a.java", failingExamples("scores", INTS), true)).contains(Basis.PARAMETERS);
  }

  @Test
  void theOptionOutranksThePathOfANamedFileButNotOfOneInAFolder() {
    Fake code = failingExamples("a", INTS);
    var task = checker.taskOf(sum);
    assertThat(check(at("/87946.py", code, true).solving(task)).verdict()).isEqualTo(Verdict.WRONG);
    assertThat(check(at("/87946.py", code, false).solving(task)).verdict())
        .isEqualTo(Verdict.SKIPPED);
  }

  @Test
  void ofSeveralSolutionsTheSitesChoiceIsCheckedAndTheOthersCounted() {
    Fake code = failingExamples("a", INTS);
    code.candidates =
        List.of(
            Fake.function("solution", "text", new Declared("String", Type.STRING)),
            Fake.function("solution2", "a", INTS),
            Fake.function("solution3", "a", INTS));
    Match match = check(at("/수 더하기.java", code, false)).match().orElseThrow();
    assertThat(match.candidate().name()).isEqualTo("solution2");
    assertThat(match.solutions()).isEqualTo(2);
  }

  @Test
  void codeThatDoesNotCompileIsAnErrorOnlyIfItLooksLikeOurs() {
    for (String parameter : List.of("scores", "triangle")) {
      Fake code = failingExamples(parameter, INTS);
      code.failsToLoad = new Refusal(Message.verbatim("a.java:3: ';' expected"));
      assertThat(check(at("/a.java", code, true)).judgement().reason().toString()).contains(":3:");
      assertThat(check(at("/a.java", code, false)).verdict())
          .isEqualTo(parameter.equals("scores") ? Verdict.ERROR : Verdict.SKIPPED);
    }
  }

  @Test
  void anEditThatBreaksTheExamplesKeepsItsProblem() {
    Fake before = new Fake((n, c) -> Fake.right(n));
    before.candidates = List.of(Fake.function("solution", "xs", INTS));
    Optional<Report> earlier = Optional.of(check(at("/a.java", before, true)));
    for (String parameter : List.of("xs", "triangle")) {
      Submission edited = at("/a.java", failingExamples(parameter, INTS), true);
      assertThat(checker.check(edited, earlier, Effort.DEFAULT, Progress.NONE).verdict())
          .isEqualTo(parameter.equals("xs") ? Verdict.WRONG : Verdict.ERROR);
    }
  }
}
