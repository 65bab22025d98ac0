package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.ACTS;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.act;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.lineOf;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.source;
import static tamsaek.judge.language.Samples.withSetting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.model.text.Refusal;

/** What C++ may do without bubblewrap. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "the sample misbehaves in POSIX ways")
class CppGuardTest {
  private static final Source SOURCE =
      source(
          "a.cpp",
          """
          #include <fcntl.h>
          #include <sys/socket.h>
          #include <unistd.h>
          #include <algorithm>
          #include <filesystem>
          #include <fstream>
          #include <thread>
          using namespace std;
          ofstream diary("diary.txt");
          int link(int a, int b) { return a + b; }
          int connect(int a) { return a; }
          int system(int a) { return a; }
          int solution(string act, string with) {
            const char* path = with.c_str();
            if (act == "stream") ofstream(with, ios::app) << 1;
            if (act == "fopen") fopen(path, "r+");
            if (act == "freopen") freopen(path, "w", stdout);
            if (act == "open") open(path, O_WRONLY | O_TRUNC);
            if (act == "remove") remove(path);
            if (act == "rename") rename(path, "moved");
            if (act == "resize") filesystem::resize_file(with, 0);
            if (act == "copy") filesystem::copy_file("diary.txt", with, filesystem::copy_options::overwrite_existing);
            if (act == "tree") filesystem::remove_all(with);
            if (act == "wander") chdir(path), unlink("notes.txt");
            if (act == "system") system(path);
            if (act == "popen") popen(path, "r");
            if (act == "fork") fork();
            if (act == "socket") socket(AF_INET, SOCK_STREAM, 0);
            if (act != "harmless") return 1;
            string word;
            thread([&] { ifstream(with) >> word; }).join();
            word.erase(remove(word.begin(), word.end(), 'm'), word.end());
            return link(connect(word.size()), system(0));
          }
          int main() { freopen("../output.txt", "w", stdout); system("pause"); }
          """);

  @AutoClose private static Program program;

  @TempDir Path outside;

  @BeforeAll
  static void open() {
    withSetting("tamsaek.sandbox", "off", () -> program = load(SOURCE, ACTS));
  }

  private static void assertBlocked(String act, Object with, String what) {
    assertThatThrownBy(() -> program.run(act(act, with), USUAL))
        .isInstanceOf(Refusal.class)
        .hasMessageContainingAll("a.cpp:" + lineOf(SOURCE, "== \"" + act + '"') + ":", what);
    assertThatThrownBy(() -> program.run(act(act, with), USUAL.with(Conditions.Build.PLAIN)))
        .hasMessageContaining(what);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "stream", "fopen", "freopen", "open", "remove", "rename", "resize", "copy", "tree"
      })
  void aFileChangesOnlyInTheScratchFolder(String act) throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    assertThat(answer(program.run(act("stream", "own.txt"), USUAL)).asInt()).isOne();
    assertThat(answer(program.run(act(act, "own.txt"), USUAL)).asInt()).isOne();
    assertBlocked(act, file, file.toString());
    assertThat(file).hasContent("mine");
  }

  @Test
  void noDetourLeadsOut() throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    assertBlocked("stream", "../escaped.txt", "changing a file");
    assertBlocked("wander", outside, "changing a file");
    assertBlocked("tree", outside, "changing a file");
    assertThat(file).hasContent("mine");
  }

  @Test
  void noProcessStartsAndNoSocketOpens() {
    String command = "touch " + outside.resolve("ran");
    assertBlocked("system", command, "another program");
    assertBlocked("popen", command, "another program");
    assertBlocked("fork", "", "another program");
    assertBlocked("socket", "", "network");
    assertThat(outside).isEmptyDirectory();
  }

  @Test
  void readingThreadsAndNamesakesAreHarmless() throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    assertThat(answer(program.run(act("harmless", file), USUAL)).asInt()).isEqualTo(3);
  }

  @Test
  void aStaticInitialiserIsGuardedToo() throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    String text =
        "#include <stdio.h>\nint gone = remove(\"%s\");\nint solution(int n) { return n; }";
    withSetting(
        "tamsaek.sandbox",
        "off",
        () ->
            assertThatThrownBy(() -> load("a.cpp", text.formatted(file)))
                .hasMessageContainingAll("a.cpp:2", "changing a file"));
    assertThat(file).exists();
  }
}
