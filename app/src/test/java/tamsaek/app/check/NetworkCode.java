package tamsaek.app.check;

import java.util.regex.Matcher;

/** Small solutions to network, for tests of the command. */
final class NetworkCode {
  static final String RIGHT =
      """
      function solution(n, computers) {
        const seen = new Set();
        const visit = (a) => {
          seen.add(a);
          computers[a].forEach((linked, b) => linked && !seen.has(b) && visit(b));
        };
        let count = 0;
        for (let a = 0; a < n; a++) if (!seen.has(a)) { visit(a); count++; }
        return count;
      }
      """;

  /** Passes the examples, and fails first on three computers. */
  static final String WRONG = RIGHT.replace("linked &&", "linked && b > a &&");

  /** Has as many parameters, and solves no known problem. */
  static final String FOREIGN = "function solution(fee, coupons) { return -coupons.length; }";

  private NetworkCode() {}

  /** Returns the right solution with one more statement at its start, on line 2. */
  static String startingWith(String statement) {
    return RIGHT.replaceFirst("\n", "\n" + Matcher.quoteReplacement(statement) + "\n");
  }
}
