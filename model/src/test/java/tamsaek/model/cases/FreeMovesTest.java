package tamsaek.model.cases;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

class FreeMovesTest {
  @Test
  void equalNumbersAreLoweredTogether() {
    Arguments tie = Arguments.of(Value.of(new int[] {5, 6, 5}), Value.of(5));
    Stream<Arguments> simpler = FreeMoves.all().stream().flatMap(move -> move.from(tie));
    assertThat(simpler).contains(Arguments.of(Value.of(new int[] {0, 6, 0}), Value.of(0)));
  }
}
