package tamsaek.model.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.model.value.Signature;

class WrittenTypesTest {
  private static final List<String> NAMES = List.of("q");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          print(solution("abc")) # 3~print(solution("de")) # 2   | "abc" 3, "de" 2
          print(solution(1)) # True~print(solution(2)) # False   | 1 true, 2 false
          solution(1) // [1, 2]~solution(2) // []                | 1 [1, 2], 2 []
          solution([1]) # "3"                                    | [1] "3"
          "12" -> 12                                             | "12" 12
          12 -> "12"                                             | 12 "12"
          [1, 2.5] -> 1~[3] -> 3.5                               | [1, 2.5] 1, [3] 3.5
          1 -> 1~2.0 -> 2~1e3 -> 3                               | 1 1, 2.0 2, 1000.0 3
          [1] -> [1]~[2.0] -> [2.0, 2]                           | [1] [1], [2.0] [2.0, 2]
          abc -> def                                             | "abc" "def"
          [] -> 0~["a"] -> 1                                     | [] 0, ["a"] 1
          """)
  void valuesKeepTheKindThatTheyAreWrittenIn(String lines, String read) {
    String text = lines.replace('~', '\n');
    Signature signature = new WrittenTypes(text, "solution").signature(NAMES, true).orElseThrow();
    assertThat(
            InputReader.read(text, signature).stream()
                .map(one -> one.arguments().get(0) + " " + one.expected().orElseThrow())
                .collect(Collectors.joining(", ")))
        .isEqualTo(read);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 -> -1~2 -> 'NO'",
        "2 -> 'NO'~1 -> -1",
        "'a' -> 'aa'~3 -> 6",
        "1 -> 2~'3' -> '33'",
        "1 -> None",
        "2 -> 2~1 -> null",
        "1 -> 'no'~2 -> True"
      })
  void casesOfSeveralKindsAreRefusedAndNeverConverted(String lines) {
    WrittenTypes types = new WrittenTypes(lines.replace('~', '\n'), "solution");
    assertThat(types.signature(NAMES, true)).isEmpty();
    assertThatThrownBy(() -> types.likeliest(NAMES))
        .hasMessageFindingMatch("must be of one kind|is left over");
  }
}
