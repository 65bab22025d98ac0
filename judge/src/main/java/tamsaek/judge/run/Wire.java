package tamsaek.judge.run;

import java.time.Duration;
import java.util.HexFormat;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Sequence;
import tamsaek.model.value.Value;

/**
 * The protocol between the judge and a harness, in UTF-8.
 *
 * <p>The judge writes lines to standard input, and each gets one reply:
 *
 * <pre>
 * MARK                         reply "ready"
 * MILLISECONDS 0 []            load the file within that processor time
 * MILLISECONDS PRINTS [1,"a"]  run a case; PRINTS is 0 to count them, 1 to keep them, 2 for neither
 * </pre>
 *
 * <p>Not every runtime can open a channel of its own, so replies share a pipe with what the code
 * prints. A reply goes to standard error in pieces of at most 480 bytes, which a pipe never splits:
 * the mark, the piece, then byte 2 if more follows or byte 3 at the end. All else is printed text.
 *
 * <pre>
 * KIND MICROSECONDS LAST VALUE
 * </pre>
 *
 * <p>LAST is 1 if the process can run no more cases. VALUE is JSON, with <code>{"None"}</code> for
 * what JSON cannot say; see {@link Reply.Kind} for its meaning.
 */
final class Wire {
  private Wire() {}

  static String load(Duration cpuLimit) {
    return milliseconds(cpuLimit) + " 0 []\n";
  }

  static String request(Arguments input, Conditions conditions) {
    StringBuilder line = new StringBuilder().append(milliseconds(conditions.cpuLimit()));
    line.append(
        switch (conditions.prints()) {
          case STUBBED -> " 0 [";
          case CAPTURED -> " 1 [";
          case IGNORED -> " 2 [";
        });
    for (int i = 0; i < input.values().size(); i++) {
      write(input.get(i), i == 0 ? line : line.append(','));
    }
    return line.append("]\n").toString();
  }

  private static long milliseconds(Duration limit) {
    return Math.max(1, Math.min(limit.toMillis(), Integer.MAX_VALUE));
  }

  private static void write(Value value, StringBuilder line) {
    if (value instanceof Sequence items) {
      line.append('[');
      for (int i = 0; i < items.size(); i++) {
        write(items.get(i), i == 0 ? line : line.append(','));
      }
      line.append(']');
    } else if (value instanceof Value.Int number) {
      line.append(number.value());
    } else if (value instanceof Value.Text text) {
      quote(text.value(), line);
    } else {
      line.append(value);
    }
  }

  /** Uses one form of escape, and only for ASCII, so that a harness needs no JSON library. */
  private static void quote(String text, StringBuilder line) {
    line.append('"');
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < ' ' || c == '"' || c == '\\') {
        line.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        line.append(c);
      }
    }
    line.append('"');
  }
}
