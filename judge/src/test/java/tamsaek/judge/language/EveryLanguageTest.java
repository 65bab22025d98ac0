package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static tamsaek.judge.language.Samples.ACTS;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.act;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.crash;
import static tamsaek.judge.language.Samples.exhausted;
import static tamsaek.judge.language.Samples.lineOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Conditions.Prints;
import tamsaek.judge.run.Conditions.Stack;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Outcome.Resource;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.testing.Installed;

/** What holds in every language, shown on one program each that misbehaves on request. */
@ParameterizedClass
@ValueSource(strings = {"java", "py", "cpp", "js"})
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the samples misbehave in POSIX ways")
class EveryLanguageTest {
  private static final Conditions PROBE = Conditions.within(Duration.ofMillis(100));
  private static final Map<String, Program> LOADED = new HashMap<>();

  @Parameter String extension;
  private Source source;
  private Program program;

  @BeforeEach
  void load() {
    source = Samples.actor(extension);
    program = LOADED.computeIfAbsent(extension, key -> Samples.load(source, ACTS));
  }

  @AfterAll
  static void close() {
    LOADED.values().forEach(Program::close);
    LOADED.clear();
  }

  private long ask(String what, Object with) {
    return answer(program.run(act(what, with), USUAL)).asLong();
  }

  @Test
  void everyCaseStartsFromFreshState() {
    assertThat(program.runAll(Collections.nCopies(150, act("count", "")), USUAL))
        .hasSize(150)
        .allMatch(outcome -> answer(outcome).asInt() == 1);
    assertThat(answer(program.run(act("count", ""), USUAL.inFreshProcess())).asInt()).isOne();
  }

  @Test
  void printsAreCapturedForTheirOwnCaseOrStubbed() {
    var cases = List.of(act("print", "첫째 \"\\"), act("echo", 5), act("print", "둘째"));
    assertThat(program.runAll(cases, USUAL.with(Prints.CAPTURED)))
        .map(outcome -> outcome.printed().text())
        .containsExactly("첫째 \"\\\n", "", "둘째\n");
    assertThat(program.run(cases.get(0), USUAL).printed()).isEqualTo(Outcome.Printed.NOTHING);
  }

  @Test
  void printsAreCappedAndNeverTakenForAnswers() {
    Outcome chatter = program.run(act("chatter", "line"), USUAL.with(Prints.CAPTURED));
    assertThat(answer(chatter).asInt()).isOne();
    assertThat(chatter.printed().truncated()).isTrue();
    assertThat(chatter.printed().text())
        .startsWith("line\nline\n")
        .hasSize(Outcome.Printed.MAX_BYTES);
    assertThat(answer(program.run(act("raw", ""), USUAL.with(Prints.CAPTURED))).asInt()).isOne();
    assertThat(exhausted(program.run(act("flood", ""), USUAL))).isEqualTo(Resource.OUTPUT);
  }

  @Test
  void standardInputIsEmptyThoughMoreCasesAreWaiting() {
    assertThat(program.runAll(Collections.nCopies(20, act("stdin", "")), USUAL))
        .allMatch(outcome -> answer(outcome).asInt() == 0);
  }

  @Test
  void aBatchGoesOnAfterACrashAnExitAndAnEndlessLoop() {
    var cases =
        List.of(
            act("throw", ""),
            act("echo", 1),
            act("exit", ""),
            act("echo", 2),
            act("spin", ""),
            act("echo", 3));
    List<Outcome> outcomes = program.runAll(cases, USUAL.withCpuLimit(Duration.ofMillis(200)));
    assertThat(crash(outcomes.get(0)).kind()).containsAnyOf("Index", "out_of_range", "TypeError");
    assertThat(crash(outcomes.get(0)).line()).hasValue(lineOf(source, "throws here"));
    assertThat(crash(outcomes.get(2)).kind()).isEqualTo("exit");
    assertThat(crash(outcomes.get(2)).line()).hasValue(lineOf(source, "exits here"));
    assertThat(exhausted(outcomes.get(4))).isEqualTo(Resource.TIME);
    assertThat(List.of(1, 3, 5)).map(i -> answer(outcomes.get(i)).asInt()).containsExactly(1, 2, 3);
  }

  @Test
  void onlyProcessorTimeCounts() {
    assertThat(answer(program.run(act("sleep", 250), PROBE)).asInt()).isOne();
  }

  @Test
  void deepRecursionNeedsTheLargeStackAndRunawayRecursionExhaustsIt() {
    int deep = extension.equals("cpp") ? 1_000_000 : 200_000;
    assertThat(ask("recurse", deep)).isEqualTo(deep);
    assertThat(exhausted(program.run(act("recurse", deep), USUAL.with(Stack.DEFAULT))))
        .isEqualTo(Resource.STACK);
    assertThat(exhausted(program.run(act("recurse", -1), USUAL))).isEqualTo(Resource.STACK);
  }

  @Test
  void memoryIsCapped() {
    assertThat(exhausted(program.run(act("hoard", ""), USUAL.withCpuLimit(Duration.ofMinutes(1)))))
        .isEqualTo(Resource.MEMORY);
    assertThat(ask("echo", 4)).isEqualTo(4);
  }

  @Test
  void theUsersEnvironmentStaysBehind() {
    List<String> needed =
        List.of(
            "PATH", "HOME", "PWD", "LC_ALL", "TMPDIR", "TMP", "TEMP", "SDKROOT", "DEVELOPER_DIR");
    assertThat(
            System.getenv().keySet().stream()
                .filter(
                    name ->
                        !needed.contains(name)
                            && !name.startsWith("PYTHON")
                            && !name.startsWith("__")))
        .isNotEmpty()
        .allMatch(name -> ask("variable", name) == 0);
    assertThat(ask("variable", "PATH")).isOne();
  }

  @Test
  void bubblewrapHidesTheUsersFiles() throws IOException {
    Installed.requireBubblewrap();
    assertThat(program.confinement()).isEqualTo(Confinement.BUBBLEWRAP);
    Path inHome = Files.createTempFile(Path.of(System.getProperty("user.home")), "tamsaek", ".txt");
    try {
      assertThat(ask("read", inHome)).isZero();
    } finally {
      Files.delete(inHome);
    }
  }
}
