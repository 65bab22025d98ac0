package tamsaek.app.replay.reading;

import java.util.List;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.trace.Datum;

/**
 * A chain of subscripts on a line, such as {@code maps[nx][ny]}, with the values that they had.
 *
 * @param containers what each key is looked up in; the first is the named variable
 * @param variables for each key, the variable that it is, or is a fixed step from; or else ""
 * @param value what the last key finds, if it finds anything
 */
public record Lookup(
    int step,
    String name,
    List<Datum> containers,
    List<String> keys,
    List<String> variables,
    @Nullable Datum value) {
  /** Returns which key is looked up in an object, or -1. */
  public int depthOf(Datum.Items object) {
    for (int i = 0; i < containers.size(); i++) {
      if (Data.isSameObject(containers.get(i), object)) {
        return i;
      }
    }
    return -1;
  }
}
