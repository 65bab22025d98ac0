package tamsaek.judge.language;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.ACTS;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.act;
import static tamsaek.judge.language.Samples.actor;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.exhausted;
import static tamsaek.judge.language.Samples.load;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.testing.Installed;
import tamsaek.judge.testing.Jvm;
import tamsaek.model.value.Arguments;

/** Stopping early, cancelling and cleaning up. */
class SupervisionTest {
  private static final Conditions PATIENT = Conditions.within(Duration.ofMinutes(5));

  @Test
  void stoppingEarlyDropsTheCasesSentAhead() {
    Iterable<Arguments> endless =
        () ->
            IntStream.iterate(0, i -> i + 1)
                .mapToObj(i -> act(i < 100 ? "echo" : "spin", i))
                .iterator();
    try (Program program = load(actor("java"), ACTS)) {
      for (int last : List.of(40, 99)) {
        List<Integer> seen = new ArrayList<>();
        program.run(
            endless,
            PATIENT,
            (index, input, outcome) -> seen.add(answer(outcome).asInt()) && index < last);
        assertThat(seen).isEqualTo(IntStream.rangeClosed(0, last).boxed().toList());
        assertThat(answer(program.run(act("echo", -7), USUAL)).asInt()).isEqualTo(-7);
      }
    }
  }

  @Test
  void aSleeperIsStoppedByTheClock() {
    try (Program program = load(actor("java"), ACTS)) {
      Outcome outcome =
          program.run(act("sleep", 600_000), Conditions.within(Duration.ofMillis(50)));
      assertThat(exhausted(outcome)).isEqualTo(Outcome.Resource.TIME);
    }
  }

  @Test
  void anInterruptOrACloseCancelsARun() {
    Program program = load(actor("java"), ACTS);
    var soon = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS);
    soon.execute(Thread.currentThread()::interrupt);
    assertThatThrownBy(() -> program.run(act("spin", ""), PATIENT))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(answer(program.run(act("echo", 1), USUAL)).asInt()).isOne();
    soon.execute(program::close);
    assertThatThrownBy(() -> program.run(act("spin", ""), PATIENT))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aProcessKilledFromOutsideIsNoFaultOfTheCode() {
    List<ProcessHandle> others = ProcessHandle.current().children().toList();
    try (Program program = load(actor("java"), ACTS)) {
      var own =
          ProcessHandle.current().children().filter(child -> !others.contains(child)).toList();
      CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
          .execute(() -> own.forEach(ProcessHandle::destroyForcibly));
      assertThatThrownBy(() -> program.run(act("spin", ""), PATIENT))
          .isInstanceOf(RunnerFailure.class);
    }
  }

  @Test
  void withoutBubblewrapTheProgramSaysSo() {
    Samples.withSetting(
        "tamsaek.sandbox",
        "off",
        () -> {
          try (Program program = load(actor("java"), ACTS)) {
            assertThat(program.confinement()).isEqualTo(Confinement.NONE);
          }
        });
  }

  @ParameterizedTest
  @CsvSource({
    "java, on, false",
    "py, on, true",
    "java, off, false",
    "java, off, true",
    "py, off, true",
    "js, off, false"
  })
  @EnabledOnOs(OS.LINUX)
  void nothingOutlivesTheJudge(
      String extension, String sandbox, boolean killed, @TempDir Path temporary) throws Exception {
    Installed.requireToolchains("a." + extension);
    List<String> options = List.of("-Djava.io.tmpdir=" + temporary, "-Dtamsaek.sandbox=" + sandbox);
    Process judge = Jvm.running(Judge.class, options, extension).start();
    try {
      assertThat(judge.getInputStream().read()).isEqualTo('!');
      List<ProcessHandle> started = judge.descendants().toList();
      assertThat(started).isNotEmpty();
      assertThat(temporary).isNotEmptyDirectory();
      assertThat(killed ? judge.toHandle().destroyForcibly() : judge.toHandle().destroy()).isTrue();
      assertThat(judge.waitFor(30, SECONDS)).isTrue();
      for (int tries = 0;
          tries < 400 && started.stream().anyMatch(SupervisionTest::runs);
          tries++) {
        Thread.sleep(50);
      }
      assertThat(started).noneMatch(SupervisionTest::runs);
      if (!killed) {
        assertThat(temporary).isEmptyDirectory();
      }
    } finally {
      judge.destroyForcibly();
    }
  }

  /** A process that has ended, but that nobody has reaped, has no command. */
  private static boolean runs(ProcessHandle process) {
    return process.info().command().isPresent();
  }

  /** Runs one case, says so, and then runs one that never ends. */
  static final class Judge {
    private Judge() {}

    public static void main(String[] arguments) {
      load(actor(arguments[0]), ACTS)
          .run(
              List.of(act("echo", 1), act("spin", "")),
              PATIENT,
              (index, input, outcome) -> {
                System.out.println("!");
                return true;
              });
    }
  }
}
