package tamsaek.catalog.matrixproduct;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 행렬의 곱셈: what is the product of two matrices? */
public final class MatrixProductProblem extends Definition {
  public MatrixProductProblem() {
    super(
        "let rows: 2..100; let shared: 2..100; let columns: 2..100; arr1:"
            + " int[rows][shared] of -10..20; arr2: int[shared][columns] of -10..20");
    task(
        "Multiply the matrix arr1 by the matrix arr2. The first has as many columns as"
            + " the second has rows.",
        "행렬 arr1에 행렬 arr2를 곱한 결과를 구합니다. arr1의 열 수와 arr2의 행 수는 같습니다.");
    idea(
        "The product has the rows of arr1 and the columns of arr2. Its cell (i, j) is the"
            + " sum of arr1[i][k] × arr2[k][j] over all k. The three lengths may all differ.",
        "결과의 행 수는 arr1과, 열 수는 arr2와 같습니다. (i, j) 칸은 모든 k에 대한 arr1[i][k] ×"
            + " arr2[k][j]의 합입니다. 세 길이는 모두 다를 수 있습니다.");
    cost("O(n³) time, O(n²) memory.", "시간 O(n³), 메모리 O(n²).");
    example("[[1,4],[3,2],[4,1]], [[3,3],[3,3]]", "[[15,15],[15,15],[15,15]]");
    example(
        "[[2,3,2],[4,2,4],[3,1,4]], [[5,4,3],[2,4,1],[3,1,1]]",
        "[[22,22,11],[36,28,18],[29,20,14]]");
    sharesParameterNames();
    alsoSolves(
        "let rows: 1..100; let shared: 1..100; let columns: 1..100; arr1:"
            + " int[rows][shared] of -1000..1000; arr2: int[shared][columns] of -1000..1000");
    declaredUpTo(30);
    family(
        "large",
        "large matrices",
        "큰 행렬",
        2,
        100,
        (size, dice) -> {
          int shared = dice.oneOf(size, dice.between(2, size));
          int low = dice.oneOf(-10, 19);
          return Arguments.of(
              matrix(size, shared, low, dice),
              matrix(shared, dice.oneOf(size, dice.between(2, size)), low, dice));
        });
  }

  private static Value matrix(int rows, int columns, int low, Dice dice) {
    return Rows.of(rows, row -> dice.numbers(columns, low, 20));
  }
}
