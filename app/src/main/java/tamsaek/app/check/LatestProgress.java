package tamsaek.app.check;

import org.jspecify.annotations.Nullable;
import tamsaek.judge.hunt.Progress;
import tamsaek.model.text.Message;

/** Keeps what a check last said, for another thread to show. */
public class LatestProgress implements Progress {
  private volatile Stage stage = Stage.LOADING;
  private volatile int cases;
  private volatile @Nullable Message firstSlow;

  @Override
  public void reached(Stage stage, int cases) {
    this.stage = stage;
    this.cases = cases;
  }

  @Override
  public void slowOn(Message size) {
    if (firstSlow == null) {
      firstSlow = size;
    }
  }

  /** Timing slow code takes long, so this tells of it ahead of the verdict. */
  public Message doing() {
    Message slow = firstSlow;
    return slow == null
        ? stage.description()
        : Message.of("slow on {0}; {1}", "느린 입력 발견({0}). {1}", slow, stage.description());
  }

  public int cases() {
    return cases;
  }

  Message describe() {
    return cases == 0 || stage == Stage.HINTING
        ? doing()
        : Message.of("{0} ({1})", "{0} ({1})", doing(), Wording.cases(cases));
  }
}
