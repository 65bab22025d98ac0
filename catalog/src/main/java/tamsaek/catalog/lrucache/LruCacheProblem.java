package tamsaek.catalog.lrucache;

import java.util.List;
import java.util.Locale;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 캐시: how long do lookups take with an LRU cache? */
public final class LruCacheProblem extends Definition {
  public LruCacheProblem() {
    super("cacheSize: int of 0..30; cities: string(1..20)[1..100_000] of 'aA' b..z B..Z");
    task(
        "Cities are looked up in order, ignoring case. One that is in the cache takes 1, and any"
            + " other takes 5 and is put in. A full cache drops the city that was used longest ago."
            + " Give the total time.",
        "도시 이름을 대소문자 구분 없이 차례로 조회합니다. 캐시에 있으면 실행 시간이 1이고, 없으면 5이며 그 도시를 캐시에 넣습니다. 캐시가 가득 차면"
            + " 가장 오래전에 쓴 도시를 버립니다. 총 실행 시간을 구합니다.");
    idea(
        "Keep the cache in order of use. On every lookup, hit or miss, move the city to the back,"
            + " and only then drop the front if there are too many.",
        "캐시 안의 도시를 사용한 순서대로 유지합니다(LRU). 캐시 히트 여부와 상관없이 조회한 도시를 맨 뒤로 보내고, 그다음에 크기를 넘으면 맨 앞을 버립니다.");
    cost("O(n · cacheSize) time, O(cacheSize) memory.", "시간 O(n · cacheSize), 메모리 O(cacheSize).");
    example(
        "3, ['Jeju','Pangyo','Seoul','NewYork','LA','Jeju','Pangyo','Seoul','NewYork','LA']", "50");
    example("3, ['Jeju','Pangyo','Seoul','Jeju','Pangyo','Seoul','Jeju','Pangyo','Seoul']", "21");
    String tour =
        "['Jeju', 'Pangyo', 'Seoul', 'NewYork', 'LA', 'SanFrancisco', 'Seoul', 'Rome', 'Paris',"
            + " 'Jeju', 'NewYork', 'Rome']";
    example("2, " + tour, "60");
    example("5, " + tour, "52");
    example("2, ['Jeju','Pangyo','NewYork','newyork']", "16");
    example("0, ['Jeju','Pangyo','Seoul','NewYork','LA']", "25");
    unit("{0} city", "{0} cities", "도시 {0}개", 1);
    tiny(8, 30);
    alsoSolves("cacheSize: int of 0..1000; cities: string(1..50)[0..100_000] of a..z A..Z");
    declaredUpTo(300);
    family(
        "just-too-many",
        "a few more cities than the cache holds",
        "캐시 크기보다 도시 종류가 조금 많은 경우",
        1,
        100_000,
        LruCacheProblem::justTooMany);
  }

  private static Arguments justTooMany(int size, Dice dice) {
    int cacheSize = dice.between(0, Math.min(30, 1 + size / 3));
    List<String> names = List.of(Names.distinct(cacheSize + dice.between(1, 3), 'a', dice));
    int capitals = dice.oneOf(0, 30);
    Value cities =
        Rows.ofText(
            size,
            i ->
                dice.percent(capitals)
                    ? dice.pick(names).toUpperCase(Locale.ROOT)
                    : dice.pick(names));
    return Arguments.of(Value.of(cacheSize), cities);
  }
}
