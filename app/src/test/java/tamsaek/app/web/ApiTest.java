package tamsaek.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import org.junit.jupiter.api.Test;
import tamsaek.catalog.Catalog;
import tools.jackson.databind.JsonNode;

/** The routes that run code. */
class ApiTest extends RunningServer {
  private static final String NETWORK = "check?problem=network&language=java";

  @Test
  void asksBeforeItAccusesCodeMeantForSomethingElse() throws Exception {
    String python = "def solution(n, computers):\n    return n\n";
    assertThat(client.ask(NETWORK, python).at("/doubt/language").asString()).isEqualTo("python");

    String asCpp = "check?problem=network&language=cpp";
    assertThat(client.ask(asCpp, Client.SLEEPER).at("/doubt/language").asString())
        .isEqualTo("java");

    String gameMap = "class Solution { public int solution(int[][] maps) { return 0; } }";
    assertThat(client.ask(NETWORK, gameMap).at("/doubt/problem").asString()).isEqualTo("game-map");

    String strange = "class Solution { public int solution(int n, int[][] wires) { return -1; } }";
    assertThat(client.ask(NETWORK, strange).at("/doubt/vouched").asString()).isEqualTo("n,wires");
    assertThat(client.ask(NETWORK + "&vouched=n,wires", strange).at("/report/verdict").asString())
        .isEqualTo("wrong");
  }

  @Test
  void withNoProblemOpenTheCodeTellsWhichItIs() throws Exception {
    String check = "check?language=python";
    assertThat(
            client
                .ask(check, "def solution(n, computers): return n")
                .at("/doubt/problem")
                .asString())
        .isEqualTo("network");
    JsonNode unsure = client.ask(check, "def solution(maps): return 0").get("doubt");
    assertThat(unsure.has("problem")).isFalse();
    assertThat(unsure.at("/suggestions/0").asString()).isEqualTo("game-map");
    assertThat(
            client
                .ask(check, "def solution(a, b, c, d, e, f, g, h, i): return 0")
                .at("/doubt/message/en")
                .asString())
        .contains("it checks any other");
    assertThat(client.ask(check, "print(1)").at("/report/verdict").asString()).isEqualTo("error");
  }

  @Test
  void tracesCodeOnAnyInputAndSaysWhetherItsAnswerIsRight() throws Exception {
    String trace = "trace?problem=network&language=python";
    String code = "def solution(n, computers):\n    return n\n";
    JsonNode wrong = client.ask(trace, Client.subject("2, [[1, 1], [1, 1]]", code)).get("trace");
    assertThat(wrong.at("/replays/0/ending/verdict").asString()).isEqualTo("WRONG");
    assertThat(wrong.get("chapters")).isEmpty();
    JsonNode right = client.ask(trace, Client.subject("1, [[1]]", code)).get("trace");
    assertThat(right.at("/replays/0/ending/verdict").asString()).isEqualTo("RIGHT");
    assertThat(
            client
                .ask(trace, Client.subject("2, [[1, 0], [1, 1]]", code))
                .at("/error/en")
                .asString())
        .contains("a link goes both ways");
    assertThat(client.ask(trace, Client.subject("1, [[1]]", "def solution(): pass")).has("error"))
        .isTrue();
  }

  @Test
  void theSitesParameterNamesDoNotHideThatCodeSolvesAnotherProblem() throws Exception {
    String track = Catalog.find("race-track").orElseThrow().lesson().orElseThrow().solution();
    String renamed = track.replaceAll("\\bboard\\b", "maps");
    String gameMap = "check?problem=game-map&language=java";
    assertThat(client.ask(gameMap, renamed).at("/doubt/problem").asString())
        .isEqualTo("race-track");
    assertThat(client.ask(gameMap + "&vouched=maps", renamed).has("report")).isTrue();
  }

  @Test
  void codeThatDoesNotCompileIsStillPointedToItsProblem() throws Exception {
    String gameMap = "class Solution { public int solution(int[][] maps) { return m; } }";
    assertThat(client.ask(NETWORK, gameMap).at("/doubt/suggestions/0").asString())
        .isEqualTo("game-map");
  }

  @Test
  void aTypoDoesNotMakeCodeAnotherLanguage() throws Exception {
    for (String typo :
        List.of(
            "class Solution { public int solution(int n, itn[][] computers) { return n; } }",
            "class Solution { public int solution(int n, int[][] computers) { return n; }",
            "class Solution { public solution(int n, int[][] computers) { return n; } }",
            "class Solution { public int solution(int n) { return n } }",
            "public int solution(int n) { return n; }")) {
      assertThat(client.ask(NETWORK, typo).at("/doubt/language").isMissingNode()).as(typo).isTrue();
    }
  }

  @Test
  void pointsAtTheLineThatDoesNotCompile() throws Exception {
    JsonNode report =
        client
            .ask(
                NETWORK,
                "class Solution {\n int solution(int n, int[][] computers) {\n return m;\n}}")
            .get("report");
    assertThat(report.get("verdict").asString()).isEqualTo("error");
    assertThat(report.get("line").asInt()).isEqualTo(3);
  }

  @Test
  void refusesAThirdCheckOrTraceAndEndsThoseWhoseClientsLeave() throws Exception {
    try (Socket first = client.startSleeper();
        Socket second = client.startTracingSleeper()) {
      assertThat(first.getInputStream().read()).isPositive();
      assertThat(second.getInputStream().read()).isPositive();
      assertThat(client.call(NETWORK, BodyPublishers.ofString("")).statusCode()).isEqualTo(429);
      String subject = Client.subject("1, [[1]]", Client.SLEEPER);
      assertThat(client.call(Client.TRACE, BodyPublishers.ofString(subject)).statusCode())
          .isEqualTo(429);
      Client.await("the code runs", () -> Client.runners(ProcessHandle.current()) > 0);
    }
    Client.await("no code runs", () -> Client.runners(ProcessHandle.current()) == 0);
    assertThat(client.ask(NETWORK, "").at("/report/verdict").asString()).isEqualTo("error");
  }
}
