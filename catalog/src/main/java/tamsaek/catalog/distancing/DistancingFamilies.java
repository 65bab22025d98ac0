package tamsaek.catalog.distancing;

import static tamsaek.catalog.distancing.Rooms.AREA;
import static tamsaek.catalog.distancing.Rooms.CELLS;
import static tamsaek.catalog.distancing.Rooms.COUNT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.value.Arguments;

/** Waiting rooms worth trying. A random room is nearly always unsafe, and so tells little. */
final class DistancingFamilies {
  private static final int MOST_SAFE_PEOPLE = 65;

  private DistancingFamilies() {}

  static List<Family> all() {
    return List.of(
        Family.of(
            "crowd",
            "people seated anywhere",
            "아무 자리에나 앉은 응시자",
            0,
            CELLS,
            DistancingFamilies::crowd),
        Family.of(
            "close-pairs",
            "two people near each other in each room",
            "대기실마다 가까이 앉은 두 사람",
            2,
            2 * COUNT,
            DistancingFamilies::closePairs),
        Family.of(
            "safe",
            "rooms that keep the rule",
            "거리두기를 지키는 대기실",
            1,
            45,
            (people, dice) -> safe(people, dice).input()),
        Family.of(
            "one-change",
            "safe rooms with one change each",
            "거리두기를 지키다가 한 칸씩만 바뀐 대기실",
            3,
            45,
            DistancingFamilies::oneChange),
        Family.of(
            "bystander",
            "a close pair, and a third person just far enough from both",
            "가까이 앉은 두 사람과, 겨우 거리를 지킨 또 한 사람",
            3,
            3 * COUNT,
            DistancingFamilies::bystander),
        Family.of(
            "across-rooms",
            "people who would be too close if the rooms were one",
            "대기실을 하나로 보면 가까워지는 응시자",
            2,
            20,
            DistancingFamilies::acrossRooms),
        Family.of(
            "chessboard",
            "the fullest safe rooms, some with a partition gone",
            "가장 꽉 찬 대기실과 파티션이 하나 빠진 대기실",
            MOST_SAFE_PEOPLE,
            MOST_SAFE_PEOPLE,
            DistancingFamilies::chessboard));
  }

  /** Every way to seat up to three people, and near pairs with all that can stand between them. */
  static Stream<Arguments> tiniest() {
    List<Rooms> all = new ArrayList<>(List.of(Rooms.empty()));
    for (int a = 0; a < AREA; a++) {
      for (int b = a; b < AREA; b++) {
        for (int c = b; c < AREA; c++) {
          all.add(Rooms.empty().put('P', a, b, c));
        }
        int[] between = Rooms.between(a, b);
        for (int walls = 0; Rooms.distance(a, b) <= 2 && walls < 1 << between.length; walls++) {
          Rooms open = Rooms.empty();
          Rooms walled = Rooms.empty().put('X', IntStream.range(0, AREA).toArray());
          for (int i = 0; i < between.length; i++) {
            char mark = (walls >> i & 1) == 1 ? 'X' : 'O';
            open.put(mark, between[i]);
            walled.put(mark, between[i]);
          }
          all.addAll(List.of(open.put('P', a, b), walled.put('P', a, b)));
        }
      }
    }
    return all.stream().map(Rooms::input);
  }

  private static Rooms partitioned(Dice dice) {
    Rooms rooms = Rooms.empty();
    for (int room = 0; room < COUNT; room++) {
      int density = dice.oneOf(0, 20, 40, 60, 85, 100);
      for (int cell = room * AREA; cell < (room + 1) * AREA; cell++) {
        rooms.put(dice.percent(density) ? 'X' : 'O', cell);
      }
    }
    return rooms;
  }

  private static Arguments crowd(int people, Dice dice) {
    int[] seats = Arrays.copyOf(dice.permutation(CELLS), people);
    return partitioned(dice).put('P', seats).input();
  }

