package tamsaek.catalog.diskcontroller;

import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.value.Arguments;

/** 디스크 컨트롤러: how long does a job take on average, when the shortest goes first? */
public final class DiskControllerProblem extends Definition {
  public DiskControllerProblem() {
    super("jobs: int[1..500][2] of (0..1000, 1..1000)");
    task(
        "Each job is [time of request, duration]. Whenever the disk is free, it takes the"
            + " shortest of the jobs requested so far, and runs it to its end. Ties go to the"
            + " earlier request, then the lower index. Give the mean time from request to end,"
            + " rounded down.",
        "작업마다 [요청 시각, 소요 시간]이 주어집니다. 디스크는 쉬고 있을 때 이미 요청된 작업 중 가장 짧은 것을"
            + " 골라 끝까지 수행합니다. 같으면 요청이 빠른 것, 번호가 작은 것이 먼저입니다. 요청부터 종료까지 걸린 시간의"
            + " 평균을 내림해 구합니다.");
    idea(
        "Sort the jobs by request. Before each choice, move all that have been requested into"
            + " a min-heap by duration. If none has, jump to the next request.",
        "작업을 요청 시각 순으로 정렬합니다. 작업을 고를 때마다 먼저 지금까지 요청된 작업을 모두 소요 시간 기준의 최소 힙에 넣습니다. 기다리는 작업이"
            + " 없으면 다음 요청 시각으로 건너뜁니다.");
    cost("O(n log n) time, O(n) memory.", "시간 O(n log n), 메모리 O(n).");
    example("[[0,3],[1,9],[3,5]]", "8");
    unit("{0} job", "{0} jobs", "작업 {0}개");
    family(
        "busy-and-idle",
        "bursts of short jobs, with idle time between",
        "짧은 작업이 몰렸다가 디스크가 쉬기도 하는 경우",
        (size, dice) -> {
          int longest = dice.between(2, Math.min(20, Math.max(2, 2000 / size)));
          int period = dice.oneOf(1, 1, longest);
          int end = Math.min(1000, size * longest / 2) / period;
          return Arguments.of(
              Rows.of(
                  size, i -> new int[] {period * dice.between(0, end), dice.between(1, longest)}));
        });
  }
}
