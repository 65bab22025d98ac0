package tamsaek.app.replay.figure;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tamsaek.app.replay.reading.Data;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Datum.Atom;
import tamsaek.judge.trace.Datum.Items;
import tamsaek.judge.trace.Datum.Kind;
import tamsaek.judge.trace.Datum.Shape;

/** A value read as rows of equal length: lists of atoms, or strings. A row may be missing. */
record Table(List<List<Atom>> rows, int columns) {
  static Optional<Table> of(@Nullable Datum datum) {
    if (!(datum instanceof Items list) || list.shape() != Shape.LIST) {
      return Optional.empty();
    }
    List<List<Atom>> rows = new ArrayList<>();
    int columns = 0;
    for (Datum item : list.items()) {
      List<Atom> row = row(item);
      if (row == null || (columns > 0 && !row.isEmpty() && row.size() != columns)) {
        return Optional.empty();
      }
      columns = Math.max(columns, row.size());
      rows.add(row);
    }
    return columns == 0 ? Optional.empty() : Optional.of(new Table(rows, columns));
  }

  @SuppressWarnings("unchecked") // Checked item by item, and a copy would cost as much again.
  private static @Nullable List<Atom> row(Datum item) {
    if (item instanceof Items row) {
      for (Datum cell : row.items()) {
        if (!(cell instanceof Atom)) {
          return null;
        }
      }
      return row.shape() == Shape.LIST ? (List<Atom>) (List<?>) row.items() : null;
    }
    Atom atom = (Atom) item;
    return switch (atom.kind()) {
      case TEXT ->
          atom.text()
              .codePoints()
              .mapToObj(c -> new Atom(Kind.TEXT, Character.toString(c)))
              .toList();
      case NULL, CUT -> List.of();
      default -> null;
    };
  }

  @Nullable Atom at(int row, int column) {
    return row < rows.size() && column < rows.get(row).size() ? rows.get(row).get(column) : null;
  }

  Stream<Atom> cells() {
    return rows.stream().flatMap(List::stream);
  }

  /** Returns the value of every cell, if they all have the same. */
  Optional<Atom> fill() {
    return cells().findFirst().filter(first -> cells().allMatch(first::equals));
  }

  boolean hasSizeOf(Table other) {
    return rows.size() == other.rows.size() && columns == other.columns;
  }

  /** Tells whether a value is a truth value, or a number that may stand for one. */
  static boolean isFlag(Atom cell) {
    return cell.kind() == Kind.BOOLEAN || cell.text().equals("0") || cell.text().equals("1");
  }

  static boolean isSet(Atom flag) {
    return flag.isTrue() || flag.text().equals("1");
  }

  /** Returns a value in the few characters that a cell or a badge has room for. */
  static String label(Atom cell) {
    if (cell.kind() == Kind.NUMBER && cell.text().length() > 6) {
      return String.format(Locale.ROOT, "%.2g", Double.parseDouble(cell.text()))
          .replaceFirst("e\\+0?", "e");
    }
    if (cell.kind() == Kind.OTHER && cell.text().endsWith("Infinity")) {
      return cell.text().replace("Infinity", "∞");
    }
    return Data.clip(cell.text().replaceAll("\\p{Cc}", ""), 6);
  }
}
