package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.task.Budgets;
import tamsaek.judge.testing.Installed;

class HotLineTest {
  /** The time goes into a library's loop, between lines that run just as often. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.py   | def solution(n):~ seen = list(range(50000))~ while True:~  n += 1~  found = -n in seen~  abs(n)
          a.py   | from itertools import *~def solution(n):~ n += 1~ n += 1~ return sum(repeat(1))~ n += 1
          a.js   | function solution(n) {~ const seen = Array(50000).fill("a");~ while (true) {~  n += 1;~  n += seen.includes("b");~  n += 1; }}
          A.java | import java.util.*; class Solution { int solution(int n) {~ List<Integer> seen = new ArrayList<>(Collections.nCopies(50000, 0));~ while (true) {~  n += 1;~  if (seen.contains(-1)) return n;~  n += 1; }}}
          """)
  void isTheLineThatTakesTheTime(String name, String code) {
    Source source = Samples.source(name, code.replace('~', '\n'));
    Installed.requireToolchain(source.language());
    try (Program program =
        source.load(source.outline().fitting(Samples.INT_TO_INT).get(0), Samples.INT_TO_INT)) {
      assertThat(program.hotLine(Samples.number(1), Conditions.within(Budgets.SAMPLING)))
          .hasValue(5);
    }
  }
}
