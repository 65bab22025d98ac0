package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.catalog.Catalog;
import tamsaek.judge.testing.Checkout;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.problem.Topic;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;

/** The manual's lists of problems are made from the catalogue. {@code -Dupdate} writes them. */
class ProblemListTest {
  @ParameterizedTest
  @CsvSource({"ENGLISH, problems.md", "KOREAN, problems.ko.md"})
  void theListIsCurrent(Language language, String name) throws IOException {
    Path page = Checkout.ROOT.resolve("docs").resolve(name);
    if (System.getProperty("update") != null) {
      Files.writeString(page, list(language));
    }
    assertThat(Files.readString(page)).as("run this test with -Dupdate").isEqualTo(list(language));
  }

  private static String list(Language language) {
    StringBuilder page =
        new StringBuilder(
            Message.of(
                    """
        # The {0} problems

        [한국어](problems.ko.md)

        `tamsaek problems ID` gives a problem's task, limits, idea and common mistakes, and `--solution` its
        code. **Speed** marks those with efficiency tests on the site, and **steps** those that
        [`explain`](explain.md) tells in chapters; for the others it traces the solution.
        """,
                    """
        # 지원하는 문제 {0}개

        [English](problems.md)

        `tamsaek problems ID`는 문제 설명과 제한사항, 풀이 아이디어, 자주 하는 실수를 보여 주고, `--solution`을 붙이면
        풀이 코드를 출력합니다. **효율성**은 사이트에 효율성 테스트가 있는 문제, **그림**은 [`explain`](explain.md)으로
        탐색 과정을 그림 해설로 볼 수 있는 문제입니다. 나머지 문제는 풀이 코드를 한 줄씩 따라갑니다.
        """,
                    Catalog.problems().size())
                .in(language));
    Topic topic = null;
    for (Problem problem : Catalog.problems()) {
      if (problem.identity().topic() != topic) {
        topic = problem.identity().topic();
        page.append(
            Message.of(
                    "\n## {0}\n\n| Level | Lesson | Id | Title | |\n|---|---|---|---|---|\n",
                    "\n## {0}\n\n| 레벨 | 번호 | ID | 제목 | |\n|---|---|---|---|---|\n", topic.title())
                .in(language));
      }
      page.append(row(problem).in(language));
    }
    return page.toString();
  }

  private static Message row(Problem problem) {
    Identity names = problem.identity();
    List<Message> marks = new ArrayList<>();
    if (problem.specification().scoresSpeed()) {
      marks.add(Message.of("speed", "효율성"));
    }
    if (problem.hasStory()) {
      marks.add(Message.of("steps", "그림"));
    }
    String cells =
        "| %d | [%d](%s) | [%s](../catalog/src/main/java/tamsaek/catalog/%s/Solution.java) | "
            .formatted(
                names.level(),
                names.lesson(),
                names.url(),
                names.id(),
                names.id().replace("-", ""));
    return Message.of(
        "{0}{1} ({2}) | {3} |\n",
        "{0}{1} | {3} |\n",
        cells,
        names.title().korean(),
        names.title().english(),
        Message.join(", ", marks));
  }
}
