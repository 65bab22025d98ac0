package tamsaek.judge.run;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import tamsaek.judge.sandbox.Command;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;

/** A program in any language: feeds cases to a harness, and starts it again when a case ends it. */
public final class Supervisor implements Program {
  /** Cases sent ahead. The window grows with the run, so that stopping early wastes little. */
  private static final int MAX_AHEAD = 64;

  private static final int MAX_AHEAD_CHARS = 1 << 20;
  private static final int MAX_WORKERS = 3;
  private static final Duration START_LIMIT = Duration.ofSeconds(20);

  /** About what a new process costs, and so how long unwanted cases are worth waiting for. */
  private static final Duration PATIENCE = Duration.ofMillis(100);

  /** An earlier case may be to blame for these, so a new process gets the case again. */
  private static final Set<Reply.Kind> MAY_BE_INHERITED =
      Set.of(Reply.Kind.CRASHED, Reply.Kind.ENDED, Reply.Kind.MEMORY, Reply.Kind.FAILED);

  private record Sent(Arguments input, String request) {}

  private volatile Job job;
  private final Sandbox sandbox;
  private final Harness harness;
  private Interpreter interpreter;
  private final Map<Command, Worker> idle = new LinkedHashMap<>();
  private final Map<Command, Worker> expected = new HashMap<>();
  private final AtomicLong startUpNanos = new AtomicLong();

  private Supervisor(Job job, Sandbox sandbox, Harness harness) {
    this.job = job;
    this.sandbox = sandbox;
    this.harness = harness;
    this.interpreter = new Interpreter(job, harness);
  }

  /** Opens a sandbox, and lets a language put its harness there. */
  public static Program load(Job job, Function<Sandbox, Harness> install) {
    try {
      Sandbox sandbox = Sandbox.open();
      try {
        return new Supervisor(job, sandbox, install.apply(sandbox));
      } catch (RuntimeException | Error e) {
        sandbox.close();
        throw e;
      }
    } catch (UncheckedIOException e) {
      throw new RunnerFailure(String.valueOf(e.getMessage()), e);
    }
  }

  @Override
  public synchronized void start() {
    Conditions usual = Conditions.within(job.topLevelLimit());
    release(acquire(usual), usual);
  }

  @Override
  public synchronized void run(
      Iterable<Arguments> cases, Conditions conditions, Listener listener) {
    new Run(cases.iterator(), conditions, listener).toEnd();
  }

  @Override
  public synchronized Outcome runDuring(
      Arguments input, Conditions conditions, Runnable meanwhile) {
    try (Worker worker = acquire(conditions.inFreshProcess())) {
      worker.send(Wire.request(input, conditions));
      Future<Reply> reply = worker.receiveLast(conditions.cpuLimit());
      meanwhile.run();
      Reply last = Processes.await(reply);
      sandbox.requireOpen();
      return interpreter.outcome(last, worker, conditions);
    }
  }

  @Override
  public synchronized void expect(Conditions conditions) {
    expected.computeIfAbsent(harness.command(conditions), this::launch);
  }

  @Override
  public synchronized Optional<Outcome> trace(
      Arguments input, Conditions conditions, StepListener steps) {
    Conditions traced = conditions.forTrace();
    try (Worker worker = acquire(traced)) {
      Reply last =
          follow(worker, input, traced, step -> steps.accept(step.value(), step.printed().text()));
      return last.kind() == Reply.Kind.STEP
          ? Optional.empty()
          : Optional.of(interpreter.outcome(last, worker, traced));
    }
  }

  @Override
  public synchronized OptionalInt hotLine(Arguments input, Conditions conditions) {
    Samples samples = new Samples(harness);
    if (harness.samples()) {
      Conditions sampled = conditions.forSampling();
      try (Worker worker = acquire(sampled)) {
        samples.add(follow(worker, input, sampled, samples::add));
      }
    }
    return samples.commonest();
  }

  /** Runs a case while its steps are wanted, and returns the last reply. */
  private Reply follow(
      Worker worker, Arguments input, Conditions conditions, Predicate<Reply> wantsMore) {
    worker.send(Wire.request(input, conditions));
    Reply reply;
    do {
      reply = worker.receive(conditions.cpuLimit());
      sandbox.requireOpen();
    } while (reply.kind() == Reply.Kind.STEP && wantsMore.test(reply));
    return reply;
  }

  @Override
  public synchronized void useSignature(Signature signature) {
    job = new Job(job.source(), job.candidate(), signature, job.topLevelLimit());
    interpreter = new Interpreter(job, harness);
  }

  /** One call of {@code run}. A listener may start another, which gets a process of its own. */
  private final class Run {
    private final Iterator<Arguments> cases;
    private final Conditions conditions;
    private final Listener listener;
    private final Deque<Sent> unanswered = new ArrayDeque<>();
    private long unansweredChars;
    private int answered;
    private boolean wanted = true;

