package tamsaek.core.graph;

import java.util.Arrays;

/**
 * Words of one length, grouped by what is left when one letter is blanked: {@code h_t} holds hat,
 * hit and hot. A bucket of k words stands for all k(k-1)/2 edges among them, so the graph stays
 * linear in size however alike the words are. Buckets of one word lead nowhere and are left out.
 *
 * <p>The nodes are the words and, numbered after them, the buckets. A change of one letter follows
 * two links: from a word to a bucket, and on to another word.
 */
final class WildcardBuckets {
  /** This many may be read from any place in {@link #links}, which has spare places at its end. */
  static final int READ_AHEAD = 8;

  final WordTable words;

  /** Node n is linked to {@code links[firstLink[n]]} up to the next node's first. */
  final int[] firstLink;

  final int[] links;

  /** The XOR of a node's links if it has just two, so that either gives the other; otherwise 0. */
  final int[] twoLinks;

  WildcardBuckets(WordTable words) {
    this.words = words;
    Grouping grouping = new Grouping(words);
    for (int position = 0; position < words.length && words.size() > 1; position++) {
      grouping.blank(position);
    }
    int memberships = grouping.memberCount;
    firstLink = new int[words.size() + grouping.bucketCount + 1];
    links = new int[2 * memberships + READ_AHEAD];
    System.arraycopy(grouping.members, 0, links, memberships, memberships);
    for (int i = 0; i < memberships; i++) {
      firstLink[grouping.members[i]]++;
    }
    for (int word = 1; word < words.size(); word++) {
      firstLink[word] += firstLink[word - 1];
    }
    firstLink[nodes()] = 2 * memberships;
    for (int bucket = nodes() - 1; bucket >= words.size(); bucket--) {
      firstLink[bucket] = memberships + grouping.firstMember[bucket - words.size()];
      for (int at = firstLink[bucket]; at < firstLink[bucket + 1]; at++) {
        links[--firstLink[links[at]]] = bucket;
      }
    }
    twoLinks = new int[nodes()];
    for (int node = 0; node < twoLinks.length; node++) {
      int first = firstLink[node];
      twoLinks[node] = firstLink[node + 1] == first + 2 ? links[first] ^ links[first + 1] : 0;
    }
  }

  int nodes() {
    return firstLink.length - 1;
  }

  /** Returns the number of links from words to buckets, which is also the number back. */
  int memberships() {
    return firstLink[words.size()];
  }

  boolean isLinked(int from, int to) {
    for (int at = firstLink[from]; at < firstLink[from + 1]; at++) {
      if (links[at] == to) {
        return true;
      }
    }
    return false;
  }

  /** Takes one position at a time, so that its hash table is small enough to stay in the cache. */
  private static final class Grouping {
    private final WordTable words;

    /** Open addressing: a bucket's first word plus one, or 0 in a free slot. */
    private final int[] slots;

    private final int[] hashes;

    /** Where each word's next letter starts, in chars. */
    private final int[] cursors;

    /** Chains a bucket's words from its first; 0 ends a chain, as word 0 follows no other. */
    private final int[] next;

    private final int[] leaders;
    int[] firstMember = new int[1];
    int[] members = new int[0];
    int bucketCount;
    int memberCount;

    Grouping(WordTable words) {
      this.words = words;
      slots = new int[8 * Integer.highestOneBit(words.size())];
      hashes = new int[words.size()];
      cursors = new int[words.size()];
      next = new int[words.size()];
      leaders = new int[words.size() / 2];
    }

    void blank(int position) {
      for (int word = 0; word < hashes.length; word++) {
        int letter = words.word(word).codePointAt(cursors[word]);
        cursors[word] += Character.charCount(letter);
        hashes[word] = (int) (words.blankedHash(word, position, letter) >>> 32);
      }
      Arrays.fill(slots, 0);
      Arrays.fill(next, 0);
      int found = 0;
      int joined = 0;
      for (int word = 0; word < hashes.length; word++) {
        int leader = leader(word, position);
        if (leader != word) {
          if (next[leader] == 0) {
            leaders[found++] = leader;
          }
          next[word] = next[leader];
          next[leader] = word;
          joined++;
        }
      }
      firstMember = withRoom(firstMember, bucketCount + found + 1);
      members = withRoom(members, memberCount + found + joined);
      for (int i = 0; i < found; i++) {
        int word = leaders[i];
        do {
          members[memberCount++] = word;
          word = next[word];
        } while (word != 0);
        firstMember[++bucketCount] = memberCount;
      }
    }

    /** Returns the first word of this word's bucket, which may be the word itself. */
    private int leader(int word, int position) {
      int mask = slots.length - 1;
      int slot = hashes[word] & mask;
      for (; slots[slot] != 0; slot = (slot + 1) & mask) {
        int other = slots[slot] - 1;
        if (hashes[other] == hashes[word]
            && words.sameExcept(words.word(word), words.word(other), position)) {
          return other;
        }
      }
      slots[slot] = word + 1;
      return word;
    }

    private static int[] withRoom(int[] array, int size) {
      return size <= array.length ? array : Arrays.copyOf(array, Math.max(size, 2 * array.length));
    }
  }
}
