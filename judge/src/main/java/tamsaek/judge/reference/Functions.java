package tamsaek.judge.reference;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.recognition.Submission;
import tamsaek.judge.recognition.Unrecognised;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.task.Task;
import tamsaek.model.input.WrittenTypes;
import tamsaek.model.limits.Limit;
import tamsaek.model.limits.Limits;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;

/** The solutions in one file, and why none of them can take some parameters. */
public final class Functions {
  /** Under this result type no answer is converted: a boolean stays one, and so does a number. */
  private static final Type AS_RETURNED = Type.STRING;

  private final Source source;
  private final List<Candidate> candidates;

  public Functions(Source source) {
    this.source = source;
    SourceOutline outline = source.outline();
    candidates = outline.candidates();
    if (candidates.isEmpty()) {
      throw new Refusal(
          outline
              .syntaxError()
              .orElse(
                  Message.join(
                      ": ",
                      List.of(
                          source.name(), Unrecognised.noSolution(source.function()).reason()))));
    }
  }

  /** Reads a submission. Of a folder's files, only those with the very function are run. */
  public static Functions of(Submission submission, List<Path> helpers) {
    if (!submission.asked() && helpers.stream().anyMatch(it -> isSameFile(it, submission))) {
      throw Unrecognised.helperFile();
    }
    Source source = submission.reader().get();
    if (!submission.asked()
        && source.outline().candidates().stream()
            .noneMatch(it -> it.name().equals(source.function()))) {
      throw Unrecognised.noSolution(source.function());
    }
    return new Functions(source);
  }

  private static boolean isSameFile(Path helper, Submission submission) {
    try {
      return submission.path().isPresent() && Files.isSameFile(helper, submission.path().get());
    } catch (IOException missing) {
      return false;
    }
  }

  /** Reads a reference, whose function has the name of this one or else the usual. */
  Functions reference(Source usual) {
    Source alike = usual.calling(source.function());
    boolean isAlike = alike.equals(usual) || !alike.outline().candidates().isEmpty();
    // Its test calls could only leave state behind, or wait for input.
    return new Functions((isAlike ? alike : usual).withoutTopLevelCalls());
  }

  public Source source() {
    return source;
  }

  /** Returns the types of all its functions. */
  List<Object> types() {
    return candidates.stream()
        .<Object>map(
            it ->
                List.of(
                    it.result(),
                    it.parameters().stream().map(Candidate.Parameter::declared).toList()))
        .toList();
  }

  /** Returns the one that the site would call. */
  public Candidate first() {
    return candidates.get(0);
  }

  /** Returns the result type, where the language holds the function to it. */
  static Optional<Type> enforcedResult(Candidate function) {
    return Optional.ofNullable(function.result().type())
        .filter(type -> !function.result().text().isEmpty());
  }

  /**
   * Returns the first function's signature for reading a text. Where it declares no types, they are
   * those of the text's values.
   */
  public Signature signatureFor(String text, boolean withAnswers) {
    if (first().parameters().isEmpty()) {
      throw misfit(first(), Message.of("it has no named parameter", "이름 있는 매개변수가 없습니다"));
    }
    if (first().isTyped()) {
      return first().signature().orElseThrow(this::uncallable);
    }
    WrittenTypes written = new WrittenTypes(text, source.function());
    List<String> names = first().parameterNames();
    int required = Math.max(1, required().size());
    // Default values are used only where the text gives no others.
    return IntStream.iterate(names.size(), count -> count >= required, count -> count - 1)
        .mapToObj(count -> written.signature(names.subList(0, count), withAnswers))
        .flatMap(Optional::stream)
        .findFirst()
        .orElseGet(() -> written.likeliest(names.subList(0, required)));
  }

  /** Returns the signature to run it by, which converts no answer, for one that reads a text. */
  public Signature running(Signature reading) {
    return signature(first(), reading.parameters());
  }

  List<Candidate.Parameter> required() {
    return first().parameters().stream().filter(parameter -> !parameter.optional()).toList();
  }

  private Refusal uncallable() {
    return misfit(
        first(),
        Message.of(
            "only numbers, strings, booleans and arrays of them can be passed and returned",
            "숫자, 문자열, 참/거짓 값과 그 배열만 주고받을 수 있습니다"));
  }

  /** Returns the signature of the one that takes the parameters, or refuses with the cause. */
  Signature signatureTaking(List<Signature.Parameter> parameters) {
    return signature(taking(parameters).get(0), parameters);
  }

