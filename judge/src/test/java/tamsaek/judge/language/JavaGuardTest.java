package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.ACTS;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.act;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.lineOf;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.source;
import static tamsaek.judge.language.Samples.withSetting;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.model.text.Refusal;

/** What Java may do without bubblewrap. */
class JavaGuardTest {
  private static final Source SOURCE =
      source(
          "A.java",
          """
          import java.io.*;
          import java.lang.invoke.*;
          import java.net.*;
          import java.nio.channels.*;
          import java.nio.file.*;
          import java.util.*;
          class Solution {
            static class Own extends File { Own(String path) { super(path); } }
            interface Opener { Closeable open(String path) throws IOException; }
            int solution(String act, String with) {
              File file = new File(with);
              Path path = file.toPath();
              try {
                switch (act) {
                  case "writer" -> new FileWriter(with, true).append("x").close();
                  case "printer" -> new PrintStream(file).close();
                  case "random" -> new RandomAccessFile(with, "rw").close();
                  case "files" -> Files.writeString(path, "x");
                  case "channel" -> FileChannel.open(path, Set.of(StandardOpenOption.WRITE)).close();
                  case "touch" -> file.setLastModified(1L);
                  case "move" -> Files.move(path, Path.of("moved"));
                  case "inherited" -> new Own(with).delete();
                  case "unbound" -> List.of(file).forEach(File::delete);
                  case "bound" -> ((Runnable) new Own(with)::delete).run();
                  case "constructor" -> ((Opener) FileOutputStream::new).open(with).close();
                  case "reflected" -> File.class.getMethod("delete").invoke(file);
                  case "handle" -> MethodHandles.lookup().unreflect(File.class.getMethod("delete")).invoke(file);
                  case "builder" -> new ProcessBuilder(with).start();
                  case "exec" -> Runtime.getRuntime().exec(new String[] {with});
                  case "socket" -> new Socket("127.0.0.1", Integer.parseInt(with)).close();
                  case "url" -> new URL("http://127.0.0.1:" + with).openStream();
                  case "nio" -> SocketChannel.open().close();
                  case "temporary" -> Files.delete(Files.createTempFile("a", "b"));
                  default -> {
                    new RandomAccessFile(with, "r").close();
                    Files.newByteChannel(path).close();
                    path.toUri().toURL().openStream().close();
                    new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out))).close();
                    return (int) Files.size(Files.copy(path, Path.of("copy")));
                  }
                }
                return 1;
              } catch (Throwable hidden) {
                return 0;
              }
            }
          }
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
        .hasMessageContainingAll("A.java:" + lineOf(SOURCE, "case \"" + act + '"') + ":", what);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "writer",
        "printer",
        "random",
        "files",
        "channel",
        "touch",
        "move",
        "inherited",
        "unbound",
        "bound",
        "constructor",
        "reflected"
      })
  void aFileChangesOnlyInTheScratchFolder(String act) throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    assertThat(answer(program.run(act("files", "own.txt"), USUAL)).asInt()).isOne();
    assertThat(answer(program.run(act(act, "own.txt"), USUAL)).asInt()).isOne();
    assertBlocked(act, file, file.toString());
    assertThat(file).hasContent("mine");
  }

  @Test
  void noDetourLeadsOut() throws IOException {
    assertBlocked("writer", "../escaped.txt", "changing a file");
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    assertBlocked("handle", file, "File.delete");
    assertThat(file).exists();
  }

  @Test
  void noProcessStartsAndNoSocketOpens() throws IOException {
    assertBlocked("builder", outside.resolve("program"), "ProcessBuilder.start");
    assertBlocked("exec", outside.resolve("program"), "Runtime.exec");
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
      server.configureBlocking(false);
      for (String act : List.of("socket", "url", "nio")) {
        assertBlocked(act, server.socket().getLocalPort(), "network");
      }
      assertThat(server.accept()).isNull();
    }
  }

  @Test
  void readingAndTemporaryFilesAreHarmless() throws IOException {
    Path file = Files.writeString(outside.resolve("input.txt"), "four");
    assertThat(answer(program.run(act("read", file), USUAL)).asInt()).isEqualTo(4);
    assertThat(answer(program.run(act("temporary", ""), USUAL)).asInt()).isOne();
  }

  @Test
  void onlyCodeThatRunsIsBlockedAndAStaticInitialiserRuns() throws IOException {
    Path file = Files.writeString(outside.resolve("notes.txt"), "mine");
    String delete = "new java.io.File(\"" + file.toString().replace('\\', '/') + "\").delete();";
    String text =
        """
        class S {
          %s { %s }
          int delete(int n) { return n; }
          int solution(int n) { return delete(n); }
        }
        """;
    withSetting(
        "tamsaek.sandbox",
        "off",
        () -> {
          assertThat(answers("A.java", text.formatted("static void main()", delete), 2))
              .containsExactly("0", "1");
          assertThatThrownBy(() -> load("A.java", text.formatted("static", delete)))
              .hasMessageContainingAll("A.java:2", "changing a file");
        });
    assertThat(file).exists();
  }
}
