package tamsaek.model.cases;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import tamsaek.model.picture.Still;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Example;
import tamsaek.model.value.Signature;

/** The inputs of another specification that a sieve keeps. */
record FilteredSpecification(Specification all, Sieve sieve) implements Specification {
  @Override
  public Specification withExamples(List<Example> others) {
    return new FilteredSpecification(all.withExamples(others), sieve);
  }

  @Override
  public List<Family> families() {
    return sieve.filtered(all.families());
  }

  @Override
  public List<Family> weightedFamilies() {
    return sieve.filtered(all.weightedFamilies());
  }

  @Override
  public List<Arguments> tinyInputs() {
    return sieve.tiny;
  }

  @Override
  public List<Arguments> everyInput() {
    return all.everyInput().stream().filter(sieve.test).toList();
  }

  @Override
  public Iterable<Arguments> simplerThan(Arguments input) {
    return sieve.filtered(all.simplerThan(input));
  }

  @Override
  public Optional<Message> brokenLimit(Arguments input) {
    return all.brokenLimit(input)
        .or(
            () ->
                Optional.of(Message.of("It must pass {0}.", "{0}의 검사를 통과해야 합니다.", sieve.name))
                    .filter(broken -> !sieve.test.test(input)));
  }

  @Override
  public List<Example> examples() {
    return all.examples().stream().filter(example -> sieve.test.test(example.input())).toList();
  }

  @Override
  public Signature signature() {
    return all.signature();
  }

  @Override
  public Optional<Message> untestedBySite(Arguments input) {
    return all.untestedBySite(input);
  }

  @Override
  public int sizeOf(Arguments input) {
    return all.sizeOf(input);
  }

  @Override
  public Message describeSize(int size) {
    return all.describeSize(size);
  }

  @Override
  public int tinySize() {
    return all.tinySize();
  }

  @Override
  public boolean isTiny(Arguments input) {
    return all.isTiny(input);
  }

  @Override
  public List<Still> picture(Arguments input) {
    return all.picture(input);
  }

  @Override
  public Comparator<Arguments> simplicity() {
    return all.simplicity();
  }
}
