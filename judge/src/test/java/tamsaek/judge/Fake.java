package tamsaek.judge;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import tamsaek.judge.hunt.Progress;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Candidate.Declared;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Outcome.Printed;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.judge.testing.ProcessFreeProgram;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Value;

/** A language whose one program is a lambda that only claims its time, so tests are instant. */
final class Fake implements ProgrammingLanguage {
  private static final Checker CHECKER = new Checker(List.of(Sums.PROBLEM));
  private static final Duration QUICK = Duration.ofNanos(50_000);
  private static final String CALL = "call()";

  interface Code {
    Outcome run(int[] numbers, Conditions conditions);
  }

  record Run(Arguments input, Conditions conditions, Outcome outcome) {}

  final List<Run> runs = new ArrayList<>();
  final List<Duration> sampledFor = new ArrayList<>();
  List<Candidate> candidates = List.of(function("solution", "numbers", Declared.UNTYPED));
  boolean checkedBuild;
  boolean hashSeed;
  boolean countsFar;

  /** What the code does once its top-level call is removed, if it has one. */
  Code withoutCall;

  RuntimeException failsToLoad;
  int open;
  int loads;
  private final Code code;

  Fake(Code code) {
    this.code = code;
  }

  static Candidate function(String name, String parameter, Declared type) {
    List<Candidate.Parameter> parameters = List.of(new Candidate.Parameter(parameter, type, false));
    return new Candidate("", false, name, 1, parameters, Declared.UNTYPED);
  }

  static Outcome right(int[] numbers) {
    return returns(Sums.sum(numbers));
  }

  static Outcome rightAfter(double millis, int[] numbers) {
    Duration time = Duration.ofNanos((long) Math.min(1e15, millis * 1e6));
    return new Outcome.Returned(Value.of(Sums.sum(numbers)), time, Printed.NOTHING);
  }

  static Outcome endless(int[] numbers) {
    return rightAfter(Double.MAX_VALUE, numbers);
  }

  static Outcome returns(long answer) {
    return new Outcome.Returned(Value.of(answer), QUICK, Printed.NOTHING);
  }

  static Outcome crashes(String kind) {
    return new Outcome.Crashed(kind, "", OptionalInt.of(3), QUICK, Printed.NOTHING);
  }

  static Outcome outOf(Outcome.Resource resource) {
    return new Outcome.Exhausted(resource, QUICK, Printed.NOTHING);
  }

  Source source() {
    return new Source("code", withoutCall == null ? "" : CALL, this);
  }

  Submission submission() {
    return Submission.pasted(source()).solving(CHECKER.taskOf(Sums.PROBLEM));
  }

  Report check() {
    return check(Effort.DEFAULT);
  }

  Report check(Effort effort) {
    return CHECKER.check(submission(), effort, Progress.NONE);
  }

  Report check(Task task) {
    return check(task, Effort.DEFAULT);
  }

  Report check(Task task, Effort effort) {
    return new Checker(List.of()).check(submission().solving(task), effort, Progress.NONE);
  }

  Report check(Optional<Report> earlier, Progress progress) {
    return CHECKER.check(submission(), earlier, Effort.DEFAULT, progress);
  }

  Duration cpuTime() {
    return runs.stream().map(run -> run.outcome().cpuTime()).reduce(Duration.ZERO, Duration::plus);
  }

  @Override
  public String id() {
    return "fake";
  }

  @Override
  public String title() {
    return "Fake";
  }

  @Override
  public String toolchain() {
    return "Fake 1";
  }

  @Override
  public List<String> extensions() {
    return List.of("fake");
  }

  @Override
  public String declaration(Signature signature) {
    return "solution" + signature.names();
  }

  @Override
  public SourceOutline outline(Source source) {
    List<SourceOutline.Statement> calls =
        source.text().equals(CALL)
            ? List.of(new SourceOutline.Statement(7, 0, CALL.length()))
            : List.of();
    return new SourceOutline(candidates, calls, Optional.empty());
  }

  @Override
  public String call(Candidate candidate, Signature signature, Arguments input) {
    return candidate.name() + "(" + input + ")";
  }

  @Override
  public Program load(Job job) {
    boolean stripped = withoutCall != null && job.source().text().isBlank();
    if (failsToLoad != null && !stripped) {
      throw failsToLoad;
    }
    open++;
    loads++;
    return new Loaded(stripped ? withoutCall : code);
  }

  private final class Loaded extends ProcessFreeProgram {
    private final Code loaded;

    Loaded(Code loaded) {
      this.loaded = loaded;
    }

    @Override
    protected Outcome outcome(Arguments input, Conditions conditions) {
      Outcome outcome = loaded.run(input.get(0).asInts(), conditions);
      Duration limit = conditions.cpuLimit();
      if (outcome.cpuTime().compareTo(limit) > 0) {
        outcome = new Outcome.Exhausted(Outcome.Resource.TIME, limit, Printed.NOTHING);
      }
      runs.add(new Run(input, conditions, outcome));
      return outcome;
    }

    @Override
    public boolean hasCheckedBuild() {
      return checkedBuild;
    }

    @Override
    public boolean usesHashSeed() {
      return hashSeed;
    }

    @Override
    public boolean mayCountFar() {
      return countsFar;
    }

    @Override
    public OptionalInt hotLine(Arguments input, Conditions conditions) {
      sampledFor.add(conditions.cpuLimit());
      return OptionalInt.empty();
    }

    @Override
    public void close() {
      open--;
    }
  }
}
