package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static tamsaek.judge.language.Samples.INT_TO_INT;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.exhausted;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.number;
import static tamsaek.judge.language.Samples.source;

import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Outcome.Resource;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.TopLevelFailure;
import tamsaek.judge.testing.Installed;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Value;

class PythonTest {
  private static final String DEPTH =
      "def solution(n):\n    return 0 if n == 0 else 1 + solution(n - 1)\n";

  @BeforeAll
  static void requirePython() {
    Installed.requireToolchains("a.py");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "seen = []\ndef solution(n, memo={}):\n seen.append(n); memo[n] = 1\n return n + len(seen) * len(memo)",
        "import math\ndef solution(n):\n math.pi += 1\n return n + int(math.pi) - 3",
        "import sys\ndef solution(n):\n sys.path.append('x')\n return n + sys.path.count('x')",
        "import os\ndef solution(n):\n os.environ['X'] = os.environ.get('X', '') + 'x'\n return n + len(os.environ['X'])",
        "import os\nalias = os\ndef solution(n):\n return n + (alias.umask(0o123) != 0o123)",
        "from sys import path\ndef solution(n):\n path.append('x')\n return n + path.count('x')",
        "import random\nseen = random.getstate()\ndef solution(n):\n fresh = random.getstate() != seen\n random.setstate(seen)\n return n + fresh",
        "def solution(n):\n return n + all(map(callable, [exit, quit, help, license]))",
        "import os, time, pprint\ndef solution(n):\n pprint.pprint(time.time())\n return n + 1",
        "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.detach())\nsys.stderr = io.TextIOWrapper(sys.stderr.detach())\ndef solution(n):\n print(n)\n return n + 1",
        "import sys\nsys.setrecursionlimit(sys.getrecursionlimit() * 20)\nsolution = lambda n: n + 1.0",
        "import functools\n@functools.lru_cache(None)\ndef solution(\nn: int,\n) -> int:\n return n + 1\nif __name__ == '__main__':\n solution(input())",
        "import sys\ninput = sys.stdin.readline\ndef solution(*values):\n return values[0] + 1\nprint(solution(1))"
      })
  void awkwardFormsRunUnchangedCaseAfterCase(String text) {
    assumeFalse(OS.WINDOWS.isCurrentOs() && text.contains("umask"), "only a fork undoes that");
    assertThat(answers("a.py", text, 12)).startsWith("1", "2", "3").endsWith("12");
  }

  @Test
  void aGeneratorsCallDependsOnItsSeedAlone() {
    Source empty = source("g.py", "");
    String text =
        """
        from random import random, randint
        POOL = [randint(0, 10**9), random()]
        def generate(size): return [POOL, random(), randint(0, 10**9)]
        def solution(n): return generate_seeded(1, n % 2, [], 0)
        """;
    List<String> made = answers("g.py", text + empty.language().seededGenerator().orElseThrow(), 4);
    assertThat(made.get(0)).isEqualTo(made.get(2)).isNotEqualTo(made.get(1));
    assertThat(made.get(1)).isEqualTo(made.get(3));
  }

  @Test
  void integersOfAnyLengthConvertToAndFromText() {
    String text = "def solution(n):\n return n + len(str(int('7' * 5000)))";
    assertThat(answers("a.py", text, 2)).containsExactly("5000", "5001");
  }

  @Test
  void theLastDefinitionWinsAndEarlierOnesCanBeChosen() {
    Source source =
        source(
            "a.py",
            """
        def solution(first): return 1
        def solution2(n): return 2
        def solution(last):
            return 3  # def solution(comment):
        '''
        def solution(quoted): return 4
        print(solution(1))
        '''
        """);
    SourceOutline outline = source.outline();
    assertThat(outline.candidates()).map(Candidate::line).containsExactly(3, 1, 2);
    assertThat(outline.topLevelCalls()).isEmpty();
    assertThat(outline.candidates())
        .map(
            candidate -> {
              try (Program program = source.load(candidate, INT_TO_INT)) {
                return answers(program, 1).get(0);
              }
            })
        .containsExactly("3", "1", "2");
  }

  @Test
  void topLevelCallsRunAsOnTheSiteOrCanBeLeftOut() {
    Source source =
        source(
            "a.py",
            """
        total = 0
        def solution(n):
            global total
            total += 1
            return total
        def demo(): return solution(0)
        result = demo()
        print(result)
        for n in [1,
        2]:
            print(solution(n))
        else:
            pass
        """);
    assertThat(source.outline().topLevelCalls())
        .map(SourceOutline.Statement::line)
        .containsExactly(7, 8, 9);
    assertThat(answers("a.py", source.text(), 2)).containsExactly("4", "4");
    assertThat(answers("a.py", source.withoutTopLevelCalls().text(), 2)).containsExactly("1", "1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "print(solution(None))|a.py:2",
        "n = int(input())|EOFError",
        "__import__('sys').stdin = open('input.txt')|input.txt",
        "while True: solution(1)|did not end"
      })
  void aFailingTopLevelIsNoFaultOnAnInput(String statement, String message) {
    Source source = source("a.py", DEPTH + statement);
    Candidate candidate = source.outline().candidates().get(0);
    assertThatThrownBy(() -> source.load(candidate, INT_TO_INT, Duration.ofMillis(200)))
        .isInstanceOf(TopLevelFailure.class)
        .hasMessageContaining(message);
    assertThat(answers("a.py", source.withoutTopLevelCalls().text(), 2)).containsExactly("0", "1");
  }

  @Test
  void theDefaultDepthIsTheLearnersAlone() {
    Conditions site = USUAL.with(Conditions.Stack.DEFAULT);
    try (Program plain = load("a.py", DEPTH);
        Program raised = load("a.py", "import sys\nsys.setrecursionlimit(5000)\n" + DEPTH)) {
      assertThat(answer(plain.run(number(998), site)).asInt()).isEqualTo(998);
      assertThat(exhausted(plain.run(number(1010), site))).isEqualTo(Resource.STACK);
      assertThat(answer(raised.run(number(4998), site)).asInt()).isEqualTo(4998);
      assertThat(answer(raised.run(number(50_000), USUAL)).asInt()).isEqualTo(50_000);
    }
  }

  @Test
  void theHashSeedDecidesTheOrderOfASet() {
    try (Program program = load("a.py", "def solution(n): return list(set('abcdefghijkl'))")) {
      List<Value> orders =
          LongStream.of(1, -2, 1)
              .mapToObj(
                  seed -> answer(program.run(number(0), USUAL.withHashSeed(seed).inFreshProcess())))
              .toList();
      assertThat(program.usesHashSeed()).isTrue();
      assertThat(orders.get(0)).isEqualTo(orders.get(2)).isNotEqualTo(orders.get(1));
    }
  }

  @Test
  void answersAreComparedByValue() {
    String text =
        """
        from collections import deque
        class ndarray:  # Stands in for numpy's, which is known by its name.
            __module__ = 'numpy'
            def tolist(self): return [1.0]
        def solution(n):
            loop = []; loop += [loop, loop]
            return [(1, deque([-0.0]), True), ndarray(), 2**70, 2.5, None, float('inf'), {1}, loop, ['x' * 10**6] * 10**6][n]
        """;
    assertThat(answers("a.py", text, 9))
        .containsExactly(
            "[1, [0], 1]",
            "[1]",
            "1180591620717411303424",
            "2.5",
            "None",
            "inf",
            "{1}",
            "<too large or circular>",
            "<too large or circular>");
  }

  @Test
  void aLoopInsideABuiltInIsStopped() {
    try (Program program = load("a.py", "def solution(n): return sum(range(n * 10**15))")) {
      assertThat(exhausted(program.run(number(1), USUAL.withCpuLimit(Duration.ofMillis(50)))))
          .isEqualTo(Resource.TIME);
      assertThat(answers(program, 1)).containsExactly("0");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import heapq; heapq.push([], 1)|heappush",
        "from collections import dequeue|deque",
        "import colections|collections",
        "import Queue|queue",
        "import deque|from collections import deque",
        "import collections.deque|from collections import deque",
        "import sys; sys.setrecursionLimit(9)|setrecursionlimit"
      })
  void aTypoIsACrashOrACompileErrorWithTheNearestName(String statement, String meant) {
    try (Program program = load("a.py", "def solution(n):\n " + statement)) {
      var crash = Samples.crash(program.run(number(0), USUAL));
      assertThat(crash.detail()).endsWith("Did you mean: '" + meant + "'?");
      assertThat(crash.line()).hasValue(2);
    }
    assertThatThrownBy(() -> load("a.py", statement + "\ndef solution(n): pass"))
        .hasMessageContainingAll("does not compile", "a.py:1", "'" + meant + "'?");
  }

  @Test
  void aNameThatNoPythonHasIsACrashEvenWithNothingNear() {
    try (Program program = load("a.py", "import heapq\ndef solution(n): heapq.insert([], n)")) {
      assertThat(Samples.crash(program.run(number(0), USUAL)).description())
          .isEqualTo("AttributeError: module 'heapq' has no attribute 'insert'");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "import no_such_package|no_such_package",
        "import mpmath.absent|mpmath",
        "import math; vars(math).pop('sumprod', 0); math.sumprod([], [])|sumprod",
        "import itertools as i; vars(i).pop('batched', 0); from itertools import batched|batched",
        "import os; os.from_the_future()|from_the_future",
        "return = 1|SyntaxError"
      })
  void whatThisPythonLacksIsARefusalEvenAtRunTime(String statement, String name) {
    assertThatThrownBy(() -> answers("a.py", "def solution(n):\n    " + statement, 1))
        .isExactlyInstanceOf(Refusal.class)
        .hasMessageContainingAll("a.py:2", name, "Python 3.");
  }
}
