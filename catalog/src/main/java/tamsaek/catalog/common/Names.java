package tamsaek.catalog.common;

import java.util.Arrays;
import java.util.Locale;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Value;

/** Short names for long lists, where random words would be too bulky and never repeat. */
public final class Names {
  public static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
  public static final String CAPITALS = LETTERS.toUpperCase(Locale.ROOT);

  private Names() {}

  /** Returns different names in any order, over the 26 letters that begin with {@code first}. */
  public static String[] distinct(int count, char first, Dice dice) {
    int skipped = dice.oneOf(0, 20, 1000);
    return Arrays.stream(dice.permutation(count))
        .mapToObj(place -> name(skipped + place, first))
        .toArray(String[]::new);
  }

  private static String name(int place, char first) {
    return (place < 26 ? "" : name(place / 26 - 1, first)) + (char) (first + place % 26);
  }

  /** Returns rows of two different places in a list of names. Rows may repeat. */
  public static Value pairs(int count, int names, Dice dice) {
    int[][] rows = new int[count][];
    for (int i = 0; i < count; i++) {
      int from = dice.below(names);
      rows[i] = new int[] {from, (from + dice.between(1, names - 1)) % names};
    }
    return Value.of(rows);
  }
}
