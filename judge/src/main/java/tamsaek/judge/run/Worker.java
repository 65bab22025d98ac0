package tamsaek.judge.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.sandbox.Usage;

/** One running harness. Its pipes have threads of their own, so no call here can block for good. */
final class Worker implements AutoCloseable {
  private static final String NO_MORE = "";

  private final Process process;
  private final BlockingQueue<String> requests = new LinkedBlockingQueue<>();
  private final BlockingQueue<Reply> replies = new LinkedBlockingQueue<>();
  private final ReplyReader reader;
  private volatile boolean closed;
  private long cases;

  /** Takes what hears of each {@link Reply.Kind#RESET}, on another thread. */
  Worker(Process process, Consumer<Duration> resets) {
    this.process = process;
    String mark = "\u0001" + Long.toHexString(ThreadLocalRandom.current().nextLong() | 1L << 63);
    reader =
        new ReplyReader(
            mark,
            reply -> {
              if (reply.kind() == Reply.Kind.RESET) {
                resets.accept(reply.cpuTime());
              } else {
                replies.add(reply);
              }
            });
    requests.add(mark + "\n");
    Processes.BACKGROUND.execute(this::writeRequests);
    Processes.BACKGROUND.execute(
        () -> {
          reader.read(process.getInputStream());
          requests.add(NO_MORE);
        });
  }

  void send(String lines) {
    if (!lines.isEmpty()) {
      requests.add(lines);
    }
  }

  /** Awaits the reply to a request that has {@code cpuLimit}, or makes one up if none can come. */
  Reply receive(Duration cpuLimit) {
    Backstop backstop = new Backstop(cpuLimit);
    while (true) {
      Reply reply = poll(Backstop.POLL.toNanos());
      if (reply != null) {
        return reply;
      }
      Optional<Reply.Kind> exhausted = backstop.check(Usage.of(process));
      if (exhausted.isPresent() && replies.isEmpty()) {
        // A process that it started can hold the pipe open after it has ended.
        Reply.Kind kind = process.isAlive() ? exhausted.get() : Reply.Kind.ENDED;
        return reader.interruption(kind, backstop.spent());
      }
    }
  }

  /** Awaits a reply on another thread, and ends a process that is still at work by then. */
  Future<Reply> receiveLast(Duration cpuLimit) {
    return Processes.BACKGROUND.submit(
        () -> {
          Reply reply = receive(cpuLimit);
          if (reply.kind() != Reply.Kind.ENDED) {
            close();
          }
          return reply;
        });
  }

  /** Drops the replies to requests that nobody awaits, and tells whether they came in time. */
  boolean skip(int count, Duration patience) {
    long deadline = System.nanoTime() + patience.toNanos();
    for (int i = 0; i < count; i++) {
      Reply reply = poll(deadline - System.nanoTime());
      if (reply == null || reply.last()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the exit status after {@link Reply.Kind#ENDED}, or -1 if it only closed its output. */
  int exitStatus() {
    try {
      return process.waitFor(2, SECONDS) ? process.exitValue() : -1;
    } catch (InterruptedException e) {
      throw Processes.interrupted();
    }
  }

  /** Notes that a case has run here, and tells whether it was the first. */
  boolean takeFirstTurn() {
    return cases++ == 0;
  }

  boolean isUsable() {
    return !closed && process.isAlive();
  }

  private @Nullable Reply poll(long nanoseconds) {
    try {
      return replies.poll(nanoseconds, NANOSECONDS);
    } catch (InterruptedException e) {
      throw Processes.interrupted();
    }
  }

  private void writeRequests() {
    try (OutputStream input = process.getOutputStream()) {
      for (String lines = requests.take(); !lines.equals(NO_MORE); lines = requests.take()) {
        input.write(lines.getBytes(UTF_8));
        input.flush();
      }
    } catch (IOException | InterruptedException e) {
      // The process has gone, which the reader reports.
    }
  }

  @Override
  public void close() {
    closed = true;
    Processes.kill(process);
    requests.add(NO_MORE);
  }
}
