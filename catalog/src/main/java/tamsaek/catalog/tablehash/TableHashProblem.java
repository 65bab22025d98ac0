package tamsaek.catalog.tablehash;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.Stream;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 테이블 해시 함수: what do the remainders of a sorted table's rows XOR to? */
public final class TableHashProblem extends Definition {
  public TableHashProblem() {
    super(
        "let n: 1..2500; let width: 1..500; data: int[n][width] of 1..1_000_000; col: int"
            + " of 1..width; row_begin: int of 1..n; row_end: int of row_begin..n");
    task(
        "Sort a table's rows by column col ascending, and ties by the first column"
            + " descending. For the i-th row, add up the remainders of its values divided by i."
            + " Give the XOR of those sums from row_begin to row_end. All counting is from 1.",
        "테이블의 행을 col번째 열의 오름차순으로, 같으면 첫 열의 내림차순으로 정렬합니다. i번째 행의 값을 각각 i로 나눈"
            + " 나머지의 합을 row_begin부터 row_end까지 XOR한 값을 구합니다. 번호는 모두 1부터입니다.");
    idea(
        "Sort with one comparator that has both keys. Rows and columns are counted from"
            + " 1, so subtract 1 to index, but divide by i itself.",
        "두 기준을 담은 비교 함수 하나로 정렬합니다. 행과 열의 번호가 1부터이므로 인덱스에서는 1을 빼고, 나눌 때는 i를" + " 그대로 씁니다.");
    cost("O(n log n + n × width) time.", "시간 O(n log n + n × 열의 수).");
    example("[[2,2,6],[1,5,10],[4,2,9],[3,8,3]], 2, 2, 3", "4");
    promise(
        "The values of the first column all differ.",
        "첫 번째 열의 값은 모두 달라야 합니다.",
        TableHashProblem::withDistinctKeys);
    declaredUpTo(40);
    family(
        "many-ties",
        "many rows that tie in the chosen column",
        "기준 열의 값이 같은 행이 많은 경우",
        1,
        2500,
        (n, dice) -> {
          int width = Math.min(500, dice.oneOf(3, n));
          int col = dice.between(1, width);
          int[][] data =
              Stream.generate(() -> dice.numbers(width, 1, 1_000_000))
                  .limit(n)
                  .toArray(int[][]::new);
          Arrays.stream(data).forEach(row -> row[col - 1] = dice.between(1, 1 + n / 3));
          int begin = dice.oneOf(1, dice.between(1, n));
          return Arguments.of(
              Value.of(data),
              Value.of(col),
              Value.of(begin),
              Value.of(dice.oneOf(n, dice.between(begin, n))));
        });
  }

  /** A key that is taken gives way to the least free one. */
  private static Arguments withDistinctKeys(Arguments input) {
    BitSet taken = new BitSet();
    return Rows.editEach(
        input,
        0,
        row -> {
          row[0] = taken.get((int) row[0]) ? taken.nextClearBit(1) : row[0];
          taken.set((int) row[0]);
        });
  }
}
