package tamsaek.judge.recognition;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import tamsaek.judge.language.SolutionNames;
import tamsaek.judge.recognition.Match.Basis;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.task.Task;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Signature;

/**
 * Tells which problem some code solves. Types alone never decide, since most code that fits one of
 * the signatures solves some other problem. Safe to share between threads.
 */
public final class Recogniser {
  /**
   * Programmers passes arguments, so code that reads its input is for another judge. Many begin
   * every Python file with {@code input = sys.stdin.readline}, which reads nothing yet.
   */
  private static final Pattern READS_INPUT =
      Pattern.compile(
          "System\\.in\\b|\\bcin\\s*>>|\\bscanf\\(|readFileSync|\\binput\\(|\\bopen\\(0"
              + "|(?<!input ?= ?(sys\\.)?|import )stdin");

  private final List<Problem> problems;
  private final Map<String, Task> tasks = new ConcurrentHashMap<>();

  public Recogniser(List<Problem> problems) {
    this.problems = List.copyOf(problems);
  }

  /** Returns the one task that stands for a problem. */
  public Task taskOf(Problem problem) {
    return tasks.computeIfAbsent(problem.identity().id(), id -> Task.of(problem));
  }

  /** Returns the names of the problem that a task of {@link #taskOf} stands for. */
  public Identity identityOf(Task task) {
    return problems.stream().filter(one -> is(one, task)).findFirst().orElseThrow().identity();
  }

  /** Returns the problem that a file's path or parameter names point to. Nothing is run. */
  public Optional<Problem> glance(Submission submission) {
    PathHint hint = hint(submission);
    if (!(hint instanceof PathHint.Mentions)) {
      return hint.problems().stream().findFirst();
    }
    try {
      return Guess.all(submission.reader().get().outline(), problems, hint).stream()
          .filter(Guess::isLikely)
          .map(Guess::problem)
          .findFirst();
    } catch (Refusal unreadable) {
      return Optional.empty();
    }
  }

  public Match recognise(Submission submission, Programs programs) {
    return recognise(submission, Optional.empty(), programs, task -> {});
  }

  /**
   * Picks the problem and the function.
   *
   * @param earlier what an earlier version of the same file was taken for
   * @param expecting is told of at most one task, before any code is loaded, if that is all but
   *     sure
   * @throws Unrecognised if nothing shows that it solves a known problem
   * @throws Refusal if it seems to, but cannot be read or run
   */
  public Match recognise(
      Submission submission, Optional<Match> earlier, Programs programs, Consumer<Task> expecting) {
    Optional<Task> given = submission.task();
    if (given.isPresent() && submission.asked()) {
      return new Clues(submission, PathHint.none()).as(given.get(), Basis.OPTION);
    }
    PathHint hint = hint(submission);
    if (hint instanceof PathHint.OtherLesson other) {
      throw Unrecognised.otherLesson(other.number());
    }
    if (given.isPresent()
        && hint instanceof PathHint.Names names
        && !is(names.problem(), given.get())) {
      throw Unrecognised.otherProblem(names.problem());
    }
    Clues file = new Clues(submission, hint);
    Optional<Match> byPath =
        file.byPath()
            .filter(match -> given.isEmpty() || given.get().id().equals(match.task().id()));
    if (byPath.isPresent()) {
      return byPath.get();
    }
    file.requireLeaveToRun();
    return given.isPresent()
        ? file.unlessOfAnother(given.get())
        : file.byAnswers(earlier, programs, expecting);
  }

  private PathHint hint(Submission submission) {
    return submission.path().map(path -> PathHint.of(path, problems)).orElse(PathHint.none());
  }

  private static boolean is(Problem problem, Task task) {
    return problem.identity().id().equals(task.id());
  }

  /** One file that has been read, and the rules that may apply to it. */
  private final class Clues {
    private final boolean asked;
    private final PathHint hint;
    private final Source source;
    private final SourceOutline outline;

    Clues(Submission submission, PathHint hint) {
      this.asked = submission.asked();
      this.hint = hint;
      try {
        source = submission.reader().get();
      } catch (Refusal unreadable) {
        throw hint instanceof PathHint.Names || submission.task().isPresent()
            ? unreadable
            : new Unrecognised(unreadable.reason());
      }
      outline = source.outline();
    }

    Match as(Task task, Basis basis) {
      List<Candidate> fitting = outline.fitting(task.signature());
      if (fitting.isEmpty()) {
        throw noFit(task.id(), task.signature());
      }
      return new Match(task, source, fitting.get(0), fitting.size(), basis);
    }

