package tamsaek.model.cases;

import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/**
 * Something that holds of an input, and that no declaration can say.
 *
 * @param repair makes it hold where it does not. Throwing such inputs away would starve a family
 */
public record Condition(Message sentence, Predicate<Arguments> holds, Change repair) {
  /** Returns the condition that holds of just those inputs which a repair leaves as they are. */
  static Condition keptBy(Message sentence, UnaryOperator<Arguments> repair) {
    return new Condition(
        sentence, input -> repair.apply(input).equals(input), (input, dice) -> repair.apply(input));
  }
}
