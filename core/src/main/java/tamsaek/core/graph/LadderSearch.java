package tamsaek.core.graph;

import static tamsaek.core.graph.WildcardBuckets.READ_AHEAD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Breadth-first search from both ends of a ladder. Frontiers grow fast with depth, so two searches
 * of half the depth see far fewer words than one. Each round advances the smaller frontier a level,
 * from words to their buckets or from buckets to their words.
 *
 * <p>How many links a node has, and whether one leads somewhere new, are coin tosses to the
 * processor. So more is written to a list than may belong there, and the list then grows by what
 * does, which needs no branch.
 */
final class LadderSearch {
  private final WildcardBuckets graph;

  /** Marks are never cleared: each query takes two fresh values, one for each end. */
  private final int[] marks;

  /** Where the links of one level lead, new or not. */
  private final int[] reached;

  private final End forward;
  private final End backward;
  private boolean beginIsListed;
  private int meeting;
  private int levels;

  LadderSearch(WildcardBuckets graph) {
    this.graph = graph;
    marks = new int[graph.nodes()];
    forward = new End();
    backward = new End();
    reached = new int[graph.memberships() + READ_AHEAD];
  }

  /** Tells whether a ladder joins two different words of this graph's length. */
  boolean connect(String begin, String target) {
    int last = graph.words.find(target);
    if (last == WordTable.ABSENT) {
      return false;
    }
    reset();
    backward.startAt(last);
    int first = graph.words.find(begin);
    beginIsListed = first != WordTable.ABSENT;
    levels = beginIsListed ? 0 : 2;
    for (int word : beginIsListed ? new int[] {first} : graph.words.neighbours(begin)) {
      if (word == last) {
        meeting = last;
        return true;
      }
      forward.startAt(word);
    }
    while (forward.frontier() > 0 && backward.frontier() > 0) {
      levels++;
      boolean met =
          forward.frontier() <= backward.frontier()
              ? forward.advance(backward)
              : backward.advance(forward);
      if (met) {
        return true;
      }
    }
    return false;
  }

  /** Returns the number of changes in the ladder that was just found. */
  int steps() {
    return levels / 2;
  }

  /** Returns the words of the ladder that was just found. */
  List<String> ladder(String begin) {
    List<String> ladder = new ArrayList<>(steps() + 1);
    addIfWord(meeting, ladder);
    forward.retrace(ladder);
    if (!beginIsListed) {
      ladder.add(begin);
    }
    Collections.reverse(ladder);
    backward.retrace(ladder);
    return Collections.unmodifiableList(ladder);
  }

  private void addIfWord(int node, List<String> ladder) {
    if (node < graph.words.size()) {
      ladder.add(graph.words.word(node));
    }
  }

  private void reset() {
    if (backward.mark > Integer.MAX_VALUE - 2) {
      Arrays.fill(marks, 0);
      backward.mark = 0;
    }
    forward.restart(backward.mark + 1);
    backward.restart(backward.mark + 2);
  }

  /** The search from one end. */
  private final class End {
    /** It has a spare place, for what is written and not kept. */
    private final int[] queue = new int[graph.nodes() + 1];

    private int head;
    private int tail;
    int mark;

    void restart(int freshMark) {
      mark = freshMark;
      head = 0;
      tail = 0;
    }

    int frontier() {
      return tail - head;
    }

    void startAt(int word) {
      marks[word] = mark;
      queue[tail++] = word;
    }

    /** Visits the next level, and tells whether it ran into the other end's search. */
    boolean advance(End other) {
      int own = mark;
      int theirs = other.mark;
      int end = tail;
      for (int i = 0, count = followLinks(); i < count; i++) {
        int node = reached[i];
        int before = marks[node];
        if (before == theirs) {
          meeting = node;
          return true;
        }
        marks[node] = own;
        queue[end] = node;
        end += (before - own) >>> 31; // Any other mark is older, and so lower.
      }
      boolean inChain = frontier() == 1 && end - tail == 1;
      head = tail;
      tail = end;
      if (inChain) {
        followChain(theirs);
      }
      return false;
    }

    /**
     * Walks on from two levels of one node each, up to a fork, a dead end or the other end's
     * search. There is nothing to batch here: of a node's two links, one leads back and the other
     * on.
     */
    private void followChain(int theirs) {
      int[] twoLinks = graph.twoLinks;
      int place = head;
      int previous = queue[place - 1];
      int node = queue[place];
      while (twoLinks[node] != 0 && marks[twoLinks[node] ^ previous] != theirs) {
        int next = twoLinks[node] ^ previous;
        marks[next] = mark;
        queue[++place] = next;
        previous = node;
        node = next;
      }
      levels += place - head;
      head = place;
      tail = place + 1;
    }

    /** Fills {@link #reached} from the frontier, and returns the length filled. */
    private int followLinks() {
      int[] firstLink = graph.firstLink;
      int[] links = graph.links;
      int count = 0;
      for (int place = head; place < tail; place++) {
        int first = firstLink[queue[place]];
        int length = firstLink[queue[place] + 1] - first;
        // The JIT turns a short copy of a constant length into plain moves.
        System.arraycopy(links, first, reached, count, READ_AHEAD);
        if (length > READ_AHEAD) {
          System.arraycopy(links, first, reached, count, length);
        }
        count += length;
      }
      return count;
    }

    /**
     * Adds the words from the meeting back to where this end started. No link stays within a level,
     * so whatever is linked to a node and was queued before it is a step back.
     */
    void retrace(List<String> ladder) {
      int node = meeting;
      for (int place = tail - 1; place >= 0; place--) {
        if (graph.isLinked(queue[place], node)) {
          node = queue[place];
          addIfWord(node, ladder);
        }
      }
    }
  }
}
