package tamsaek.app.replay.figure;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.app.replay.reading.Data;
import tamsaek.app.replay.reading.History;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Datum.Atom;
import tamsaek.judge.trace.Datum.Items;
import tamsaek.judge.trace.Datum.Shape;

/**
 * A variable read as a graph.
 *
 * @param position where a neighbour that is a pair, as with a weight, keeps its node; or MATRIX
 * @param nodes every node that it ever has
 * @param links every link that it ever has
 */
record Links(History history, int position, List<String> nodes, List<Link> links) {
  static final int MATRIX = -1;

  private static final int MOST_NODES = 100;
  private static final Pattern GRAPH_NAME =
      Pattern.compile("(?i)graph|adj|edge|route|link|tree|child|neighbo|connect|road");

  /** One entry of an adjacency list or matrix. */
  record Link(String from, String to) {
    Link reversed() {
      return new Link(to, from);
    }
  }

  /** Reads lists of neighbours, unless they may as well be groups, paths or records. */
  static Optional<Links> ofLists(History history) {
    boolean keyed = history.versions().get(0).value().shape().hasKeys();
    boolean named = GRAPH_NAME.matcher(history.name()).find();
    if (!history.versions().stream().allMatch(version -> holdsLists(version.value()))
        || (!keyed && history.shrinks())) {
      return Optional.empty();
    }
    boolean startsEmpty =
        history.versions().stream()
            .flatMap(version -> version.value().items().stream())
            .anyMatch(row -> row instanceof Items list && list.length() == 0);
    boolean ragged = history.versions().stream().anyMatch(v -> Table.of(v.value()).isEmpty());
    List<Links> readings =
        IntStream.range(0, 2)
            .mapToObj(position -> of(history, position))
            .filter(graph -> !graph.links.isEmpty() && graph.nodes.size() <= MOST_NODES)
            .filter(graph -> graph.leadsToKeys(keyed ? (named ? 0 : 0.5) : 1))
            .filter(graph -> keyed || startsEmpty || (ragged && (named || graph.isSymmetric())))
            .toList();
    if (readings.size() > 1) {
      readings = readings.stream().filter(Links::isSymmetric).toList();
    }
    return readings.size() == 1 ? Optional.of(readings.get(0)) : Optional.empty();
  }

  /** Reads a square of truth values that is its own mirror image, or is named as a graph is. */
  static Optional<Links> ofMatrix(Layer layer) {
    return Optional.of(layer)
        .filter(square -> square.rows == square.columns && square.isFlags)
        .map(square -> of(square.history, MATRIX))
        .filter(graph -> graph.isSymmetric() || GRAPH_NAME.matcher(layer.history.name()).find());
  }

  private static Links of(History history, int position) {
    Set<String> nodes = new LinkedHashSet<>();
    Set<Link> links = new LinkedHashSet<>();
    for (History.Version version : history.versions()) {
      nodes.addAll(keysOf(version.value()));
      links.addAll(linksOf(version.value(), position));
    }
    links.forEach(link -> nodes.add(link.to()));
    return new Links(history, position, List.copyOf(nodes), List.copyOf(links));
  }

  private static boolean holdsLists(Items object) {
    return (object.shape() == Shape.LIST || object.shape().hasKeys())
        && Data.entries(object).entrySet().stream()
            .allMatch(
                entry ->
                    entry.getKey() instanceof Atom
                        && (entry.getValue() instanceof Items row
                            ? row.shape() != Shape.RECORD && row.shape() != Shape.TUPLE
                            : ((Atom) entry.getValue()).kind() == Datum.Kind.NULL));
  }

  private static List<String> keysOf(Items object) {
    return Data.entries(object).keySet().stream().map(Data::bare).toList();
  }

  Set<Link> linksOf(Items object) {
    return linksOf(object, position);
  }

  private static Set<Link> linksOf(Items object, int position) {
    Set<Link> links = new LinkedHashSet<>();
    for (Map.Entry<Datum, Datum> entry : Data.entries(object).entrySet()) {
      if (entry.getValue() instanceof Items row) {
        String from = Data.bare(entry.getKey());
        neighbours(row, position)
            .filter(to -> position != MATRIX || !to.equals(from))
            .forEach(to -> links.add(new Link(from, to)));
      }
    }
    return links;
  }

  private static Stream<String> neighbours(Items row, int position) {
    if (position == MATRIX) {
      return Data.entries(row).entrySet().stream()
          .filter(cell -> cell.getValue() instanceof Atom a && Table.isSet(a))
          .map(cell -> Data.bare(cell.getKey()));
    }
    return Data.members(row).stream()
        .flatMap(
            member ->
                (member instanceof Items pair ? Data.entries(pair).values() : List.of(member))
                    .stream().skip(position).limit(1))
        .map(Data::bare);
  }

  /** Tells whether at least a share of the links lead to nodes that have a list of their own. */
  private boolean leadsToKeys(double share) {
    Set<String> keys = new HashSet<>();
    history.versions().forEach(version -> keys.addAll(keysOf(version.value())));
    boolean numbered = keys.stream().allMatch(key -> Data.index(key).isPresent());
    List<String> ends = links.stream().map(Link::to).toList();
    return ends.stream().allMatch(end -> Data.index(end).isPresent() == numbered)
        && ends.stream().filter(keys::contains).count() >= share * ends.size();
  }

  boolean isSymmetric() {
    Set<Link> all = Set.copyOf(links);
    return links.stream().map(Link::reversed).allMatch(all::contains);
  }
}
