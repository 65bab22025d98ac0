package tamsaek.app.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tamsaek.catalog.Catalog;
import tamsaek.model.problem.Problem;

/** What a learner needs is in view, on a small laptop and in a narrow window. */
class LayoutTest extends ServedPage {
  private static final String HEAD_OF_QUEUE = ".viewer-memory > :nth-child(2) li:first-child";

  /** Opens a problem and gives what it shows, once that is as expected or a minute has passed. */
  private static final String SHOWN =
      """
      async ([id, expected]) => {
        location.hash = id;
        const all = (selector) => [...document.querySelectorAll(selector)];
        const shown = () => [
          ...all("h1, #answer").map((element) => element.textContent),
          all(".pad").filter((pad) => pad.checkVisibility()).length,
          all(".viewer").length,
        ];
        for (const end = Date.now() + 60_000; `${shown()}` !== `${expected}` && Date.now() < end; )
          await new Promise((next) => setTimeout(next, 5));
        return { shown: shown(), fits: document.documentElement.scrollWidth <= innerWidth };
      }
      """;

  @Test
  void everyProblemShowsItsExampleInANarrowWindow() {
    page.setViewportSize(360, 740);
    openInput("network");
    page.click("#language");
    for (Problem problem : Catalog.problems()) {
      String id = problem.identity().id();
      List<Object> expected =
          List.of(
              problem.identity().title().korean(),
              problem.specification().examples().get(0).expected().toString(),
              problem.sketch().isPresent() ? 1 : 0,
              problem.hasStory() ? 1 : 0);
      assertEquals(
          Map.of("shown", expected, "fits", true), page.evaluate(SHOWN, List.of(id, expected)), id);
    }
    String origin = server.url().substring(0, server.url().indexOf('?'));
    assertEquals(List.of(), requests.stream().filter(url -> !url.startsWith(origin)).toList());
    find("puzzle-fill");
    assertThat(page).hasURL(origin + "#puzzle-fill");
    page.setViewportSize(700, 740);
    assertInView("h1");
    page.reload();
    assertThat(page.locator("#language")).hasText("English");
  }

  @Test
  void everyStoryHasItsSentenceQueueAndPlayerInViewOnASmallLaptop() {
    page.setViewportSize(1366, 650);
    open("network");
    for (Problem problem : Catalog.problems().stream().filter(Problem::hasStory).toList()) {
      page.evaluate("id => location.hash = id", problem.identity().id());
      assertThat(page.locator("h1")).hasText(problem.identity().title().english());
      turnTo("right");
      for (int tab = 0; tab == 0 || tab < page.locator(".viewer [role=tab]").count(); tab++) {
        page.locator(".viewer [role=tab]").nth(tab).click();
        press("End");
        assertInView("#answer", ".viewer-player", ".viewer-sentence, " + HEAD_OF_QUEUE);
      }
    }
  }

  @Test
  void whileOneDrawsTheBoardStaysPutAndTheAnswerIsInView() {
    openInput("distancing");
    for (int width : List.of(1366, 400)) {
      page.setViewportSize(width, 650);
      click("case", "Example 1");
      page.evaluate("scrollTo(0, 0)");
      assertThat(answer()).hasText("[1, 0, 1, 1, 1]");
      Object top = boardTop();
      page.locator("[role=gridcell]").nth(width > 400 ? 1 : 3).click();
      assertThat(answer()).hasText("[0, 0, 1, 1, 1]");
      assertInView("#answer");
      assertEquals(top, boardTop());
    }
    assertThat(page.locator(".input-panel .aside")).isVisible();
  }

  /** In one call, since a redraw may replace the board between two. */
  private Object boardTop() {
    return page.evaluate("document.querySelector('.board').getBoundingClientRect().y");
  }
}
