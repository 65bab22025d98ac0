package tamsaek.model.limits;

import tamsaek.model.text.Message;
import tamsaek.model.text.Misread;
import tamsaek.model.text.Refusal;

/**
 * A piece of a declaration, and where it stands.
 *
 * @param line counted from 1; 0 when the declaration has only one
 * @param source that whole line
 */
record Token(Kind kind, String text, int line, int column, String source) {
  private static final int SHOWN_AROUND = 36;

  enum Kind {
    WORD,
    NUMBER,
    QUOTED,
    SIGN,
    END
  }

  boolean is(String expected) {
    return kind != Kind.QUOTED && text.equalsIgnoreCase(expected);
  }

  /** Returns a token for the part of this one that begins at an offset of its text. */
  Token inside(int offset, String part) {
    return new Token(
        Kind.WORD, part, line, column + offset + (kind == Kind.QUOTED ? 1 : 0), source);
  }

  /** Returns a refusal that points at this token. */
  Refusal mistake(String english, String korean, Object... arguments) {
    Message cause = Message.of(english, korean, arguments);
    return new Misread(
        Math.max(1, line),
        line == 0
            ? Message.of(
                "Input limits, column {0}: {1}{2}", "입력 조건 {0}열: {1}{2}", column, cause, pointer())
            : Message.of(
                "Input limits, line {0}, column {1}: {2}{3}",
                "입력 조건 {0}행 {1}열: {2}{3}", line, column, cause, pointer()));
  }

  /** Returns the line with a caret below it. Hangul is twice as wide as other letters. */
  private String pointer() {
    String plain = source.replaceAll("[\\p{C}\\p{Z}]", " ");
    int at = Math.min(column - 1, plain.length());
    int from = Math.max(0, at - SHOWN_AROUND);
    int to = Math.min(plain.length(), at + SHOWN_AROUND);
    String before = (from > 0 ? "..." : "") + plain.substring(from, at);
    String after = plain.substring(at, to) + (to < plain.length() ? "..." : "");
    String indent = " ".repeat(before.replaceAll("\\p{IsHangul}", "  ").length());
    return plain.isBlank() ? "" : "\n  " + before + after + "\n  " + indent + "^";
  }
}
