package tamsaek.app.check;

import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.judge.hunt.Progress;

/** One line of progress that is redrawn in place. Anywhere but on a terminal it prints nothing. */
public final class StatusLine implements AutoCloseable {
  private static final String ERASE = "\r\033[K";
  private static final String SPINNER = "|/-\\";
  private static final long TICK_MILLIS = 120;

  private final Output output;
  private final Thread ticker = new Thread(this::tick, "tamsaek-status");
  private volatile @Nullable Supplier<String> text;
  private volatile long startNanos = System.nanoTime();
  private boolean drawn;
  private boolean closed;

  public StatusLine(Output output) {
    this.output = output;
    if (output.interactive()) {
      ticker.setDaemon(true);
      ticker.start();
    }
  }

  void show(String text) {
    this.text = () -> text;
  }

  void show(LatestProgress progress) {
    text = () -> progress.describe().in(output.language());
  }

  /** Restarts the clock, and returns a listener that shows the stage of one check. */
  public Progress follow() {
    return follow(new LatestProgress());
  }

  Progress follow(LatestProgress progress) {
    startNanos = System.nanoTime();
    show(progress);
    return progress;
  }

  /** Takes the line away for something else to be printed. Once closed, nothing is. */
  synchronized void makeWayFor(Runnable printing) {
    if (!closed) {
      text = null;
      erase();
      printing.run();
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    erase();
    ticker.interrupt();
  }

  private void tick() {
    try {
      for (int frame = 0; ; frame++) {
        Thread.sleep(TICK_MILLIS);
        draw(SPINNER.charAt(frame % SPINNER.length()));
      }
    } catch (InterruptedException closing) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void draw(char spinner) {
    Supplier<String> now = text;
    if (now == null || closed) {
      return;
    }
    long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - startNanos);
    String line = spinner + " " + seconds + "s  " + Output.oneLine(now.get());
    // A line that wraps could not be redrawn.
    while (Columns.width(line) >= output.width()) {
      line = line.substring(0, line.offsetByCodePoints(line.length(), -1));
    }
    output.writer().print(ERASE + output.styled(Style.DIM, line));
    output.flush();
    drawn = true;
  }

  private void erase() {
    if (drawn) {
      output.writer().print(ERASE);
      output.flush();
      drawn = false;
    }
  }
}
