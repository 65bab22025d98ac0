package tamsaek.app.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class UnlistedApiTest extends RunningServer {
  private static final String CHECK = "check?problem=unlisted&language=python";
  private static final Map<String, String> REFERENCE = python("def solution(a): return max(a)");

  @Test
  void everyPartCountsAndIsNeverAPath(@TempDir Path folder) throws Exception {
    JsonNode wrong = check(Map.of("cases", "[1, 2] -> 2")).get("report");
    assertThat(wrong.at("/evidence/actual/en").asString()).isEqualTo("1");
    JsonNode passed = check(Map.of("cases", "[2, 1] -> 2")).get("report");
    assertThat(passed.at("/closing/en").asString()).contains("“Reference”");

    Path limits = Files.writeString(folder.resolve("limits.txt"), "a: int[1..3] of 0..3");
    JsonNode path = check(Map.of("reference", REFERENCE, "inputs", limits.toString()));
    assertThat(path.at("/report/culprit/part").asString()).isEqualTo("inputs");
    Path cases = Files.writeString(folder.resolve("cases.txt"), "[1, 2] -> 2");
    assertThat(check(Map.of("cases", cases.toString())).at("/report/verdict").asString())
        .isEqualTo("error");
    JsonNode misread = check(Map.of("cases", "[1] -> 1\n[2 -> 2")).get("report");
    assertThat(misread.get("culprit")).hasToString("{\"part\":\"cases\",\"line\":2}");
    assertThat(misread.at("/reason/en").asString()).startsWith("“Cases”: line 2");

    Map<String, String> generator = python("def generate(size):\n  return [[1 // 0]]");
    JsonNode broken = check(Map.of("reference", REFERENCE, "generator", generator));
    assertThat(broken.at("/report/culprit").toString())
        .isEqualTo("{\"part\":\"generator\",\"line\":2}");

    Map<String, Object> sleeping =
        Map.of(
            "reference", REFERENCE,
            "inputs", Files.readString(limits),
            "valid", python("import time\ntime.sleep(600)\ndef valid(a): return True"));
    try (Socket running =
        client.raw("POST /api/" + CHECK, client.page().getAuthority(), subject(sleeping))) {
      assertThat(running.getInputStream().read()).isPositive();
      Client.await("it starts", () -> Client.runners(ProcessHandle.current()) > 0);
    }
    Client.await("it is cancelled", () -> Client.runners(ProcessHandle.current()) == 0);
  }

  private JsonNode check(Map<String, Object> parts) throws Exception {
    return client.ask(CHECK, subject(parts));
  }

  private static String subject(Map<String, Object> parts) {
    Map<String, Object> all = new HashMap<>(parts);
    all.putAll(Map.of("code", "def top(a): return a[0]", "function", "top"));
    return JsonMapper.shared().writeValueAsString(all);
  }

  private static Map<String, String> python(String text) {
    return Map.of("text", text, "language", "python");
  }
}
