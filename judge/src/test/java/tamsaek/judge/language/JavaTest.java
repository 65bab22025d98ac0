package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.INT_TO_INT;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.exhausted;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.number;
import static tamsaek.judge.language.Samples.source;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.TopLevelFailure;
import tamsaek.model.text.Refusal;

class JavaTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        package 프로그래머스.레벨3;
        public class 네트워크 {
          static class Nested { static int calls; }
          class Inner { int one = 1; }
          private static int solution(int n) { return n + new 네트워크().new Inner().one * ++Nested.calls + Helper.ZERO; }
          public static void main(String[] args) { throw new IllegalStateException(); }
        }
        class Helper { static final int ZERO = 0; }
        """,
        """
        class Main {
          class Solution {
            int calls;
            int solution(int[] n) { return -1; }
            public long solution(long n) { return n + ++calls; }
          }
        }
        """,
        """
        import static org.junit.jupiter.api.Assertions.*;
        import org.junit.jupiter.api.DisplayName;
        import org.junit.jupiter.api.Test;
        @DisplayName("풀이") class SolutionTest {
          int solution(int n) { return n + 1; }
          @Test void example() { assertEquals(1, solution(0)); }
          public static void main(String[] args) { OtherFile.print(1); }
        }
        """
      })
  void awkwardFormsRunUnchanged(String text) {
    assertThat(answers("다른 이름.java", text, 3)).containsExactly("1", "2", "3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static final int[] a = {0}; int solution(int n) { return n + 1 + (n > 0 ? a[0]++ : 0); }",
        "static final int[][] a = {{0}}; int solution(int n) { return n + ++a[0][0]; }",
        "static int[][] a = {{0}, {0}}; int solution(int n) { int r = a[0] == a[1] ? 0 : n + 1; a[0] = a[1]; return r; }",
        "static int[] a; int solution(int n) { if (a == null) a = new int[] {n + 1}; return a[0]; }",
        "static String s = \"\"; int solution(int n) { s += 1; return n + s.length(); }",
        "static Object[] a = {new StringBuilder()}; int solution(int n) { return n + ((StringBuilder) a[0]).append(1).length(); }",
        "static final java.util.List<Integer> a = new java.util.ArrayList<>(); int solution(int n) { a.add(n); return n + a.size(); }",
        "static long a = 5, b; static final int C = 1; static { b += a--; } int solution(int n) { return (int) (n + C + b++ - ++a); }",
        "static int a; static class B { static { a++; } static void b() {} } int solution(int n) { B.b(); return n + a++; }",
        "static class B { static int b; } int solution(int n) { return n + ++B.b; }"
      })
  void everyKindOfStaticStateIsFreshInEachCase(String members) {
    assertThat(answers("A.java", "class S { " + members + " }", 4))
        .containsExactly("1", "2", "3", "4");
  }

  @Test
  void theSitesChoiceComesFirst() {
    SourceOutline outline =
        source(
                "A.java",
                """
            class Old { public int solution(int a) { return 0; } }
            class Solution {
              // public int solution(int commented) { return 0; }
              int solve(int helper) { return 0; }
              public int solution2(int b) { return 0; }
              public int solution(int c) { return 0; }
              public String solution(String[] other) { return ""; }
            }
            """)
            .outline();
    assertThat(outline.fitting(INT_TO_INT))
        .map(found -> found.qualifiedName() + found.parameterNames() + found.line())
        .containsExactly("Solution.solution[c]6", "Old.solution[a]1", "Solution.solution2[b]5");
    assertThat(outline.candidates()).map(Candidate::name).doesNotContain("solve");
    assertThat(outline.syntaxError()).isEmpty();
    assertThat(
            source("A.java", "class A {\n int x = ;")
                .outline()
                .syntaxError()
                .orElseThrow()
                .toString())
        .contains("A.java:2");
  }

  @Test
  void answersAreComparedByValue() {
    String text =
        """
        import java.util.*;
        class Solution {
          Object solution(int n) {
            List<Object> loop = new ArrayList<>();
            loop.add(loop);
            return new Object[] {3.0, true, List.of(new long[] {1}, new ArrayDeque<>(List.of("a"))), null, 0.0 / 0, Set.of(1), loop}[n];
          }
        }
        """;
    assertThat(answers("A.java", text, 7))
        .containsExactly(
            "3", "1", "[[1], [\"a\"]]", "null", "NaN", "[1]", "<too large or circular>");
  }

  @Test
  void aCompileErrorHasTheLearnersFileAndLine() {
    assertThatThrownBy(
            () ->
                load(
                    "내 풀이.java",
                    "package a;\nclass S {\n int solution(int n) { return m; /* \u001b[2J */ }\n}"))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("내 풀이.java:3: error: cannot find symbol", "return m;")
        .hasMessageNotContaining("\u001b");
  }

  @Test
  void aMissingLibraryIsNamedWithTheToolchain() {
    assertThatThrownBy(
            () ->
                load(
                    "A.java",
                    "import lombok.Data;\n@Data class S { int solution(int n) { return n; } }"))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll(
            "package lombok does not exist", "Java " + Runtime.version().feature());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"record P(int x) {}", "Object all = java.util.stream.Stream.of(1).toList();"})
  void whatJava14LacksRunsWithANote(String member) {
    try (Program program =
        load("A.java", "class S {\n" + member + "\nint solution(int n) { return n; } }")) {
      assertThat(answers(program, 1)).containsExactly("0");
      assertThat(program.notes()).singleElement().asString().contains("A.java:2", "Java 14");
    }
  }

  @Test
  void aFailureBeforeAnyInputIsNoOutcome() {
    assertThatThrownBy(
            () ->
                load(
                    "A.java",
                    "class S {\nstatic int[] a = new int[-1];\nint solution(int n) { return n; } }"))
        .isInstanceOf(TopLevelFailure.class)
        .hasMessageContainingAll("A.java:2", "NegativeArraySizeException");
    assertThatThrownBy(
            () -> load("A.java", "class S { S(int x) {} int solution(int n) { return n; } }"))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("no constructor without parameters");
  }

  @Test
  void theSolutionsOwnThreadsAreTimedAndDoNotOutliveTheCase() {
    String text =
        """
        class S {
          int solution(int n) throws Exception {
            Thread spinner = new Thread(() -> { while (true) {} });
            if (n < 2) spinner.start();
            if (n == 0) spinner.join();
            return Thread.activeCount();
          }
        }
        """;
    try (Program program = load("A.java", text)) {
      assertThat(program.notes()).isEmpty();
      Outcome joined = program.run(number(0), USUAL.withCpuLimit(Duration.ofMillis(100)));
      assertThat(exhausted(joined)).isEqualTo(Outcome.Resource.TIME);
      assertThat(Samples.answer(program.run(number(1), USUAL)).asInt()).isEqualTo(2);
      assertThat(Samples.answer(program.run(number(2), USUAL)).asInt()).isOne();
    }
  }
}
