package tamsaek.judge.hunt;

import java.util.Optional;
import tamsaek.judge.verdict.Finding;
import tamsaek.model.text.Message;

/** Follows a check, on the thread that runs it. Calls come often, so they must be quick. */
public interface Progress {
  Progress NONE = new Progress() {};

  /** What a check is doing. */
  enum Stage {
    LOADING("reading and compiling", "코드를 읽고 컴파일하는 중"),
    REFERENCE("asking the reference for its answers", "기준 풀이로 답을 구하는 중"),
    EXAMPLES("trying the examples", "예제를 실행하는 중"),
    TINY("trying every tiny input", "아주 작은 입력을 모두 넣어 보는 중"),
    SMALL("trying small and middle inputs", "작은 입력과 중간 크기 입력을 넣어 보는 중"),
    LARGE("trying large inputs", "큰 입력을 넣어 보는 중"),
    MORE("trying more inputs", "입력을 더 넣어 보는 중"),
    SHRINKING("shrinking a failing input", "실패한 입력을 줄이는 중"),
    CONFIRMING("confirming in a fresh process", "새 프로세스에서 다시 확인하는 중"),
    TIMING("timing slow inputs", "오래 걸리는 입력의 시간을 재는 중"),
    STACK("trying the default stack, and counting prints", "기본 스택 크기로 실행하며 출력량을 재는 중"),
    HINTING("trying small edits", "코드를 조금씩 고쳐 보는 중");

    private final String english;
    private final String korean;

    Stage(String english, String korean) {
      this.english = english;
      this.korean = korean;
    }

    public Message description() {
      return Message.of(english, korean);
    }
  }

  /** Tells the stage, and how many cases have been tried so far. */
  default void reached(Stage stage, int cases) {}

  /** Tells of an input, by its size, on which a first try ran out of time. That is no verdict. */
  default void slowOn(Message size) {}

  /** Tells how an input that was to be tried first fared. The failure is not yet confirmed. */
  default void replayed(Optional<Finding> failure) {}
}
