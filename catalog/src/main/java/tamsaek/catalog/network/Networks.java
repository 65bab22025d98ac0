package tamsaek.catalog.network;

import java.util.Arrays;
import java.util.List;
import tamsaek.catalog.narration.GridFigures;
import tamsaek.core.ComputedList;
import tamsaek.core.graph.Components;
import tamsaek.core.grid.BitGrid;
import tamsaek.model.picture.Figure;
import tamsaek.model.picture.Mark;
import tamsaek.model.picture.Still;
import tamsaek.model.problem.Solved;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/** The connected groups of a matrix of links. */
record Networks(BitGrid links, Components components) implements Solved {
  record Witness(List<int[]> groups) {}

  @Override
  public Value answer() {
    return Value.of(components.count());
  }

  @Override
  public Record witness() {
    return new Witness(Arrays.asList(components.groups()));
  }

  @Override
  public List<Still> stills() {
    int[] labels = components.labels();
    int[][] groups = components.groups();
    return List.of(
        new Still(
            GridFigures.of(
                Message.verbatim("computers"), links, Figure.Grid.TILE, Figure.Grid.FLOOR),
            item ->
                GridFigures.isSet(links, item)
                    ? Mark.ofGroup(labels[item / links.columns()])
                    : Mark.NONE),
        Still.note(
            Message.of(
                "Each 1 is drawn as the letter of its network.", "1인 칸은 그 칸이 속한 네트워크의 글자로 그렸습니다.")),
        Still.listing(
            Message.of("The computers of each network", "네트워크별 컴퓨터"),
            ComputedList.of(groups.length, group -> line(group, groups[group])),
            ", "));
  }

  private static Figure.Line line(int group, int[] computers) {
    return new Figure.Line(
        Message.verbatim(Mark.ofGroup(group).text()),
        ComputedList.of(computers.length, i -> Integer.toString(computers[i])));
  }
}