  Program load(List<Signature.Parameter> parameters) {
    return source.load(taking(parameters).get(0), signatureTaking(parameters));
  }

  /** Returns the function that takes a task's inputs and can give its answers. */
  public Match match(Task task, Match.Basis basis) {
    List<Candidate> fitting =
        taking(task.signature().parameters()).stream()
            .filter(function -> function.fits(task.signature()))
            .toList();
    if (fitting.isEmpty()) {
      throw new Refusal(
          Message.of(
              "No function in {0} returns {1}.",
              "{0}: 반환 타입이 맞는 함수가 없습니다. 필요한 타입: {1}", source.name(), task.signature().result()));
    }
    return new Match(task, source, fitting.get(0), fitting.size(), basis);
  }

  public static Signature signature(Candidate function, List<Signature.Parameter> parameters) {
    return new Signature(enforcedResult(function).orElse(AS_RETURNED), parameters);
  }

  /** Returns those that take the parameters, the site's choice first, or refuses with the cause. */
  public List<Candidate> taking(List<Signature.Parameter> parameters) {
    List<Candidate> fitting =
        candidates.stream().filter(one -> one.fits(signature(one, parameters))).toList();
    if (fitting.isEmpty()) {
      throw misfit(first(), cause(first(), parameters));
    }
    return fitting;
  }

  /** Returns the one that a declaration describes, or refuses with the cause. */
  Candidate declaredBy(Limits limits) {
    Signature declared = limits.signature(AS_RETURNED);
    // Names are looked at first, since they explain types in the wrong order too.
    Candidate function =
        candidates.stream()
            .filter(one -> one.fits(signature(one, declared.parameters())))
            .findFirst()
            .orElse(first());
    if (function.parameters().size() >= declared.parameters().size()) {
      requireOrder(function, declared.names());
    }
    limits.parameters().forEach(limit -> requireExact(function, limits, limit));
    return taking(declared.parameters()).get(0);
  }

  private void requireOrder(Candidate function, List<String> names) {
    List<String> own = function.parameterNames();
    for (int i = 0; i < names.size(); i++) {
      if (own.contains(names.get(i)) && own.indexOf(names.get(i)) != i) {
        throw misfit(
            function,
            Message.of(
                "it takes ({0}), but they come in the order ({1}). Arguments go by position",
                "함수의 매개변수는 ({0}) 순서인데 입력 조건은 ({1}) 순서입니다. 인자는 이름이 아니라 순서대로 전달됩니다",
                String.join(", ", own),
                String.join(", ", names)));
      }
    }
  }

  /** An argument that is rounded on its way in would make right code look wrong. */
  private void requireExact(Candidate function, Limits limits, Limit limit) {
    long most = source.language().largestExactInteger();
    if (most < Long.MAX_VALUE && !limits.staysWithin(limit, most)) {
      throw misfit(
          function,
          Message.of(
              "a {0} number is exact only up to {1}, and {2} goes beyond that",
              "{0}의 수는 {1}까지만 정확한데 {2}의 범위는 그보다 넓습니다",
              source.language().title(),
              most,
              limit.name()));
    }
  }

  private static Message cause(Candidate function, List<Signature.Parameter> given) {
    List<Candidate.Parameter> own = function.parameters();
    for (int i = 0; own.size() == given.size() && i < own.size(); i++) {
      if (!own.get(i).declared().takes(given.get(i).type())) {
        return Message.of(
            "its parameter {0} is {1}, but the input {2} is {3}",
            "매개변수 {0}의 타입은 {1}인데 입력 {2}의 타입은 {3}입니다",
            own.get(i).name(),
            own.get(i).declared().text(),
            given.get(i).name(),
            given.get(i).type());
      }
    }
    return Message.of(
        "it takes {0} ({1}), but the inputs are {2} ({3})",
        "함수의 매개변수는 {0}개({1})인데 입력은 {2}개({3})입니다",
        own.size(),
        String.join(", ", function.parameterNames()),
        given.size(),
        String.join(", ", given.stream().map(Signature.Parameter::name).toList()));
  }

  private Refusal misfit(Candidate function, Message cause) {
    return new Refusal(
        Message.of(
            "The inputs do not fit {0} at {1}:{2}: {3}.",
            "입력 조건이 {1}:{2}의 {0} 함수와 맞지 않습니다. {3}.",
            function.name(),
            source.name(),
            function.line(),
            cause));
  }
}
