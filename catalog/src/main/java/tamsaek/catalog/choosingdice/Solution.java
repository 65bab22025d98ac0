package tamsaek.catalog.choosingdice;

/** 주사위 고르기 (lesson 258709): try each half, and count the rolls by their totals. */
class Solution {
  public int[] solution(int[][] dice) {
    int best = 0;
    long most = -1;
    for (int half = 0; half < 1 << dice.length; half++) {
      long wins = 2 * Integer.bitCount(half) == dice.length ? wins(dice, half) : -1;
      if (wins > most) {
        most = wins;
        best = half;
      }
    }
    int[] chosen = new int[dice.length / 2];
    for (int i = 0, next = 0; i < dice.length; i++) {
      if ((best & 1 << i) != 0) {
        chosen[next++] = i + 1;
      }
    }
    return chosen;
  }

  /** Counts the rolls in which the dice of a set, given as bits, beat the others. */
  long wins(int[][] dice, int half) {
    int[] mine = rollsByTotal(dice, half);
    int[] theirs = rollsByTotal(dice, ~half);
    long wins = 0;
    long lower = 0;
    for (int total = 0; total < mine.length; total++) {
      wins += mine[total] * lower;
      lower += theirs[total];
    }
    return wins;
  }

  private int[] rollsByTotal(int[][] dice, int set) {
    int[] rolls = {1};
    for (int i = 0; i < dice.length; i++) {
      if ((set & 1 << i) != 0) {
        int[] next = new int[rolls.length + 100];
        for (int total = 0; total < rolls.length; total++) {
          if (rolls[total] > 0) {
            for (int face : dice[i]) {
              next[total + face] += rolls[total];
            }
          }
        }
        rolls = next;
      }
    }
    return rolls;
  }
}
