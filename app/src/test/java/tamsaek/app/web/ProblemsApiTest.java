package tamsaek.app.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.URLEncoder;
import org.junit.jupiter.api.Test;
import tamsaek.catalog.Catalog;
import tamsaek.judge.language.Languages;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Signature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The routes that find, describe and explain a problem. */
class ProblemsApiTest extends RunningServer {

  @Test
  void listsEveryTitleAndSendsOneDefinitionOrAll() throws Exception {
    int all = Catalog.problems().size();
    assertThat(get("menu?").get("titles")).hasSize(all).noneMatch(title -> title.has("task"));
    assertThat(get("menu?search=43162&").at("/titles/0/id").asString()).isEqualTo("network");
    assertThat(get("problems?problem=network&").get("problems")).hasSize(1);
    assertThat(get("problems?").get("problems"))
        .hasSize(all)
        .allMatch(problem -> problem.has("id") && problem.has("starters"));
  }

  @Test
  void aWholeNameFindsItsOwnProblemFirst() throws Exception {
    for (Problem problem : Catalog.problems()) {
      for (String name : problem.identity().keys()) {
        JsonNode found = get("menu?search=" + URLEncoder.encode(name, UTF_8) + "&");
        assertThat(found.at("/titles/0/id").asString()).as(name).isEqualTo(problem.identity().id());
      }
    }
  }

  @Test
  void everyStarterHoldsAFunctionThatFits() {
    for (Problem problem : Catalog.problems()) {
      Signature signature = problem.specification().signature();
      for (ProgrammingLanguage language : Languages.all()) {
        String starter = language.starter(signature);
        assertThat(new Source("a", starter, language).outline().fitting(signature))
            .as(starter)
            .hasSize(1);
      }
    }
  }

  @Test
  void anIllFormedInputKeepsItsArgumentsForTheDrawing() throws Exception {
    JsonNode reading = client.ask("explain?problem=network", "[[1, 0],\n [1, 1]]");
    assertThat(reading.at("/refusal/en").asString()).contains("a link goes both ways");
    assertThat(reading.at("/input/1").asString()).isEqualTo("[[1, 0], [1, 1]]");
    assertThat(reading.has("answer")).isFalse();
    assertThat(client.ask("explain?problem=game-map", "[[1, 1],\n [1, ?]]").get("line").asInt())
        .isEqualTo(2);
  }

  @Test
  void explainsTheChosenCaseAndNotesTheSitesLimits() throws Exception {
    JsonNode reading =
        client.ask(
            "explain?problem=target-number&case=2", "solution([1, 1], 2)\nsolution([70], 70)");
    assertThat(reading.get("cases").asInt()).isEqualTo(2);
    assertThat(reading.at("/explanation/input/1/value").asString()).isEqualTo("70");
    assertThat(reading.at("/notes/0/en").asString()).startsWith("Outside the site's limits");
  }

  private JsonNode get(String route) throws Exception {
    return new JsonMapper()
        .readTree(client.get("/api/" + route + "token=" + client.token()).body());
  }
}
