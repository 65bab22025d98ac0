package tamsaek.model.limits;

import java.math.BigInteger;
import java.util.Map;
import java.util.Set;
import tamsaek.model.limits.Formula.Constant;
import tamsaek.model.limits.Formula.Operation;
import tamsaek.model.limits.Token.Kind;

/**
 * Reads ranges and their bounds.
 *
 * <pre>
 * range   = sum [".." sum]
 * sum     = product {("+" | "-") product}
 * product = power {("*" | "/") power}
 * power   = "-" power | atom ["^" power]
 * atom    = number | time | name | "len(" name ")" | "(" sum ")"
 * </pre>
 */
final class RangeParser {
  private static final int MOST_OPERANDS = 50;

  private final Tokens tokens;
  private final Names names;
  private final Set<String> columns;
  private int operands;
  private int colons;

  /** Takes the names of the earlier columns, which a bound may use too. */
  RangeParser(Tokens tokens, Names names, Set<String> columns) {
    this.tokens = tokens;
    this.names = names;
    this.columns = columns;
  }

  Range range() {
    Token start = tokens.peek();
    Bound low = bound();
    if (!tokens.take("..")) {
      return new Range(low, low);
    }
    Range range = new Range(low, tokens.peek().is("]") ? Bound.OPEN : bound());
    names.requireNotEmpty(start, range);
    return range;
  }

  /** Returns the colons in each of the times that it has met, or 0 if there were none. */
  int colons() {
    return colons;
  }

  /** Minutes and seconds are both plain numbers from here on, so they must not meet. */
  void meetTime(Token time, int itsColons) {
    if (colons > 0 && itsColons != colons) {
      throw time.mistake(
          "this mixes HH:MM with HH:MM:SS. Write all the times of a range alike.",
          "HH:MM과 HH:MM:SS를 섞어 쓸 수 없습니다. 한 범위의 시각은 같은 형식으로 적으세요.");
    }
    colons = itsColons;
  }

  /** Reads a length, and the bracket that closes it. */
  Range length(String closer) {
    Token start = tokens.peek();
    if (start.is(closer)) {
      throw tokens.expected("a length, such as 1..10 or n", "1..10 또는 n 같은 길이");
    }
    Range length = range();
    if (length.low().term() == null && length.low().offset() < 0) {
      throw start.mistake("a length cannot be negative.", "길이는 음수일 수 없습니다.");
    }
    tokens.expect(closer);
    return length;
  }

  /** Reads a number, which may be written 1_000, 1e9, 10^9 or 2^31-1. */
  long number() {
    Token start = tokens.peek();
    boolean numeric = start.kind() == Kind.NUMBER || start.is("-");
    Bound bound = numeric ? bound() : null;
    if (bound == null || bound.term() != null) {
      throw start.mistake("a number must stand here.", "여기에는 숫자를 써야 합니다.");
    }
    return bound.offset();
  }

  /** Sets the added numbers apart, so that {@code n-1} is known to move with {@code n}. */
  private Bound bound() {
    Token start = tokens.peek();
    Formula term = sum();
    BigInteger offset = BigInteger.ZERO;
    while (term instanceof Operation last
        && "+-".indexOf(last.sign()) >= 0
        && last.right() instanceof Constant added) {
      offset = last.sign() == '+' ? offset.add(added.value()) : offset.subtract(added.value());
      term = last.left();
    }
    if (term instanceof Constant whole) {
      offset = offset.add(whole.value());
    }
    if (offset.bitLength() >= Long.SIZE) {
      throw start.mistake("this number does not fit in 64 bits.", "64비트에 들어가지 않는 수입니다.");
    }
    return new Bound(term instanceof Constant ? null : term, offset.longValue());
  }

  private Formula sum() {
    Formula sum = product();
    while (tokens.peek().is("+") || tokens.peek().is("-")) {
      sum = combine(sum, tokens.next(), product());
    }
    return sum;
  }

  private Formula product() {
    Formula product = power();
    while (tokens.peek().is("*") || tokens.peek().is("/")) {
      product = combine(product, tokens.next(), power());
    }
    return product;
  }

  private Formula power() {
    if (++operands > MOST_OPERANDS) {
      throw tokens.peek().mistake("this formula is too long.", "식이 너무 깁니다.");
    }
    if (tokens.peek().is("-")) {
      return combine(new Constant(BigInteger.ZERO), tokens.next(), power());
    }
    Formula base = atom();
    return tokens.peek().is("^") ? combine(base, tokens.next(), power()) : base;
  }

  private Formula atom() {
    Token token = tokens.peek();
    if (tokens.take("(")) {
      Formula inner = sum();
      tokens.expect(")");
      return inner;
    }
    if (token.kind() == Kind.NUMBER) {
      return new Constant(magnitude(tokens.next()));
    }
    if (token.kind() != Kind.WORD || tokens.peek(1).is(":")) {
      throw tokens.expected("a range, such as 0..100 or 1..n", "0..100 또는 1..n 같은 범위");
    }
    tokens.next();
    if (token.is("len") && tokens.take("(")) {
      Bound length = names.lengthOf(tokens.word());
      tokens.expect(")");
      Formula offset = new Constant(BigInteger.valueOf(Math.abs(length.offset())));
      if (length.term() == null || length.offset() == 0) {
        return length.term() == null ? offset : length.term();
      }
      return new Operation(length.term(), length.offset() < 0 ? '-' : '+', offset);
    }
    if (!columns.contains(token.text())) {
      names.use(token);
    }
    return new Formula.Name(token.text());
  }

  private static Formula combine(Formula left, Token sign, Formula right) {
    if (sign.is("/") && right.equals(new Constant(BigInteger.ZERO))) {
      throw sign.mistake("this divides by zero.", "0으로 나눌 수 없습니다.");
    }
    Formula both = new Operation(left, sign.text().charAt(0), right);
    return both.names().findAny().isEmpty() ? new Constant(both.in(Map.of())) : both;
  }

  /** A time of day counts in its smallest unit. */
  private BigInteger magnitude(Token number) {
    String text = number.text().replace("_", "");
    if (text.contains(":")) {
      if (text.matches(".*:[6-9].*")) {
        throw number.mistake("minutes and seconds end at 59.", "분과 초는 59까지만 쓸 수 있습니다.");
      }
      meetTime(number, text.length() / 3);
      long units = 0;
      for (String part : text.split(":", -1)) {
        units = units * 60 + Long.parseLong(part);
      }
      return BigInteger.valueOf(units);
    }
    String[] parts = text.split("[eE]", -1);
    // Any larger power is refused just the same.
    int power =
        parts.length == 1 ? 0 : new BigInteger(parts[1]).min(BigInteger.valueOf(99)).intValue();
    return new BigInteger(parts[0]).multiply(BigInteger.TEN.pow(power));
  }
}
