package tamsaek.model.input;

import tamsaek.model.text.Message;
import tamsaek.model.text.Misread;
import tamsaek.model.text.Refusal;

/** A cause and its offset. Lines are counted only for the one fault that reaches the user. */
final class ReadError extends RuntimeException {
  private final int offset;
  private final Message cause;

  ReadError(int offset, Message cause) {
    super(null, null, false, false);
    this.offset = offset;
    this.cause = cause;
  }

  Refusal in(Paste paste) {
    int line = 1;
    int column = 1;
    for (int at = 0; at < offset; at++) {
      char c = paste.at(at);
      if (paste.endsLine(at)) {
        line++;
        column = 1;
      } else if (c != 0xFEFF && !Character.isLowSurrogate(c)) {
        column++;
      }
    }
    return new Misread(
        line, Message.of("line {0}, column {1}: {2}", "{0}행 {1}열: {2}", line, column, cause));
  }
}
