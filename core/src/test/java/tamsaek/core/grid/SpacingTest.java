package tamsaek.core.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SpacingTest {
  @Test
  void theDocumentedExample() {
    Spacing spacing = Spacing.of(Room.of(List.of("POP", "XXO")), 2);
    assertThat(spacing.isKept()).isFalse();
    assertThat(spacing.violations())
        .containsExactly(new Violation(List.of(new Cell(0, 0), new Cell(0, 1), new Cell(0, 2))));
  }

  @Test
  void everyRoomOfThreeByThree() {
    for (int open = 0; open < 1 << 9; open++) {
      for (int seated = open; seated > 0; seated = (seated - 1) & open) {
        for (int radius = 0; radius <= 6; radius++) {
          check(Grids.numbered(3, 3, open), Grids.numbered(3, 3, seated), radius);
        }
      }
    }
  }

  @Test
  void sparseRoomsAtTheRadiusWhereTheAnswerTurns() {
    Random random = new Random(5);
    for (int trial = 0; trial < 250; trial++) {
      int[][] floor = Grids.any(random);
      int[][] people = seat(floor, 2 + random.nextInt(4), random);
      int nearest =
          check(floor, people, Long.MAX_VALUE).stream().mapToInt(Violation::steps).min().orElse(1);
      check(floor, people, nearest - 1);
      check(floor, people, nearest);
    }
  }

  @Test
  void longCorridorsAtTheRadiusWhereTheAnswerTurns() {
    Random random = new Random(7);
    for (int trial = 0; trial < 150; trial++) {
      int[][] floor = new int[1 + random.nextInt(7)][40 + random.nextInt(300)];
      for (int row = 0; row < floor.length; row++) {
        Arrays.fill(floor[row], 1 - row % 2);
        for (int changes = random.nextInt(3); changes > 0; changes--) {
          floor[row][random.nextInt(floor[row].length)] ^= 1;
        }
      }
      int[][] people = seat(floor, 2 + random.nextInt(5), random);
      for (Violation pair : check(floor, people, Long.MAX_VALUE)) {
        check(floor, people, pair.steps() - 1);
        check(floor, people, pair.steps());
      }
    }
  }

  @Test
  void rowsOfAnyWidthAreReadCellForCell() {
    Random random = new Random(8);
    for (int width = 1; width <= 200; width++) {
      int height = 1 + random.nextInt(13);
      byte[][] rows = new byte[height][width];
      for (byte[] row : rows) {
        for (int column = 0; column < width; column++) {
          row[column] = (byte) "POX".charAt(random.nextInt(3));
        }
      }
      Room room = Room.of(rows);
      assertEquals(BitGrid.of(height, width, (r, c) -> rows[r][c] == 'P'), room.people());
      assertEquals(BitGrid.of(height, width, (r, c) -> rows[r][c] != 'X'), room.floor());
    }
  }

  @Test
  void twoPeopleAnywhereInARoomThatSpansSeveralFoldsAndLongs() {
    Random random = new Random(9);
    for (int height : new int[] {1, 2, 4, 5, 8, 11}) {
      for (int width : new int[] {1, 8, 17}) {
        for (int first = 0; first < height * width; first++) {
          for (int second = 0; second < first; second++) {
            int[][] floor = new int[height][];
            Arrays.setAll(floor, row -> random.ints(width, 0, 2).toArray());
            int[][] people = new int[height][width];
            for (int seat : new int[] {first, second}) {
              floor[seat / width][seat % width] = people[seat / width][seat % width] = 1;
            }
            check(floor, people, 1);
            check(floor, people, 2);
          }
        }
      }
    }
  }

  @Test
  void aRoomWithNoCellsKeepsTheRule() {
    for (byte[][] rows : List.of(new byte[0][], new byte[5][0])) {
      Room room = Room.of(rows);
      assertThat(Spacing.of(room, 2).isKept()).isTrue();
      assertThat(room.floor().count()).isZero();
    }
  }

  @Test
  void manyRoomsAreAnsweredInOrderWhetherOrNotThreadsShareThem() {
    for (int side : new int[] {12, 700}) {
      List<Room> rooms = new ArrayList<>();
      for (int gap : new int[] {9, 3, 6, 5, 7, 1}) {
        BitGrid people = BitGrid.of(side, side, (r, c) -> r % gap == 0 && c % gap == 0);
        rooms.add(Room.of(people, BitGrid.builder(side, side).build()));
      }
      assertThat(Spacing.areKept(rooms, 5)).containsExactly(true, false, true, false, true, false);
    }
  }

  @Test
  void crowdedRooms() {
    Random random = new Random(6);
    for (int trial = 0; trial < 150; trial++) {
      int[][] floor = Grids.any(random);
      check(floor, seat(floor, random.nextInt(40), random), random.nextInt(trial < 100 ? 8 : 40));
    }
  }

  @Test
  void theFirstPairsOfAPackedRoomComeWithoutTheRest() {
    BitGrid everyone = BitGrid.of(700, 700, (row, column) -> true);
    Spacing spacing = Spacing.of(Room.of(everyone, everyone.inverted()), Long.MAX_VALUE);
    assertThat(spacing.violations().limit(2).map(Violation::second))
        .containsExactly(new Cell(0, 1), new Cell(0, 2));
    assertThat(spacing.violations().iterator().next().steps()).isEqualTo(1);
  }

  @Test
  void theOnlyPairIsAtTheVeryEnd() {
    BitGrid people =
        BitGrid.of(1001, 1001, (r, c) -> (r % 100 == 0 && c % 100 == 0) || (r == 1000 && c == 999));
    Room room = Room.of(people, BitGrid.builder(1001, 1001).build());
    for (int radius : new int[] {1, 2, 30, 98}) {
      assertThat(Spacing.of(room, radius).violations())
          .containsExactly(new Violation(List.of(new Cell(1000, 999), new Cell(1000, 1000))));
    }
  }

  @Test
  void anyOtherLetterIsRefusedWhereverItStands() {
    for (int letter = 0; letter < 256; letter++) {
      if ("POX".indexOf(letter) >= 0) {
        continue;
      }
      for (int column : new int[] {0, 7, 8, 63, 64, 127, 128, 131}) {
        byte[][] rows = new byte[7][];
        Arrays.setAll(rows, row -> "POX".repeat(44).getBytes(StandardCharsets.US_ASCII));
        int row = (letter + column) % rows.length;
        rows[row][column] = (byte) letter;
        assertEquals(
            new Cell(row, column),
            assertThrows(IllegalCellException.class, () -> Room.of(rows)).cell());
      }
    }
    // The low byte of this character is that of P.
    assertThrows(IllegalCellException.class, () -> Room.of(List.of("Ő")));
  }

  @Test
  void impossibleRoomsAndRadiiAreRefused() {
    BitGrid one = BitGrid.of(List.of("01"), '1');
    assertEquals(
        new Cell(0, 1), assertThrows(IllegalCellException.class, () -> Room.of(one, one)).cell());
    assertThrows(IllegalArgumentException.class, () -> Room.of(one, BitGrid.builder(2, 2).build()));
    assertThrows(IllegalArgumentException.class, () -> Room.of(one, BitGrid.builder(1, 3).build()));
    assertThrows(IllegalArgumentException.class, () -> Spacing.of(Room.of(List.of("P")), -1));
  }

  private static int[][] seat(int[][] floor, int attempts, Random random) {
    int[][] people = new int[floor.length][floor[0].length];
    for (int i = 0; i < attempts; i++) {
      int row = random.nextInt(floor.length);
      int column = random.nextInt(floor[0].length);
      people[row][column] = floor[row][column];
    }
    return people;
  }

  private static List<Violation> check(int[][] floor, int[][] people, long radius) {
    List<String> rows = new ArrayList<>();
    for (int row = 0; row < floor.length; row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < floor[row].length; column++) {
        line.append("XOP".charAt(floor[row][column] + people[row][column]));
      }
      rows.add(line.toString());
    }
    Room room = Room.of(rows);
    Spacing spacing = Spacing.of(room, radius);
    List<Violation> violations = spacing.violations().toList();
    Iterator<Violation> found = violations.iterator();
    BitGrid.Builder offenders = BitGrid.builder(floor.length, floor[0].length);
    for (Cell first : Naive.setCells(people)) {
      for (Map.Entry<Cell, Integer> near : Naive.distances(floor, first, radius).entrySet()) {
        Cell second = near.getKey();
        if (Naive.isSet(people, second) && first.compareTo(second) < 0) {
          Violation violation = found.next();
          assertEquals(List.of(first, second), List.of(violation.first(), violation.second()));
          Naive.assertIsWalk(floor, violation.walk(), first, second, near.getValue());
          offenders.set(first.row(), first.column()).set(second.row(), second.column());
        }
      }
    }
    assertFalse(found.hasNext());
    assertEquals(violations.isEmpty(), spacing.isKept());
    Room ofGrids = Room.of(BitGrid.of(people, 1), BitGrid.of(floor, 0));
    assertEquals(violations.isEmpty(), Spacing.of(ofGrids, radius).isKept());
    BitGrid expected = offenders.build();
    assertEquals(expected, spacing.offenders());
    return violations;
  }
}
