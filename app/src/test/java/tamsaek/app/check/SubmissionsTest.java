package tamsaek.app.check;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tamsaek.catalog.Catalog;
import tamsaek.judge.Checker;
import tamsaek.judge.Report;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.language.Languages;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.task.Effort;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.verdict.Finding;

/** Every sample is recognised from its code alone, and gets its declared verdict and size. */
class SubmissionsTest {
  private static final Pattern SHRINKS_TO = Pattern.compile("Shrinks to: (\\d+)");
  private static final Checker CHECKER = new Checker(Catalog.problems());
  private static final ExecutorService POOL = Executors.newFixedThreadPool(2);

  /** What never ends, or takes exponential time, shows that as well in one second as in ten. */
  private static final Effort IMPATIENT = new Effort(1, Duration.ZERO, Duration.ofSeconds(1));

  @AfterAll
  static void leavesNoProcess() throws InterruptedException {
    POOL.shutdownNow();
    assertThat(POOL.awaitTermination(1, TimeUnit.MINUTES)).isTrue();
    assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive)).isEmpty();
  }

  @TestFactory
  List<DynamicTest> samplesGetTheirDeclaredVerdicts() throws IOException {
    Path folder = Checkout.ROOT.resolve("app/src/test/resources/submissions");
    return sourcesIn(folder).stream()
        .map(file -> start(folder, file, folder.relativize(file).getName(1).toString()))
        .toList();
  }

  @TestFactory
  List<DynamicTest> theSolutionsToReadPass() throws IOException {
    Path folder = Checkout.ROOT.resolve("solutions");
    // Backtracking is there to be compared with Hierholzer's method, which has no such limit.
    return sourcesIn(folder).stream()
        .map(
            file ->
                start(folder, file, file.getParent().endsWith("backtracking") ? "limit" : "pass"))
        .toList();
  }

  private static DynamicTest start(Path folder, Path file, String verdict) {
    Effort effort = List.of("hang", "limit").contains(verdict) ? IMPATIENT : Effort.DEFAULT;
    Future<Report> report =
        POOL.submit(
            () -> CHECKER.check(Submission.pasted(Languages.read(file)), effort, Progress.NONE));
    Path name = folder.relativize(file);
    return dynamicTest(
        name.toString(),
        () -> {
          Installed.requireToolchains(file.toString());
          verify(report.get(), file, name.getName(0).toString(), verdict);
        });
  }

  private static void verify(Report report, Path file, String problem, String verdict)
      throws IOException {
    String story = ReportJson.of(report).toString();
    story = story.substring(0, Math.min(story.length(), 600));
    assertThat(report.verdict().id()).as(story).isEqualTo(verdict);
    assertThat(report.match().orElseThrow().task().id()).isEqualTo(problem);
    if (verdict.equals("pass")) {
      assertThat(report.judgement().coverage().cases()).isGreaterThanOrEqualTo(720);
      return;
    }
    Finding finding = report.judgement().finding().orElseThrow();
    assertThat(Catalog.find(problem).orElseThrow().specification().brokenLimit(finding.input()))
        .isEmpty();
    if (report.verdict().isFault()) {
      Matcher declared = SHRINKS_TO.matcher(Files.readString(file, ISO_8859_1));
      assertThat(declared.find()).as("%s declares its size", file).isTrue();
      assertThat(finding.size()).as(story).isEqualTo(Integer.parseInt(declared.group(1)));
    }
  }

  private static List<Path> sourcesIn(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      List<Path> sources =
          files.filter(file -> Languages.ofFile(file.toString()).isPresent()).sorted().toList();
      assertThat(sources).isNotEmpty();
      return sources;
    }
  }
}
