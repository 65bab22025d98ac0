package tamsaek.model.cases;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import tamsaek.model.cases.shape.Shape;
import tamsaek.model.limits.Limits;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;

/** What a {@link SpecificationBuilder} had been told when it built, but for the families. */
record Particulars(
    LegalInputs legal,
    List<Shape> shapes,
    Scale scale,
    Tiny tiny,
    int tinySize,
    Predicate<Arguments> alsoTiny,
    Supplier<Stream<Arguments>> tinyInputs,
    int declaredUpTo,
    List<Supplier<List<Move>>> moves,
    ToLongFunction<Arguments> clutter,
    List<Condition> testedBySite,
    boolean scoresSpeed,
    Optional<Message> slowCodeAccepted) {
  Limits limits() {
    return legal.limits();
  }
}
