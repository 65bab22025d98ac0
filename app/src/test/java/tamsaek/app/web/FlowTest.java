package tamsaek.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.microsoft.playwright.Locator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Paste code, see the counterexample, step through the code, fix it, and check again. */
class FlowTest extends ServedPage {
  private static final String MARKUP = "<img src=x onerror=alert(1)>";
  private static final String EVERY_COMPUTER = "def solution(n, computers):\n    return n\n";
  private static final String STACK_FOR_QUEUE =
      """
      from collections import deque

      def solution(maps):
          n, m = len(maps), len(maps[0])
          dist = {(0, 0): 1}
          queue = deque([(0, 0)])
          while queue:
              r, c = queue.pop()
              for y, x in ((r - 1, c), (r + 1, c), (r, c + 1), (r, c - 1)):
                  if 0 <= y < n and 0 <= x < m and maps[y][x] == 1 and (y, x) not in dist:
                      dist[y, x] = dist[r, c] + 1  # one more than the cell that led to it
                      queue.append((y, x))
          return dist.get((n - 1, m - 1), -1)
      """;

  @Test
  void pastedCodeGoesToItsCounterexampleAndTraceAndFromThereToAPass() {
    page.setViewportSize(1366, 650);
    page.navigate(server.url());
    assertThat(page.locator(".welcome")).isVisible();
    pasteHere(STACK_FOR_QUEUE);
    assertThat(page.getByLabel("Language")).hasValue("python");
    press("Control+Enter");
    assertThat(page.locator("#mine .viewer")).isFocused();
    assertThat(page.locator("h1")).hasText("Shortest path on a game map");
    assertThat(page.locator("#expected")).hasText("6");
    assertThat(page.locator("#actual")).hasText("8");
    assertThat(page.locator("#mistake")).containsText("stack");
    assertThat(page.locator("#mine .viewer-source")).hasCount(0);
    press("End");
    assertThat(currentLine()).containsText("return dist.get");
    for (int height : List.of(650, 768)) {
      page.setViewportSize(1366, height);
      assertInView(".report h2", "#expected", "#actual", "#mistake", ".current");
      assertInView("#mine .viewer-sentence", "#mine .viewer-player");
    }
    assertEquals(
        true,
        page.locator(".solution-panel .CodeMirror-scroll")
            .evaluate("e => e.scrollWidth <= e.clientWidth"));

    turnTo("right");
    assertThat(page.locator("#right .viewer")).containsText("The wave");
    assertThat(currentLine()).hasCount(0);
    turnTo("mine");
    assertThat(currentLine()).containsText("return dist.get");

    assertTrue(requests.stream().noneMatch(url -> url.contains("hint=")));
    page.click("#ask-hint");
    assertThat(page.locator("#hint ins")).containsText("popleft");
    assertEquals(STACK_FOR_QUEUE, text("solution"));

    page.locator(".solution-panel .CodeMirror")
        .evaluate("e => (e.CodeMirror.focus(), e.CodeMirror.setCursor(7, 24))");
    page.keyboard().type("left");
    assertThat(page.locator("#mine .banner")).containsText("your earlier code");
    assertThat(page.locator(".when-stale")).isVisible();
    assertThat(page.locator(".current, #theirs:visible")).hasCount(0);
    press("Control+Enter");
    assertThat(page.locator("[data-verdict=pass]")).isVisible();
    assertThat(page.locator("#theirs")).hasText("11");
    assertThat(page.locator("#mine .banner")).isHidden();
  }

  @Test
  void codeRunsOnADrawnInputOnceThatIsAskedFor() {
    openInput("network");
    page.locator("h1").click();
    pasteHere(EVERY_COMPUTER);
    assertEquals(EVERY_COMPUTER, text("solution"));
    assertTrue(requests.stream().noneMatch(url -> url.contains("/api/trace")));
    turnTo("mine");
    assertThat(page.locator(".answer.bad #theirs")).hasText("3");
    turnTo("input");
    page.locator("[role=gridcell]").nth(1).click();
    assertThat(answer()).hasText("3");
    assertThat(page.locator(".answer.good #theirs")).hasText("3");
    page.click("#mine .viewer-next");
    assertThat(currentLine()).isVisible();
  }

  @Test
  void whatCodePrintsOrThrowsStaysText() {
    openCode("network", "JavaScript");
    String code =
        "function solution(n, computers) {\n console.log('%s');\n throw new Error('%s');\n}";
    paste("solution", code.formatted(MARKUP, MARKUP));
    page.click("#check");
    assertThat(page.locator("#printed")).hasText(MARKUP);
    assertThat(page.locator("#actual")).containsText(MARKUP);
    assertThat(page.locator(".solution-panel .faulty")).containsText("throw new Error");
    assertThat(page.locator("#theirs")).containsText(MARKUP);
    press("End");
    assertThat(page.locator("main img")).hasCount(0);
  }

  @Test
  void aHangNamesItsLineAndKeepsItsTrace() {
    openCode("network", "Python");
    // It answers the examples, so its hang is confirmed without the whole time limit.
    paste(
        "solution",
        """
        def solution(n, computers):
            links = (sum(map(sum, computers)) - n) // 2
            while n == 1: links += 1
            return n - links
        """);
    page.click("#check");
    assertThat(page.locator("[data-verdict=hang]")).containsText("line 3");
    assertThat(page.locator(".solution-panel .hot")).containsText("while n");
    assertThat(page.locator("#mine .viewer")).isVisible();
  }

  @Test
  void onlyCancelOrLeavingEndsACheck() throws InterruptedException {
    open("network");
    paste("solution", Client.SLEEPER);
    List<Runnable> ways =
        List.of(() -> page.click("#cancel"), page::reload, () -> pickLanguage("Python"));
    for (Runnable leave : ways) {
      requests.clear();
      page.dblclick("#check");
      press("Control+Enter");
      assertThat(page.locator(".check-bar")).containsText("trying the examples");
      Client.await("the code runs", () -> Client.runners(ProcessHandle.current()) > 0);
      assertEquals(1, requests.stream().filter(url -> url.contains("/api/check")).count());
      leave.run();
      Client.await("no code runs", () -> Client.runners(ProcessHandle.current()) == 0);
      assertThat(page.locator(".check-bar")).isHidden();
      assertThat(page.locator(".report")).hasCount(0);
    }
    pickLanguage("Java");
    assertEquals(Client.SLEEPER, text("solution"));
  }

  @Test
  void nothingOfACheckStaysUnderOtherCode() {
    openCode("network", "Python");
    paste("solution", EVERY_COMPUTER);
    List<Runnable> ways = List.of(() -> pickLanguage("C++"), () -> find("game-map"));
    for (Runnable leave : ways) {
      pickLanguage("Python");
      page.click("#check");
      assertThat(page.locator("#mine .viewer")).isVisible();
      leave.run();
      assertThat(page.locator(".report, #mine .viewer, .current, #theirs:visible")).hasCount(0);
      assertThat(page.locator(".case-panel [aria-pressed=true]")).hasText("Example 1");
    }
  }

  private Locator currentLine() {
    return page.locator(".solution-panel .current");
  }
}
