package tamsaek.catalog.unfinishedrunner;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 완주하지 못한 선수: who is on the first list and missing from the second? */
public final class UnfinishedRunnerProblem extends Definition {
  public UnfinishedRunnerProblem() {
    super(
        "let n: 1..100_000; participant: string(1..20)[n] of a..z; completion:"
            + " string(1..20)[n-1] of a..z");
    task(
        "One list names all who ran a marathon, and the other all who finished, which is"
            + " everyone but one. Runners may share a name. Give the name of the one who did not"
            + " finish.",
        "마라톤 참가자 명단과 완주자 명단이 주어집니다. 단 한 명만 완주하지 못했고, 이름이 같은 선수가 있을 수"
            + " 있습니다. 완주하지 못한 선수의 이름을 구합니다.");
    idea(
        "Names repeat, so a set is not enough: count the finishers of each name in a hash"
            + " map. Then tick off the runners, until one finds no finisher left.",
        "동명이인이 있으므로 집합으로는 부족합니다. 해시 맵에 이름별 완주자 수를 센 뒤 참가자마다 하나씩 빼다가, 뺄 것이 없는 이름을 찾습니다.");
    cost("O(n) time and memory.", "시간과 메모리 모두 O(n).");
    example("[\"leo\",\"kiki\",\"eden\"], [\"eden\",\"kiki\"]", "\"leo\"");
    example(
        "[\"marina\",\"josipa\",\"nikola\",\"vinko\",\"filipa\"], "
            + "[\"josipa\",\"filipa\",\"marina\",\"nikola\"]",
        "\"vinko\"");
    example(
        "[\"mislav\",\"stanko\",\"mislav\",\"ana\"], [\"stanko\",\"ana\",\"mislav\"]",
        "\"mislav\"");
    promise(
        "completion must hold all of participant but one.",
        "completion에는 participant에서 한 명만 뺀 나머지가 들어 있어야 합니다.",
        input -> strangers(input, counts(input)).isEmpty(),
        UnfinishedRunnerProblem::withoutStrangers);
    unit("{0} runner", "{0} runners", "참가자 {0}명", 0);
    scoresSpeed();
    declaredUpTo(2000);
    family(
        "big-race",
        "many runners, who finish in any order",
        "많은 선수가 뒤섞인 순서로 완주하는 경우",
        1,
        100_000,
        (size, dice) -> race(size, 5, 10, dice));
    family(
        "many-namesakes",
        "many runners with a few names",
        "몇 안 되는 이름을 많은 선수가 함께 쓰는 경우",
        1,
        100_000,
        (size, dice) -> race(size, 1, dice.between(1, 2), dice));
  }

  private static Arguments race(int size, int shortest, int longest, Dice dice) {
    List<Value> runners = new ArrayList<>();
    while (runners.size() < size) {
      runners.add(Value.of(dice.word(dice.between(shortest, longest), Names.LETTERS)));
    }
    List<Value> finishers = new ArrayList<>(runners);
    dice.shuffle(finishers);
    return Arguments.of(Value.of(runners), Value.of(finishers.subList(1, size)));
  }

  private static Map<Value, Integer> counts(Arguments input) {
    Map<Value, Integer> counts = new LinkedHashMap<>();
    input.get(0).asList().forEach(name -> counts.merge(name, 1, Integer::sum));
    return counts;
  }

  /** Ticks off the finishers, and returns the places of those who never started. */
  private static List<Integer> strangers(Arguments input, Map<Value, Integer> running) {
    List<Value> finishers = input.get(1).asList();
    List<Integer> places = new ArrayList<>();
    for (int i = 0; i < finishers.size(); i++) {
      if (running.merge(finishers.get(i), -1, Integer::sum) < 0) {
        places.add(i);
      }
    }
    return places;
  }

  private static Arguments withoutStrangers(Arguments input, Dice dice) {
    Map<Value, Integer> running = counts(input);
    List<Integer> places = strangers(input, running);
    List<Value> left = new ArrayList<>();
    running.forEach((name, count) -> left.addAll(Collections.nCopies(Math.max(0, count), name)));
    dice.shuffle(left);
    List<Value> finishers = new ArrayList<>(input.get(1).asList());
    places.forEach(place -> finishers.set(place, left.remove(left.size() - 1)));
    return input.with(1, Value.of(finishers));
  }
}
