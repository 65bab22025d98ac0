package tamsaek.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.testing.Checkout;

/** When the checkout's launcher builds. Maven is a stand-in here; .ci/run uses the real one. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "this is the POSIX launcher")
class CheckoutIT {
  private static final String CHECKOUT =
      """
      set -e
      mkdir -p tools '내 코드/app/src/main'
      cat >tools/mvn <<'END'
      #!/bin/sh
      echo built >>../builds
      sleep 0.3
      mkdir -p app/target/tamsaek/bin app/target/tamsaek/libexec
      touch app/target/tamsaek/bin/tamsaek
      echo 'echo ran' >app/target/tamsaek/libexec/launch.sh
      END
      # Git Bash has no real symbolic links.
      printf '#!/bin/sh\\nexit 1\\n' >tools/ln
      chmod +x tools/*
      PATH=$PWD/tools:$PATH
      cd '내 코드'
      cp '%1$s/tamsaek' .
      cp -R '%1$s/app/src/main/dist' app/src/main
      touch pom.xml app/pom.xml
      """
          .formatted(Checkout.ROOT);

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"true", "sh -c 'echo $$' >.build-lock", ": >.build-lock"})
  void firstRunsAtOnceBuildOnceWhateverAKilledBuildLeft(String left) throws Exception {
    String script =
        """

        for _ in 1 2 3 4 5 6; do ./tamsaek & done
        wait
        cat ../builds
        find . -name '.build-lock*'
        """;
    assertThat(Shell.run(folder, CHECKOUT + left + script).out())
        .isEqualTo("ran\n".repeat(6) + "built\n");
  }

  @Test
  void buildsAgainOnlyAfterAChange() throws Exception {
    String script = "./tamsaek; ./tamsaek; sleep 1; touch app/src/main/A; ./tamsaek; cat ../builds";
    assertThat(Shell.run(folder, CHECKOUT + script).out())
        .isEqualTo("ran\n".repeat(3) + "built\n".repeat(2));
  }
}
