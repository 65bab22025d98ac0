package tamsaek.model.cases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.model.limits.Limits;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

class DeclaredSpecificationTest {
  private static final String HOUSES = "money: int[3..9] of 0..1000";
  private static final String WIRES = "n: int of 2..100; wires: int[n-1][2] of 1..n tree";
  private static final String ROADS =
      "N: int of 2..50; road: int[1..2000][3] of (1..N, 1..N, 1..10000) connected parallel; "
          + "K: int of 1..500000";
  private static final String MAZE = "let w: 2..30; maps: string(w)[2..30] of \"OX\" once \"SLE\"";
  private static final String PARKING =
      "records: string[1..200] of '{time: HH:MM} {0000..9999} {IN|OUT}' sorted(time)";
  private static final String TERMS =
      "terms: string[1..20] of '{kind: string(1) of A..Z} {1..100}' distinct(kind);"
          + " given: string[1..50] of '{2000..2022}.{01..12} {terms.kind}'";

  static Stream<String> declarations() {
    return Stream.of(
        HOUSES,
        WIRES,
        ROADS,
        MAZE,
        "n: int of 2..200; edge: int[1..500][2] of 1..n connected",
        "n: int of 2..100; results: int[1..4500][2] of 1..n acyclic",
        "k: int of 1..5000; dungeons: int[1..8][2] of (need: 1..1000, 1..need)",
        "let n: 2..17; info: int[n] of 0..1; edges: int[n-1][2] of 0..n-1 tree; s: int of 0..n-1",
        "n: int of 2..20; m: int of 1..40; edges: int[m][2] of 1..n directed",
        "edges: int[1..30][2] of 1..1000000000 graph",
        "k: int of 1..n; n: int of 1..50; order: int[n] of 1..n distinct",
        "a: long[0..40] of -2^63..2^63-1 distinct sorted",
        "names: string(1..6)[1..20] of a..z 0..9 distinct; flags: boolean[1..5][1..5]",
        "s: string(0..26) of a..z distinct sorted; ok: boolean",
        "rows: int[1..9][0..4] of -5..5 ragged; at: int[2] of (1..3, 7..9)",
        "n: int of 2..30; wires: int[n-1][2] of 1..n tree ordered",
        "n: int of 2..9; e: int[1..30][3] of (1..n, 1..n, 1..9) directed ordered",
        "let n: 1..20; cost: int[n][n] of 1..99 symmetric diagonal 1",
        "a: long of -1e18..1e18; b: int of 5..100000",
        "n: int of 2..30; e: int[1..n*(n-1)/2][2] of 1..n graph; k: int of 1..len(e)",
        "n: int of 1..16; a: int[n] of 0..2^n-1",
        "maps: int[2..9][2..9] of 0..1; maps[0][0] = 1; maps[-1][-1] = 1",
        "let w: 2..9; m: string(w)[2..9] of 'OX' once 'SE'; m[0][0] = 'S'",
        "s: string(1..9)[1..9] of 0..9 no leading zero",
        "r: int[1..30][2] of (id: 1..40, at: 0..99) distinct(id) sorted(at)",
        "a: int[1..40] of -99..99; x: int in a",
        "target: string in words; words: string(1..4)[1..40] of a..z",
        "m: string[1..50] of 'diamond' | 'iron' | 'stone'; hand: string of 'left' | 'right'",
        "s: string of '{-99..99}' repeated(2..50, ' ')",
        "s: string[1..9] of '{0..10}{S|D|T}{|*|#}' repeated(1..9, '')",
        "log: string[1..99] of 'Enter {id: string(1..10) of a..z} {1..9}' | 'Leave {id}'",
        "b: string[1..99][2] of ('{from: 00:00..23:58}', '{from+1..23:59}')",
        "ids: string(1..5)[2..20] of a..z distinct; r: string[1..99] of '{ids} {ids}' directed",
        PARKING,
        TERMS);
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void familiesAreLegalRepeatableAndReachTheLargestSize(String declaration) {
    Specification specification = specify(declaration);
    Set<Arguments> inputs = new HashSet<>();
    for (Family family : specification.families()) {
      for (int size : new int[] {0, 2, 3, 5, 9, 20, specification.largestSize()}) {
        for (int seed = 0; seed < 3; seed++) {
          Arguments input = family.generate(size, seed);
          assertThat(specification.brokenLimit(input)).as(family.name()).isEmpty();
          assertThat(family.generate(size, seed)).isEqualTo(input);
          inputs.add(input);
        }
      }
    }
    assertThat(inputs).hasSizeGreaterThan(50);
    assertThat(inputs.stream().mapToInt(specification::sizeOf).max())
        .hasValue(specification.largestSize());
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void anyInputShrinksToTheSmallestSize(String declaration) {
    Specification specification = specify(declaration);
    for (Family family : specification.families()) {
      Arguments shrunk = shrink(specification, family.generate(12, 1), input -> true);
      assertThat(specification.sizeOf(shrunk)).as("%s", shrunk).isLessThanOrEqualTo(3);
    }
  }

  @ParameterizedTest
  @MethodSource("declarations")
  void tinyInputsAreFewAndInOrder(String declaration) {
    Specification specification = specify(declaration);
    assertThat(specification.tinyInputs())
        .hasSizeBetween(1, 4000)
        .isSortedAccordingTo(specification.simplicity());
  }

  @Test
  void aLogShrinksToTheRecordsThatMatter() {
    Predicate<Arguments> leavesAfterNoon =
        input -> Stream.of(input.get(0).asStrings()).anyMatch(it -> it.matches("(1[2-9]|2.).*OUT"));
    assertThat(shrunkFailures(PARKING, leavesAfterNoon)).containsOnly("[\"12:00 0000 OUT\"]");
  }

  @Test
  void namesStillReferToTheirListOnceItHasShrunk() {
    Predicate<Arguments> usesTwoKinds =
        input -> Stream.of(input.get(1).asStrings()).map(it -> it.charAt(8)).distinct().count() > 1;
    assertThat(shrunkFailures(TERMS, usesTwoKinds))
        .containsOnly("[\"A 1\", \"B 1\"], [\"2000.01 A\", \"2000.01 B\"]");
  }

  @Test
  void tinyInputsLeaveNoneOut() {
    assertThat(specify("a: boolean[1..4]").tinyInputs()).hasSize(2 + 4 + 8 + 16);
    // Three trees on three vertices, times two orders and four ways to turn the edges.
    assertThat(specify(WIRES).tinyInputs()).filteredOn(it -> it.get(0).asInt() == 3).hasSize(24);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n: int of 1..2000 size               | 2000
          n: int of -999..999                  | 1999
          word: string(1..5) of "AEIOU"        | 3905
          n: int of 1..50; k: int of 1..n      | 1275
          s: string of "{HH:MM}"               | 1440
          a: int[1..4] of 1..5 distinct        | 205
          n: int of 1..5001                    | 0
          n: long of -9e18..9e18               | 0
          a: int[1..100_000] of 0..1           | 0
          """)
  void everyInputIsListedWhileThereAreFew(String declaration, int count) {
    assertThat(Set.copyOf(specify(declaration).everyInput())).hasSize(count);
  }

  @Test
  void aRingRobbedAsALineShrinksToOneZeroOne() {
    Predicate<Arguments> differs =
        input -> {
          int[] money = input.get(0).asInts();
          int last = money.length;
          return rob(money, 0, last) != Math.max(rob(money, 1, last), rob(money, 0, last - 1));
        };
    assertThat(shrunkFailures(HOUSES, differs)).containsOnly("[1, 0, 1]");
  }

  @Test
  void aTreeShrinksWithItsVertexCount() {
    Predicate<Arguments> hasHub =
        input ->
            Arrays.stream(input.get(1).asIntRows())
                .flatMapToInt(Arrays::stream)
                .boxed()
                .collect(Collectors.groupingBy(vertex -> vertex, Collectors.counting()))
                .values()
                .stream()
                .anyMatch(degree -> degree >= 3);
    assertThat(shrunkFailures(WIRES, hasHub)).allMatch(input -> input.startsWith("4, "));
  }

  @Test
  void weightsShrinkTogetherWithTheirBound() {
    Predicate<Arguments> laterRoadTooLong =
        input -> {
          int[][] roads = input.get(1).asIntRows();
          int reach = input.get(2).asInt();
          return roads.length > 1 && roads[0][2] <= reach && roads[1][2] > reach;
        };
    assertThat(shrunkFailures(ROADS, laterRoadTooLong))
        .containsOnly("2, [[1, 2, 1], [1, 2, 2]], 1");
  }

  @Test
  void twoItemsGiveWayToOneWithAHigherValue() {
    Specification specification = specify("a: int[1..9] of 1..99");
    Arguments ones = Arguments.of(Value.of(new int[] {1, 1, 1, 1}));
    assertThat(shrink(specification, ones, it -> Arrays.stream(it.get(0).asInts()).sum() == 4))
        .hasToString("[4]");
  }

  @Test
  void aThresholdIsFoundExactly() {
    assertThat(
            shrunkFailures(
                "a: long[1..50] of -1e18..1e18", it -> it.get(0).asLongs()[0] < -123456789012L))
        .containsOnly("[-123456789013]");
    assertThat(shrunkFailures("a: int[1..500] of 0..9", it -> it.get(0).asList().size() >= 37))
        .containsOnly(Collections.nCopies(37, 0).toString());
  }

  @Test
  void chainsAndStarsHaveTheirShape() {
    Map<String, Long> leaves = new HashMap<>();
    for (Family family : specify(WIRES).families()) {
      Arguments input = family.generate(100, 0);
      int[] degree = new int[101];
      Arrays.stream(input.get(1).asIntRows())
          .flatMapToInt(Arrays::stream)
          .forEach(v -> degree[v]++);
      long count = Arrays.stream(degree).filter(d -> d == 1).count();
      leaves.put(
          family.name(), family.name().equals("star") ? input.get(0).asInt() - count : count);
    }
    assertThat(leaves).containsEntry("chain", 2L).containsEntry("star", 1L);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a: int[5..9] of 1..4 distinct",
        "a: int[100000] of 1..99999 distinct",
        "a: string(2)[5..100000] of a..b distinct",
        "n: int of 9..20000; e: int[1..5][2] of 1..n connected",
        "n: int of 2..9; e: int[n][2] of 1..n tree",
        "e: int[7][2] of 1..4 graph",
        "e: int[1..5][2] of 1..2000000000 connected",
        "s: string(2) of \"O\" once \"SLE\""
      })
  void whatNothingSatisfiesIsRefused(String declaration) {
    assertThatThrownBy(() -> specify(declaration))
        .isInstanceOf(Refusal.class)
        .hasMessageContaining("No input was found");
  }

  @Test
  void sizesStayWithinTheCapacity() {
    assertThat(specify("g: int[1..100000][1..100000] of 0..1").largestSize()).isEqualTo(1414);
    assertThatThrownBy(() -> specify("g: int[100000][100000] of 0..1"))
        .hasMessageContaining("Declare smaller sizes");
  }

  @Test
  void aLargeNumberIsNotTinyHoweverShortTheInput() {
    Specification specification = specify("a: int[1..9] of 0..1000");
    assertThat(specification.isTiny(Arguments.of(Value.of(new int[] {1, 2})))).isTrue();
    assertThat(specification.isTiny(Arguments.of(Value.of(new int[] {1000})))).isFalse();
  }

  @Test
  void norAreManyCellsOrALargeNumberInAString() {
    Specification digits = specify("s: string(1..9) of 0..9");
    assertThat(digits.isTiny(Arguments.of(Value.of("06")))).isTrue();
    assertThat(digits.isTiny(Arguments.of(Value.of("10")))).isFalse();
    Value plane = Value.of(new int[3][3]);
    Specification cube = specify("a: int[1..9][3][3] of 0..1");
    assertThat(cube.isTiny(Arguments.of(Value.of(List.of(plane, plane))))).isTrue();
    assertThat(cube.isTiny(Arguments.of(Value.of(List.of(plane, plane, plane))))).isFalse();
  }

  @Test
  void ignoresWhatItsBuilderIsToldLater() {
    Limits limits = Limits.parse("n: int of 1..9");
    SpecificationBuilder builder = Specification.builder(limits);
    Specification built = builder.build(limits.signature(Type.INT), List.of());
    builder.scoresSpeed().promise("n is 1.", "n은 1입니다.", input -> Arguments.of(Value.of(1)));
    builder.variation("late", "late", "늦음", (input, dice) -> input);

    assertThat(built.scoresSpeed()).isFalse();
    assertThat(built.brokenLimit(Arguments.of(Value.of(2)))).isEmpty();
    assertThat(built.families()).extracting(Family::name).doesNotContain("late");
  }

  private static Specification specify(String declaration) {
    Limits limits = Limits.parse(declaration);
    return Specification.declared(limits.signature(Type.INT), limits);
  }

  private static List<String> shrunkFailures(String declaration, Predicate<Arguments> fails) {
    Specification specification = specify(declaration);
    List<String> shrunk = new ArrayList<>();
    for (Family family : specification.families()) {
      for (int seed = 0; seed < 8; seed++) {
        Arguments input = family.generate(seed == 0 ? 60 : 9, seed);
        if (fails.test(input)) {
          shrunk.add(shrink(specification, input, fails).toString());
        }
      }
    }
    assertThat(shrunk).hasSizeGreaterThan(5);
    return shrunk;
  }

  private static Arguments shrink(
      Specification specification, Arguments input, Predicate<Arguments> fails) {
    while (true) {
      Optional<Arguments> simpler =
          StreamSupport.stream(specification.simplerThan(input).spliterator(), false)
              .filter(fails)
              .findFirst();
      if (simpler.isEmpty()) {
        return input;
      }
      input = simpler.get();
    }
  }

  private static int rob(int[] money, int from, int to) {
    return from >= to
        ? 0
        : Math.max(rob(money, from + 1, to), money[from] + rob(money, from + 2, to));
  }
}
