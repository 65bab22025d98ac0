package tamsaek.judge.task;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import tamsaek.model.problem.Lesson;
import tamsaek.model.problem.Mistake;
import tamsaek.model.problem.Problem;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** A problem's own solution as the oracle, run in this process. */
record ModelSolution(Problem problem) implements Oracle {
  @Override
  public Optional<Value> answer(Arguments input) {
    return Optional.of(problem.answer(input));
  }

  @Override
  public Optional<Duration> timeModel(Arguments input) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    problem.answer(input);
    return Optional.of(Duration.ofNanos(threads.getCurrentThreadCpuTime() - start));
  }

  @Override
  public List<Mistake> knownMistakes() {
    return problem.lesson().map(Lesson::mistakes).orElse(List.of());
  }
}
