package tamsaek.judge.reference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Source;
import tamsaek.judge.verdict.Given;
import tamsaek.model.input.WrittenTypes;
import tamsaek.model.limits.Limits;
import tamsaek.model.limits.StarterDeclaration;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;

/** The learner's file beside the reference: finds the two functions, and how to call them alike. */
public final class Pairing {
  private final Functions own;
  private final Functions reference;

  private final Source referenceAsWritten;

  private Pairing(Functions own, Functions reference, Source referenceAsWritten) {
    this.referenceAsWritten = referenceAsWritten;
    this.own = own;
    this.reference = reference;
  }

  /** Reads the reference, and refuses unless both files hold a solution. */
  public static Pairing of(Functions own, Submission reference) {
    return new GivenFile(Given.REFERENCE, reference.name())
        .blamed(
            () -> {
              Source written = reference.reader().get();
              Functions theirs = own.reference(written);
              return new Pairing(own, theirs, written.calling(theirs.source().function()));
            });
  }

  public Functions reference() {
    return reference;
  }

  /** Returns all of the two files that a session depends on. */
  List<Object> key() {
    return List.of(reference.source(), own.types());
  }

  int arity() {
    return reference.required().size();
  }

  /** Returns the learner's signature, with the types of some inputs where neither file has any. */
  Signature signatureFor(List<Arguments> samples) {
    List<Signature.Parameter> parameters = new ArrayList<>();
    for (Candidate.Parameter parameter : reference.required()) {
      int i = parameters.size();
      Type seen =
          ValueTypes.common(samples.stream().map(input -> input.get(i)).toList()).orElse(Type.LONG);
      Type type = declaredType(i, true).orElse(seen);
      parameters.add(new Signature.Parameter(parameter.name(), type));
    }
    return own.signatureTaking(parameters);
  }

  /** Prefers an int to a long, since a function that takes a long takes both. */
  private Optional<Type> declaredType(int index, boolean enforced) {
    return Stream.of(own, reference)
        .flatMap(file -> file.required().stream().skip(index).limit(1))
        .map(Candidate.Parameter::declared)
        .filter(declared -> !enforced || !declared.text().isEmpty())
        .flatMap(declared -> Stream.ofNullable(declared.type()))
        .min(Comparator.comparing(type -> type.scalar() == Type.Scalar.LONG));
  }

  /** Returns the learner's signature, or refuses a declaration that does not fit both files. */
  Signature signatureFor(Limits limits) {
    List<Signature.Parameter> parameters = limits.signature(Type.INT).parameters();
    Candidate mine = own.declaredBy(limits);
    Candidate theirs = reference.declaredBy(limits);
    Optional<Type> promised = Functions.enforcedResult(theirs);
    if (promised.isPresent() && !mine.fits(new Signature(promised.get(), parameters))) {
      throw new Refusal(
          Message.of(
              "{0} returns {1}, but the reference {2} returns {3}, so no answer could be the same.",
              "반환 타입이 달라서 답을 비교할 수 없습니다. {0}: {1}, 기준 풀이 {2}: {3}",
              own.source().name(),
              mine.result().text(),
              reference.source().name(),
              theirs.result().text()));
    }
    return Functions.signature(mine, parameters);
  }

  /** Refuses inputs that the learner's file cannot take. */
  void requireFit(Signature inputs) {
    own.taking(inputs.parameters());
  }

  /** Returns the refusal that shows a declaration to start from. */
  public Refusal askForDeclaration(Optional<GivenText> cases) {
    Starter starter = starter(cases);
    return new Refusal(
        Message.of(
            "This is no problem that Tamsaek knows, so declare its inputs. Add this to the command,"
                + "\nand put the problem's own {0} in place of the guesses:\n\n  --inputs \"{1}\"",
            "지원하지 않는 문제라서 입력 조건이 필요합니다. 아래 옵션을 명령에 붙이고,"
                + "\n임의로 넣은 {0} 문제의 제한사항에 맞게 고쳐 주세요.\n\n  --inputs \"{1}\"",
            starter.guessed(),
            starter.declaration()));
  }

  /** A declaration to start from, and the words for what in it is a guess. */
  public record Starter(String declaration, Message guessed) {}

  /** Returns a declaration to start from, or refuses a function that can have none. */
  public Starter starter(Optional<GivenText> cases) {
    List<Candidate.Parameter> mine = own.required();
    Optional<Signature> shown = shownBy(cases);
    List<Signature.Parameter> parameters = new ArrayList<>();
    boolean guessed = false;
    for (int i = 0; i < mine.size(); i++) {
      int index = i;
      Optional<Type> type =
          declaredType(i, false)
              .or(() -> shown.map(it -> asDeclared(it.parameters().get(index).type())));
      guessed |= type.isEmpty();
      // The text is pasted into a shell, where a name such as $n would be expanded.
      String name = mine.get(i).name().replaceAll("[^\\p{L}\\p{N}_]", "");
      name = name.matches("[\\p{L}_].*") ? name : "p" + (i + 1);
      parameters.add(
          new Signature.Parameter(name, type.orElse(StarterDeclaration.guessType(name))));
    }
    if (parameters.isEmpty()) {
      throw new Refusal(
          Message.of(
              "The solution in {0} has no named parameter, so there is no input to vary.",
              "{0}: 풀이 함수에 이름 있는 매개변수가 없어서 입력을 만들 수 없습니다.", own.source().name()));
    }
    return new Starter(
        StarterDeclaration.of(new Signature(Type.INT, parameters)),
        guessed ? Message.of("types and ranges", "타입과 범위는") : Message.of("ranges", "범위는"));
  }

  /** Returns the types in the pasted cases, or else in either file's own test calls. */
  private Optional<Signature> shownBy(Optional<GivenText> cases) {
    List<String> names = own.required().stream().map(Candidate.Parameter::name).toList();
    Stream<WrittenTypes> inFiles =
        Stream.of(own.source(), referenceAsWritten)
            .map(file -> new WrittenTypes(file.text(), file.function()))
            .filter(WrittenTypes::hasCall);
    return Stream.concat(
            cases.stream().map(it -> new WrittenTypes(it.read(), own.source().function())), inFiles)
        .flatMap(written -> written.signature(names, false).stream())
        .findFirst();
  }

  private static Type asDeclared(Type seen) {
    return seen.scalar() == Type.Scalar.LONG ? new Type(Type.Scalar.INT, seen.depth()) : seen;
  }
}
