package tamsaek.app.cli;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import tamsaek.app.terminal.Terminal;
import tamsaek.judge.CaseChecker;
import tamsaek.judge.Checker;
import tamsaek.judge.Examiner;
import tamsaek.judge.ReferenceChecker;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.reference.Comparison;
import tamsaek.judge.reference.GivenText;
import tamsaek.judge.run.Source;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/** The options with which {@code check} and {@code trace} take a problem outside the catalogue. */
final class AgainstOptions {
  @Option(names = "--function", paramLabel = "NAME")
  String function = Source.SOLUTION;

  @Option(names = "--cases", paramLabel = "TEXT|FILE")
  @Nullable String cases;

  @Option(names = "--against", paramLabel = "FILE")
  @Nullable Path against;

  @Option(names = "--inputs", paramLabel = "TEXT|FILE")
  @Nullable String inputs;

  @Option(names = "--generator", paramLabel = "FILE")
  @Nullable Path generator;

  @Option(names = "--valid", paramLabel = "FILE")
  @Nullable Path valid;

  /** Returns the examiner that these options ask for. */
  Examiner examiner(Checker catalogue, boolean problemIsNamed, Terminal terminal) {
    requireCoherent(problemIsNamed);
    Optional<GivenText> pasted = Optional.ofNullable(cases).map(it -> pasted(it, terminal));
    Optional<ReferenceChecker> reference =
        file(against)
            .map(
                file ->
                    new Comparison(
                        file,
                        Optional.ofNullable(inputs).map(GivenText::declaration),
                        file(valid),
                        file(generator),
                        pasted))
            .map(comparison -> new ReferenceChecker(catalogue, comparison));
    if (pasted.isPresent()) {
      return new CaseChecker(pasted.get(), catalogue, reference);
    }
    return reference.isPresent() ? reference.get() : catalogue;
  }

  private static Optional<Submission> file(@Nullable Path path) {
    return Optional.ofNullable(path).map(Submission::named);
  }

  private static GivenText pasted(String argument, Terminal terminal) {
    if (argument.equals("-")) {
      return GivenText.of(InputText.ofStandardInput(terminal));
    }
    return new GivenText(
        () -> InputText.ofFileOrText(argument),
        Optional.of(new File(argument)).filter(File::isFile).map(File::toPath));
  }

  private void requireCoherent(boolean problemIsNamed) {
    String source = inputs != null ? "--inputs" : generator != null ? "--generator" : null;
    if (against == null && (source != null || valid != null)) {
      throw new Refusal(
          Message.of(
              "{0} needs --against FILE, a second solution that knows the answers",
              "{0} 옵션을 쓰려면 답을 비교할 기준 풀이를 --against FILE로 함께 지정해야 합니다",
              source == null ? "--valid" : source));
    }
    if (source != null && (problemIsNamed || (inputs != null && generator != null))) {
      throw new Refusal(
          Message.of(
              "{0} and {1} both give the limits; use one of them",
              "{0}, {1} 옵션은 둘 다 입력 조건을 정합니다. 하나만 쓰세요",
              source,
              problemIsNamed ? "--problem" : "--generator"));
    }
    if (against != null && Files.isDirectory(against)) {
      throw new Refusal(
          Message.of(
              "the reference is one file. To check a folder with it: tamsaek check FOLDER --against FILE",
              "기준 풀이는 파일 하나여야 합니다. 폴더를 검사하려면: tamsaek check 폴더 --against 파일"));
    }
  }
}
