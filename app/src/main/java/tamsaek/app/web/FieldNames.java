package tamsaek.app.web;

import tamsaek.judge.verdict.Given;
import tamsaek.model.text.Message;

/** Names the page's fields where a message names the command line's options. */
final class FieldNames {
  private FieldNames() {}

  static Message in(Message message) {
    return new Message(
        message.english(),
        message.korean(),
        message.arguments().stream().map(FieldNames::onThePage).toList());
  }

  private static Object onThePage(Object argument) {
    if (argument instanceof Message nested) {
      return in(nested);
    }
    return argument instanceof Given part ? of(part) : argument;
  }

  private static Message of(Given part) {
    return switch (part) {
      case INPUTS -> Message.of("“Input limits”", "“입력 조건”");
      case CASES -> Message.of("“Cases”", "“케이스”");
      case VALID -> Message.of("“Validator”", "“입력 검사기”");
      case GENERATOR -> Message.of("“Generator”", "“입력 생성기”");
      case REFERENCE -> fromElsewhere(Message.of("Reference", "기준 풀이"));
      case FUNCTION -> fromElsewhere(Message.of("Function name", "함수 이름"));
    };
  }

  /** These are also spoken of while a problem of the list is open. */
  private static Message fromElsewhere(Message field) {
    return Message.of("“{0}”, under “A problem not in the list”", "“목록에 없는 문제”의 “{0}” 칸", field);
  }
}
