package tamsaek.app.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tamsaek.app.check.StatusLine;
import tamsaek.app.explain.Explainer;
import tamsaek.app.explain.Explanation;
import tamsaek.app.json.Json;
import tamsaek.app.terminal.Browser;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Terminal;
import tamsaek.app.trace.TraceJson;
import tamsaek.app.trace.TracedRun;
import tamsaek.catalog.Catalog;
import tamsaek.judge.Checker;
import tamsaek.judge.Examiner;
import tamsaek.judge.Report;
import tamsaek.judge.Tracer;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Functions;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.model.input.InputReader;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/** {@code tamsaek trace}: steps through the learner's own code on one input. */
@Command(name = "trace")
final class TraceCommand implements Callable<Integer> {
  private final Terminal terminal;
  private Optional<Source> reference = Optional.empty();

  @Parameters(index = "0", paramLabel = "FILE", descriptionKey = "file")
  Path file = Path.of("");

  @Parameters(
      index = "1..*",
      paramLabel = "INPUT",
      hideParamSyntax = true,
      descriptionKey = "input")
  List<String> inputWords = new ArrayList<>();

  @Option(
      names = "--problem",
      paramLabel = "PROBLEM",
      completionCandidates = Completion.ProblemIds.class)
  @Nullable String problem;

  @Mixin CodeOption codeOption = new CodeOption();

  @Mixin AgainstOptions against = new AgainstOptions();

  @Mixin CaseOption which = new CaseOption();

  @Mixin PageOption page = new PageOption();

  @Option(names = "--json")
  boolean json;

  TraceCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() throws IOException {
    CodeOption.requireOneReader(
        List.of(file), Arrays.asList(String.join(" ", inputWords), against.cases));
    Checker checker = new Checker(Catalog.problems());
    Optional<Task> task =
        Optional.ofNullable(problem).map(ProblemNames::resolve).map(checker::taskOf);
    Submission named = codeOption.named(file, against.function, terminal).calling(against.function);
    Submission code = task.map(named::solving).orElse(named);
    TracedRun run;
    try (Examiner examiner = against.examiner(checker, problem != null, terminal)) {
      page.spare(filesRead(examiner));
      run = inputWords.isEmpty() ? onCounterexample(examiner, code) : onInput(checker, code);
    }
    run.remarks().forEach(terminal::note);
    if (json) {
      TraceJson.lines(run.trace(), run.expected())
          .forEach(
              line -> {
                Json.write(line, terminal.out().writer());
                terminal.out().line("");
              });
    }
    if (!json || page.output != null) {
      show(run);
    }
    return ExitCode.OK;
  }

  private List<Path> filesRead(Examiner examiner) {
    List<Path> read = new ArrayList<>(examiner.alsoReads());
    Stream.of(file.toString(), String.join(" ", inputWords))
        .map(name -> new File(name.equals("-") ? "/dev/stdin" : name))
        .filter(File::isFile)
        .forEach(found -> read.add(found.toPath()));
    return read;
  }

  private void show(TracedRun run) {
    String html = Explainer.ofCode(run, reference).html(terminal.language());
    String name =
        String.valueOf(file.getFileName())
            .replaceFirst("\\.[^.]*$", "")
            .replaceFirst("^-$", "stdin");
    Path written = page.write(name + "-trace", html);
    (json ? terminal.err() : terminal.out()).line(Output.defuse(written.toString()));
    if (page.output == null && terminal.out().interactive()) {
      Browser.open(written.toUri().toString());
    }
  }

  private TracedRun onCounterexample(Examiner examiner, Submission code) {
    try (StatusLine status = new StatusLine(terminal.err())) {
      Report report = examiner.check(code, Effort.DEFAULT, status.follow());
      Processes.BACKGROUND.execute(Explanation::prepare);
      reference = report.against().flatMap(Report.Against::source);
      return TracedRun.of(report);
    }
  }

  private TracedRun onInput(Checker checker, Submission code) {
    if (against.against != null || against.cases != null) {
      throw new Refusal(
          Message.of(
              "--against and --cases find the input to trace, so they cannot go with INPUT",
              "--against, --cases는 따라갈 입력을 찾는 옵션이므로 INPUT과 함께 쓸 수 없습니다"));
    }
    Source source = code.reader().get();
    String argument = String.join(" ", inputWords);
    String text =
        argument.equals("-")
            ? InputText.ofStandardInput(terminal)
            : InputText.ofFileOrText(argument);
    Optional<Match> match = checker.match(code).filter(known -> takes(known, text));
    if (match.isPresent()) {
      return TracedRun.of(match.get(), read(text, argument, match.get().task().signature()));
    }
    Functions functions = new Functions(source);
    Signature signature = functions.signatureFor(text, false);
    return TracedRun.of(
        new Tracer(source, functions.first(), functions.running(signature)),
        read(text, argument, signature));
  }

  /** Parameter names alone are no ground to refuse an input. */
  private boolean takes(Match match, String text) {
    try {
      if (match.basis() == Match.Basis.PARAMETERS) {
        InputReader.read(text, match.task().signature(), against.function);
      }
      return true;
    } catch (Refusal ofAnotherProblem) {
      return false;
    }
  }

  private Arguments read(String text, String argument, Signature signature) {
    return which
        .choose(InputText.cases(text, Optional.of(argument), signature, against.function), terminal)
        .arguments();
  }
}
