package tamsaek.core.outline;

import java.util.Arrays;
import java.util.List;
import tamsaek.core.ComputedList;

/** A path of level and upright moves that never doubles back. It keeps only ends and turns. */
final class Polyline {
  private int[] xs;
  private int[] ys;
  private int size;

  Polyline(int capacity) {
    xs = new int[capacity];
    ys = new int[capacity];
  }

  void add(int x, int y) {
    if (size > 0 && xs[size - 1] == x && ys[size - 1] == y) {
      return;
    }
    if (size > 1 && (xs[size - 2] == x || ys[size - 2] == y)) {
      size--; // Still in line with the point before the last, so the last was no turn.
    }
    if (size == xs.length) {
      xs = Arrays.copyOf(xs, 2 * size);
      ys = Arrays.copyOf(ys, 2 * size);
    }
    xs[size] = x;
    ys[size++] = y;
  }

  void removeLast() {
    size--;
  }

  int size() {
    return size;
  }

  int x(int index) {
    return xs[index];
  }

  int y(int index) {
    return ys[index];
  }

  /** Returns a read-only view, which makes each point when it is asked for. */
  List<Point> points() {
    return ComputedList.of(size, i -> new Point(xs[i], ys[i]));
  }
}
