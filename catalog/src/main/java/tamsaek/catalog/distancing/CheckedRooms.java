package tamsaek.catalog.distancing;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import tamsaek.catalog.common.Grids;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.core.ComputedList;
import tamsaek.core.grid.BitGrid;
import tamsaek.core.grid.Room;
import tamsaek.core.grid.Spacing;
import tamsaek.core.grid.Violation;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Mark;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** Which rooms keep the rule, and who breaks it in the others. */
final class CheckedRooms implements Solved {
  /** Offending pairs can number the square of the people, so their walks share this many cells. */
  private static final int WITNESS_CELLS = 1_000_000;

  private static final int WITNESS_CELLS_A_ROOM = 1_000;
  private static final int ROOMS_DRAWN = 10;

  private static final Mark PERSON = Mark.ofText("P");
  private static final Mark PARTITION = Mark.ofText("X");

  private final List<Room> rooms;
  private final long radius;
  private final int[] kept;

  record Witness(List<RoomPairs> rooms) {}

  record RoomPairs(List<Pair> pairs, boolean complete) {}

  @SuppressWarnings("ArrayRecordComponent") // Only ever written out.
  record Pair(int[] from, int[] to, List<int[]> walk) {
    static Pair of(Violation pair) {
      return new Pair(
          Grids.pair(pair.first()), Grids.pair(pair.second()), Grids.pairs(pair.walk()));
    }
  }

  private record FoundPairs(List<Violation> pairs, boolean complete) {}

  CheckedRooms(List<Room> rooms, long radius) {
    this.rooms = rooms;
    this.radius = radius;
    this.kept =
        Spacing.areKept(rooms, radius).stream().mapToInt(isKept -> isKept ? 1 : 0).toArray();
  }

  @Override
  public Value answer() {
    return Value.of(kept);
  }

  @Override
  public Record witness() {
    int cells = Math.max(WITNESS_CELLS_A_ROOM, WITNESS_CELLS / rooms.size());
    return new Witness(
        IntStream.range(0, rooms.size())
            .mapToObj(room -> pairsIn(room, cells))
            .map(
                found -> new RoomPairs(ComputedList.map(found.pairs(), Pair::of), found.complete()))
            .toList());
  }

  @Override
  public List<Still> stills() {
    List<Still> stills = new ArrayList<>();
    List<Still> listings = new ArrayList<>();
    int[] drawn = roomsToDraw();
    for (int room : drawn) {
      FoundPairs found = pairsIn(room, WITNESS_CELLS_A_ROOM);
      stills.add(draw(room, found.pairs()));
      if (kept[room] == 0) {
        listings.add(list(room, found));
      }
    }
    stills.add(
        Still.note(
            Message.of(
                "P person   ! person too close   * the way between   X partition",
                "P 응시자   ! 거리두기를 어긴 응시자   * 두 사람 사이의 길   X 파티션")));
    stills.addAll(listings);
    if (drawn.length < rooms.size()) {
      stills.add(
          Still.note(
              Message.of(
                  "{0} of {1} rooms are shown.",
                  "대기실 {1}개 중 {0}개만 그렸습니다.", drawn.length, rooms.size())));
    }
    return stills;
  }

  /** Of many rooms, those that break the rule are drawn first. */
  private int[] roomsToDraw() {
    return IntStream.concat(roomsWith(0), roomsWith(1)).limit(ROOMS_DRAWN).sorted().toArray();
  }

  private IntStream roomsWith(int answer) {
    return IntStream.range(0, kept.length).filter(room -> kept[room] == answer);
  }

  private FoundPairs pairsIn(int room, int cells) {
    if (kept[room] == 1) {
      return new FoundPairs(List.of(), true);
    }
    List<Violation> pairs = new ArrayList<>();
    Iterator<Violation> all = Spacing.of(rooms.get(room), radius).violations().iterator();
    for (int left = cells; left > 0 && all.hasNext(); ) {
      Violation pair = all.next();
      pairs.add(pair);
      left -= pair.walk().size();
    }
    return new FoundPairs(pairs, !all.hasNext());
  }

  private Still draw(int index, List<Violation> pairs) {
    Room room = rooms.get(index);
    BitGrid floor = room.floor();
    BitGrid people = room.people();
    BitGrid offenders = Spacing.of(room, radius).offenders();
    BitGrid.Builder builder = BitGrid.builder(floor.rows(), floor.columns());
    pairs.forEach(pair -> pair.walk().forEach(cell -> builder.set(cell.row(), cell.column())));
    BitGrid walks = builder.build();
    IntFunction<Mark> marks =
        item -> {
          if (GridFigures.isSet(people, item)) {
            return GridFigures.isSet(offenders, item) ? Mark.FAULT : PERSON;
          }
          if (GridFigures.isSet(walks, item)) {
            return Mark.PATH;
          }
          return GridFigures.isSet(floor, item) ? Mark.NONE : PARTITION;
        };
    Message title = Message.of("Room {0}: {1}", "{0}번 대기실: {1}", index + 1, kept[index]);
    return new Still(
        GridFigures.of(title, floor, Figure.Grid.FLOOR, Figure.Grid.WALL),
        marks,
        pairs.isEmpty() ? 0 : GridFigures.item(floor, pairs.get(0).first()));
  }

  private static Still list(int room, FoundPairs found) {
    Message title =
        found.complete()
            ? Message.of(
                "Too close in room {0} (row, column)", "{0}번 대기실에서 너무 가까운 두 사람 (행, 열)", room + 1)
            : Message.of(
                "The first {1} pairs too close in room {0} (row, column)",
                "{0}번 대기실에서 너무 가까운 처음 {1}쌍 (행, 열)", room + 1, found.pairs().size());
    return Still.listing(
        title,
        ComputedList.map(
            found.pairs(), pair -> new Figure.Line(ComputedList.map(pair.walk(), Grids::name))),
        " -> ");
  }
}
