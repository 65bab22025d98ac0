package tamsaek.catalog.nextgreater;

import java.util.stream.IntStream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 뒤에 있는 큰 수 찾기: which greater number comes first after each? */
public final class NextGreaterProblem extends Definition {
  public NextGreaterProblem() {
    super("numbers: int[4..1_000_000] of 1..1_000_000");
    task(
        "For each number of a list, give the nearest later number that is greater, or -1"
            + " if there is none.",
        "배열의 원소마다 뒤에 있으면서 자신보다 큰 수 중 가장 가까운 것을 구합니다. 없으면 -1입니다.");
    idea(
        "Keep the places that still wait for an answer on a stack. Their numbers never"
            + " rise towards the top, so a new number answers the top ones and no others. Each"
            + " place is pushed and popped once.",
        "아직 답을 찾지 못한 위치를 스택에 둡니다. 위로 갈수록 수가 작거나 같으므로, 새 수보다 작은 것만 위에서부터 꺼내"
            + " 답을 적습니다. 위치마다 한 번 넣고 한 번 꺼냅니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[2,3,3,5]", "[3,5,5,-1]");
    example("[9,1,5,3,6,2]", "[-1,5,6,6,-1,-1]");
    unit("{0} number", "{0} numbers", "수 {0}개");
    sharesParameterNames();
    alsoSolves("numbers: int[1..1_000_000] of 0..1e9");
    declaredUpTo(2000);
    family(
        "long-descent",
        "numbers that fall for long, with a great one near the end",
        "오랫동안 작아지다가 끝 무렵에 큰 수가 나오는 경우",
        4,
        1_000_000,
        (size, dice) -> {
          int[] numbers = IntStream.range(0, size).map(i -> size - i).toArray();
          numbers[size - 1 - dice.below(3)] = dice.between(size / 2, size);
          return Arguments.of(Value.of(numbers));
        });
    family(
        "jumpy",
        "many numbers in no order",
        "순서 없이 놓인 많은 수",
        4,
        100_000,
        (size, dice) -> Arguments.of(Value.of(dice.numbers(size, 1, 1_000_000))));
  }
}
