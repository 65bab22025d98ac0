package tamsaek.judge.reference;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tamsaek.judge.recognition.Submission;

/**
 * What the user gives in place of a problem of the catalogue.
 *
 * @param valid has a function {@code valid}, which tells whether an input is legal
 * @param generator has a function {@code generate(size)}, and stands in for {@code inputs}
 * @param cases only tells the types here, for a declaration to start from
 */
public record Comparison(
    Submission reference,
    Optional<GivenText> inputs,
    Optional<Submission> valid,
    Optional<Submission> generator,
    Optional<GivenText> cases) {

  public InputSource inputSource() {
    if (generator.isPresent()) {
      return InputSource.GENERATOR;
    }
    return inputs.isPresent() ? InputSource.DECLARATION : InputSource.CATALOGUE;
  }

  public boolean makesItsOwnInputs() {
    return inputSource() != InputSource.CATALOGUE;
  }

  public List<Path> files() {
    return Stream.of(
            reference.path(),
            inputs.flatMap(GivenText::file),
            valid.flatMap(Submission::path),
            generator.flatMap(Submission::path))
        .flatMap(Optional::stream)
        .toList();
  }
}
