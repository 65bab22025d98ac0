package tamsaek.core.grid;

/**
 * Reads and writes a string of bits, lowest bit first. Java shifts a long by the distance modulo
 * 64, so {@code 1L << index} is the bit's place within word {@code index >>> 6}.
 */
final class Bits {
  /** The lowest bit of each byte: the left column of an 8 by 8 square held in a long. */
  static final long LEFT_COLUMN = 0x0101010101010101L;

  static final long RIGHT_COLUMN = LEFT_COLUMN << 7;

  private Bits() {}

  static boolean get(long[] words, int index) {
    return (words[index >>> 6] >>> index & 1) != 0;
  }

  static int bit(long[] words, int index) {
    return (int) (words[index >>> 6] >>> index) & 1;
  }

  static void set(long[] words, int index) {
    words[index >>> 6] |= 1L << index;
  }

  static void clear(long[] words, int index) {
    words[index >>> 6] &= ~(1L << index);
  }

  /** Clears a bit, and returns whether it was set. */
  static boolean take(long[] words, int index) {
    long bit = 1L << index;
    if ((words[index >>> 6] & bit) == 0) {
      return false;
    }
    words[index >>> 6] ^= bit;
    return true;
  }

  /** Returns the 64 bits that start at {@code index}. */
  static long read(long[] words, int index) {
    int word = index >>> 6;
    // Two shifts, since a single one by 64 would shift by nothing.
    return words[word] >>> index | words[word + 1] << 1 << ~index;
  }

  /** Flips those of the 64 bits from {@code index} on that are set in {@code mask}. */
  static void flip(long[] words, int index, long mask) {
    int word = index >>> 6;
    words[word] ^= mask << index;
    words[word + 1] ^= mask >>> 1 >>> ~index;
  }

  /** Returns, for each cell of a word, the bit of the cell to its left. */
  static long left(long[] words, int word) {
    return words[word] << 1 | words[word - 1] >>> 63;
  }

  static long right(long[] words, int word) {
    return words[word] >>> 1 | words[word + 1] << 63;
  }

  static long above(long[] words, int word, int pitch) {
    return words[word - (pitch >>> 6)] << pitch | words[word - (pitch >>> 6) - 1] >>> 1 >>> ~pitch;
  }

  static long below(long[] words, int word, int pitch) {
    return words[word + (pitch >>> 6)] >>> pitch | words[word + (pitch >>> 6) + 1] << 1 << ~pitch;
  }

  /** Returns the index of the lowest of {@code bits}, which come from word number {@code word}. */
  static int lowest(int word, long bits) {
    return word * Long.SIZE + Long.numberOfTrailingZeros(bits);
  }

  /** Returns the first set bit at or after {@code from}, or -1. */
  static int next(long[] words, int from) {
    int word = from >>> 6;
    long bits = words[word] & -1L << from;
    while (bits == 0) {
      if (++word == words.length) {
        return -1;
      }
      bits = words[word];
    }
    return lowest(word, bits);
  }

  static int count(long[] words) {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Packs eight bytes, each 0 or 1, into eight bits. The product adds them up in its top byte. */
  static long gather(long bytes) {
    return (bytes * 0x0102040810204080L) >>> 56;
  }

  /**
   * Undoes {@link #gather}: copies eight bits into every byte, then keeps a different one in each.
   */
  static long scatter(long bits) {
    long kept = (bits * LEFT_COLUMN) & 0x8040201008040201L;
    return (kept + ~RIGHT_COLUMN) >>> 7 & LEFT_COLUMN;
  }

  /** Mirrors an 8 by 8 square in its diagonal, by trading ever larger blocks across it. */
  static long transpose(long square) {
    long twos = trade(square, 0x00AA00AA00AA00AAL, 7);
    long fours = trade(twos, 0x0000CCCC0000CCCCL, 14);
    return trade(fours, 0x00000000F0F0F0F0L, 28);
  }

  private static long trade(long bits, long lower, int distance) {
    long differ = (bits ^ bits >>> distance) & lower;
    return bits ^ differ ^ differ << distance;
  }
}
