package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.judge.testing.Checkout;
import tamsaek.judge.testing.Installed;

/** Runs the last step of the study group's workflow on pushes to a scratch repository. */
@EnabledOnOs(OS.LINUX)
class StudyGroupIT {
  private static final String REPOSITORY =
      """
      set -e
      export GIT_CONFIG_GLOBAL=/dev/null GITHUB_STEP_SUMMARY=$PWD/summary DEFAULT_BRANCH=main
      export GITHUB_REF_NAME=main
      commit() { git add -A; git -c user.name=test -c user.email=test@example.com commit -qm change; }
      step() { bash -eo pipefail ../step.sh && echo 'exit 0' || echo "exit $?"; cat ../summary; }
      fake() {
        mkdir ../bin
        printf '#!/bin/sh\\nshift 4; printf "<%%s>" "$@"; exit %s\\n' "$1" >../bin/tamsaek
        chmod +x ../bin/tamsaek
        PATH=$PWD/../bin:$PATH
      }
      git init -q -b main group
      cd group
      echo 1 >old.py; echo 2 >gone.py; commit
      git update-ref refs/remotes/origin/main HEAD
      export BEFORE=$(git rev-parse HEAD)
      """;

  @TempDir Path folder;

  @BeforeAll
  static void startOnce() throws Exception {
    Shell.startOnce();
  }

  @BeforeEach
  void extractTheStep() throws Exception {
    String workflow = Files.readString(Checkout.ROOT.resolve("examples/study-group.yml"));
    String step = workflow.substring(workflow.lastIndexOf("run: |\n") + "run: |\n".length());
    Files.writeString(folder.resolve("step.sh"), step.indent(-10));
  }

  @ParameterizedTest
  @CsvSource({
    "$BEFORE, main, <새 $(풀이).py>",
    "0000000000000000000000000000000000000000, main, <.>",
    "0000000000000000000000000000000000000000, week2, <새 $(풀이).py>",
    "1111111111111111111111111111111111111111, main, <.>",
    "1111111111111111111111111111111111111111, week2, <새 $(풀이).py>"
  })
  void picksTheFilesOfAPush(String before, String branch, String files) throws Exception {
    String push = "rm gone.py; echo 3 >'새 $(풀이).py'; ln -s old.py link.py; commit; fake 0\n";
    assertThat(run(push + "export BEFORE=%s GITHUB_REF_NAME=%s; step".formatted(before, branch)))
        .endsWith("exit 0\n" + files);
  }

  @Test
  void aPushThatOnlyDeletesPasses() throws Exception {
    assertThat(run("rm gone.py; commit; fake 2; step")).contains("exit 0").doesNotContain("<");
  }

  @Test
  void aLimitIsAWarning() throws Exception {
    assertThat(run("echo 3 >new.py; commit; fake 3; step")).contains("::warning", "exit 0");
  }

  @Test
  void aFaultFailsThePushAndIsSummarised() throws Exception {
    String push =
        """
        mkdir -- '-1주 차'
        cp '%s/examples/Solution.java' './-1주 차/게임 맵 최단거리.java'
        echo 'print(1)' >scratch.py; echo notes >README.md
        commit; step
        """;
    assertThat(run(push.formatted(Checkout.ROOT)))
        .contains("exit 1", "**wrong** ` -1주 차/게임 맵 최단거리.java `", "Skipped 1 file");
  }

  private String run(String script) throws Exception {
    Installed.requireProgram("git");
    Run run = Shell.run(folder, REPOSITORY + script);
    assertThat(run.exitCode()).as("%s", run).isZero();
    return run.out();
  }
}
