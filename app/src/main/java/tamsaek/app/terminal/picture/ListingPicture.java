package tamsaek.app.terminal.picture;

import java.util.ArrayList;
import java.util.List;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.model.picture.Figure;
import tamsaek.model.text.Message;

/** Draws a listing, leaving out the later lines and the middle of a long one. */
final class ListingPicture {
  private static final int MOST_LINES = 20;
  private static final int MOST_ITEMS = 60;
  private static final int LAST_ITEMS = 10;
  private static final int LONGEST_ITEM = 60;

  private final Figure.Listing listing;
  private final Output output;

  ListingPicture(Figure.Listing listing, Output output) {
    this.listing = listing;
    this.output = output;
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>(List.of(output.styled(Style.BOLD, listing.title())));
    int shown = Math.min(listing.lines().size(), MOST_LINES);
    for (Figure.Line line : listing.lines().subList(0, shown)) {
      lines.addAll(draw(line));
    }
    if (shown < listing.lines().size()) {
      lines.add("  " + omitted(listing.lines().size() - shown));
    }
    return lines;
  }

  private List<String> draw(Figure.Line line) {
    String label = output.text(line.label());
    String lead = label.isEmpty() ? "  " : "  " + label + ": ";
    List<String> items = visible(line.entries());
    List<String> pieces = new ArrayList<>();
    for (int i = 0; i < items.size(); i++) {
      pieces.add(
          (i == 0 ? lead : "") + items.get(i) + (i + 1 < items.size() ? listing.separator() : ""));
    }
    return Columns.wrap(pieces, output.width(), Columns.width(lead));
  }

  private List<String> visible(List<String> items) {
    if (items.size() <= MOST_ITEMS) {
      return items.stream().map(ListingPicture::clip).toList();
    }
    List<String> visible = new ArrayList<>(visible(items.subList(0, MOST_ITEMS - LAST_ITEMS)));
    visible.add(omitted(items.size() - MOST_ITEMS));
    visible.addAll(visible(items.subList(items.size() - LAST_ITEMS, items.size())));
    return visible;
  }

  private String omitted(int count) {
    return output.styled(Style.DIM, Message.of("... {0} more ...", "... {0}개 생략 ...", count));
  }

  private static String clip(String item) {
    String clipped =
        item.codePointCount(0, item.length()) <= LONGEST_ITEM
            ? item
            : item.substring(0, item.offsetByCodePoints(0, LONGEST_ITEM)) + "...";
    return Output.oneLine(clipped);
  }
}
