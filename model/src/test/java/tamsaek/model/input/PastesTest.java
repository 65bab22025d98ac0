package tamsaek.model.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import tamsaek.model.text.Language;
import tamsaek.model.text.Refusal;

/**
 * Runs the pastes kept as resources. A line {@code === signature outcome} gives what the texts
 * below it must be read as, a line {@code ~~~} parts two texts, and {@code ⇥} stands for a tab.
 */
class PastesTest {
  @TestFactory
  List<DynamicTest> literals() throws IOException {
    return pastes("literals.txt");
  }

  @TestFactory
  List<DynamicTest> code() throws IOException {
    return pastes("code.txt");
  }

  @TestFactory
  List<DynamicTest> plainFiles() throws IOException {
    return pastes("plain.txt");
  }

  @TestFactory
  List<DynamicTest> prose() throws IOException {
    return pastes("prose.txt");
  }

  @TestFactory
  List<DynamicTest> refusals() throws IOException {
    return pastes("refused.txt");
  }

  private static List<DynamicTest> pastes(String resource) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (InputStream in = PastesTest.class.getResourceAsStream(resource)) {
      String file = new String(in.readAllBytes(), UTF_8).replace('⇥', '\t');
      for (String section : file.substring("=== ".length()).split("\n=== ", -1)) {
        String[] parts = section.split("\n", 2);
        String[] head = parts[0].split(" ", 2);
        for (String text : parts[1].split("\n~~~\n", -1)) {
          tests.add(dynamicTest(head[0] + ": " + text, () -> check(head[0], text, head[1])));
        }
      }
    }
    return tests;
  }

  private static void check(String signature, String text, String wanted) {
    assertThat(outcome(signature, text)).as(text).startsWith(wanted);
    if (wanted.startsWith("line ")) {
      return;
    }
    String windows = "\uFEFF\r\n" + text.replace("\n", " \r\n") + "\u00A0\r\n\r\n";
    String commented = "// " + text.replace("\n", "\n// ");
    for (String variant : List.of(text, windows, text.replace('\n', '\r'), commented)) {
      if (!variant.equals(commented) || !text.matches("(?s)(.*\n)?\\s*(//|#|/\\*|```|\"\"\").*")) {
        assertThat(outcome(signature, variant)).as(variant).isEqualTo(wanted);
      }
    }
  }

  private static String outcome(String signature, String text) {
    try {
      return Signatures.read(signature, text);
    } catch (Refusal refusal) {
      assertThat(refusal.reason().in(Language.KOREAN)).matches("\\d+행 \\d+열: .*[가-힣].*");
      return refusal.getMessage();
    }
  }
}
