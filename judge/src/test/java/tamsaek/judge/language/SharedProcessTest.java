package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.number;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Harness;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.Supervisor;
import tamsaek.judge.sandbox.Command;

/** A harness without fork, as on Windows, played by a script that dies at its third case. */
@DisabledOnOs(OS.WINDOWS)
class SharedProcessTest {
  private static final String SCRIPT =
      """
      read -r mark
      say() { printf '%s%s\\3' "$mark" "$1"; }
      say 'ready 0 0 0'; read -r load; say 'returned 0 0 0'
      for turn in 1 2; do
        read -r limit prints input
        [ "$input" = '[-1]' ] && exit 7
        say 'reset 60000000 0 0'; say "returned 0 0 $turn"
      done
      read -r third; exit 9
      """;

  private static Program load() {
    Source source = Samples.source("a.py", "def solution(n): pass");
    Job job =
        new Job(
            source,
            source.outline().candidates().get(0),
            Samples.INT_TO_INT,
            Duration.ofSeconds(10));
    return Supervisor.load(
        job,
        sandbox ->
            new Harness() {
              @Override
              public String toolchain() {
                return "sh";
              }

              @Override
              public Command command(Conditions conditions) {
                return new Command(List.of("/bin/sh", "-c", SCRIPT), Map.of(), List.of());
              }

              @Override
              public boolean casesShareMemory() {
                return true;
              }
            });
  }

  @Test
  void onlyACrashInANewProcessCountsAndLoadingAgainIsStartUp() {
    try (Program program = load()) {
      program.start();
      assertThat(program.startUpTime()).isPositive();
      assertThat(answers(program, 5)).containsExactly("1", "2", "1", "2", "1");
      assertThat(program.startUpTime().toMinutes()).isEqualTo(5);
      Outcome outcome = program.run(number(-1), USUAL);
      assertThat(Samples.crash(outcome).detail()).isEqualTo("status 7");
    }
  }
}
