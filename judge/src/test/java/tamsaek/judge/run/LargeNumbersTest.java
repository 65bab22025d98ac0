package tamsaek.judge.run;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeNumbersTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "for moves in range(30000000):",
        "while (tries++ < 30_000_000L)",
        "#define LIMIT 1'000'000",
        "if (count > 1e9) return -1;",
        "limit = 2.5E7",
        "limit = 10 ** 7",
        "long limit = 1L << 31;",
        "int limit = 0x7fffffff;",
        "limit = 3000 * 3000",
        "const limit = Math.pow(10, 9);",
        "for (int i = 0; i < Integer.MAX_VALUE; i++)",
        "// 43162\nint limit = 99999;"
      })
  void findsACapHoweverItIsWritten(String code) {
    assertThat(LargeNumbers.standIn(code)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int[][] seen = new int[1001][1001];",
        "int best = Integer.MAX_VALUE;",
        "mask |= 1 << i; area = side ** 2 * 4",
        "  # 43162 네트워크\n// 43162\n/* 43162\n * 43162\n */",
        "url = 'courses/30/lessons/43162'",
        "class Solution43162 { double margin = 0.000001; }"
      })
  void passesOverOtherNumbers(String code) {
    assertThat(LargeNumbers.standIn(code)).isFalse();
  }
}
