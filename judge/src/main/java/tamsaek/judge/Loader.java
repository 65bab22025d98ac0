package tamsaek.judge;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Programs;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.TopLevelFailure;
import tamsaek.judge.verdict.Finding;

/** Loads one file during one check, and keeps the programs that recognition ran for the hunt. */
final class Loader implements Programs, AutoCloseable {
  private static final Conditions BRIEFLY = Conditions.within(Duration.ofSeconds(1));

  /** All that compiling and loading depend on. Types and names may change afterwards. */
  private record Call(Candidate function, int arguments) {
    Call(Match match) {
      this(match.candidate(), match.task().signature().parameters().size());
    }
  }

  private final Map<Call, Program> programs = new HashMap<>();
  private final Map<Call, Optional<Program>> withoutCalls = new HashMap<>();
  private Optional<TopLevelFailure> topLevelFailure = Optional.empty();
  private Optional<Report.Ran> ran = Optional.empty();

  /** Loads the file as it is or, if its top-level calls fail, without them. */
  @Override
  public Program load(Match match) {
    Program program = programs.computeIfAbsent(new Call(match), call -> loadSomehow(match));
    program.useSignature(match.task().signature());
    ran = Optional.of(new Report.Ran(program.toolchain(), program.confinement()));
    return program;
  }

  @Override
  public Optional<Program> loadWithoutCalls(Match match) {
    Optional<Program> bare = withoutCalls.computeIfAbsent(new Call(match), call -> loadBare(match));
    bare.ifPresent(program -> program.useSignature(match.task().signature()));
    return bare;
  }

  /** Returns why the program had to be loaded without its top-level calls. */
  Optional<TopLevelFailure> topLevelFailure() {
    return topLevelFailure;
  }

  Optional<Report.Ran> ran() {
    return ran;
  }

  /** Tells whether there are top-level calls that ran, and a fault is gone once they do not. */
  boolean passesWithoutCalls(Match match, Finding fault) {
    Conditions conditions = BRIEFLY.withHashSeed(fault.hashSeed().orElse(0));
    return loadWithoutCalls(match)
        .filter(
            bare ->
                bare.run(fault.input(), conditions) instanceof Outcome.Returned returned
                    && match
                        .task()
                        .oracle()
                        .accepts(fault.input(), fault.expected(), returned.value()))
        .isPresent();
  }

  private Program loadSomehow(Match match) {
    return match
        .source()
        .withCallsIfTheyRun(
            source -> load(source, match), failure -> topLevelFailure = Optional.of(failure));
  }

  private Optional<Program> loadBare(Match match) {
    if (topLevelFailure.isPresent() || !match.source().hasTopLevelCalls()) {
      return Optional.empty();
    }
    try {
      return Optional.of(load(match.source().withoutTopLevelCalls(), match));
    } catch (TopLevelFailure needsTheCalls) {
      return Optional.empty();
    }
  }

  private static Program load(Source source, Match match) {
    return source.load(match.candidate(), match.task().signature());
  }

  @Override
  public void close() {
    programs.values().forEach(Program::close);
    withoutCalls.values().forEach(bare -> bare.ifPresent(Program::close));
  }
}
