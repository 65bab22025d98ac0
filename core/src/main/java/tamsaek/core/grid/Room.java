package tamsaek.core.grid;

import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * People and partitions on a grid. In text, {@code P} is a person, {@code O} an empty table and
 * {@code X} a partition. Immutable; the limits of {@link BitGrid} apply. It takes two bits a cell
 * and a few bytes a row. A room read from text takes two more bits a cell once its grids are asked
 * for.
 */
public final class Room {
  final Seating seating;

  private Room(Seating seating) {
    this.seating = seating;
  }

  /**
   * Reads a room from its rows.
   *
   * @throws IllegalCellException at the first character that is not P, O or X
   */
  public static Room of(List<String> rows) {
    byte[][] bytes = new byte[rows.size()][];
    int row = 0;
    for (String line : rows) {
      bytes[row++] = line.getBytes(StandardCharsets.ISO_8859_1);
    }
    return of(bytes);
  }

  /**
   * Reads a room from rows of ASCII.
   *
   * @throws IllegalCellException at the first byte that is not P, O or X
   */
  public static Room of(byte[][] rows) {
    return new Room(RoomReader.read(rows));
  }

  /**
   * Makes a room from two grids of one size.
   *
   * @throws IllegalCellException at the first cell that is set in both
   */
  public static Room of(BitGrid people, BitGrid partitions) {
    if (people.rows() != partitions.rows()) {
      throw new IllegalArgumentException("rows=" + people.rows() + ", " + partitions.rows());
    }
    people.layout.checkWidth(0, partitions.columns());
    for (int word = 0; word < people.words.length; word++) {
      long both = people.words[word] & partitions.words[word];
      if (both != 0) {
        Cell cell = people.layout.cell(Bits.lowest(word, both));
        throw new IllegalCellException(cell.row(), cell.column());
      }
    }
    return new Room(new Planes(people, partitions.inverted()));
  }

  /** Returns the cells that hold a person. */
  public BitGrid people() {
    return seating.planes().people();
  }

  /** Returns the cells that a walk may use: all but the partitions. */
  public BitGrid floor() {
    return seating.planes().floor();
  }
}