  private static Arguments closePairs(int people, Dice dice) {
    Rooms rooms = partitioned(dice);
    // Pairs at one spot of neighbouring rooms trip over whatever the last search left behind.
    int[] spots = dice.flip() ? dice.permutation(AREA) : around(dice.below(AREA), 1);
    int first = dice.below(COUNT - people / 2 + 1);
    for (int room = first; room < first + people / 2; room++) {
      int seat = dice.oneOf(spots);
      int apart = dice.oneOf(1, 2, 2, 2, 3);
      int[] others =
          IntStream.range(0, AREA).filter(it -> Rooms.distance(seat, it) == apart).toArray();
      int[] pair = {room * AREA + seat, room * AREA + dice.oneOf(others)};
      rooms
          .put('P', pair)
          .put('X', dice.percent(35) ? Rooms.between(pair[0], pair[1]) : new int[0]);
    }
    return rooms.input();
  }

  /** The search from the third person sweeps the cells between the other two. */
  private static Arguments bystander(int people, Dice dice) {
    Rooms rooms = Rooms.empty();
    for (int room = 0; room < people / 3; room++) {
      int a = dice.below(AREA);
      int b =
          dice.oneOf(IntStream.range(0, AREA).filter(it -> Rooms.distance(a, it) == 2).toArray());
      int c =
          dice.oneOf(
              IntStream.range(0, AREA)
                  .filter(it -> Math.min(Rooms.distance(a, it), Rooms.distance(b, it)) == 3)
                  .toArray());
      for (int cell : Rooms.between(a, b)) {
        rooms.put(dice.percent(30) ? 'X' : 'O', room * AREA + cell);
      }
      rooms.put('P', room * AREA + a, room * AREA + b, room * AREA + c);
    }
    return rooms.input();
  }

  /** Fills room after room half of the time, so that few people still sit close together. */
  private static Rooms safe(int people, Dice dice) {
    Rooms rooms = partitioned(dice);
    int[] order = dice.permutation(COUNT);
    int[] seats = dice.permutation(AREA);
    int[] anywhere = dice.permutation(CELLS);
    boolean inTurn = dice.flip();
    for (int i = 0; i < CELLS && people > 0; i++) {
      int seat = inTurn ? order[i / AREA] * AREA + seats[i % AREA] : anywhere[i];
      if (rooms.isSafeSeat(seat)) {
        rooms.put('P', seat);
        people--;
      }
    }
    return rooms;
  }

  /** Nobody misses two neighbours, so a change puts people exactly two steps apart. */
  private static Arguments oneChange(int people, Dice dice) {
    int changes = Math.min(COUNT, 1 + people / 5);
    Rooms rooms = safe(people - changes, dice);
    BitSet changed = new BitSet();
    for (int cell : dice.permutation(CELLS)) {
      if (changed.cardinality() == changes || changed.get(cell / AREA)) {
        continue;
      }
      int first = cell - cell % AREA;
      long beside =
          Arrays.stream(around(cell % AREA, 1)).filter(it -> rooms.get(first + it) == 'P').count();
      boolean opened = beside >= 2 && dice.flip();
      if (opened || (beside == 0 && !rooms.isSafeSeat(cell))) {
        changed.set(cell / AREA);
        rooms.put(opened ? 'O' : 'P', cell);
      }
    }
    return rooms.input();
  }

  /** Deals the seats of one crowded room out to several, for state that outlives a room. */
  private static Arguments acrossRooms(int people, Dice dice) {
    Rooms rooms = dice.flip() ? Rooms.empty() : partitioned(dice);
    int[] near = around(dice.below(AREA), 1 + people / 6);
    for (int seat : Arrays.copyOf(dice.permutation(COUNT * near.length), people)) {
      rooms.put('P', seat % COUNT * AREA + near[seat / COUNT]);
    }
    return rooms.input();
  }

  private static int[] around(int centre, int reach) {
    return IntStream.range(0, AREA).filter(it -> Rooms.distance(centre, it) <= reach).toArray();
  }

  private static Arguments chessboard(int people, Dice dice) {
    Rooms rooms = Rooms.empty();
    for (int cell = 0; cell < CELLS; cell++) {
      rooms.put(cell % AREA % 2 == 0 ? 'P' : 'X', cell);
    }
    for (int room : Arrays.copyOf(dice.permutation(COUNT), dice.below(COUNT + 1))) {
      rooms.put('O', room * AREA + 2 * dice.below(AREA / 2) + 1);
    }
    return rooms.input();
  }
}
