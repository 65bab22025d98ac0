package tamsaek.model.input;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

/** Gives the token under a cursor the meaning that a type asks for. The cursor stays. */
final class Scalars {
  /** Both bound work that grows with the square of the length. */
  private static final int MAX_DIGITS = 10_000;

  private static final int MAX_MARKS = 30;
  private static final Pattern TOO_MANY_MARKS = Pattern.compile("\\p{M}{" + (MAX_MARKS + 1) + "}");
  private static final Pattern NUMERAL =
      Pattern.compile(
          "([+-]?+(?=\\.?\\p{Nd})(0\\p{Nd})?+[\\p{Nd}_]*+(?:\\.\\p{Nd}*+)?+(?:[eE][+-]?+\\d{1,3})?+)"
              + "(?:LL|ll|[Llnfd])?+");

  private Scalars() {}

  static boolean isWhole(Type type) {
    return type.scalar() == Type.Scalar.INT || type.scalar() == Type.Scalar.LONG;
  }

  static boolean isText(Type type) {
    return type.scalar() == Type.Scalar.STRING;
  }

  static Value read(Lexer token, Type type) {
    return switch (type.scalar()) {
      case INT, LONG -> Value.of(whole(token));
      case DOUBLE -> real(token);
      case BOOLEAN -> bool(token);
      case STRING -> Value.of(string(token));
    };
  }

  static long whole(Lexer token) {
    if (token.digits() >= 0) {
      return token.digits();
    }
    BigInteger number = big(token);
    if (number.bitLength() >= Long.SIZE) {
      throw Cause.TOO_LARGE.at(token);
    }
    return number.longValue();
  }

  static BigInteger big(Lexer token) {
    BigDecimal number = decimal(token, Type.INT);
    if (token.paste.untyped() && writtenAs(token) == Type.Scalar.DOUBLE) {
      throw Cause.OTHER_TYPE.at(token);
    } else if (number.scale() == 3) {
      // Much of the world writes a thousand as 1.000.
      throw Cause.UNCLEAR_NUMBER.at(token);
    }
    try {
      return number.toBigIntegerExact();
    } catch (ArithmeticException fraction) {
      throw Cause.expected(Type.INT, token);
    }
  }

  /** A whole number stays one, since Python tells {@code 1} from {@code 1.0}. */
  private static Value real(Lexer token) {
    BigDecimal written = decimal(token, Type.DOUBLE);
    double number = written.doubleValue();
    if (Double.isInfinite(number)) {
      throw Cause.TOO_LARGE.at(token);
    }
    return writtenAs(token) == Type.Scalar.LONG
        ? Value.of(written.toBigInteger())
        : new Value.Real(number);
  }

  private static BigDecimal decimal(Lexer token, Type type) {
    String written = unconverted(token, type).strip();
    if (written.length() > MAX_DIGITS) {
      throw token.is(TokenKind.NUMBER) ? Cause.TOO_LARGE.at(token) : Cause.expected(type, token);
    }
    Matcher numeral = NUMERAL.matcher(written.replace('−', '-').replace('－', '-'));
    if (!numeral.matches()) {
      throw Cause.expected(type, token);
    } else if (numeral.group(2) != null) {
      // Octal in Java and C++, or the tail of 1,000.
      throw Cause.UNCLEAR_NUMBER.at(token);
    }
    return new BigDecimal(numeral.group(1).replace("_", ""));
  }

  private static Value bool(Lexer token) {
    return switch (unconverted(token, Type.BOOLEAN).toLowerCase(Locale.ROOT)) {
      case "true" -> new Value.Bool(true);
      case "false" -> new Value.Bool(false);
      default -> throw Cause.expected(Type.BOOLEAN, token);
    };
  }

  static String string(Lexer token) {
    String content = unconverted(token, Type.STRING);
    boolean bare = !token.is(TokenKind.STRING);
    if (bare && (content.equals("...") || content.equals("…"))) {
      throw Cause.expected(Type.STRING, token);
    } else if (bare && content.chars().anyMatch(Quotes::isDouble)) {
      throw Cause.STRAY_QUOTE.at(token);
    }
    return composed(content, token);
  }

  /** Returns NFC, so that Hangul saved on a Mac equals Hangul typed elsewhere. */
  static String composed(String text, Lexer token) {
    if (text.chars().allMatch(c -> c < 0x300)) {
      return text;
    } else if (TOO_MANY_MARKS.matcher(text).find()) {
      throw Cause.TOO_MANY_MARKS.at(token.start(), MAX_MARKS);
    }
    return Normalizer.normalize(text, Normalizer.Form.NFC);
  }

  /** Code without types would get {@code "3"} for {@code 3}, or be expected to return it. */
  private static String unconverted(Lexer token, Type wanted) {
    String content = content(token, wanted);
    if (token.paste.untyped()
        && ((writtenAs(token) == Type.Scalar.STRING) != isText(wanted)
            || (token.is(TokenKind.WORD) && Vocabulary.NULL.has(content)))) {
      throw Cause.OTHER_TYPE.at(token);
    }
    return content;
  }

  /** Returns the type that a token has by its look alone. */
  static Type.Scalar writtenAs(Lexer token) {
    if (token.is(TokenKind.NUMBER)) {
      return token.text().matches(".*[.eE].*") ? Type.Scalar.DOUBLE : Type.Scalar.LONG;
    }
    return token.text().matches("(?i)true|false") ? Type.Scalar.BOOLEAN : Type.Scalar.STRING;
  }

  /** Returns the token without its quotes. */
  static String content(Lexer token, Type wanted) {
    if (!token.token().isScalar()) {
      throw Cause.expected(wanted, token);
    }
    return token.is(TokenKind.STRING) ? Quotes.content(token) : token.text();
  }
}
