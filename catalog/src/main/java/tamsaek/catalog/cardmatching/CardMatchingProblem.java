package tamsaek.catalog.cardmatching;

import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 카드 짝 맞추기: how few key presses clear all the pairs? */
public final class CardMatchingProblem extends Definition {
  public CardMatchingProblem() {
    super("board: int[4][4] of 0..6 grid; r: int of 0..3; c: int of 0..3");
    task(
        "Pairs of cards lie on a 4 by 4 board, where 0 is empty, and a cursor is at row r,"
            + " column c. An arrow moves it one cell. Ctrl with an arrow moves it to the nearest"
            + " card that way, or else to the edge. Enter turns a card, and two equal cards"
            + " turned in a row vanish. Give the fewest presses that clear the board.",
        "4×4 보드에 카드가 두 장씩 놓여 있고 0은 빈칸이며, 커서는 r행 c열에 있습니다. 커서는 방향키로 한 칸, Ctrl+방향키로 그 방향의 가장"
            + " 가까운 카드까지(없으면 끝까지) 움직입니다. Enter로 같은 카드 두 장을 잇달아 뒤집으면 사라집니다. 카드를 모두 없애는 최소 조작 횟수를"
            + " 구합니다.");
    idea(
        "Try each card as the next to turn, followed by its partner, and measure each trip by"
            + " BFS on the cards still there. What remains depends only on the cursor and the"
            + " pairs left, so remember it.",
        "다음에 뒤집을 카드를 하나씩 시도하고 이어서 그 짝으로 갑니다. 이동 횟수는 남은 카드를 기준으로 BFS로 구합니다. 이후의 비용은 커서 위치와"
            + " 남은 짝에만 달려 있으니 메모이제이션합니다.");
    cost("O(2ᵏ × k²) searches of 16 cells, for k pairs.", "카드가 k쌍일 때 16칸짜리 BFS를 O(2ᵏ × k²)번 합니다.");
    example("[[1,0,0,3],[2,0,0,0],[0,0,0,2],[3,0,1,0]], 1, 0", "14");
    example("[[3,0,0,2],[0,0,1,0],[0,1,0,0],[2,0,0,3]], 0, 1", "16");
    promise(
        "There must be some cards, and exactly two of each number on the board.",
        "카드가 적어도 한 쌍 있고, 같은 숫자의 카드는 정확히 두 장씩이어야 합니다.",
        input -> pairs(input) > 0 && Arrays.equals(cells(input), paired(cells(input), new Dice(0))),
        (input, dice) -> input.with(0, board(paired(cells(input), dice))));
    unit("{0} pair", "{0} pairs", "카드 {0}쌍", CardMatchingProblem::pairs, 6);
    tiny(1, 6);
    family(
        "shuffled-pairs",
        "pairs dealt at random",
        "무작위로 흩어 놓은 카드",
        1,
        6,
        CardMatchingProblem::deal);
    family(
        "stepping-stones",
        "cards in the middle, where a zigzag of jumps is shortest",
        "카드가 가운데에 몰려 있어 여러 번 꺾는 길이 가장 빠른 보드",
        2,
        6,
        CardMatchingProblem::steppingStones);
  }

  private static int[] cells(Arguments input) {
    return Arrays.stream(input.get(0).asIntRows()).flatMapToInt(Arrays::stream).toArray();
  }

  private static Value board(int[] cells) {
    int[][] rows = new int[4][];
    Arrays.setAll(rows, row -> Arrays.copyOfRange(cells, 4 * row, 4 * row + 4));
    return Value.of(rows);
  }

  private static int pairs(Arguments input) {
    return (int) Arrays.stream(cells(input)).filter(card -> card > 0).count() / 2;
  }

  /** Keeps two cards of each number that has as many, and deals a pair if none has. */
  private static int[] paired(int[] cells, Dice dice) {
    int[] order = dice.permutation(16);
    int[] kept = new int[16];
    int[] seen = new int[7];
    int[] first = new int[7];
    for (int cell : order) {
      int card = cells[cell];
      if (++seen[card] == 1) {
        first[card] = cell;
      } else if (seen[card] == 2) {
        kept[first[card]] = card;
        kept[cell] = card;
      }
    }
    if (Arrays.equals(kept, new int[16])) {
      kept[order[0]] = 1;
      kept[order[1]] = 1;
    }
    return kept;
  }

  /** Puts the cursor on a card in a corner, and fills the middle before any other cell. */
  private static Arguments steppingStones(int pairs, Dice dice) {
    int corner = dice.oneOf(0, 3, 12, 15);
    IntStream middle = Arrays.stream(dice.permutation(4)).map(i -> 5 + i / 2 * 4 + i % 2);
    int[] places =
        Stream.of(IntStream.of(corner), middle, Arrays.stream(dice.permutation(16)))
            .flatMapToInt(it -> it)
            .distinct()
            .toArray();
    int[] cards = dice.permutation(2 * pairs);
    int[] cells = new int[16];
    for (int i = 0; i < cards.length; i++) {
      cells[places[i]] = cards[i] / 2 + 1;
    }
    return Arguments.of(board(cells), Value.of(corner / 4), Value.of(corner % 4));
  }

  private static Arguments deal(int pairs, Dice dice) {
    int[] cells =
        Arrays.stream(dice.permutation(16)).map(i -> i < 2 * pairs ? i / 2 + 1 : 0).toArray();
    return Arguments.of(board(cells), Value.of(dice.below(4)), Value.of(dice.below(4)));
  }
}
