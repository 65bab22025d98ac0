package tamsaek.model.cases;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.Stream;
import tamsaek.model.text.Message;

/** How the numbers and characters of one generated input are spread over their ranges. */
enum ValuePattern implements NamedPattern {
  UNIFORM("values drawn evenly from their ranges", "범위에서 고르게 뽑은 값"),
  TIES("small values with many ties", "같은 값이 많은 작은 수"),
  FEW_VALUES("only two or three different values", "두세 가지뿐인 값"),
  ONE_COMMON("one value nearly everywhere", "거의 모두 같은 값"),
  EXTREMES("values at the ends of their ranges", "범위의 양 끝 값"),
  HIGHEST("every value at its largest", "모두 최댓값"),
  LOWEST("every value at its smallest", "모두 최솟값"),
  RUNS("runs of equal values", "같은 값이 연달아 나오는 경우"),
  MIXED("each parameter in a pattern of its own", "매개변수마다 분포가 다른 값"),
  MAGNITUDES("values of very different sizes", "크기가 제각각인 값"),
  ASCENDING("values in ascending order", "오름차순으로 놓인 값"),
  DESCENDING("values in descending order", "내림차순으로 놓인 값");

  /** To pick from where a family leaves the values open. The plain ones come up most. */
  static final List<ValuePattern> ANY =
      Stream.concat(Stream.of(values()), Stream.of(UNIFORM, UNIFORM, TIES, TIES, MIXED)).toList();

  @SuppressWarnings("ImmutableEnumChecker") // It has no arguments, which alone could change.
  private final Message description;

  ValuePattern(String english, String korean) {
    description = Message.of(english, korean);
  }

  @Override
  public Message description() {
    return description;
  }

  /** Returns a way to draw from any range, which keeps to its habits for one input. */
  LongBinaryOperator drawing(int size, Dice dice) {
    LongBinaryOperator uniform = dice::between;
    int width = dice.between(2, Math.max(4, Math.min(size, 1000)));
    int favourites = dice.between(2, 3);
    int rare = dice.oneOf(0, 10, 25, 40);
    long seed = dice.between(0, 1L << 62);
    return switch (this) {
      case UNIFORM, MIXED -> uniform;
      case TIES -> (low, high) -> window(low, high, width, uniform);
      case FEW_VALUES -> (low, high) -> new Dice(seed + dice.below(favourites)).between(low, high);
      case ONE_COMMON ->
          (low, high) -> (dice.percent(rare) ? dice : new Dice(seed)).between(low, high);
      case EXTREMES -> (low, high) -> extreme(low, high, dice);
      case HIGHEST -> (low, high) -> high;
      case LOWEST -> (low, high) -> low;
      case RUNS -> inRuns((dice.flip() ? UNIFORM : TIES).drawing(size, dice), dice);
      case MAGNITUDES -> (low, high) -> ofAnyMagnitude(low, high, dice);
      case ASCENDING, DESCENDING -> (dice.flip() ? UNIFORM : TIES).drawing(size, dice);
    };
  }

  /** Chooses among the {@code width} numbers of a range that are nearest to zero. */
  static long window(long low, long high, long width, LongBinaryOperator choice) {
    long first = Cells.clamp(-((width - 1) / 2), low, high);
    long last = first > Long.MAX_VALUE - width ? high : Math.min(high, first + width - 1);
    return choice.applyAsLong(
        last < Long.MIN_VALUE + width ? low : Math.max(low, last - width + 1), last);
  }

  private static LongBinaryOperator inRuns(LongBinaryOperator fresh, Dice dice) {
    int stay = dice.oneOf(50, 75, 95);
    long[] last = {Long.MIN_VALUE};
    return (low, high) -> {
      if (last[0] < low || last[0] > high || !dice.percent(stay)) {
        last[0] = fresh.applyAsLong(low, high);
      }
      return last[0];
    };
  }

  private static long extreme(long low, long high, Dice dice) {
    long inset = dice.percent(20) ? 1 : 0;
    return dice.percent(10) ? Cells.clamp(0, low, high) : dice.flip() ? low + inset : high - inset;
  }

  private static long ofAnyMagnitude(long low, long high, Dice dice) {
    int bits = Math.min(62, Long.SIZE - Long.numberOfLeadingZeros(high - low));
    return window(low, high, 1L << dice.between(1, bits), dice::between);
  }
}
