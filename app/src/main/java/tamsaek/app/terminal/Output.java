package tamsaek.app.terminal;

import java.io.PrintWriter;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;
import tamsaek.model.value.Literals;

/**
 * Standard output or standard error, and what its reader can see.
 *
 * @param interactive whether a person watches it, so that progress may be drawn and redrawn
 * @param width the columns that a picture may take
 */
public record Output(
    PrintWriter writer, Language language, boolean interactive, boolean colour, int width) {

  /** Returns the message in the reader's language, safe to print whatever it quotes. */
  public String text(Message message) {
    return defuse(message.in(language));
  }

  public String styled(Style style, String text) {
    return colour ? style.apply(text) : text;
  }

  public String styled(Style style, Message message) {
    return styled(style, text(message));
  }

  /** Prints a line as it is. Pass text from outside through {@link #defuse} first. */
  public void line(String text) {
    writer.print(text);
    writer.print('\n');
  }

  public void line(Message message) {
    line(text(message));
  }

  public void flush() {
    writer.flush();
  }

  /** Returns text from outside as one line that cannot act on a terminal. */
  public static String oneLine(String text) {
    return defuse(text).replace("\n", "\\n").replace("\t", "\\t");
  }

  /** Spells out the characters that would act on a terminal, except line breaks and tabs. */
  public static String defuse(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c != '\n' && c != '\t' && Literals.isInvisible(c)) {
        String quoted = Literals.quote(String.valueOf(c));
        safe.append(quoted, 1, quoted.length() - 1);
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }
}
