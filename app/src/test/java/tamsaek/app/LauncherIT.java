package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "these are the POSIX launchers")
class LauncherIT {
  @TempDir Path folder;

  @BeforeAll
  static void startOnce() throws Exception {
    Shell.startOnce();
  }

  @Test
  void readsAndWritesHangulInTheCLocale() throws Exception {
    Run run =
        Shell.run(
            folder,
            """
            echo '사과, 수박, [사박, 수박]' > '단어 목록.txt'
            tamsaek solve '단어 변환' '단어 목록.txt' --json
            rm '단어 목록.txt'
            """);
    assertThat(run.out()).contains("\"ladder\": [\"사과\", \"사박\", \"수박\"]");
  }

  @Test
  void speaksTheLocalesLanguageEvenIfItIsNotInstalled() throws Exception {
    assertThat(Shell.run(folder, "LC_ALL=ko_KR.UTF-8 tamsaek solve nothing").err()).contains("오류");
    assertThat(Shell.run(folder, "LC_ALL= LANG=ko_KR.UTF-8 tamsaek --lang en solve nothing").err())
        .contains("error");
  }

  @Test
  void printsItsVersionThroughALink() throws Exception {
    Run run = Shell.run(folder, "ln -s \"$(command -v tamsaek)\" link && ./link --version");
    assertThat(run.out()).matches("tamsaek \\d+\\.\\d+\\.\\d+\n");
  }

  @Test
  void aCheckLoadsTheCompilerFromTheClassDataArchive() throws Exception {
    String script =
        """
        echo 'class Solution { int solution(int[][] maps) { return 0; } }' > Solution.java
        TAMSAEK_OPTS=-Xlog:class+load:file=loaded tamsaek check Solution.java > report
        grep -E '(javac.jvm.Gen|hunt.Shrinker) ' loaded
        """;
    assertThat(Shell.run(folder, script).out().lines())
        .hasSize(2)
        .allMatch(line -> line.endsWith("shared objects file"));
  }

  @Test
  void namesAJavaHomeThatIsNoJdk() throws Exception {
    assertThat(Shell.run(folder, "JAVA_HOME=$PWD tamsaek problems").refusal())
        .contains("JAVA_HOME is not a JDK 17");
  }

  @Test
  void takesAJavaHomeThatOnlyLinksToAJdkAsHomebrewsDoes() throws Exception {
    String script =
        """
        mkdir -p openjdk@17/bin
        ln -s '%s'/bin/* openjdk@17/bin
        JAVA_HOME=$PWD/openjdk@17 tamsaek solve target-number '[4, 1, 2, 1], 4'
        """
            .formatted(System.getProperty("java.home"));
    assertThat(Shell.run(folder, script).out()).isEqualTo("2\n");
  }

  @Test
  void runningOutOfMemoryIsOneMessage() throws Exception {
    String script = "yes 1 | head -n 9000000 | TAMSAEK_OPTS=-Xmx32m tamsaek solve game-map";
    assertThat(Shell.run(folder, script).err()).contains("-Xmx").doesNotContain("\tat ");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aFullDiskIsAnError() throws Exception {
    assertThat(Shell.run(folder, "tamsaek problems >/dev/full").refusal()).contains("written");
  }
}
