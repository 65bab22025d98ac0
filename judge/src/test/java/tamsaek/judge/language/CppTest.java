package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.crash;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.number;
import static tamsaek.judge.language.Samples.source;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.testing.Installed;
import tamsaek.model.text.Refusal;

class CppTest {
  @BeforeAll
  static void requireCompiler() {
    Installed.requireToolchains("a.cpp");
  }

  @Test
  void globalsMacrosAndMainAreTheLearnersOwn() {
    String text =
        """
        #define int long long
        #define io 1
        int visit, y1, link, write, fork, requires;  // The last is a keyword since C++20.
        int solution(int n, int helper) { return -1; }
        int solution(int n) { return n + ++write + fork; }
        signed main() { return *(signed*)0; }
        """;
    assertThat(answers("a.cpp", text, 3)).containsExactly("1", "2", "3");
  }

  @Test
  void bothBuildsUseTheStandardThatTheFileNeeds() {
    String text = "int solution(int n) { return __cplusplus > 201703 ? 20 : 17; }";
    // Only the checked build, which is not optimised, fails as C++20.
    String older = "#ifndef __OPTIMIZE__\nint requires;\n#endif\n" + text;
    for (String code : List.of(text, older)) {
      try (Program program = load("a.cpp", code)) {
        int checked = answer(program.run(number(0), USUAL)).asInt();
        int plain = answer(program.run(number(0), USUAL.with(Conditions.Build.PLAIN))).asInt();
        assertThat(plain).isEqualTo(checked).isEqualTo(code.equals(older) ? 17 : 20);
      }
    }
  }

  @Test
  void theCatchAllHeaderAndCpp20Work() {
    String text =
        "#include <bits/stdc++.h>\nint solution(int n) { return std::set<int>{1}.contains(n); }";
    assertThat(answers("a.cpp", text, 2)).containsExactly("0", "1");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @DisabledOnOs(OS.WINDOWS)
  void aQuickLinkerAndPrecompiledHeadersChangeNothingEvenIfRefused(
      boolean refuses, @TempDir Path folder) throws IOException {
    String script =
        "#!/bin/sh\ncase \"$*\" in *=gold*) echo no linker; exit 1;; *-include*) %s;; esac\nexec c++ \"$@\"\n"
            .formatted(refuses ? "exit 1" : "set -- \"$@\" -DPRECOMPILED");
    Path compiler = Files.writeString(folder.resolve("cxx"), script);
    Files.createFile(folder.resolve("ld.gold"));
    assertThat(compiler.toFile().setExecutable(true)).isTrue();
    String text =
        """
        // Only what is included is there.
        #include <climits>
        int vector = CHAR_BIT;
        #ifdef PRECOMPILED
        int solution(int n) { return -vector; }
        #else
        int solution(int n) { return vector; }
        #endif
        """;
    Runnable twice =
        () -> {
          assertThat(answers(refuses + ".cpp", text, 1)).containsExactly("8");
          assertThat(answers(refuses + ".cpp", text, 1)).containsExactly(refuses ? "8" : "-8");
        };
    Samples.withSetting(
        "TAMSAEK_CACHE",
        folder.toString(),
        () -> Samples.withSetting("TAMSAEK_CXX", compiler.toString(), twice));
  }

  @Test
  void aBuildThatWasBegunEarlyServesOnlyItsOwnText() {
    String text = "int solution(int n) { return n + 1; }";
    Source begun = source("early.cpp", text);
    begun.language().prepare(begun);
    assertThat(answers("early.cpp", text.replace('1', '5'), 1)).containsExactly("5");
    assertThat(answers("early.cpp", text, 1)).containsExactly("1");
  }

  @Test
  void theCheckedBuildFindsUndefinedBehaviourWithItsLine() {
    String text =
        """
        #include <vector>
        int table[3], *nowhere;
        int forgets(int n) { if (n < 0) return 1; }
        int solution(int n) {
          std::vector<int> items(1); items.reserve(9);
          if (n == 0) return items[n + 1] * 0;
          if (n == 1) return table[n + 2];
          if (n == 2) return forgets(n);
          if (n == 3) return *nowhere;
          return new int[9] != nullptr;  // A leak harms nobody.
        }
        """;
    try (Program program = load("a.cpp", text)) {
      assertThat(program.hasCheckedBuild()).isTrue();
      List<Outcome> outcomes =
          program.runAll(
              IntStream.range(0, 5).mapToObj(Samples::number).toList(),
              USUAL.with(Conditions.Prints.CAPTURED));
      assertThat(outcomes.subList(0, 4))
          .map(outcome -> crash(outcome).kind() + " " + crash(outcome).line().orElse(0))
          .containsExactly(
              "undefined behaviour 6",
              "undefined behaviour 7",
              "undefined behaviour 3",
              "SIGSEGV 9");
      assertThat(crash(outcomes.get(1)).detail()).contains("index", "out of");
      assertThat(outcomes).allMatch(outcome -> outcome.printed().text().isEmpty());
      assertThat(answer(outcomes.get(4)).asInt()).isOne();
      assertThat(answer(program.run(number(0), USUAL.with(Conditions.Build.PLAIN))).asInt())
          .isZero();
    }
  }

  @Test
  void onlyRealDefinitionsAreCandidates() {
    String text =
        """
        int solution(int declared);
        #if 0
        int solution(int disabled) { return 0; }
        #endif
        /* int solution(int commented) { return 0; } */
        const char* note = "int solution(int quoted) {"; int big = 1'000;
        int solution2(int n) { return solution(n); }
        int
        solution(int n) { return 0; }
        """;
    assertThat(source("a.cpp", text).outline().candidates())
        .map(Candidate::line)
        .containsExactly(9, 7);
  }

  @Test
  void aCompileErrorHasTheLearnersFileAndLine() {
    assertThatThrownBy(() -> load("내 풀이.cpp", "int solution(int n) {\n  return m;\n}"))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("내 풀이.cpp:2:", "return m;")
        .hasMessageNotContaining("tamsaek");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-o", "-gdwarf-4"}) // It links nothing, or only the harness.
  @DisabledOnOs(OS.WINDOWS)
  void aBrokenCompilerIsNotTheLearnersCompileError(String fatalFlag, @TempDir Path folder)
      throws IOException {
    String script =
        "#!/bin/sh\nfor a; do [ $a = %s ] && echo 'ld: broken' && exit 1; done\nexec c++ \"$@\"\n";
    Path compiler = Files.writeString(folder.resolve("cxx"), script.formatted(fatalFlag));
    assertThat(compiler.toFile().setExecutable(true)).isTrue();
    Samples.withSetting(
        "TAMSAEK_CXX",
        compiler.toString(),
        () ->
            assertThatThrownBy(() -> load("a.cpp", "int solution(int n) { return n; }"))
                .hasMessageContainingAll("nothing about your solution", "ld: broken"));
  }

  @Test
  void theCompilerCannotReadTheUsersFiles(@TempDir Path folder) throws IOException {
    Installed.requireBubblewrap();
    Path header = Files.writeString(folder.resolve("private.h"), "int answer = 1;");
    assertThatThrownBy(
            () ->
                load(
                    "a.cpp", "#include \"" + header + "\"\nint solution(int n) { return answer; }"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("private.h");
  }
}
