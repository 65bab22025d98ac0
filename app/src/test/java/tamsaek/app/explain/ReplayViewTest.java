package tamsaek.app.explain;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tamsaek.app.Run;
import tamsaek.app.browser.BrowserTest;
import tamsaek.judge.testing.Installed;

class ReplayViewTest extends BrowserTest {
  private static final String CODE =
      """
      from collections import deque
      def solution(maps):
          print("</script><img src=x>")  # <img src=x>
          dist = [[0] * len(row) for row in maps]
          dist[0][0] = 1
          q = deque([(0, 0)])
          while q:
              x, y = q.popleft()
              for nx, ny in (x, y + 1), (x + 1, y):
                  if ny < len(maps) and nx < len(maps[0]) and maps[ny][nx] and not dist[ny][nx]:
                      dist[ny][nx] = dist[y][x] + 1
                      q.append((nx, ny))
          return dist[-1][-1]
      """;

  /** Names the parts that are not wholly in the window, or that lie under the player. */
  private static final String OUT_OF_VIEW =
      """
      (parts) => [...document.querySelectorAll(parts)].filter((part) => {
        const { top, bottom, right, height } = part.getBoundingClientRect();
        const player = document.querySelector(".viewer-player").getBoundingClientRect();
        return height < 10 || top < 0 || right > innerWidth || bottom > player.top || player.bottom > innerHeight;
      }).map((part) => part.className).join()
      """;

  @TempDir static Path folder;
  private static String url;

  @BeforeAll
  static void trace() throws IOException {
    Installed.requireProgram("python3");
    Path code = Files.writeString(folder.resolve("mine.py"), CODE);
    Path file = folder.resolve("mine.html");
    Run run =
        Run.of(
            "trace",
            code.toString(),
            "[[1,1,1],[1,0,0],[1,0,1]]",
            "--problem=game-map",
            "-o",
            file.toString());
    assertThat(run).isEqualTo(new Run(0, file + "\n", ""));
    url = file.toUri().toString();
  }

  @Test
  void jumpsToTheNextChangeOrRunByPointerAndByKeyboard() {
    page.navigate(url);
    Locator sentence = page.locator(".viewer-sentence");
    page.locator(".viewer-source li").nth(11).click();
    assertThat(sentence).hasText("Line 12: (0, 1) is added to q.");
    page.keyboard().press("]");
    assertThat(sentence).hasText("Line 12: (1, 0) is added to q.");
    page.locator("[data-key=q]").click();
    assertThat(sentence).containsText("(0, 1) is taken from q");
    page.keyboard().press("[");
    assertThat(sentence).hasText("Line 12: (1, 0) is added to q.");

    Locator canvas = page.locator(".viewer-canvas canvas");
    canvas.click(new Locator.ClickOptions().setPosition(canvas.boundingBox().width - 40, 60));
    assertThat(sentence).hasText("Line 11: dist[0][2] goes from 0 to 3.");

    page.keyboard().press("Home");
    page.keyboard().press("Tab");
    page.locator(".viewer-canvas").focus();
    page.keyboard().press("ArrowDown");
    page.keyboard().press("ArrowDown");
    page.keyboard().press("Enter");
    assertThat(sentence).hasText("Line 11: dist[2][0] goes from 0 to 3.");
    page.keyboard().press("Shift+Tab");
    page.keyboard().press("ArrowUp");
    page.keyboard().press("Shift+Enter");
    assertThat(sentence).containsText("Line 10, with");
    assertThat(page.locator(".viewer-source [aria-current]")).hasAttribute("data-number", "10");
  }

  @Test
  void endsOnBothAnswersWithEverythingInView() {
    page.setViewportSize(1366, 768);
    page.navigate(url);
    page.keyboard().press("End");
    assertThat(page.locator(".viewer-answer code")).hasText(new String[] {"0", "-1"});
    assertThat(page.locator(".viewer-printed pre")).hasText("</script><img src=x>");
    assertThat(page.locator("img")).hasCount(0);
    String parts = ".viewer-canvas, .viewer-variables, .viewer-source [aria-current], .viewer-say";
    assertThat(page.evaluate(OUT_OF_VIEW, parts)).isEqualTo("");
    page.locator("[role=tab]").last().click();
    assertThat(page.evaluate(OUT_OF_VIEW, ".viewer-canvas, .viewer-shelf, .viewer-say"))
        .isEqualTo("");
    page.setViewportSize(360, 740);
    page.locator("[role=tab]").first().click();
    assertThat(page.evaluate(OUT_OF_VIEW, parts)).isEqualTo("");
    assertThat(requests).containsExactly(url);
  }
}
