package tamsaek.catalog.smallestwallet;

import java.util.Arrays;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 최소직사각형: how small can a wallet be that holds every card? */
public final class SmallestWalletProblem extends Definition {
  public SmallestWalletProblem() {
    super("sizes: int[1..10_000][2] of 1..1000");
    task(
        "Each card has a width and a height, and may be turned on its side. Give the area"
            + " of the smallest rectangular wallet into which every card fits.",
        "명함마다 가로와 세로 길이가 있고, 명함은 돌려서 넣어도 됩니다. 어느 명함이든 들어가는 가장 작은 직사각형 지갑의 넓이를 구합니다.");
    idea(
        "Turn every card so that its long side lies along the long side of the wallet."
            + " The wallet is then the largest long side by the largest short side.",
        "모든 명함의 긴 변을 같은 방향으로 맞춥니다. 그러면 지갑의 넓이는 긴 변의 최댓값과 짧은 변의 최댓값의 곱입니다.");
    cost("O(n) time, O(1) memory.", "시간 O(n), 메모리 O(1).");
    example("[[60,50],[30,70],[60,30],[80,40]]", "4000");
    example("[[10,7],[12,3],[8,15],[14,7],[5,15]]", "120");
    example("[[14,4],[19,6],[6,16],[18,7],[7,11]]", "133");
    unit("{0} card", "{0} cards", "명함 {0}장");
    declaredUpTo(2000);
    family(
        "two-cards-decide",
        "one long card and one nearly square among small ones",
        "작은 명함들 사이에 긴 명함과 정사각형에 가까운 명함이 한 장씩 있는 경우",
        2,
        10_000,
        SmallestWalletProblem::twoCardsDecide);
  }

  private static Arguments twoCardsDecide(int size, Dice dice) {
    int side = dice.between(2, 998);
    int[][] cards = new int[size][];
    Arrays.setAll(cards, i -> dice.numbers(2, 1, side - 1));
    int[] places = dice.permutation(size);
    cards[places[0]][dice.below(2)] = dice.between(side + 2, 1000);
    cards[places[1]] = dice.numbers(2, side, side + 1);
    return Arguments.of(Value.of(cards));
  }
}
