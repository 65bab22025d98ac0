package tamsaek.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.bench.flat.FlatSpacing;
import tamsaek.bench.row.Contender;
import tamsaek.bench.row.Row;
import tamsaek.bench.row.Rows;
import tamsaek.bench.textbook.TextbookGrids;
import tamsaek.bench.workload.Journeys;
import tamsaek.bench.workload.Rooms;
import tamsaek.bench.workload.Words;
import tamsaek.core.graph.WordGraph;
import tamsaek.core.grid.Cell;
import tamsaek.core.grid.Room;
import tamsaek.core.grid.Spacing;

class RowsTest {
  private static final String MAP = "type octile\nheight 3\nwidth 4\nmap\n.@..\n.T.@\n...@\n";

  @TempDir Path folder;

  @TestFactory
  Stream<DynamicTest> allContendersAgreeOnTinyData() {
    return Rows.all(Optional.empty(), Optional.empty()).stream()
        .map(row -> dynamicTest(row.id(), () -> assertAgreement(row, row.tinySize())));
  }

  @Test
  void allContendersAgreeOnAGivenMapAndWords() throws IOException {
    Path map = map("version 1\n0\ttiny.map\t4\t3\t0\t0\t3\t0\t6.4\n");
    Path words = folder.resolve("words");
    Files.writeString(words, "batter\r\nBetter\nbutter\nbutter\ncafé's\nbutton\nbitter\nox\n");
    assertThat(Words.read(words)).containsExactly("batter", "butter", "button", "bitter");
    Journeys journeys = Journeys.movingAi(map, 1);
    assertThat(journeys.to).containsExactly(new Cell(0, 3));
    assertThat(TextbookGrids.steps(journeys.map, new Cell(0, 0), new Cell(0, 3))).isEqualTo(7);
    Rows.all(Optional.of(map), Optional.of(words)).stream()
        .filter(row -> row.id().matches("game-map-(city|peer)|word-ladder.*"))
        .forEach(row -> assertAgreement(row, row.size()));
  }

  @Test
  void scenariosOfAnotherMapAreRefused() throws IOException {
    Path map = map("version 1\n0 other.map 9 9 0 0 8 8 11.3\n");
    assertThatThrownBy(() -> Journeys.movingAi(map, 1)).hasMessageContaining("x=8 y=8");
  }

  /** Every timed room is compliant, so a baseline that always said yes would agree on them all. */
  @Test
  void timedRoomsAreCompliantAndEveryoneSeesTheyAreOnlyJust() {
    for (int radius : List.of(2, 7, 8)) {
      assertKeptUpTo(radius, Rooms.compliant(60, radius, new SplittableRandom(radius)));
    }
    assertKeptUpTo(17, Rooms.hallForTwo(10));
    assertKeptUpTo(47, Rooms.corridorForTwo(9));
  }

  /** Were no two words connected, a contender that always said so would agree with the rest. */
  @Test
  void mostTinyLaddersExist() {
    List<String> words = Words.invented(300, new SplittableRandom(1));
    WordGraph graph = WordGraph.of(words);
    assertThat(words)
        .filteredOn(word -> graph.steps(words.get(0), word).orElse(0) > 1)
        .hasSizeGreaterThan(200);
    List<String> chain = Words.chain(2_000, new SplittableRandom(1));
    assertThat(WordGraph.of(chain).steps(chain.get(0), chain.get(1_999))).hasValue(1_999);
  }

  private static void assertKeptUpTo(int largest, byte[][] room) {
    for (int radius = largest; radius <= largest + 1; radius++) {
      assertThat(
              List.of(
                  Spacing.of(Room.of(room), radius).isKept(),
                  FlatSpacing.isKept(room, radius),
                  TextbookGrids.isKept(room, radius)))
          .containsOnly(radius == largest);
    }
  }

  private static void assertAgreement(Row row, int size) {
    assertThat(row.match().contenders()).hasSizeGreaterThan(1);
    for (int seed = 1; seed <= 3; seed++) {
      var entrants = row.match().deal(size, seed);
      int expected = entrants.apply(Contender.TAMSAEK).run().getAsInt();
      for (Contender contender : row.match().contenders()) {
        var call = entrants.apply(contender);
        // Twice, since timing repeats a call on the same data.
        assertThat(List.of(call.run().getAsInt(), call.run().getAsInt()))
            .as("%s: %s, seed %d", row.id(), contender, seed)
            .containsOnly(expected);
      }
    }
  }

  private Path map(String scenarios) throws IOException {
    Files.writeString(folder.resolve("tiny.map.scen"), scenarios);
    return Files.writeString(folder.resolve("tiny.map"), MAP);
  }
}
