package tamsaek.catalog.interception;

import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 요격 시스템: how few shots pierce every open interval? */
public final class InterceptionProblem extends Definition {

  public InterceptionProblem() {
    super("targets: int[1..500_000][2] of (s: 0..99_999_999, s+1..1e8)");
    task(
        "Each missile spans an open interval (s, e). A shot at any real x hits all"
            + " missiles with s < x < e. Give the fewest shots that hit them all.",
        "미사일마다 개구간 (s, e)가 주어집니다. 실수 좌표 x에서 쏘면 s < x < e인 미사일을 모두 맞힙니다. 전부 맞히는 최소 발사 횟수를"
            + " 구합니다.");
    idea(
        "Sort the missiles by their ends. The first that is not yet hit needs a shot, and"
            + " just before its end hits the most others: all that start before that end.",
        "끝 좌표 순으로 정렬합니다. 아직 맞지 않은 첫 미사일의 끝 바로 앞에서 쏘면, 그 끝보다 먼저 시작하는 미사일을 모두 맞혀 가장 이득입니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[[4,5],[4,8],[10,14],[11,13],[5,12],[3,7],[1,4]]", "3");
    unit("{0} missile", "{0} missiles", "미사일 {0}개");
    sharesParameterNames();
    declaredUpTo(2000);
    family(
        "short-spans",
        "short intervals that often just touch",
        "끝이 자주 맞닿는 짧은 구간",
        1,
        500_000,
        (size, dice) -> spans(size, dice.oneOf(size, 2 * size), 0, dice));
    family(
        "nested-spans",
        "long intervals with short ones inside",
        "짧은 구간을 품은 긴 구간",
        (size, dice) -> spans(size, 3 * size, 40, dice));
  }

  private static Arguments spans(int size, int width, int longPercent, Dice dice) {
    int[][] targets = new int[size][];
    for (int i = 0; i < size; i++) {
      int start = dice.below(width);
      targets[i] =
          new int[] {start, start + dice.between(1, dice.percent(longPercent) ? width : 4)};
    }
    return Arguments.of(Value.of(targets));
  }
}
