package tamsaek.catalog.itempickup;

import static tamsaek.catalog.itempickup.ItemPickupProblem.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.core.outline.Point;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Family.Generator;
import tamsaek.model.value.Arguments;

/**
 * Terrains worth trying. Each is first a pattern on the coordinates 1 to 2n, where every gap and
 * many widths are 1, and is then stretched.
 */
final class ItemPickupFamilies {
  static final int EDGE = 50;

  private ItemPickupFamilies() {}

  static List<Family> all() {
    return List.of(
        family(
            "compact",
            "gaps and widths of 1",
            "틈과 폭이 1인 지형",
            1,
            (size, dice) -> visited(pattern(size, dice), dice)),
        family(
            "roomy",
            "rectangles of any size",
            "크기가 제각각인 직사각형",
            1,
            (size, dice) -> visited(stretched(pattern(size, dice), false, dice), dice)),
        family(
            "at-the-edges",
            "coordinates crowded against 1 and 50",
            "1과 50에 몰려 있는 좌표",
            1,
            (size, dice) -> visited(stretched(pattern(size, dice), true, dice), dice)),
        family(
            "narrow-gap", "an inlet that is 1 wide", "폭이 1인 틈", 3, ItemPickupFamilies::narrowGap),
        family("hole", "four rectangles around a hole", "가운데가 빈 지형", 4, ItemPickupFamilies::hole),
        family(
            "longest-walk",
            "opposite points of a very long outline",
            "아주 긴 테두리의 반대편에 있는 두 점",
            1,
            ItemPickupFamilies::longestWalk));
  }

  /** Each rectangle up to 2 by 2 and each pattern of two, with every two points of the outline. */
  static Stream<Arguments> tiniest() {
    List<int[][]> terrains = new ArrayList<>();
    int[][] sides = {{1, 2}, {1, 3}, {2, 3}};
    int[][] splits = {{1, 3, 2, 4}, {2, 4, 1, 3}, {1, 4, 2, 3}, {2, 3, 1, 4}};
    for (int[] x : sides) {
      for (int[] y : sides) {
        terrains.add(new int[][] {{x[0], y[0], x[1], y[1]}});
      }
    }
    for (int[] x : splits) {
      for (int[] y : splits) {
        terrains.add(new int[][] {{x[0], y[0], x[1], y[1]}, {x[2], y[2], x[3], y[3]}});
      }
    }
    return terrains.stream().flatMap(ItemPickupFamilies::everyVisit);
  }

  /** Returns a terrain with the character and the item at every two points of its outline. */
  static Stream<Arguments> everyVisit(int[][] rectangles) {
    List<Point> outline = new Terrain(rectangles).outline();
    return outline.stream()
        .flatMap(from -> outline.stream().map(to -> input(rectangles, from, to)));
  }

  private static Family family(
      String name, String english, String korean, int fewest, Generator generator) {
    return Family.of(name, english, korean, fewest, 4, generator);
  }

  static int[][] pattern(int size, Dice dice) {
    while (true) {
      int[][] rectangles = new int[size][4];
      for (int axis = 0; axis < 2; axis++) {
        int[] order = dice.permutation(2 * size);
        for (int i = 0; i < size; i++) {
          rectangles[i][axis] = 1 + Math.min(order[2 * i], order[2 * i + 1]);
          rectangles[i][axis + 2] = 1 + Math.max(order[2 * i], order[2 * i + 1]);
        }
      }
      if (new Terrain(rectangles).isLegal()) {
        return rectangles;
      }
    }
  }

  private static Arguments narrowGap(int size, Dice dice) {
    int[][] cup = {{1, 3, 6, 4}, {2, 1, 3, 5}, {4, 2, 5, 6}};
    int[][] comb = {{1, 4, 8, 5}, {2, 1, 3, 6}, {4, 2, 5, 8}, {6, 3, 7, 7}};
    return visited(disguised(size == 3 ? cup : comb, dice), dice);
  }

  private static Arguments hole(int size, Dice dice) {
    int[][] crossed = {{1, 3, 8, 4}, {2, 5, 7, 6}, {3, 1, 4, 8}, {5, 2, 6, 7}};
    int[][] pinwheel = {{1, 2, 6, 4}, {5, 1, 7, 6}, {3, 5, 8, 7}, {2, 3, 4, 8}};
    return visited(disguised(dice.flip() ? crossed : pinwheel, dice), dice);
  }

  /** A comb whose teeth cross the whole field. */
  private static Arguments longestWalk(int size, Dice dice) {
    int[][] comb = {{1, 4, 50, 5}, {2, 1, 3, 50}, {48, 2, 49, 49}, {25, 3, 26, 48}};
    int[][] rectangles =
        turned(size == 1 ? new int[][] {{1, 1, 50, 50}} : Arrays.copyOf(comb, size), dice);
    List<Point> outline = new Terrain(rectangles).outline();
    int start = dice.below(outline.size());
    return input(
        rectangles, outline.get(start), outline.get((start + outline.size() / 2) % outline.size()));
  }

  private static int[][] disguised(int[][] pattern, Dice dice) {
    return turned(dice.percent(30) ? pattern : stretched(pattern, dice.flip(), dice), dice);
  }

  /** Spreads a pattern's coordinates over the field: anywhere, or against both edges. */
  private static int[][] stretched(int[][] pattern, boolean toEdges, Dice dice) {
    int count = 2 * pattern.length;
    int[][] coordinates = new int[2][];
    for (int axis = 0; axis < 2; axis++) {
      int low = dice.below(count + 1);
      int field = dice.oneOf(count + 2, 2 * count, EDGE);
      coordinates[axis] =
          toEdges
              ? IntStream.range(0, count).map(i -> i < low ? i : EDGE - count + i).toArray()
              : Arrays.stream(dice.permutation(field)).limit(count).sorted().toArray();
    }
    return Terrain.mapped(pattern, (axis, rank) -> coordinates[axis][rank - 1] + 1);
  }

  /** Mirrors, turns and reorders. */
  private static int[][] turned(int[][] rectangles, Dice dice) {
    int mirror = new Terrain(rectangles).reach() + 1;
    boolean[] flipped = {dice.flip(), dice.flip()};
    boolean swapped = dice.flip();
    int[][] turned = Terrain.mapped(rectangles, (axis, at) -> flipped[axis] ? mirror - at : at);
    Arrays.setAll(
        turned,
        i ->
            swapped
                ? new int[] {turned[i][1], turned[i][0], turned[i][3], turned[i][2]}
                : turned[i]);
    dice.shuffle(Arrays.asList(turned));
    return turned;
  }

  /** Puts the item anywhere, about opposite, or a step from the character but far along the way. */
  private static Arguments visited(int[][] rectangles, Dice dice) {
    List<Point> outline = new Terrain(rectangles).outline();
    int length = outline.size();
    int start = dice.below(length);
    int ahead =
        dice.oneOf(
            length / 2 + dice.between(-1, 1),
            dice.between(1, length - 1),
            dice.between(1, length - 1));
    Point character = outline.get(start);
    for (int across = 2; across < length - 1; across++) {
      if (Terrain.distance(character, outline.get((start + across) % length)) == 1
          && dice.percent(30)) {
        ahead = across;
      }
    }
    return input(rectangles, character, outline.get((start + ahead) % length));
  }
}