    Run(Iterator<Arguments> cases, Conditions conditions, Listener listener) {
      this.cases = cases;
      this.conditions = conditions;
      this.listener = listener;
    }

    void toEnd() {
      while (wanted && (!unanswered.isEmpty() || cases.hasNext())) {
        Worker worker = acquire(conditions);
        boolean reusable = false;
        try {
          reusable = feed(worker);
        } finally {
          if (reusable) {
            release(worker, conditions);
          } else {
            worker.close();
          }
        }
      }
    }

    /** Runs cases while one process lasts, and tells whether it could take more. */
    private boolean feed(Worker worker) {
      unanswered.forEach(sent -> worker.send(sent.request()));
      for (sendAhead(worker); !unanswered.isEmpty(); sendAhead(worker)) {
        Reply reply = worker.receive(conditions.cpuLimit());
        sandbox.requireOpen();
        if (!worker.takeFirstTurn()
            && harness.casesShareMemory()
            && MAY_BE_INHERITED.contains(reply.kind())) {
          return false;
        }
        Outcome outcome = interpreter.outcome(reply, worker, conditions);
        Sent sent = unanswered.remove();
        unansweredChars -= sent.request().length();
        if (reply.last() || conditions.alone()) {
          worker.close();
        }
        wanted = listener.accept(answered++, sent.input(), outcome);
        if (reply.last() || conditions.alone()) {
          return false;
        }
        if (!wanted) {
          return worker.skip(unanswered.size(), PATIENCE);
        }
      }
      return true;
    }

    private void sendAhead(Worker worker) {
      int window = conditions.alone() ? 1 : Math.min(MAX_AHEAD, 2 + answered / 2);
      if (unanswered.size() > window / 2) {
        return;
      }
      StringBuilder lines = new StringBuilder();
      while (unanswered.size() < window && unansweredChars < MAX_AHEAD_CHARS && cases.hasNext()) {
        Arguments input = cases.next();
        String request = Wire.request(input, conditions);
        unanswered.add(new Sent(input, request));
        unansweredChars += request.length();
        lines.append(request);
      }
      worker.send(lines.toString());
    }
  }

  private Worker acquire(Conditions conditions) {
    sandbox.requireOpen();
    Command command = harness.command(conditions);
    Worker waiting = conditions.alone() ? null : idle.remove(command);
    if (waiting != null && waiting.isUsable()) {
      return waiting;
    }
    long start = System.nanoTime();
    Worker started = expected.remove(command);
    Worker worker = started != null && started.isUsable() ? started : launch(command);
    try {
      harness.compile(conditions);
      worker.send(Wire.load(job.topLevelLimit()));
      Reply greeting = worker.receive(START_LIMIT);
      sandbox.requireOpen();
      if (greeting.kind() != Reply.Kind.READY) {
        throw Refusals.didNotStart(
            toolchain(), confinement(), greeting.lastOutput() + greeting.value());
      }
      Reply loaded = worker.receive(job.topLevelLimit());
      sandbox.requireOpen();
      interpreter.requireLoaded(loaded, worker, conditions);
      startUpNanos.addAndGet(System.nanoTime() - start);
      return worker;
    } catch (RuntimeException e) {
      worker.close();
      throw e instanceof UncheckedIOException
          ? new RunnerFailure(String.valueOf(e.getMessage()), e)
          : e;
    }
  }

  private Worker launch(Command command) {
    try {
      return new Worker(sandbox.start(command), time -> startUpNanos.addAndGet(time.toNanos()));
    } catch (UncheckedIOException e) {
      throw new RunnerFailure(String.valueOf(e.getMessage()), e);
    }
  }

  private void release(Worker worker, Conditions conditions) {
    Worker spare = idle.put(harness.command(conditions), worker);
    if (spare == null && idle.size() > MAX_WORKERS) {
      spare = idle.remove(idle.keySet().iterator().next());
    }
    if (spare != null) {
      spare.close();
    }
  }

  @Override
  public Duration startUpTime() {
    return Duration.ofNanos(startUpNanos.get());
  }

  @Override
  public boolean hasCheckedBuild() {
    return harness.hasCheckedBuild();
  }

  @Override
  public boolean usesHashSeed() {
    return harness.usesHashSeed();
  }

  @Override
  public boolean mayCountFar() {
    return LargeNumbers.standIn(job.source().text());
  }

  @Override
  public String language() {
    return job.source().language().id();
  }

  @Override
  public String toolchain() {
    return harness.toolchain();
  }

  @Override
  public List<Message> notes() {
    List<Message> notes = new ArrayList<>(harness.notes());
    if (job.source().hadWebSpaces()) {
      notes.add(WebSpaces.NOTE);
    }
    return notes;
  }

  @Override
  public Confinement confinement() {
    return sandbox.confinement();
  }

  @Override
  public void close() {
    sandbox.close();
  }
}
