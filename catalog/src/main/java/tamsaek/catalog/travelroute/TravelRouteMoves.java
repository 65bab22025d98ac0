package tamsaek.catalog.travelroute;

import static tamsaek.catalog.travelroute.TravelRouteFamilies.ticket;
import static tamsaek.catalog.travelroute.TravelRouteProblem.HOME;
import static tamsaek.catalog.travelroute.TravelRouteProblem.destination;
import static tamsaek.catalog.travelroute.TravelRouteProblem.origin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tamsaek.core.graph.EulerTrail;
import tamsaek.model.cases.Move;
import tamsaek.model.cases.Pairs;
import tamsaek.model.cases.Span;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** Edits the trip rather than the list, since hardly any shorter list has a trip. */
final class TravelRouteMoves {
  private static final int FEW = 12;

  private TravelRouteMoves() {}

  static List<Move> all() {
    return List.of(
        TravelRouteMoves::skipStops,
        TravelRouteMoves::useSimpleCodes,
        TravelRouteMoves::mergeAirports,
        TravelRouteMoves::joinTwoTickets,
        TravelRouteMoves::skipAndRename);
  }

  /**
   * Counts the repeated tickets first, which look like a trick where others would do. Then it
   * counts the airports, and then those whose code is not one letter thrice.
   */
  static long clutter(Arguments input) {
    List<Value> tickets = input.get(0).asList();
    long repeats = tickets.size() - tickets.stream().distinct().count();
    return 100_000_000 * repeats
        + airports(input).stream()
            .mapToLong(code -> code.chars().distinct().count() == 1 ? 1_000 : 1_001)
            .sum();
  }

  /** Flies straight past a stretch of the trip. The other tickets keep their order in the list. */
  private static Stream<Arguments> skipStops(Arguments input) {
    EulerTrail.Named trail = EulerTrail.of(input.get(0).asStringRows(), HOME);
    String[] stops = trail.stops();
    int[] used = trail.ticketOrder();
    return Span.within(stops.length)
        .filter(span -> span.width() < stops.length - 1)
        .map(
            span -> {
              // A ticket from home to home is dropped with the others that go nowhere.
              List<Value> tickets = new ArrayList<>(input.get(0).asList());
              for (int step = Math.max(0, span.from() - 1);
                  step < Math.min(span.to(), used.length);
                  step++) {
                tickets.set(used[step], ticket(HOME, HOME));
              }
              if (span.from() > 0 && span.to() < stops.length) {
                tickets.set(
                    used[span.from() - 1], ticket(stops[span.from() - 1], stops[span.to()]));
              }
              return renamed(tickets, swapping(HOME, span.from() == 0 ? stops[span.to()] : HOME));
            });
  }

  /** Renames the airports AAA, BBB and so on, in their old order, with or without regard to ICN. */
  private static Stream<Arguments> useSimpleCodes(Arguments input) {
    List<String> airports = airports(input);
    int home = airports.indexOf(HOME);
    return Stream.of(0, Math.max(0, 'I' - 'A' - home))
        .map(
            jump ->
                renamed(
                    input.get(0).asList(),
                    code -> {
                      int rank = Collections.binarySearch(airports, code);
                      int letter = rank < home ? rank : rank + (jump == 0 ? -1 : jump);
                      return rank == home ? HOME : Character.toString('A' + letter).repeat(3);
                    }));
  }

  private static Stream<Arguments> mergeAirports(Arguments input) {
    List<String> airports = airports(input);
    return Pairs.all(
        airports.size() <= FEW ? airports.size() : 0,
        (a, b) ->
            renamed(
                input.get(0).asList(),
                code -> code.equals(airports.get(a)) ? airports.get(b) : code));
  }

  /** Makes one ticket of two that meet, though the alphabetically first trip may not join them. */
  private static Stream<Arguments> joinTwoTickets(Arguments input) {
    List<Value> tickets = input.get(0).asList();
    int count = tickets.size() <= 3 * FEW ? tickets.size() : 0;
    return Pairs.where(
        count,
        (a, b) -> destination(tickets.get(a)).equals(origin(tickets.get(b))),
        (a, b) -> {
          List<Value> joined = new ArrayList<>(tickets);
          joined.set(a, ticket(origin(tickets.get(a)), destination(tickets.get(b))));
          joined.remove(b.intValue());
          return renamed(joined, UnaryOperator.identity());
        });
  }

  /** A shorter trip may need its airports in another order to go wrong in the same way. */
  private static Stream<Arguments> skipAndRename(Arguments input) {
    List<String> airports = airports(input);
    int count = input.get(0).asList().size() <= FEW ? airports.size() : 0;
    return skipStops(input)
        .filter(
            shorter ->
                count > 0 && shorter.get(0).asList().size() >= input.get(0).asList().size() - 2)
        .flatMap(
            shorter ->
                Pairs.all(
                    count,
                    (a, b) ->
                        renamed(
                            shorter.get(0).asList(), swapping(airports.get(a), airports.get(b)))));
  }

  private static UnaryOperator<String> swapping(String a, String b) {
    return code -> code.equals(a) ? b : code.equals(b) ? a : code;
  }

  /** Renames airports, and drops the tickets that then go nowhere. */
  private static Arguments renamed(List<Value> tickets, UnaryOperator<String> name) {
    return Arguments.of(
        Value.of(
            tickets.stream()
                .map(it -> ticket(name.apply(origin(it)), name.apply(destination(it))))
                .filter(it -> !origin(it).equals(destination(it)))
                .toList()));
  }

  private static List<String> airports(Arguments input) {
    return input.get(0).asList().stream()
        .flatMap(it -> Stream.of(origin(it), destination(it)))
        .distinct()
        .sorted()
        .toList();
  }
}
