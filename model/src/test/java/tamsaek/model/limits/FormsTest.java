package tamsaek.model.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Specification;
import tamsaek.model.input.InputReader;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

class FormsTest {
  /** What is made matches the expression, and a damaged string is legal just if it still does. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '`',
      textBlock =
          """
          "{HH:MM} {0000..9999} {IN|OUT}" ~ ([01]\\d|2[0-3]):[0-5]\\d \\d{4} (IN|OUT)
          "{HH:MM:SS}" ~ ([01]\\d|2[0-3])(:[0-5]\\d){2}
          "{from: 09:00..09:00} {from..from+60}" ~ 09:00 (09:[0-5]\\d|10:00)
          "{t: 00:00:59..00:00:59} {1..1+t}" ~ 00:00:59 00:(00:(0[1-9]|[1-5]\\d)|01:00)
          "{a: 09:00..09:00} {b: 09:09..09:09} {0..b-a}" ~ 09:00 09:09 \\d
          "{m: 03..03} {m..12} {01..m} {1..m}" ~ 03 (0[3-9]|1[0-2]) 0[1-3] [1-3]
          "{2000..2099}.{01..12}" ~ 20\\d\\d\\.(0[1-9]|1[0-2])
          "{-99..99}" repeated(2..4, " ") ~ (0|-?[1-9]\\d?)( (0|-?[1-9]\\d?)){1,3}
          "{0..10}{S|D}{|*}" repeated(3, "") ~ ((10|\\d)[SD]\\*?){3}
          "I {id: string(1..30) of a..c} {1..9}" | "O {id}" ~ I [a-c]{1,30} [1-9]|O [a-c]{1,30}
          "{{{string(0..2) of 0..1}}}" ~ \\{[01]{0,2}}
          "a" | "ab" | "b" ~ a|ab|b
          """)
  void agreesWithARegularExpression(String form, String expression) {
    Specification specification = specify("s: string[1..5] of " + form);
    Random random = new Random(5);
    Set<String> made = new HashSet<>();
    for (Family family : specification.families()) {
      for (int seed = 0; seed < 10; seed++) {
        made.addAll(List.of(family.generate(5, seed).get(0).asStrings()));
      }
    }
    assertThat(made).hasSizeGreaterThan(2).allMatch(text -> text.matches(expression));
    for (String text : made) {
      for (int i = 0; i < 8; i++) {
        int at = random.nextInt(text.length());
        String other = random.nextBoolean() ? "" : "" + "019 :-abS*".charAt(random.nextInt(10));
        String damaged = text.substring(0, at) + other + text.substring(at + random.nextInt(2));
        Arguments input = Arguments.of(Value.of(new String[] {damaged}));
        assertThat(specification.brokenLimit(input).isEmpty())
            .as(damaged)
            .isEqualTo(damaged.matches(expression));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      quoteCharacter = '`',
      textBlock =
          """
          a: int[1..9] of 0..9; x: int in a ~ [4, 7], 7 ~ [4, 7], 1 ~ x must be an item of a.
          a: string(1..3)[2] of a..z; r: string of "{a}>{a}" ~ ["x", "yy"], "yy>x" ~ ["x", "yy"], "y>x" ~ r must have the form "{a}>{a}".
          n: int of 2..9; a: int[1..n*(n-1)/2] of 0..0 ~ 3, [0, 0, 0] ~ 3, [0, 0, 0, 0] ~ The length of a must be from 1 to n*(n-1)/2.
          a: int[1..9] of 0..0; k: int of 1..2*len(a)-1 ~ [0, 0], 3 ~ [0, 0], 4 ~ k must be from 1 to 2*len(a)-1.
          a: int[1..9] of 0..1; a[0] = 0 ~ [0, 1] ~ [1, 0] ~ a[0] must be 0.
          a: int[1..9][2] of 0..1; a[-1][0] != 0 ~ [[0, 0], [1, 0]] ~ [[1, 1], [0, 1]] ~ a[-1][0] must not be 0.
          s: string(1..3)[2] of 0..9 no leading zero ~ ["10", "9"] ~ ["10", "09"] ~ No string in s may begin with 0.
          r: string[2] of "{t: HH:MM} {0..9}" sorted(t) ~ ["09:00 5", "09:00 1"] ~ ["10:00 1", "09:00 1"] ~ r must ascend by t.
          r: int[2][2] of (id: 0..9, 0..9) distinct(id) ~ [[1, 5], [2, 5]] ~ [[1, 5], [1, 6]] ~ No two items of r may have the same id.
          """)
  void saysWhichLimitIsBroken(String declaration, String legal, String illegal, String sentence) {
    Specification specification = specify(declaration);
    assertThat(specification.brokenLimit(read(legal, specification))).isEmpty();
    assertThat(specification.brokenLimit(read(illegal, specification)))
        .map(Object::toString)
        .hasValue(sentence);
  }

  @Test
  void partsThatCannotBeToldApartAreRefused() {
    assertThatThrownBy(() -> specify("s: string of '{string(1..9) of 0..9}{1..9}{1..9}x'"))
        .hasMessageContaining("tells them apart");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "q: int[1..9] in a distinct; a: int[1..9] of 0..2",
        "q: string[1..9] of '{x|x|y}' distinct",
        "q: string[1..9] of '{id: a}' distinct(id); a: int[1..9] of 0..2",
        "q: string[1..9] of '{a} {a}' directed; a: int[2..9] of 0..3"
      })
  void whatMustDifferStillDoesWhereItsChoicesRepeat(String declaration) {
    Specification specification = specify(declaration);
    for (Family family : specification.families()) {
      for (int seed = 0; seed < 5; seed++) {
        Arguments input = family.generate(4, seed);
        assertThat(input.get(0).asList()).as("%s", input).doesNotHaveDuplicates();
        assertThat(specification.brokenLimit(input)).isEmpty();
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " ~ ",
      textBlock =
          """
          a: long[1..3] of 1e10..1e11; x: int in a ~ of this type
          a: int[1..3] of 1..5; x: boolean in a ~ of this type
          n: int of -50000..5; k: int of 0..n*n ~ does not fit in an int
          n: int of 1..5; k: int of 0..(5-n)*1e9 ~ does not fit in an int
          n: int of 0..5; k: int of 0..1e10/n ~ does not fit in an int
          n: int of 0..5; k: int of -n*1e9..0 ~ does not fit in an int
          s: string of "{09:00..18:00:00}" ~ mixes HH:MM with HH:MM:SS
          s: string of "{from: HH:MM} {from..23:59:59}" ~ mixes HH:MM with HH:MM:SS
          s: string of "{a: HH:MM} {b: HH:MM:SS} {a..b}" ~ mixes HH:MM with HH:MM:SS
          s: string of "{09:00..09:75}" ~ end at 59
          s: string of "{to: HH:MM} {to-60..to}" ~ before 00:00
          s: string of "HH:MM {0000..9999} IN" ~ only what stands in braces
          s: string[1..9] of "YYYY.MM.DD" ~ nothing in this template varies
          """)
  void whatCannotMeanWhatItSeemsToIsRefused(String declaration, String cause) {
    assertThatThrownBy(() -> specify(declaration)).hasMessageContaining(cause);
  }

  @Test
  void aRangeMayBeginWithABracket() {
    Specification specification = specify("n: int of 1..9; k: int of (n+1)/2..n");
    assertThat(specification.brokenLimit(read("7, 4", specification))).isEmpty();
    assertThat(specification.brokenLimit(read("7, 3", specification))).isPresent();
  }

  private static Arguments read(String text, Specification specification) {
    return InputReader.read(text, specification.signature()).get(0).arguments();
  }

  private static Specification specify(String declaration) {
    Limits limits = Limits.parse(declaration);
    return Specification.declared(limits.signature(Type.INT), limits);
  }
}
