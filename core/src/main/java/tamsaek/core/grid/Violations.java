package tamsaek.core.grid;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Lists the pairs who sit too close, by a breadth-first search from one person at a time. It
 * searches only from people already known to offend, and only when the next pair is asked for.
 */
final class Violations implements Iterator<Violation> {
  private static final byte START = 5;

  private final BitLayout layout;
  private final long[] floor;
  private final long[] offenders;
  private final int radius;
  private final int[] steps;

  /** For each cell of the current search, 1 plus the direction of the step that reached it. */
  private final byte[] cameBy;

  private final IntList queue = new IntList();
  private final IntList partners = new IntList();
  private int nextPartner;
  private int nextPerson;

  Violations(Room room, int radius, long[] offenders) {
    this.layout = room.floor().layout;
    this.floor = room.floor().words;
    this.offenders = offenders;
    this.radius = radius;
    this.steps = layout.steps();
    this.nextPerson = Bits.next(offenders, 0);
    this.cameBy = new byte[nextPerson < 0 ? 0 : layout.indexLimit()];
  }

  @Override
  public boolean hasNext() {
    while (nextPartner == partners.size() && nextPerson >= 0) {
      int person = nextPerson;
      nextPerson = Bits.next(offenders, person + 1);
      if (nextPerson >= 0) {
        findLaterPartners(person);
      }
    }
    return nextPartner < partners.size();
  }

  @Override
  public Violation next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    int partner = partners.get(nextPartner++);
    int length = 1;
    for (int cell = partner; cameBy[cell] != START; cell = previous(cell)) {
      length++;
    }
    int[] walk = new int[length];
    walk[length - 1] = partner;
    for (int i = length - 1; i > 0; i--) {
      walk[i - 1] = previous(walk[i]);
    }
    return new Violation(layout.cells(walk));
  }

  private int previous(int cell) {
    return cell - steps[cameBy[cell] - 1];
  }

  private void findLaterPartners(int person) {
    for (int i = 0; i < queue.size(); i++) {
      cameBy[queue.get(i)] = 0;
    }
    queue.clear();
    partners.clear();
    nextPartner = 0;

    queue.add(person);
    cameBy[person] = START;
    for (int depth = 0, head = 0; depth < radius && head < queue.size(); depth++) {
      for (int end = queue.size(); head < end; head++) {
        for (int direction = 0; direction < 4; direction++) {
          int cell = queue.get(head) + steps[direction];
          if (Bits.get(floor, cell) && cameBy[cell] == 0) {
            cameBy[cell] = (byte) (direction + 1);
            queue.add(cell);
            if (cell > person && Bits.get(offenders, cell)) {
              partners.add(cell);
            }
          }
        }
      }
    }
    sortPartners(person);
  }

  private void sortPartners(int person) {
    if (partners.size() < offenders.length) {
      partners.sort();
      return;
    }
    // With so many, it is quicker to go through the room in reading order.
    partners.clear();
    for (int cell = person; (cell = Bits.next(offenders, cell + 1)) >= 0; ) {
      if (cameBy[cell] != 0) {
        partners.add(cell);
      }
    }
  }
}
