package tamsaek.catalog.kthnumber;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;

/** K번째수: which number is k-th in a sorted slice? */
public final class KthNumberProblem extends Definition {
  public KthNumberProblem() {
    super(
        "let n: 1..100; array: int[n] of 1..100; commands: int[1..50][3] of (i: 1..n,"
            + " i..n, 1..n)");
    task(
        "For each command [i, j, k], take the i-th to the j-th numbers of the array, sort"
            + " them, and give the k-th. Positions count from 1.",
        "명령 [i, j, k]마다 배열의 i번째부터 j번째까지를 정렬했을 때 k번째에 오는 수를 구합니다. 위치는 1부터 셉니다.");
    idea(
        "Sort a copy of each slice, so that the next command still sees the original"
            + " array. Subtract 1 to turn a position into an index.",
        "다음 명령도 원래 배열을 보아야 하므로 구간을 복사해서 정렬합니다. 위치에서 1을 빼면 인덱스가 됩니다.");
    cost(
        "O(m · n log n) time for m commands, O(n + m) memory.",
        "명령이 m개일 때 시간 O(m · n log n), 메모리 O(n + m).");
    example("[1,5,2,6,3,7,4], [[2,5,3],[4,4,1],[1,7,3]]", "[5,6,3]");
    promise(
        "In each command [i, j, k], k must be at most j - i + 1.",
        "명령 [i, j, k]에서 k는 j - i + 1 이하여야 합니다.",
        input -> Rows.editEach(input, 1, it -> it[2] = 1 + (it[2] - 1) % (it[1] - it[0] + 1)));
    tiny(5, 100);
    variation(
        "wide-slices",
        "slices that cover most of the array",
        "배열의 대부분을 덮는 구간",
        (input, dice) -> {
          int n = input.get(0).asList().size();
          return input.with(
              1,
              Rows.of(
                  input.get(1).asList().size(),
                  i ->
                      new int[] {
                        1 + dice.between(0, n / 4), n - dice.between(0, n / 4), dice.between(1, n)
                      }));
        });
  }
}
