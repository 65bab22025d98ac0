package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.task.Effort;
import tamsaek.judge.task.Task;
import tamsaek.model.limits.Limits;

/**
 * Keeps a few idle sessions, which exploits that a class's files, and the saves of one file, are
 * all asked the same questions. Threads can share it.
 */
public final class Sessions implements AutoCloseable {
  private static final int KEPT = 4;

  private final Comparison comparison;
  private final List<Map.Entry<List<Object>, Session>> idle = new ArrayList<>();

  public Sessions(Comparison comparison) {
    this.comparison = comparison;
  }

  /** Lends a session. One in which anything has failed is not used again. */
  public <T> T use(
      Pairing pairing, Optional<Task> known, Effort effort, Function<Session, T> action) {
    Optional<String> inputs = comparison.inputs().map(GivenText::read);
    Optional<Limits> limits = inputs.map(text -> GivenFailure.ofLimits(() -> Limits.parse(text)));
    // Each file must fit the declaration, whichever began the session.
    limits.ifPresent(pairing::signatureFor);
    List<Object> key =
        List.of(
            pairing.key(),
            inputs,
            comparison.valid().map(Sessions::text),
            comparison.generator().map(Sessions::text),
            known.map(Task::id),
            effort.seed(),
            effort.timeLimit());
    Session session =
        take(key).orElseGet(() -> new Session(comparison, pairing, limits, known, effort));
    boolean sound = false;
    try {
      T result = action.apply(session);
      sound = true;
      return result;
    } finally {
      if (sound) {
        keep(key, session);
      } else {
        session.close();
      }
    }
  }

  private static String text(Submission helper) {
    return helper.reader().get().text();
  }

  private synchronized Optional<Session> take(List<Object> key) {
    int index = idle.stream().map(Map.Entry::getKey).toList().indexOf(key);
    return index < 0 ? Optional.empty() : Optional.of(idle.remove(index).getValue());
  }

  private synchronized void keep(List<Object> key, Session session) {
    idle.add(Map.entry(key, session));
    if (idle.size() > KEPT) {
      idle.remove(0).getValue().close();
    }
  }

  @Override
  public synchronized void close() {
    idle.forEach(entry -> entry.getValue().close());
    idle.clear();
  }
}
