package tamsaek.judge.language.java.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Answers the judge's requests, as {@code tamsaek.judge.run.Wire} describes. Cases run on one
 * thread, and the main thread watches it. Lambdas are avoided, since the first one is slow to link.
 */
public final class Main implements Runnable {
  /** What the static initialiser is called in a class that can be restarted. */
  public static final String INITIALISER = "initialise$tamsaek";

  /** A larger one would take seconds to overflow. */
  private static final long LARGE_STACK = 64L << 20;

  /** The usual megabyte, and room for the frames that lead to the solution. */
  private static final long DEFAULT_STACK = (1024 + 16) << 10;

  private static final long ANSWER_MILLISECONDS = 10_000;

  /** The null device, held so that it stays open. */
  @SuppressWarnings("FieldCanBeLocal")
  private static @Nullable FileInputStream nothing;

  private final BufferedReader requests;
  private final String bundle;
  private final boolean largeStack;
  private final Watchdog watchdog;
  private final Prints prints;

  /** Given up when the heap is full, so that there is room to say so. */
  @SuppressWarnings("UnusedVariable")
  private byte @Nullable [] reserve = new byte[1 << 20];

  private Main(BufferedReader requests, String bundle, boolean largeStack, Watchdog watchdog) {
    this.requests = requests;
    this.bundle = bundle;
    this.largeStack = largeStack;
    this.watchdog = watchdog;
    prints = new Prints(watchdog);
  }

  /** Returns every top-level class that the harness is made of. */
  public static List<Class<?>> parts() {
    return List.of(
        Main.class,
        Watchdog.class,
        Snapshot.class,
        Restart.class,
        Solver.class,
        Inputs.class,
        Answers.class,
        Prints.class,
        Recorder.class,
        Inspector.class,
        Fields.class,
        Guard.class,
        Risk.class);
  }

  /** Takes the file of classes and {@code LARGE} or {@code DEFAULT}. */
  public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
    BufferedReader requests = new BufferedReader(new InputStreamReader(takeStandardInput(), UTF_8));
    Watchdog watchdog = new Watchdog(Objects.requireNonNull(requests.readLine()));
    Main main = new Main(requests, arguments[0], arguments[1].equals("LARGE"), watchdog);
    long stack = main.largeStack ? LARGE_STACK : DEFAULT_STACK;
    watchdog.watch(new Thread(new ThreadGroup("solution"), main, "main", stack));
  }

  /** Moves the requests elsewhere, so that standard input is empty however it is opened. */
  private static InputStream takeStandardInput() throws IOException, ReflectiveOperationException {
    boolean windows = File.separatorChar == '\\';
    Field number = field(windows ? "handle" : "fd");
    InputStream requests;
    if (windows) {
      FileDescriptor moved = new FileDescriptor();
      number.set(moved, number.get(FileDescriptor.in));
      requests = new FileInputStream(moved);
    } else {
      requests = new FileInputStream("/dev/stdin");
      new FileInputStream(FileDescriptor.in).close();
    }
    nothing = new FileInputStream(windows ? "NUL" : "/dev/null");
    number.set(FileDescriptor.in, number.get(nothing.getFD()));
    return requests;
  }

  private static Field field(String name) throws NoSuchFieldException {
    Field field = FileDescriptor.class.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }

  @Override
  public void run() {
    try {
      watchdog.reply("ready", false, "0");
      Solver solver = null;
      for (String line; (line = requests.readLine()) != null; ) {
        if (solver == null) {
          // Compiled code has smaller frames, and would hide an overflow of the default stack.
          solver = new Solver(bundle, largeStack);
        }
        answer(solver, line.split(" ", 3));
      }
    } catch (Throwable e) {
      watchdog.reply("failed", true, Answers.quote(e.toString()));
    }
    Watchdog.halt();
  }

  private void answer(Solver solver, String[] request) throws ReflectiveOperationException {
    prints.beginCase(request[1].equals("1"), !request[1].equals("2"));
    System.setOut(prints);
    System.setErr(prints);
    System.setIn(InputStream.nullInputStream());
    long limit = Long.parseLong(request[0]);
    try {
      Object result = 0;
      if (solver.isLoaded()) {
        Object[] arguments = solver.prepare(request[2]);
        watchdog.start(limit);
        result = solver.call(arguments);
      } else {
        watchdog.start(limit);
        solver.load();
      }
      watchdog.finish(ANSWER_MILLISECONDS);
      watchdog.reply("returned", false, Answers.write(result));
    } catch (NoSuchMethodException | InstantiationException e) {
      watchdog.reply(
          "rejected", true, Answers.crash("cannot call the solution", e.getMessage(), 0));
    } catch (InvocationTargetException | ExceptionInInitializerError | VirtualMachineError e) {
      report(e instanceof VirtualMachineError ? e : Objects.requireNonNullElse(e.getCause(), e));
    }
  }

  private void report(Throwable thrown) {
    Throwable root = thrown;
    for (int depth = 0; depth < 20 && root.getCause() != null; depth++) {
      root = root.getCause();
    }
    if (root instanceof OutOfMemoryError) {
      reserve = null;
      watchdog.reply("memory", true, "0");
    } else if (root instanceof StackOverflowError) {
      // The last reply, as it may have struck while a JDK class was starting.
      int line = Solver.recurringLine(root.getStackTrace());
      watchdog.reply("stack", true, Answers.crash("", "", line));
    } else {
      Throwable shown = thrown instanceof ExceptionInInitializerError ? root : thrown;
      int line = Solver.ownLine(shown.getStackTrace());
      watchdog.reply(
          "crashed", false, Answers.crash(shown.getClass().getName(), shown.getMessage(), line));
    }
  }
}
