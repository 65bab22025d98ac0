package tamsaek.catalog.travelroute;

import java.util.Arrays;
import java.util.List;
import tamsaek.core.ComputedList;
import tamsaek.core.graph.EulerTrail;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** The first trip that uses every ticket. */
record Trip(EulerTrail.Named trail) implements Solved {
  record Witness(List<Integer> tickets) {}

  @Override
  public Value answer() {
    return Value.of(trail.stops());
  }

  @Override
  public Record witness() {
    int[] order = trail.ticketOrder();
    return new Witness(ComputedList.of(order.length, leg -> order[leg]));
  }

  @Override
  public List<Still> stills() {
    List<String> stops = Arrays.asList(trail.stops());
    int[] order = trail.ticketOrder();
    return List.of(
        Still.listing(
            Message.of("The tickets in the order of use", "항공권을 쓰는 순서"),
            ComputedList.of(
                order.length,
                leg ->
                    new Figure.Line(
                        Message.verbatim("tickets[" + order[leg] + "]"),
                        stops.subList(leg, leg + 2))),
            " -> "),
        Still.listing(Message.of("The trip", "여행 경로"), List.of(new Figure.Line(stops)), " -> "));
  }
}
