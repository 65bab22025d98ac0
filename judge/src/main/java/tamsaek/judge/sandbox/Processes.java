package tamsaek.judge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Starts, awaits and ends processes together with their descendants. */
public final class Processes {
  /** Threads for work in the background. They never keep the JVM alive. */
  public static final ExecutorService BACKGROUND = Executors.newCachedThreadPool(Processes::daemon);

  /** Linux ties a sandbox's life to the thread that started it, so this one never ends. */
  private static final ExecutorService STARTER =
      Executors.newSingleThreadExecutor(Processes::daemon);

  private static final int LISTINGS = 3;
  private static final int MAX_OUTPUT_BYTES = 1 << 16;
  private static final long MAX_TOOL_BYTES = 3L << 30;
  private static final Duration POLL = Duration.ofMillis(200);
  private static final Duration PROBE_LIMIT = Duration.ofSeconds(20);

  /**
   * How a tool ended, with the start of its output.
   *
   * @param stopped whether it was ended for taking too much time or memory
   */
  public record Finished(boolean succeeded, boolean stopped, String output) {}

  private Processes() {}

  /** Asks a trusted program a question, outside any sandbox. Returns nothing if it fails. */
  public static Optional<String> probe(List<String> arguments) {
    try {
      ProcessBuilder builder = new ProcessBuilder(arguments);
      // A question must not make Python's install manager download a Python.
      builder.environment().put("PYTHON_MANAGER_AUTOMATIC_INSTALL", "false");
      Finished finished =
          finish(start(builder.redirectError(ProcessBuilder.Redirect.DISCARD)), PROBE_LIMIT);
      return finished.succeeded() ? Optional.of(finished.output()) : Optional.empty();
    } catch (UncheckedIOException e) {
      return Optional.empty();
    }
  }

  /** Ends a process and all that it started, and waits until it has gone. */
  public static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = descendants(process);
      process.toHandle().destroyForcibly();
      descendants.forEach(ProcessHandle::destroyForcibly);
      process.onExit().completeOnTimeout(process, 2, SECONDS).join();
    }
  }

  /**
   * Lists what a living process has started. Once it has ended, Windows would count among them any
   * older process whose dead parent had the same id.
   */
  static List<ProcessHandle> descendants(Process process) {
    for (int tries = 0; tries < LISTINGS; tries++) {
      try {
        List<ProcessHandle> descendants = process.descendants().toList();
        return process.isAlive() ? descendants : List.of();
      } catch (RuntimeException e) {
        // macOS fails when processes start while they are being listed.
      }
    }
    return List.of();
  }

  /** Waits for work on another thread, and throws what it threw. */
  public static <T> T await(Future<T> work) {
    try {
      return work.get();
    } catch (InterruptedException e) {
      throw interrupted();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    }
  }

  /** Returns what a thread throws when it is interrupted, and keeps its interrupt. */
  public static CancellationException interrupted() {
    Thread.currentThread().interrupt();
    return new CancellationException();
  }

  static Process start(ProcessBuilder builder) {
    CompletableFuture<Process> started = new CompletableFuture<>();
    STARTER.execute(
        () -> {
          try {
            started.complete(builder.start());
          } catch (IOException | RuntimeException e) {
            started.completeExceptionally(e);
          }
        });
    try {
      return started.join();
    } catch (CompletionException e) {
      throw new UncheckedIOException(new IOException(e.getCause()));
    }
  }

  static Finished finish(Process process, Duration limit) {
    CompletableFuture<String> output =
        CompletableFuture.supplyAsync(() -> drain(process), BACKGROUND);
    try {
      for (int polls = 1; !process.waitFor(POLL.toMillis(), MILLISECONDS); polls++) {
        if (POLL.multipliedBy(polls).compareTo(limit) > 0
            || Usage.of(process).residentBytes() > MAX_TOOL_BYTES) {
          return new Finished(false, true, "");
        }
      }
      String text = output.completeOnTimeout("", 10, SECONDS).join();
      return new Finished(process.exitValue() == 0, false, text);
    } catch (InterruptedException e) {
      throw interrupted();
    } finally {
      kill(process);
    }
  }

  static String drain(Process process) {
    try (InputStream output = process.getInputStream()) {
      process.getOutputStream().close();
      byte[] start = output.readNBytes(MAX_OUTPUT_BYTES);
      output.transferTo(OutputStream.nullOutputStream());
      return new String(start, UTF_8);
    } catch (IOException e) {
      return "";
    }
  }

  private static Thread daemon(Runnable task) {
    Thread thread = new Thread(task, "tamsaek-process");
    thread.setDaemon(true);
    return thread;
  }
}
