package tamsaek.judge.run;

import java.util.regex.Pattern;

/** Finds numbers that a loop could take seconds to count to. A false find costs only time. */
final class LargeNumbers {
  private static final Pattern COMMENT_LINE =
      Pattern.compile("(?m)^\\h*+(?://|/\\*|\\*\\h|#(?!\\h*+define)).*+");

  private static final Pattern LARGE =
      Pattern.compile(
          String.join(
              "|",
              "(?<![\\w./])(?:\\d[\\d_']{4}|\\d[\\d.]*+[eE]|0[xX]\\p{XDigit}{4})",
              "\\d[lLn]*+\\h*+(?:\\*\\*|<<)\\h*+\\(?\\d",
              "\\d{3}[lLn]*+\\h*+\\*\\h*+\\d",
              "\\bpow\\(\\h*+\\d",
              "(?:<=?|range\\()\\h*+(?:\\w++\\.)?(?:MAX_VALUE|INT_MAX|maxsize)"));

  private LargeNumbers() {}

  static boolean standIn(String code) {
    return LARGE.matcher(COMMENT_LINE.matcher(code).replaceAll("")).find();
  }
}
