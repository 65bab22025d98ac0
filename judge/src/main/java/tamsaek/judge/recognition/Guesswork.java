package tamsaek.judge.recognition;

import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import tamsaek.judge.task.Task;
import tamsaek.model.problem.Problem;

/** Runs one file on the examples of each problem that it fits, to see which it solves. */
final class Guesswork {
  // The processor time for one example. Most take microseconds, and a wrong guess may never end.
  private static final Duration BRIEF = Duration.ofMillis(200);
  private static final Duration LIKELY = Duration.ofSeconds(1);
  private static final Duration PATIENT = Duration.ofSeconds(3);

  /** Unlikely guesses end after so many stalls. Sleep is noticed late, and counts for more. */
  private static final int MOST_STALLS = 10;

  private static final int STALLS_PER_SLEEP = 5;
  private static final int MOST_SUGGESTIONS = 3;

  private final Function<Guess, Match> matches;
  private final Programs programs;
  private final Map<Guess, ExampleRun> runs = new LinkedHashMap<>();

  Guesswork(Function<Guess, Match> matches, Programs programs) {
    this.matches = matches;
    this.programs = programs;
  }

  /**
   * Returns the one guess that the answers bear out.
   *
   * @param patient false where code that stalls is taken for its named problem all the same
   */
  Optional<Guess> settle(List<Guess> guesses, boolean patient) {
    List<Guess> named = guesses.stream().filter(Guess::hasSiteNames).toList();
    named.forEach(guess -> run(guess, patient ? LIKELY : BRIEF));
    if (patient) {
      named.forEach(this::allowMoreTime);
    }
    Optional<Guess> bySiteNames = confirmed();
    boolean tooSlowToTell =
        !named.isEmpty() && named.stream().allMatch(guess -> result(guess).stall().isPresent());
    if (bySiteNames.isPresent() || passing().size() > 1 || tooSlowToTell) {
      return bySiteNames;
    }
    int stalls = 0;
    for (Guess guess : guesses) {
      if (!guess.hasSiteNames() && stalls < MOST_STALLS) {
        ExampleRun run = run(guess, guess.inPath() ? LIKELY : BRIEF);
        stalls += run.fellAsleep() ? STALLS_PER_SLEEP : run.stall().isPresent() ? 1 : 0;
      }
    }
    // With no names to go by, only the likeliest is worth a long wait.
    likeliest().stream()
        .filter(guess -> !guess.hasSiteNames() && result(guess).wasCutShort())
        .findFirst()
        .ifPresent(this::allowMoreTime);
    return confirmed();
  }

  /** Some right solutions try everything, and need a second or two for an example. */
  private void allowMoreTime(Guess guess) {
    if (passing().isEmpty() && result(guess).wasCutShort()) {
      run(guess, PATIENT);
    }
  }

  /** Returns the guesses whose examples all passed. */
  List<Guess> passing() {
    return runs.keySet().stream().filter(guess -> result(guess).passed()).toList();
  }

  /** Returns the problems that anything speaks for, or else the few whose inputs it can take. */
  List<Problem> suggestions() {
    List<Guess> backed =
        likeliest().stream()
            .filter(g -> g.inPath() || g.names() != Guess.Names.OTHER || result(g).right() > 0)
            .limit(MOST_SUGGESTIONS)
            .toList();
    List<Guess> taken = likeliest().stream().filter(guess -> result(guess).answered() > 0).toList();
    return (backed.isEmpty() && taken.size() <= MOST_SUGGESTIONS ? taken : backed)
        .stream().map(Guess::problem).toList();
  }

  private Optional<Guess> confirmed() {
    List<Guess> left = passing().stream().filter(this::beatsItsRivals).toList();
    return left.size() == 1 ? Optional.of(left.get(0)).filter(this::isNoFluke) : Optional.empty();
  }

  private boolean beatsItsRivals(Guess guess) {
    List<Task> rivals =
        passing().stream()
            .filter(other -> !other.equals(guess))
            .map(other -> matches.apply(other).task())
            .toList();
    return rivals.isEmpty() || TieBreak.favours(matches.apply(guess).task(), rivals, result(guess));
  }

  private boolean isNoFluke(Guess guess) {
    if (guess.names() == Guess.Names.UNIQUE) {
      return true;
    }
    // The program is shared, and was last set up for another guess.
    ExampleRun run = result(guess);
    Match match = matches.apply(guess);
    run.program().useSignature(match.task().signature());
    return new SpotCheck(match.task()).confirms(run, guess.isLikely());
  }

  private List<Guess> likeliest() {
    return runs.keySet().stream()
        .sorted(
            Comparator.comparing((Guess guess) -> !result(guess).passed())
                .thenComparing(guess -> !guess.isLikely())
                .thenComparing(Guess::names)
                .thenComparing(guess -> result(guess).right() == 0)
                .thenComparing(guess -> result(guess).answered() == 0))
        .toList();
  }

  private ExampleRun run(Guess guess, Duration limit) {
    ExampleRun run = ExampleRun.best(matches.apply(guess), programs, limit);
    runs.put(guess, run);
    return run;
  }

  private ExampleRun result(Guess guess) {
    return Objects.requireNonNull(runs.get(guess));
  }
}
