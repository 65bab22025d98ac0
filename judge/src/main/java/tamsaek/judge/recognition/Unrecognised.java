package tamsaek.judge.recognition;

import java.util.List;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.verdict.Given;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Signature;

/** The code is not known to solve any problem of the catalogue. In a folder, it is skipped. */
public final class Unrecognised extends Refusal {
  private static final Message AGAINST =
      Message.of(
          "For a problem that Tamsaek does not know, compare with a second solution: {0}.",
          "지원하지 않는 문제라면 다른 풀이와 비교할 수 있습니다: {0}", Given.REFERENCE);

  private final transient List<Identity> suggestions;

  Unrecognised(Message reason) {
    this(reason, List.of());
  }

  private Unrecognised(Message reason, List<Problem> suggestions) {
    super(reason);
    this.suggestions = suggestions.stream().map(Problem::identity).toList();
  }

  /** Returns the problems that it may solve, the likeliest first. */
  public List<Identity> suggestions() {
    return suggestions;
  }

  public static Unrecognised noSolution(String function) {
    Message none = Message.of("There is no function named {0} in it.", "{0} 함수가 없습니다.", function);
    return new Unrecognised(
        function.equals(Source.SOLUTION)
            ? Message.of(
                "{0} For another name: {1}.", "{0} 이름이 다르면 알려 주세요: {1}", none, Given.FUNCTION)
            : Message.of("{0} One that is void does not count.", "{0} void 함수는 실행할 수 없습니다.", none));
  }

  public static Unrecognised helperFile() {
    return new Unrecognised(
        Message.of("It is one of the files that do the checking.", "검사에 쓰는 파일입니다."));
  }

  static Unrecognised notRun() {
    return new Unrecognised(
        Message.of(
            "It was not run, since it has no function named solution. Name the file to check it.",
            "solution 함수가 없어서 실행하지 않았습니다. 검사하려면 파일을 직접 지정하세요."));
  }

  static Unrecognised otherProblem(Problem problem) {
    return new Unrecognised(
        Message.of(
            "It seems to solve another problem: {0}.",
            "다른 문제의 풀이로 보입니다: {0}.", problem.identity().id()),
        List.of(problem));
  }

  static Unrecognised otherLesson(String number) {
    return new Unrecognised(
        Message.of(
            "Its path names lesson {0}, which Tamsaek does not know. If it solves one of the"
                + " problems that \"tamsaek problems\" lists, name that with --problem. {1}",
            "파일 경로에 적힌 {0}번은 지원하지 않는 문제입니다."
                + " \"tamsaek problems\"에 나오는 문제의 풀이라면 --problem 옵션으로 알려 주세요. {1}",
            number,
            AGAINST));
  }

  static Unrecognised noFit(
      String id, Signature signature, SourceOutline outline, String function) {
    if (outline.candidates().isEmpty()) {
      return noSolution(function);
    }
    List<String> parameters =
        signature.parameters().stream().map(one -> one.type() + " " + one.name()).toList();
    return new Unrecognised(
        Message.of(
            "No function in it fits {0}, which takes {1} solution({2}). If it solves another"
                + " problem, name that with --problem. {3}",
            "{0} 문제에 맞는 함수가 없습니다. 필요한 형태: {1} solution({2})."
                + " 다른 문제의 풀이라면 --problem 옵션으로 알려 주세요. {3}",
            id,
            signature.result(),
            String.join(", ", parameters),
            AGAINST));
  }

  /** Asks for the problem, given how many problems' examples the code passed. */
  static Unrecognised undecided(int passed, List<Problem> suggestions) {
    Message why =
        switch (passed) {
          case 0 -> Message.of("it passes the examples of none", "예제를 통과하는 문제가 없습니다");
          case 1 ->
              Message.of(
                  "it passes the examples of one, but gets many of its other inputs wrong",
                  "예제를 통과하는 문제가 하나 있지만, 그 문제의 다른 입력에서는 많이 틀립니다");
          default -> Message.of("it passes the examples of several", "여러 문제의 예제를 통과합니다");
        };
    List<Message> names =
        suggestions.stream()
            .map(Problem::identity)
            .map(one -> Message.of("{0} ({1})", "{0}({1})", one.id(), one.title()))
            .toList();
    Message likeliest =
        names.isEmpty()
            ? Message.verbatim("")
            : Message.of(" The likeliest: {0}.", " 가능성이 높은 문제: {0}.", Message.join(", ", names));
    return new Unrecognised(
        Message.of(
            "Cannot tell which problem this solves: {0}.{1} Name the problem with --problem;"
                + " \"tamsaek problems\" lists them. {2}",
            "어느 문제의 풀이인지 알 수 없습니다. {0}.{1} --problem 옵션으로 문제를 알려 주세요."
                + " 문제 목록은 \"tamsaek problems\"로 볼 수 있습니다. {2}",
            why,
            likeliest,
            AGAINST),
        suggestions);
  }
}