    Optional<Match> byPath() {
      List<Guess> guesses = guesses();
      Optional<Guess> inPath = guesses.stream().filter(Guess::inPath).findFirst();
      if (hint instanceof PathHint.Names names
          && inPath.isEmpty()
          && (names.by() != PathHint.By.TITLE || guesses.isEmpty())) {
        throw noFit(names.problem().identity().id(), names.problem().signature());
      }
      return inPath.filter(guess -> pathDecides(guess, guesses)).map(g -> match(g, Basis.PATH));
    }

    private boolean pathDecides(Guess guess, List<Guess> guesses) {
      if (guess.names() == Guess.Names.UNIQUE) {
        return true;
      }
      if (!(hint instanceof PathHint.Names names)) {
        return false;
      }
      if (names.by() == PathHint.By.NUMBER) {
        return true;
      }
      Candidate function = guess.candidate();
      // Much fits an untyped function: solution(n) is for the other lesson called 소수 찾기.
      boolean fitsWell =
          function.isTyped()
              || guess.names() == Guess.Names.PARTLY
              || (names.by() == PathHint.By.TITLE && function.parameters().size() > 1);
      return !READS_INPUT.matcher(source.text()).find()
          && (guess.hasSiteNames()
              || (fitsWell
                  && (SolutionNames.saysSolution(function.name())
                      || function.name().equals(source.function()))
                  && guesses.stream().noneMatch(Guess::hasSiteNames)));
    }

    /** Loading a file runs its top-level code, and a folder may hold any kind of script. */
    void requireLeaveToRun() {
      if (!asked
          && outline.candidates().stream().noneMatch(f -> f.name().equals(source.function()))) {
        throw Unrecognised.notRun();
      }
    }

    Match unlessOfAnother(Task given) {
      List<Guess> named = guesses().stream().filter(Guess::hasSiteNames).toList();
      if (named.stream().noneMatch(guess -> is(guess.problem(), given))) {
        for (Guess other : named) {
          if (other.inPath() || other.names() == Guess.Names.UNIQUE) {
            throw Unrecognised.otherProblem(other.problem());
          }
        }
      }
      return as(given, Basis.OPTION);
    }

    Match byAnswers(Optional<Match> earlier, Programs programs, Consumer<Task> expecting) {
      List<Guess> guesses = guesses();
      Optional<Guess> unique =
          guesses.stream().filter(guess -> guess.names() == Guess.Names.UNIQUE).findFirst();
      Optional<Guess> unchanged =
          earlier.flatMap(last -> guesses.stream().filter(g -> isUnchanged(g, last)).findFirst());
      unique.ifPresent(guess -> expecting.accept(taskOf(guess.problem())));
      Guesswork work = new Guesswork(guess -> match(guess, Basis.EXAMPLES), programs);
      try {
        Optional<Guess> solved = work.settle(guesses, !asked || unique.isEmpty());
        if (solved.isPresent()) {
          return match(solved.get(), Basis.EXAMPLES);
        }
      } catch (Refusal cannotLoad) {
        throw unique.or(() -> unchanged).isPresent()
            ? cannotLoad
            : new Unrecognised(cannotLoad.reason());
      }
      return unique
          .filter(guess -> asked)
          .or(() -> unchanged)
          .map(guess -> match(guess, Basis.PARAMETERS))
          .orElseThrow(() -> undecided(work));
    }

    private Unrecognised undecided(Guesswork work) {
      if (outline.syntaxError().isPresent()) {
        return new Unrecognised(outline.syntaxError().get());
      }
      return outline.candidates().isEmpty()
          ? Unrecognised.noSolution(source.function())
          : Unrecognised.undecided(work.passing().size(), work.suggestions());
    }

    private static boolean isUnchanged(Guess guess, Match earlier) {
      return is(guess.problem(), earlier.task())
          && earlier.candidate().parameterNames().equals(guess.candidate().parameterNames());
    }

    private List<Guess> guesses() {
      return outline.candidates().isEmpty() ? List.of() : Guess.all(outline, problems, hint);
    }

    private Match match(Guess guess, Basis basis) {
      return new Match(
          taskOf(guess.problem()), source, guess.candidate(), guess.solutions(), basis);
    }

    private Refusal noFit(String id, Signature signature) {
      return outline
          .syntaxError()
          .map(Refusal::new)
          .orElseGet(() -> Unrecognised.noFit(id, signature, outline, source.function()));
    }
  }
}
