package tamsaek.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import tamsaek.app.cli.Main;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Terminal;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What one command line did, run in this JVM as if into a pipe; in English unless it asks. */
public record Run(int exitCode, String out, String err) {
  public static Run of(String... arguments) {
    return withInput(new byte[0], arguments);
  }

  public static Run withInput(String input, String... arguments) {
    return withInput(input.getBytes(UTF_8), arguments);
  }

  public static Run withInput(byte[] input, String... arguments) {
    List<String> line = new ArrayList<>(List.of(arguments));
    if (line.stream().noneMatch(argument -> argument.startsWith("--lang"))) {
      line.add(0, "--lang=en");
    }
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int exitCode =
        Main.run(
            line,
            language ->
                new Terminal(
                    new ByteArrayInputStream(input),
                    false,
                    new Output(new PrintWriter(out), language, false, false, 110),
                    new Output(new PrintWriter(err), language, false, false, 110)));
    return new Run(exitCode, out.toString(), err.toString());
  }

  public JsonNode json() {
    return JsonMapper.shared().readTree(out);
  }

  public List<JsonNode> jsonLines() {
    return out.lines().map(JsonMapper.shared()::readTree).toList();
  }

  /** Asserts exit 2, nothing on stdout and one line on stderr, and returns that line. */
  public String refusal() {
    assertThat(exitCode).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).hasLineCount(1).doesNotContain("Exception", "Tamsaek itself");
    return err.strip();
  }
}
