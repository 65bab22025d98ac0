package tamsaek.model.limits.form;

/**
 * Any word of an alphabet, as its place among all of them: the shorter first, and then as in a
 * dictionary. Only the first 2^62 have a place of their own. A later one is still read, and is
 * taken for one of those.
 */
public record Word(int column, String alphabet, int shortest, int longest) implements Piece {
  private static final long MOST = 1L << 62;

  /** Returns how many places there are. */
  public long count() {
    return before(longest + 1);
  }

  /** Returns how many words are shorter than a length. */
  private long before(int length) {
    long words = 0;
    for (int shorter = shortest; shorter < length && words < MOST; shorter++) {
      words += Math.min(ofLength(shorter), MOST - words);
    }
    return words;
  }

  private long ofLength(int length) {
    long words = 1;
    for (int i = 0; i < length; i++) {
      words = words > MOST / alphabet.length() ? MOST : words * alphabet.length();
    }
    return words;
  }

  @Override
  public void write(long[] row, Lists lists, StringBuilder text) {
    long place = row[column];
    int length = shortest;
    while (length < longest && place >= ofLength(length)) {
      place -= ofLength(length++);
    }
    char[] letters = new char[length];
    for (int i = length - 1; i >= 0; i--) {
      letters[i] = alphabet.charAt((int) (place % alphabet.length()));
      place /= alphabet.length();
    }
    text.append(letters);
  }

  @Override
  public int read(String text, int at, long[] row, Lists lists) {
    long place = 0;
    int end = at;
    for (; end < text.length() && end - at < longest; end++) {
      int letter = alphabet.indexOf(text.charAt(end));
      if (letter < 0) {
        break;
      }
      place = place * alphabet.length() + letter;
    }
    row[column] = (before(end - at) + place) & (MOST - 1);
    return end - at < shortest ? NO_MATCH : end;
  }

  @Override
  public boolean endsBefore(char next) {
    return alphabet.indexOf(next) < 0;
  }
}
