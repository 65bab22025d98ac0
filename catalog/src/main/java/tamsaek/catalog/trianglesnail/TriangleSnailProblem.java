package tamsaek.catalog.trianglesnail;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 삼각 달팽이: how does a spiral number the cells of a triangle? */
public final class TriangleSnailProblem extends Definition {
  public TriangleSnailProblem() {
    super("n: int of 1..1000 size");
    task(
        "A triangle has n rows, of 1 to n cells. Number its cells from 1 in an"
            + " anticlockwise spiral that starts at the top. Give the rows, joined in order.",
        "1칸부터 n칸까지 n개의 행으로 된 삼각형을 맨 위에서 시작해 반시계 방향 나선으로 1부터 채웁니다. 행을 차례로 이어" + " 붙인 배열을 구합니다.");
    idea(
        "Push the rows to the left. The spiral then goes down, right and diagonally up in"
            + " turn, for n cells, then n - 1, and so on to 1.",
        "행을 왼쪽으로 붙여 놓으면 나선은 아래, 오른쪽, 왼쪽 위 대각선을 되풀이합니다. 한 방향으로 가는 칸 수는 n, n -" + " 1, …, 1입니다.");
    cost("O(n²) time and memory.", "시간과 메모리 모두 O(n²).");
    example("4", "[1,2,9,3,10,8,4,5,6,7]");
    example("5", "[1,2,12,3,13,11,4,14,15,10,5,6,7,8,9]");
    example("6", "[1,2,15,3,16,14,4,17,21,13,5,18,19,20,12,6,7,8,9,10,11]");
    unit("{0} row", "{0} rows", "{0}행");
    sharesParameterNames();
    declaredUpTo(40);
    family(
        "tall",
        "a triangle of many rows",
        "행이 많은 삼각형",
        1,
        1000,
        (n, dice) -> Arguments.of(Value.of(n)));
    slowCodeAccepted(
        "The site accepts solutions that take seconds, such as those that copy the whole"
            + " answer for each row.",
        "사이트에서는 행을 붙일 때마다 답 전체를 복사하는 풀이처럼 몇 초씩 걸리는 풀이도 통과합니다.");
  }
}
