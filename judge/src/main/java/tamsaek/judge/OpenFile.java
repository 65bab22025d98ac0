package tamsaek.judge;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.recognition.Unrecognised;
import tamsaek.judge.reference.Comparison;
import tamsaek.judge.reference.Functions;
import tamsaek.judge.reference.Pairing;
import tamsaek.judge.verdict.Judgement;

/** The checked file during one check. It is read, recognised and loaded once for all its steps. */
final class OpenFile implements AutoCloseable {
  final Submission submission;
  final Loader loader = new Loader();
  private final Checker catalogue;
  private final List<Path> givenFiles;
  private @Nullable Functions functions;
  private @Nullable Pairing pairing;
  private Optional<Match> recognised = Optional.empty();
  private boolean hasTriedToRecognise;

  /** Takes the files that do the checking, which are not checked themselves. */
  OpenFile(Submission submission, Checker catalogue, List<Path> givenFiles) {
    this.submission = submission;
    this.catalogue = catalogue;
    this.givenFiles = givenFiles;
  }

  Functions functions() {
    if (functions == null) {
      functions = Functions.of(submission, givenFiles);
    }
    return functions;
  }

  Pairing pairing(Comparison comparison) {
    if (pairing == null) {
      pairing = Pairing.of(functions(), comparison.reference());
    }
    return pairing;
  }

  /** Returns the catalogue's problem, or refuses if the user has named one that does not fit. */
  Optional<Match> recognised() {
    if (!hasTriedToRecognise) {
      hasTriedToRecognise = true;
      try {
        recognised = Optional.of(catalogue.match(submission, loader));
      } catch (Unrecognised unknown) {
        if (submission.task().isPresent()) {
          throw unknown;
        }
      }
    }
    return recognised;
  }

  Report report(
      Optional<Match> match, Judgement judgement, Optional<Report.Against> against, long seed) {
    return new Report(
        submission.name(),
        match,
        List.of(),
        judgement,
        loader.ran(),
        against,
        seed,
        Optional.empty());
  }

  @Override
  public void close() {
    loader.close();
  }
}
