package tamsaek.app.replay.figure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tamsaek.app.replay.figure.Layer.Cell;
import tamsaek.app.replay.figure.Layer.State;
import tamsaek.app.replay.reading.Reading;
import tamsaek.judge.trace.Datum;
import tamsaek.judge.trace.Datum.Atom;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Figure.Grid;
import tamsaek.model.picture.Look;
import tamsaek.model.text.Message;

/** A table as a grid, over the input's map if that has its size, with the places of its piles. */
final class GridPainter implements Painter {
  private final Layer layer;
  private final List<Layer> peers;
  private final List<Layer> maps;
  private final Window window;
  private final Walker walker;
  private final boolean followsWalker;
  private final Optional<Atom> blank;
  final List<Pile> piles;

  private @Nullable State paintedOwn;
  private @Nullable State paintedMap;
  private final Paint[] cells;

  /** Takes every table of the run, of which those of the same size share the evidence. */
  GridPainter(Layer layer, List<Layer> tables, Reading reading) {
    this.layer = layer;
    peers = tables.stream().filter(layer::hasSizeOf).toList();
    maps = peers.stream().filter(peer -> peer.isMap).toList();
    window = Window.usedBy(peers, reading.length());
    List<State> states = layer.states();
    blank =
        states
            .get(states.size() - 1)
            .fill()
            .filter(
                fill -> !layer.isMap && (!maps.isEmpty() || window.size() > 150 || layer.isFlags));
    cells = new Paint[window.size()];
    Arrays.fill(cells, Paint.BARE);
    walker = new Walker(peers, reading);
    Board board = new Board(2, false, this::itemOf);
    for (int step = 0; step < reading.length(); step++) {
      for (Layer peer : peers) {
        for (Cell cell : peer.touched(step)) {
          board.visit(window.itemOf(cell), step);
        }
        if (peer.written(step).size() == 1) {
          board.write(window.itemOf(peer.written(step).get(0)), step);
        }
      }
      for (List<String> place : walker.named(step)) {
        board.visit(itemOf(place), step);
      }
    }
    piles = Pile.on(board, reading).stream().filter(p -> p.history != layer.history).toList();
    followsWalker = !walker.names().isEmpty() && piles.stream().noneMatch(Pile::hasCurrent);
  }

  private int itemOf(List<String> place) {
    return layer.cellOf(place).map(window::itemOf).orElse(-1);
  }

  @Override
  public Figure figure() {
    Message title = Message.verbatim(subject());
    if (!layer.isMap && !maps.isEmpty()) {
      List<String> names = maps.stream().map(map -> map.history.name()).toList();
      title = Message.of("{0} over {1}", "{1} 위에 겹친 {0}", title, String.join(" / ", names));
    }
    if (blank.isPresent() && !layer.isFlags) {
      title = Message.of("{0} (blank: {1})", "{0} (빈칸: {1})", title, Table.label(blank.get()));
    }
    if (layer.isTrimmed || window.size() < layer.rows * layer.columns) {
      title = Message.of("{0}, the part in use", "{0}, 쓰이는 부분만", title);
    }
    String floor = String.valueOf(Grid.FLOOR).repeat(window.size());
    return new Grid(title, window.columns(), floor, List.of(), window.top(), window.left());
  }

  @Override
  public String subject() {
    return layer.history.name();
  }

  @Override
  public Map<Look, List<Message>> meanings() {
    Map<Look, List<Message>> meanings = new EnumMap<>(Look.class);
    if (layer.isWritten()) {
      Message written = Message.of("set in {0}", "{0}에 기록됨", subject());
      meanings.put(Look.VISITED, new ArrayList<>(List.of(written)));
    }
    piles.forEach(pile -> pile.explain(meanings));
    if (followsWalker) {
      meanings
          .computeIfAbsent(Look.PATH, none -> new ArrayList<>())
          .add(Message.of("at {0}", "현재 위치 {0}", walker.names()));
    }
    return meanings;
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // A state is made once, and comparing cells is the cost.
  public Painting paint(int step) {
    Optional<Layer> inUse =
        maps.stream()
            .filter(map -> map.at(step).isPresent())
            .max(Comparator.comparingInt(map -> map.lastRead(step)));
    State own = layer.at(step).orElse(null);
    State map = layer.isMap ? null : inUse.flatMap(found -> found.at(step)).orElse(null);
    if (own != paintedOwn || map != paintedMap) {
      Arrays.setAll(cells, item -> paint(window.cellOf(item), own, map));
      paintedOwn = own;
      paintedMap = map;
    }
    Paint[] items = cells.clone();
    List<Integer> written = new ArrayList<>();
    layer.written(step).stream().map(window::itemOf).filter(i -> i >= 0).forEach(written::add);
    if (!layer.isMap || inUse.equals(Optional.of(layer))) {
      for (Pile pile : piles) {
        pile.paint(step, items);
        // In a table that nothing writes to, a cell's only changes are its comings and goings.
        written.addAll(layer.isWritten() ? List.of() : pile.moved(step));
      }
      if (followsWalker) {
        walker
            .at(step)
            .map(this::itemOf)
            .filter(i -> i >= 0)
            .ifPresent(i -> items[i] = over(items[i], "").with(Look.PATH));
      }
    }
    List<Cell> touched = layer.touched(step);
    if (touched.isEmpty() && map != null) {
      touched = inUse.orElseThrow().touched(step);
    }
    return new Painting(
        own != null || map != null,
        Arrays.asList(items),
        touched.isEmpty() ? -1 : window.itemOf(touched.get(0)),
        written);
  }

  private Paint paint(Cell cell, @Nullable State own, @Nullable State map) {
    Paint below = map == null ? Paint.BARE : paint(cell, map, null).with(Look.UNTOUCHED);
    Atom value = own == null ? null : own.table().at(cell.row(), cell.column());
    if (own == null || value == null) {
      return own != null && map == null ? Paint.ABSENT : below;
    }
    Atom start = own.start().at(cell.row(), cell.column());
    boolean written = start != null && !value.equals(start);
    if (own.terrain().isPresent()) {
      Paint ground = own.terrain().get().paint(start == null ? value : start);
      String text = layer.isFlags ? "" : Table.label(value);
      return written ? new Paint(Look.VISITED, text, Grid.FLOOR) : ground;
    }
    if (layer.isFlags && !own.fill().map(Table::isSet).orElse(false)) {
      return Table.isSet(value) ? over(below, map == null && !value.isTrue() ? "1" : "") : below;
    }
    if (blank.equals(Optional.of(value)) || value.kind() == Datum.Kind.NULL) {
      return below;
    }
    return written ? over(below, Table.label(value)) : below.with(Table.label(value));
  }

  /** A look hides the ground, so a wall or a person must be told in the text. */
  private static Paint over(Paint below, String text) {
    String kept =
        switch (below.ground()) {
          case Grid.WALL -> "#";
          case Grid.TILE -> below.text();
          default -> text.isEmpty() ? below.text() : "";
        };
    return new Paint(Look.VISITED, (kept + " " + text).strip(), below.ground());
  }
}
