package tamsaek.catalog.norepeats;

import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 같은 숫자는 싫어: what is left when each run of equal digits becomes one? */
public final class NoRepeatsProblem extends Definition {
  public NoRepeatsProblem() {
    super("arr: int[1..1_000_000] of 0..9");
    task(
        "Wherever a digit comes several times in a row, keep just one. Give what is left, in"
            + " its order.",
        "같은 숫자가 연달아 나오면 하나만 남깁니다. 남은 숫자들을 원래 순서대로 반환합니다.");
    idea(
        "Do not delete from the array: build a new one. Push a digit only if the stack is"
            + " empty or has another digit on top.",
        "배열에서 지우지 말고 새로 쌓습니다. 스택이 비었거나 맨 위의 숫자와 다를 때만 넣습니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[1,1,3,3,0,1,1]", "[1,3,0,1]");
    example("[4,4,4,3,3]", "[4,3]");
    unit("{0} digit", "{0} digits", "숫자 {0}개");
    sharesParameterNames();
    scoresSpeed();
    alsoSolves("arr: int[0..1_000_000] of -1e9..1e9");
    declaredUpTo(10_000);
    family(
        "short-runs",
        "any digits, with short runs",
        "같은 숫자가 가끔 이어지는 배열",
        1,
        1_000_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 0, 9))));
    family(
        "long-runs",
        "a few long runs of one digit",
        "같은 숫자가 길게 이어지는 배열",
        1,
        1_000_000,
        (size, dice) -> {
          int[] runs = dice.numbers(dice.between(1, 9), 0, 9);
          return Arguments.of(
              Value.of(IntStream.range(0, size).map(i -> runs[i * runs.length / size]).toArray()));
        });
  }
}
