package tamsaek.judge.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import tamsaek.judge.testing.Jvm;

class FirstUseTest {
  @Test
  void cancellingTheFirstCheckLeavesLaterOnesConfined() throws Exception {
    Process fresh = Jvm.running(Cancelled.class, List.of()).start();
    assertThat(fresh.inputReader(UTF_8).readLine()).isEqualTo(Sandbox.available().name());
    assertThat(fresh.waitFor()).isZero();
  }

  /** The machine is probed once for each JVM, so this needs one of its own. */
  static final class Cancelled {
    public static void main(String[] arguments) {
      Thread.currentThread().interrupt();
      try {
        Sandbox.open().close();
      } catch (CancellationException cancelled) {
        // A cancelled check may end this way.
      }
      Thread.interrupted();
      System.out.println(Sandbox.available().name());
    }
  }
}
