package tamsaek.catalog.carpet;

import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 카펫: which rectangle has so many cells on its border, and so many inside? */
public final class CarpetProblem extends Definition {
  /** The width plus the height of the yellow part, where brown is 5,000. */
  private static final int LONGEST_SIDES = 2498;

  public CarpetProblem() {
    super("brown: int of 8..5000; yellow: int of 1..2_000_000");
    task(
        "A carpet is a grid with a brown border, one cell thick, round a yellow middle."
            + " From the number of cells of each colour, give its width and height. It is at"
            + " least as wide as high.",
        "격자 모양 카펫의 테두리 한 줄은 갈색, 안쪽은 노란색입니다. 색깔별 칸 수를 보고 가로와 세로의 길이를 구합니다. 가로는 세로보다 짧지 않습니다.");
    idea(
        "The border fixes width + height at brown / 2 + 2. Try each height from 3 up,"
            + " until the inside has the right number of cells.",
        "테두리의 칸 수에서 가로 + 세로 = brown / 2 + 2임을 알 수 있습니다. 세로를 3부터 늘려 가며 안쪽 칸 수가 맞는 것을 찾습니다.");
    cost("O(brown) time, O(1) memory.", "시간 O(brown), 메모리 O(1).");
    example("10, 2", "[4,3]");
    example("8, 1", "[3,3]");
    example("24, 24", "[8,6]");
    promise(
        "Some carpet must have these numbers of brown and yellow cells.",
        "brown과 yellow는 실제로 카펫을 만들 수 있는 값이어야 합니다.",
        CarpetProblem::nearestCarpet);
    tiny(2, 50);
    tinyInputs(
        () ->
            IntStream.rangeClosed(1, 30)
                .boxed()
                .flatMap(
                    width ->
                        IntStream.rangeClosed(1, width).mapToObj(height -> around(width, height))));
    family(
        "any-shape",
        "carpets from thin strips to squares",
        "가느다란 띠부터 정사각형까지 여러 모양의 카펫",
        (digits, dice) -> {
          int sides = dice.between(2, Math.min(LONGEST_SIDES, (int) Math.pow(4, digits)));
          int height = Math.min(sides / 2, dice.oneOf(1, 2, sides, dice.between(1, sides / 2)));
          return around(sides - height, height);
        });
  }

  /** Lengthens a border that is too short, and gives it the largest middle up to yellow cells. */
  private static Arguments nearestCarpet(Arguments input) {
    int yellow = input.get(1).asInt();
    int needed = Math.min(LONGEST_SIDES, (int) (2 * Math.sqrt(yellow)));
    int sides = Math.max(needed, input.get(0).asInt() / 2 - 2);
    int height = sides / 2;
    while (height > 1 && height * (sides - height) > yellow) {
      height--;
    }
    return around(sides - height, height);
  }

  /** Returns the carpet whose yellow part has these sides. */
  private static Arguments around(int width, int height) {
    return Arguments.of(Value.of(2L * (width + height) + 4), Value.of((long) width * height));
  }
}
