package tamsaek.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tamsaek.judge.hunt.Plan;
import tamsaek.judge.task.Task;

class PlansTest {

  @Test
  void onlyTheLatestPlansAreKept() {
    Plans plans = new Plans();
    Task task = Task.of(Sums.PROBLEM);
    Plan first = plans.of(task, 0);
    plans.of(task, 1);
    assertThat(plans.of(task, 0)).isSameAs(first);
    IntStream.rangeClosed(1, Plans.KEPT).forEach(seed -> plans.of(task, seed));
    assertThat(plans.of(task, 0)).isNotSameAs(first);
  }
}
