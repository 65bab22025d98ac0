package tamsaek.app.web;

import io.javalin.http.Context;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import tamsaek.app.check.LatestProgress;
import tamsaek.judge.hunt.Progress;
import tamsaek.model.text.Message;

/**
 * Does the work that runs someone's code, and streams a line of progress at each tick, then the
 * result. The work lives as long as its request, so Cancel, a reload and a closed tab all end it
 * the same way: the next line cannot be written.
 */
final class Runs implements AutoCloseable {
  /** Each may take a core and 2 GB. */
  private static final int MOST_AT_ONCE = 2;

  private static final long TICK_MILLIS = 150;
  private static final Message STOPPED =
      Message.of("The server was stopped while the code ran.", "코드를 실행하는 도중에 서버가 종료되었습니다.");

  private final ExecutorService workers = Executors.newFixedThreadPool(MOST_AT_ONCE);
  private final Slots slots =
      new Slots(
          MOST_AT_ONCE,
          Message.of(
              "{0} checks or traces are running already. Wait for one, or cancel it.",
              "이미 코드 {0}개가 실행 중입니다. 끝나기를 기다리거나 하나를 취소하세요.", MOST_AT_ONCE));

  private record Position(Message doing, int cases) {}

  /** Streams the work's progress, and then what it returns. */
  void stream(Context http, Function<Progress, Object> work) throws InterruptedException {
    LatestProgress latest = new LatestProgress();
    slots.take();
    try {
      Future<Object> run = workers.submit(() -> work.apply(latest));
      try {
        http.contentType("application/x-ndjson; charset=utf-8");
        follow(run, latest, http.res().getOutputStream());
      } catch (IOException gone) {
        // Nobody is listening any more.
      } finally {
        run.cancel(true);
      }
    } finally {
      slots.giveBack();
    }
  }

  private void follow(Future<Object> run, LatestProgress latest, OutputStream out)
      throws IOException, InterruptedException {
    Object result = null;
    while (result == null) {
      send(out, Map.of("progress", new Position(latest.doing(), latest.cases())));
      try {
        result = run.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException running) {
        // Tell the progress again.
      } catch (ExecutionException failure) {
        result =
            Replies.error(
                Replies.describe(Objects.requireNonNullElse(failure.getCause(), failure)));
      }
      // Shutting down kills the code's processes, which must not pass for its verdict.
      if (workers.isShutdown()) {
        result = Replies.error(STOPPED);
      }
    }
    send(out, result);
  }

  private static void send(OutputStream out, Object event) throws IOException {
    out.write(Replies.line(event));
    out.flush();
  }

  @Override
  public void close() {
    workers.shutdownNow();
    try {
      workers.awaitTermination(5, TimeUnit.SECONDS);
    } catch (InterruptedException hurried) {
      Thread.currentThread().interrupt();
    }
  }
}
