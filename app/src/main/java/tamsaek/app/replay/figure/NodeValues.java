package tamsaek.app.replay.figure;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import tamsaek.app.replay.figure.Painter.Paint;
import tamsaek.app.replay.reading.Data;
import tamsaek.app.replay.reading.History;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Datum.Atom;
import tamsaek.judge.trace.Datum.Items;
import tamsaek.model.picture.Look;

/**
 * An array or a map with a value for each item of a graph, such as {@code visited} or {@code dist}.
 *
 * @param items the item for each index or key
 * @param isFlags whether its values are only ever true or false, or 1 or 0
 */
record NodeValues(History history, Map<String, Integer> items, boolean isFlags) {
  /**
   * Reads a variable whose values change in place.
   *
   * @param nodes the item for each label
   * @param parallel the item for each index, where indexes are not the labels
   */
  static Optional<NodeValues> of(
      History history, Map<String, Integer> nodes, Supplier<List<Integer>> parallel) {
    List<Items> versions = history.versions().stream().map(History.Version::value).toList();
    List<Datum> values = versions.stream().flatMap(v -> Data.entries(v).values().stream()).toList();
    if (!history.changesInPlace() || !values.stream().allMatch(Atom.class::isInstance)) {
      return Optional.empty();
    }
    boolean isFlags = values.stream().allMatch(value -> Table.isFlag((Atom) value));
    Items first = versions.get(0);
    Map<String, Integer> items = new HashMap<>();
    if (first.shape().hasKeys()) {
      if (versions.stream()
          .flatMap(version -> Data.members(version).stream())
          .allMatch(key -> nodes.containsKey(Data.bare(key)))) {
        items.putAll(nodes);
      }
    } else if (first.shape() == Datum.Shape.LIST && !history.resizes()) {
      if (isIndexedBy(nodes, first.length())) {
        items.putAll(nodes);
      } else if (values.stream().noneMatch(value -> ((Atom) value).kind() == Datum.Kind.TEXT)) {
        parallel.get().forEach(item -> items.put(Integer.toString(items.size()), item));
      }
    }
    return items.isEmpty()
        ? Optional.empty()
        : Optional.of(new NodeValues(history, items, isFlags));
  }

  /** An array may have a spare place or two, or room for the largest input. */
  private static boolean isIndexedBy(Map<String, Integer> nodes, int length) {
    List<Integer> numbers = nodes.keySet().stream().map(n -> Data.index(n).orElse(-1)).toList();
    return numbers.stream().allMatch(number -> number >= 0 && number < length)
        && (length <= nodes.size() + 2 || length >= 100);
  }

  /** Flags mark the items that are set. Other values stand on badges. */
  void paint(int step, Paint[] paints) {
    valuesAt(step)
        .forEach(
            (item, value) -> {
              if (!isFlags) {
                paints[item] = paints[item].with(Table.label(value));
              } else if (Table.isSet(value)) {
                paints[item] = paints[item].with(Look.VISITED);
              }
            });
  }

  List<Integer> written(int step) {
    List<Integer> written = new ArrayList<>();
    if (Data.isSameObject(history.at(step - 1), history.at(step))) {
      Map<Integer, Atom> before = valuesAt(step - 1);
      valuesAt(step)
          .forEach(
              (item, value) -> {
                if (!value.equals(before.get(item))) {
                  written.add(item);
                }
              });
    }
    return written;
  }

  private Map<Integer, Atom> valuesAt(int step) {
    Map<Integer, Atom> values = new HashMap<>();
    Items object = history.at(step);
    if (object != null) {
      Data.entries(object)
          .forEach(
              (key, value) -> values.put(items.getOrDefault(Data.bare(key), -1), (Atom) value));
    }
    values.remove(-1);
    return values;
  }
}
