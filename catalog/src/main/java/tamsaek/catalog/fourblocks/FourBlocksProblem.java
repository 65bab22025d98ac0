package tamsaek.catalog.fourblocks;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 프렌즈4블록: how many blocks vanish in squares of four, as the others fall? */
public final class FourBlocksProblem extends Definition {
  public FourBlocksProblem() {
    super("m: int of 2..30; n: int of 2..30; board: string(n)[m] of A..Z");
    task(
        "A board has m rows of n lettered blocks. All 2 by 2 squares of one letter vanish"
            + " at once, even if they overlap, and the blocks above fall. This repeats until no"
            + " square is left. Count the blocks that vanish.",
        "m행 n열 판에서 같은 블록 네 개가 2×2로 붙어 있으면 서로 겹치더라도 한꺼번에 지워지고, 위의 블록이 떨어집니다. 더 지울 것이 없을 때까지"
            + " 되풀이할 때 지워지는 블록의 수를 구합니다.");
    idea(
        "In each round, first mark every square, and only then remove the marked blocks,"
            + " so that overlapping squares all count. Pack each column downwards, and never"
            + " match empty cells.",
        "매번 지울 칸을 모두 표시한 뒤에 지워야 겹친 2×2를 놓치지 않습니다. 열마다 남은 블록을 아래로 모으고, 빈칸은 같은 블록으로 치지 않습니다.");
    cost(
        "O(mn) time for each of at most mn / 4 rounds, O(mn) memory.",
        "지우기는 최대 mn / 4번이고 한 번에 시간 O(mn), 메모리 O(mn).");
    example("4, 5, [\"CCBDE\", \"AAADE\", \"AAABF\", \"CCBBF\"]", "14");
    example("6, 6, [\"TTTANT\", \"RRFACC\", \"RRRFCC\", \"TRRRAA\", \"TTMMMF\", \"TMMTTJ\"]", "15");
    family(
        "chain-reaction",
        "squares that form only after others vanish",
        "다른 블록이 지워진 뒤에야 2×2가 만들어지는 판",
        FourBlocksProblem::chain);
  }

  /** Plays backwards: pushes squares in between the blocks of two neighbouring columns. */
  private static Arguments chain(int m, Dice dice) {
    int n = dice.oneOf(m, dice.between(2, m));
    String letters = dice.word(dice.between(2, 6), Names.CAPITALS);
    List<StringBuilder> columns = Stream.generate(StringBuilder::new).limit(n).toList();
    for (int tries = m * n; tries > 0; tries--) {
      int column = dice.below(n - 1);
      StringBuilder left = columns.get(column);
      StringBuilder right = columns.get(column + 1);
      if (Math.max(left.length(), right.length()) + 2 <= m) {
        int height = dice.between(0, Math.min(left.length(), right.length()));
        String pair = dice.word(1, letters).repeat(2);
        left.insert(height, pair);
        right.insert(height, pair);
      }
    }
    columns.forEach(column -> column.append(dice.word(m - column.length(), letters)).reverse());
    Value board =
        Rows.ofText(
            m,
            row ->
                columns.stream()
                    .map(it -> it.substring(row, row + 1))
                    .collect(Collectors.joining()));
    return Arguments.of(Value.of(m), Value.of(n), board);
  }
}
