package tamsaek.catalog.distancing;

import static tamsaek.catalog.distancing.Rooms.AREA;
import static tamsaek.catalog.distancing.Rooms.CELLS;
import static tamsaek.catalog.distancing.Rooms.COUNT;
import static tamsaek.catalog.distancing.Rooms.SIDE;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Pairs;
import tamsaek.model.cases.Span;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** Clears rooms and brings what matters to the first one. Single cells are cleared generically. */
final class DistancingMoves {
  private DistancingMoves() {}

  static List<Move> all() {
    return List.of(
        DistancingMoves::clearRooms,
        DistancingMoves::removePartitions,
        DistancingMoves::swapRooms,
        DistancingMoves::slide);
  }

  /** Counts the partitions first, then how late in the input anything stands. */
  static long clutter(Arguments input) {
    Rooms rooms = Rooms.of(input);
    return IntStream.range(0, CELLS)
        .filter(cell -> rooms.get(cell) != 'O')
        .mapToLong(cell -> cell + (rooms.get(cell) == 'X' ? CELLS * CELLS : 0))
        .sum();
  }

  private static Stream<Arguments> clearRooms(Arguments input) {
    Rooms rooms = Rooms.of(input);
    return Span.within(COUNT)
        .map(span -> rooms.rearranged(cell -> span.contains(cell / AREA) ? -1 : cell).input());
  }

  private static Stream<Arguments> removePartitions(Arguments input) {
    Rooms rooms = Rooms.of(input);
    return Stream.of(rooms.rearranged(cell -> rooms.get(cell) == 'X' ? -1 : cell).input());
  }

  private static Stream<Arguments> swapRooms(Arguments input) {
    List<Value> rooms = input.get(0).asList();
    return Pairs.all(
        COUNT,
        (a, b) -> {
          List<Value> swapped = new ArrayList<>(rooms);
          Collections.swap(swapped, a, b);
          return Arguments.of(Value.of(swapped));
        });
  }

  private static Stream<Arguments> slide(Arguments input) {
    Rooms rooms = Rooms.of(input);
    return Stream.of(
        rooms.rearranged(cell -> cell % AREA < AREA - SIDE ? cell + SIDE : -1).input(),
        rooms.rearranged(cell -> cell % SIDE < SIDE - 1 ? cell + 1 : -1).input());
  }
}
