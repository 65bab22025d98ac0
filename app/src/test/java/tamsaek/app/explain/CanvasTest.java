package tamsaek.app.explain;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.assertions.LocatorAssertions;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.app.Run;
import tamsaek.app.browser.BrowserTest;
import tamsaek.app.browser.Lettering;

/** What the viewer's figures put on their canvases. */
class CanvasTest extends BrowserTest {
  private static final String CANVAS = ".viewer-canvas canvas";

  private static final String TOUCHES_ITS_BORDER =
      """
      (canvas) => {
        const { width, height } = canvas;
        const sides = [[0, 0, width, 1], [0, height - 1, width, 1], [0, 0, 1, height], [width - 1, 0, 1, height]];
        return sides.some((side) => canvas.getContext("2d").getImageData(...side).data.some(Boolean));
      }
      """;

  @TempDir Path folder;

  @BeforeEach
  void watchCanvases() {
    Lettering.watch(page);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1.25, 2})
  void anEnlargedMapFollowsTheWaveWithLegibleNumbersAndItsSentenceInView(double ratio) {
    var laptop = new Browser.NewContextOptions().setViewportSize(1366, 768);
    try (BrowserContext dense = context.browser().newContext(laptop.setDeviceScaleFactor(ratio))) {
      page = dense.newPage();
      page.onPageError(errors::add);
      Lettering.watch(page);
      open("game-map", Collections.nCopies(100, Collections.nCopies(100, 1)).toString());
      page.locator(".viewer-enlarge").click();
      for (String step : List.of("170", "230")) {
        page.locator("input[type=range]").fill(step);
        String distance = page.locator(".viewer-sentence bdi").first().textContent();
        assertThat(distance).hasSize(3);
        assertThat(Lettering.on(page, CANVAS))
            .filteredOn(it -> it.whole() && it.text().equals(distance))
            .hasSizeGreaterThan(5)
            .allMatch(it -> it.size() >= 10);
        assertInView(CANVAS);
        assertInView(".viewer-sentence");
      }
    }
  }

  @Test
  void anEnlargedMatrixHasLegibleCellsAndFollowsTheSearch() {
    page.setViewportSize(1366, 768);
    List<List<Integer>> apart =
        IntStream.range(0, 200)
            .mapToObj(i -> IntStream.range(0, 200).mapToObj(j -> i == j ? 1 : 0).toList())
            .toList();
    open("network", "200, " + apart);
    page.locator(".viewer-enlarge").click();
    page.locator("input[type=range]").fill("301");
    assertThat(page.locator(".viewer-sentence")).containsText("150");
    assertThat(Lettering.on(page, CANVAS))
        .allMatch(it -> it.size() >= 10)
        .filteredOn(Lettering::whole)
        .extracting(Lettering::text)
        .contains("0", "1", "150");
    assertInView(".viewer-sentence");
  }

  @Test
  void everyTicketIsWholeAndItsNumberCanBeRead() {
    page.setViewportSize(1900, 1600);
    for (String tickets :
        List.of(
            "AAA BBB\nAAA BBB\nBBB AAA\nICN AAA\n",
            "ICN ICN\n".repeat(4),
            "ICN AAA\nAAA ICN\n".repeat(9),
            "ICN AAA\nAAA BBB\nBBB ICN\n".repeat(4) + "AAA AAA\nBBB BBB\nICN ICN\n".repeat(3))) {
      open("travel-route", tickets);
      page.keyboard().press("End");
      List<Lettering> numbers =
          Lettering.on(page, CANVAS).stream().filter(it -> it.text().matches("\\d+")).toList();
      assertThat(numbers).as(tickets).hasSize((int) tickets.lines().count());
      for (Lettering number : numbers) {
        assertThat(numbers).as(tickets).filteredOn(number::overlaps).containsExactly(number);
      }
      assertThat(numbers).as(tickets).allMatch(Lettering::whole);
      assertThat(page.locator(CANVAS).first().evaluate(TOUCHES_ITS_BORDER)).isEqualTo(false);
    }
  }

  private void assertInView(String selector) {
    assertThat(page.locator(selector).first())
        .isInViewport(new LocatorAssertions.IsInViewportOptions().setRatio(0.99));
  }

  private void open(String id, String input) {
    Path file = folder.resolve("page.html");
    assertThat(Run.withInput(input, "explain", id, "-o", file.toString()).exitCode()).isZero();
    page.navigate(file.toUri().toString());
  }
}
