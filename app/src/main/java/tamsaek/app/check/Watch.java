package tamsaek.app.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.Examiner;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.TextFiles;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.task.Effort;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Verdict;

/**
 * Checks a file again each time it is saved. It polls by path, which sees a save by rename too, and
 * is prompt on macOS and on shared folders, where Java's file events are late or missing.
 */
public final class Watch {
  private static final long POLL_MILLIS = 20;

  /** In a large folder, looking takes no more than one part in this many of the time. */
  private static final int REST_PER_LOOK = 10;

  private final Examiner checker;
  private final Effort effort;
  private final Printer printer;
  private final Map<String, Stamp> stamps = new HashMap<>();
  private final Map<Path, Stamp> companions = new HashMap<>();
  private final Map<String, Future<?>> running = new HashMap<>();
  private final Map<String, Report> earlier = new ConcurrentHashMap<>();

  /** What changes when a file is written or replaced. */
  private record Stamp(FileTime modified, long size, @Nullable Object identity) {
    static final Stamp OUTDATED = new Stamp(FileTime.fromMillis(0), -1, null);

    static Optional<Stamp> of(Submission file) {
      return of(file.path().orElseThrow());
    }

    static Optional<Stamp> of(Path file) {
      try {
        BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
        return Optional.of(new Stamp(now.lastModifiedTime(), now.size(), now.fileKey()));
      } catch (IOException midSave) {
        return Optional.empty();
      }
    }
  }

  public Watch(Examiner checker, Effort effort, Printer printer) {
    this.checker = checker;
    this.effort = effort;
    this.printer = printer;
  }

  /** Runs until the thread is interrupted or nobody reads the output any more. */
  public void follow(Selection selection) throws InterruptedException {
    for (Path path : selection.paths()) {
      if (!Files.exists(path)) {
        throw TextFiles.noSuchFile(path);
      }
    }
    ExecutorService worker = Executors.newSingleThreadExecutor();
    try {
      if (!selection.isOneFile()) {
        // A folder may take minutes to check, and a save should not wait for that.
        Listing listing = selection.list();
        for (Submission file : listing.submissions()) {
          Stamp.of(file).ifPresent(stamp -> stamps.put(file.name(), stamp));
        }
        printer.leftOut(listing.leftOut());
        printer.watching();
      }
      while (printer.isRead()) {
        long start = System.nanoTime();
        forgetFinished();
        checker.alsoReads().forEach(this::lookAtCompanion);
        selection.list().submissions().forEach(file -> lookAt(file, worker));
        long looked = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
        Thread.sleep(Math.max(POLL_MILLIS, Math.min(1000, REST_PER_LOOK * looked)));
      }
    } finally {
      worker.shutdownNow();
      worker.awaitTermination(5, TimeUnit.SECONDS);
    }
  }

  /** Throws what ended a check abruptly, which would otherwise leave the watch silent. */
  private void forgetFinished() {
    for (Iterator<Future<?>> checks = running.values().iterator(); checks.hasNext(); ) {
      Future<?> check = checks.next();
      if (check.isDone() && !check.isCancelled()) {
        checks.remove();
        Processes.await(check);
      }
    }
  }

  /** A new reference or declaration outdates every verdict. */
  private void lookAtCompanion(Path file) {
    Stamp now = Stamp.of(file).filter(stamp -> stamp.size() > 0).orElse(Stamp.OUTDATED);
    Stamp before = companions.put(file, now);
    if (before != null && !now.equals(before) && !now.equals(Stamp.OUTDATED)) {
      stamps.replaceAll((name, stamp) -> Stamp.OUTDATED);
    }
  }

  private void lookAt(Submission file, ExecutorService worker) {
    Optional<Stamp> stamp = Stamp.of(file);
    if (stamp.isEmpty() || stamp.get().equals(stamps.get(file.name()))) {
      return;
    }
    boolean saved = stamps.put(file.name(), stamp.get()) != null;
    // An editor that writes in place empties the file first.
    if ((saved && stamp.get().size() == 0) || !Listing.isWorthChecking(file)) {
      return;
    }
    Future<?> outdated = running.get(file.name());
    if (outdated != null) {
      outdated.cancel(true);
    }
    running.put(file.name(), worker.submit(() -> check(file, saved)));
  }

  private void check(Submission file, boolean saved) {
    if (saved) {
      printer.saved(file.name());
    }
    LatestProgress progress =
        new LatestProgress() {
          @Override
          public void replayed(Optional<Finding> failure) {
            printer.replayed(failure);
            printer.status.show(this);
          }
        };
    printer.status.follow(progress);
    Optional<Report> before = Optional.ofNullable(earlier.get(file.name()));
    Report report = checker.check(file, before, effort, progress);
    // A slip that does not compile must not lose the counterexample.
    if (report.verdict() != Verdict.ERROR && report.verdict() != Verdict.SKIPPED) {
      earlier.put(file.name(), report);
    }
    printer.report(report);
    printer.watching();
  }
}
