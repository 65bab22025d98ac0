package tamsaek.catalog.sharedtaxi;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 합승 택시 요금: what is the least fare for two who may share part of the way? */
public final class SharedTaxiProblem extends Definition {
  public SharedTaxiProblem() {
    super(
        "n: int of 3..200; s: int of 1..n; a: int of 1..n; b: int of 1..n; fares:"
            + " int[2..19_900][3] of (1..n, 1..n, 1..100_000) graph");
    task(
        "Two people leave s, one for a and one for b. They may share a taxi for the first"
            + " part of the way. Each row of fares joins two places both ways, at a price. Give"
            + " the least total fare.",
        "두 사람이 s에서 출발해 각각 a와 b로 갑니다. 중간 지점까지 택시를 함께 타도 됩니다. fares의 각 행은 양방향으로 이어진 두 지점과 그"
            + " 요금입니다. 요금 합의 최솟값을 구합니다.");
    idea(
        "If they part at some place, they pay the cheapest fares from there to s, a and b."
            + " Find the cheapest fares (Floyd-Warshall, or Dijkstra three times), and try every"
            + " place, s included.",
        "헤어지는 지점을 정하면 요금은 그 지점과 s, a, b 사이의 최저 요금의 합입니다. 플로이드-워셜이나 다익스트라 세 번으로 최저 요금을 구하고,"
            + " s를 포함한 모든 지점을 시도합니다.");
    cost("O(n³) time, O(n²) memory.", "시간 O(n³), 메모리 O(n²).");
    example(
        "6, 4, 6, 2,"
            + " [[4,1,10],[3,5,24],[5,6,2],[3,1,41],[5,1,24],[4,6,50],[2,4,66],[2,3,22],[1,6,25]]",
        "82");
    example("7, 3, 4, 1, [[5,7,9],[4,6,4],[3,6,1],[3,2,3],[2,1,6]]", "14");
    example(
        "6, 4, 5, 6, [[2,6,6],[6,3,7],[4,6,7],[6,5,11],[2,5,12],[5,3,20],[2,4,8],[4,3,9]]", "18");
    promise(
        "s, a and b must all differ.",
        "s, a, b는 서로 달라야 합니다.",
        input -> input.values().subList(1, 4).stream().distinct().count() == 3,
        SharedTaxiProblem::apart);
    promise(
        "Some way must lead from s to a and to b.",
        "s에서 a와 b로 가는 경로가 있어야 합니다.",
        input -> cutOff(input).isEmpty(),
        (input, dice) -> {
          List<Value> fares = new ArrayList<>(input.get(4).asList());
          Value price = dice.pick(fares).asList().get(2);
          fares.add(Value.of(List.of(input.get(1), cutOff(input).orElseThrow(), price)));
          return input.with(4, Value.of(fares));
        });
    unit("{0} place", "{0} places", "지점 {0}개");
    tiny(4, 10);
    scoresSpeed();
    declaredUpTo(60);
    family(
        "dear-line",
        "one long line of high fares",
        "비싼 구간이 한 줄로 길게 이어진 경우",
        3,
        200,
        (n, dice) -> line(n, 1, dice));
    family(
        "dear-shortcuts",
        "a cheap line, and dear fares between all other places",
        "싼 구간이 한 줄로 이어지고 나머지 지점 사이는 모두 비싼 경우",
        3,
        200,
        (n, dice) -> line(n, n, dice));
  }

  /** Places in a line, each joined to so many after it. They leave from one end. */
  private static Arguments line(int n, int reach, Dice dice) {
    int[] place = Arrays.stream(dice.permutation(n)).map(i -> i + 1).toArray();
    List<Value> fares = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      for (int j = i + 1; j < n && j <= i + reach; j++) {
        int fare =
            reach == 1
                ? 100_000 - dice.below(10)
                : j == i + 1 ? dice.between(1, 100) : dice.between(1000, 100_000);
        fares.add(Value.of(new int[] {place[i], place[j], fare}));
      }
    }
    dice.shuffle(fares);
    return Arguments.of(
        Value.of(n),
        Value.of(place[0]),
        Value.of(place[n - 1]),
        Value.of(place[dice.between(1, n - 2)]),
        Value.of(fares));
  }

  private static Arguments apart(Arguments input, Dice dice) {
    for (int i = 2; i <= 3; i++) {
      while (input.values().subList(1, i).contains(input.get(i))) {
        input = input.with(i, Value.of(dice.between(1, input.get(0).asInt())));
      }
    }
    return input;
  }

  /** Returns a or b, if no way leads there. */
  private static Optional<Value> cutOff(Arguments input) {
    int[] piece = IntStream.rangeClosed(0, input.get(0).asInt()).toArray();
    for (int[] fare : input.get(4).asIntRows()) {
      int kept = piece[fare[0]];
      int merged = piece[fare[1]];
      if (kept != merged) {
        Arrays.setAll(piece, i -> piece[i] == merged ? kept : piece[i]);
      }
    }
    return Stream.of(input.get(2), input.get(3))
        .filter(home -> piece[home.asInt()] != piece[input.get(1).asInt()])
        .findFirst();
  }
}
