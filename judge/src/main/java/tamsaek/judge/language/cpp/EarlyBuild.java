package tamsaek.judge.language.cpp;

import java.util.Optional;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Processes;

/**
 * Compiles a file's likeliest function before its problem is known, since a build depends only on
 * the function's own types. None of the code runs until the program is taken and started.
 */
final class EarlyBuild {
  private record Begun(Job job, Future<Program> program) {}

  private final Function<Job, Program> build;
  private @Nullable Begun begun;

  EarlyBuild(Function<Job, Program> build) {
    this.build = build;
  }

  /** Holds one build at a time. If that is never taken, its files last as long as the JVM. */
  synchronized void begin(Source source) {
    if (begun == null) {
      begun =
          source.outline().candidates().stream()
              .findFirst()
              .flatMap(function -> guess(source, function))
              .map(job -> new Begun(job, Processes.BACKGROUND.submit(() -> build.apply(job))))
              .orElse(null);
    }
  }

  private static Optional<Job> guess(Source source, Candidate function) {
    return function.signature().map(own -> new Job(source, function, own, Source.TOP_LEVEL_LIMIT));
  }

  /** Returns the program that was begun if the guess was right, or else builds one now. */
  Program takeOrBuild(Job job) {
    Future<Program> early = take(job);
    if (early == null) {
      return build.apply(job);
    }
    Program program = Processes.await(early);
    program.useSignature(job.signature());
    return program;
  }

  private synchronized @Nullable Future<Program> take(Job job) {
    Begun guessed = begun;
    if (guessed == null || !buildsAlike(guessed.job(), job)) {
      return null;
    }
    begun = null;
    return guessed.program();
  }

  private static boolean buildsAlike(Job a, Job b) {
    return a.source().equals(b.source())
        && a.candidate().equals(b.candidate())
        && a.signature().parameters().size() == b.signature().parameters().size()
        && a.topLevelLimit().equals(b.topLevelLimit());
  }
}
