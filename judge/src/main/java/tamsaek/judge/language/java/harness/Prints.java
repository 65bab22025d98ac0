package tamsaek.judge.language.java.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.run.Conditions;

/** Standard output, case by case. Once the judge would keep no more, prints are only counted. */
final class Prints extends PrintStream {
  /** A little more than the judge keeps, so that it can tell that there was more. */
  private static final int MAX_BYTES = 9000;

  private final Watchdog watchdog;
  private int room;
  private long printed;

  Prints(Watchdog watchdog) {
    super(Watchdog.CHANNEL, false, UTF_8);
    this.watchdog = watchdog;
  }

  void beginCase(boolean captured, boolean counted) {
    room = captured ? MAX_BYTES : 0;
    printed = counted ? 0 : Long.MIN_VALUE;
  }

  private void count(long bytes) {
    printed += bytes;
    if (printed > Conditions.OUTPUT_BYTES) { // A constant, so the harness needs no such class.
      watchdog.stop("output", "", "");
    }
  }

  @Override
  public void write(byte[] bytes, int offset, int length) {
    int kept = Math.min(length, room);
    if (kept > 0) {
      room -= kept;
      super.write(bytes, offset, kept);
    }
    count(length);
  }

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public void print(@Nullable String text) {
    if (room > 0 || text == null) {
      super.print(text);
    } else {
      count(text.length());
    }
  }

  @Override
  public void print(int number) {
    print(String.valueOf(number));
  }

  @Override
  public void println(int number) {
    println(String.valueOf(number));
  }

  @Override
  public void println(@Nullable String text) {
    print(text);
    println();
  }

  @Override
  public void println(@Nullable Object value) {
    println(String.valueOf(value));
  }

  @Override
  public void println() {
    print(System.lineSeparator());
  }

  /** Formatting is slow, so a number counts as long as the {@code %d} that stands for it. */
  @Override
  public PrintStream format(String format, @Nullable Object @Nullable ... values) {
    if (room > 0 || values == null) {
      return super.format(format, values);
    }
    count(format.length());
    for (Object value : values) {
      count(value instanceof Number ? 0 : String.valueOf(value).length() - "%s".length());
    }
    return this;
  }

  /** Closing a writer around System.out is common, and must not close the judge's channel. */
  @Override
  public void close() {}
}
