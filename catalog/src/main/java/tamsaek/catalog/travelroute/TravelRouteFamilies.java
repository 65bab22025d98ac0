package tamsaek.catalog.travelroute;

import static tamsaek.catalog.travelroute.TravelRouteProblem.HOME;
import static tamsaek.catalog.travelroute.TravelRouteProblem.MOST_AIRPORTS;
import static tamsaek.catalog.travelroute.TravelRouteProblem.MOST_TESTED;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import tamsaek.model.cases.Dice;
import tamsaek.model.cases.Family;
import tamsaek.model.cases.Family.Generator;
import tamsaek.model.limits.Parts;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** Tickets worth trying. Each list is cut from a walk, so a trip always exists. */
final class TravelRouteFamilies {

  private static final int CODES = 26 * 26 * 26;

  private TravelRouteFamilies() {}

  static List<Family> all() {
    return List.of(
        Family.of(
            "few-airports",
            "many tickets between a few airports",
            "몇 안 되는 공항을 오가는 항공권",
            2,
            40,
            (size, dice) -> wander(size, airports(dice.between(3, 5), dice), dice)),
        Family.of(
            "many-airports",
            "a trip that now and then comes back to an airport",
            "가끔 같은 공항에 다시 들르는 여행",
            2,
            MOST_TESTED,
            (size, dice) -> wander(size, airports(3 + size * dice.between(1, 6) / 2, dice), dice)),
        Family.of(
            "repeated-tickets",
            "the same ticket several times",
            "같은 항공권이 여러 장인 경우",
            4,
            30,
            TravelRouteFamilies::repeatedTickets),
        Family.of(
            "round-trips",
            "round trips from ICN, and one dead end",
            "ICN에서의 여러 왕복과 막다른 공항 하나",
            3,
            101,
            TravelRouteFamilies::roundTrips),
        Family.of(
            "early-exit",
            "a way out that comes first in the alphabet but must be taken last",
            "알파벳 순서로는 먼저지만 마지막에 타야 하는 항공권",
            5,
            61,
            TravelRouteFamilies::earlyExit),
        Family.of(
                "long-chain",
                "one chain through up to 10,000 airports",
                "공항을 최대 10,000개 지나는 외길",
                2,
                MOST_AIRPORTS,
                TravelRouteFamilies::longChain)
            .untestedBySite(
                Message.of(
                    "A chain of thousands of airports is within the limits, but the site evidently does not test one.",
                    "공항 수천 개가 한 줄로 이어진 입력은 제한사항 안에 있지만, 사이트는 이를 테스트하지 않는 것으로 보입니다.")),
        untested(
            "shuttle",
            "one ticket up to 5,000 times",
            "같은 항공권이 최대 5,000장인 경우",
            TravelRouteFamilies::shuttle),
        untested(
            "hub",
            "up to 5,000 tickets from one airport",
            "한 공항에서 떠나는 항공권이 최대 5,000장인 경우",
            TravelRouteFamilies::hub));
  }

  /** Every walk of up to six steps among four airports, with its tickets in three orders. */
  static Stream<Arguments> tiniest() {
    List<Arguments> inputs = new ArrayList<>();
    List<String> airports = List.of("AAA", "BBB", HOME, "ZZZ");
    for (int steps = 2, walks = 9; steps <= 6; steps++, walks *= 3) {
      for (int code = 0; code < walks; code++) {
        List<String> walk = new ArrayList<>(List.of(HOME));
        for (int rest = code, at = 2; walk.size() <= steps; rest /= 3) {
          at = (at + 1 + rest % 3) % airports.size();
          walk.add(airports.get(at));
        }
        List<Value> tickets = tickets(walk);
        inputs.add(Arguments.of(Value.of(tickets)));
        tickets.sort(Parts::compare);
        inputs.add(Arguments.of(Value.of(tickets)));
        Collections.reverse(tickets);
        inputs.add(Arguments.of(Value.of(tickets)));
      }
    }
    return inputs.stream();
  }

  private static Family untested(String name, String english, String korean, Generator generator) {
    return Family.of(name, english, korean, MOST_TESTED, MOST_AIRPORTS, generator)
        .untestedBySite(
            Message.of(
                "Hundreds of tickets from one airport are within the limits, but the site"
                    + " evidently does not test so many.",
                "한 공항에서 떠나는 항공권이 수백 장인 입력은 제한사항 안에 있지만, 사이트는 이를 테스트하지 않는 것으로 보입니다."));
  }

  /** Repairs any tickets: where none leaves, one from elsewhere is made to leave from here. */
  static Arguments followed(Arguments input, Dice dice) {
    Map<String, Queue<String>> unused = new LinkedHashMap<>();
    for (String[] ticket : input.get(0).asStringRows()) {
      unused.computeIfAbsent(ticket[0], from -> new ArrayDeque<>()).add(ticket[1]);
    }
    List<String> walk = new ArrayList<>(List.of(HOME));
    while (!unused.isEmpty()) {
      String here = walk.get(walk.size() - 1);
      String from = unused.containsKey(here) ? here : unused.keySet().iterator().next();
      Queue<String> onward = Objects.requireNonNull(unused.get(from));
      String next = onward.remove();
      if (onward.isEmpty()) {
        unused.remove(from);
      }
      boolean lastChance = unused.isEmpty() && new HashSet<>(walk).size() < 3;
      while (next.equals(here) || (lastChance && walk.contains(next))) {
        next = dice.pick(List.of("AAA", "BBB", "CCC"));
      }
      walk.add(next);
    }
    return shuffled(walk, dice);
  }

  /** Walks at random, but ends at a third airport if it has seen only two. */
  private static Arguments wander(int size, List<String> airports, Dice dice) {
    List<String> walk = new ArrayList<>(List.of(HOME));
    while (walk.size() <= size) {
      String next = dice.pick(airports);
      boolean lastChance = walk.size() == size && new HashSet<>(walk).size() < 3;
      if (!next.equals(walk.get(walk.size() - 1)) && !(lastChance && walk.contains(next))) {
        walk.add(next);
      }
    }
    return shuffled(walk, dice);
  }

  private static Arguments repeatedTickets(int size, Dice dice) {
    List<String> airports = airports(4, dice);
    List<String> walk = new ArrayList<>();
    int loop = dice.between(2, 3);
    for (int i = 0; i < size; i++) {
      walk.add(airports.get(i % loop));
    }
    walk.add(loop == 3 && dice.flip() ? airports.get(size % loop) : airports.get(3));
    return shuffled(walk, dice);
  }

  /** The round trips can be taken in any order, so listing every trip is factorial. */
  private static Arguments roundTrips(int size, Dice dice) {
    List<String> airports = airports((size + 1) / 2 + 1, dice);
    List<String> walk = new ArrayList<>();
    for (String away : airports.subList(1, airports.size())) {
      walk.addAll(List.of(HOME, away));
    }
    return shuffled(walk, dice);
  }

  /** Who leaves too early tries all the round trips beyond, in every order, before turning back. */
  private static Arguments earlyExit(int size, Dice dice) {
    List<String> walk = new ArrayList<>(List.of(HOME, "ZZZ", HOME, "AAA"));
    for (int away = 1; walk.size() + 1 <= size; away++) {
      walk.addAll(List.of(code(away), "AAA"));
    }
    return shuffled(walk, dice);
  }

  /** Back and forth between two airports, and at last to a third, which comes last in order too. */
  private static Arguments shuttle(int size, Dice dice) {
    String away = code(dice.below(CODES / 26));
    List<String> walk = new ArrayList<>();
    while (walk.size() < size) {
      walk.add(walk.size() % 2 == 0 ? HOME : away);
    }
    walk.add("ZZZ");
    return shuffled(walk, dice);
  }

  /** Round trips with no dead end, so that no search has to turn back. */
  private static Arguments hub(int size, Dice dice) {
    List<String> walk = new ArrayList<>(List.of(HOME));
    airports(size / 2 + 1, dice).stream().skip(1).forEach(away -> walk.addAll(List.of(away, HOME)));
    return shuffled(walk, dice);
  }

  private static Arguments longChain(int size, Dice dice) {
    List<String> walk = airports(Math.min(size + 1, MOST_AIRPORTS), dice);
    if (size == MOST_AIRPORTS) {
      walk.add(HOME);
    }
    return shuffled(walk, dice);
  }

  /** Returns distinct codes, with home first. */
  private static List<String> airports(int count, Dice dice) {
    Set<String> airports = new LinkedHashSet<>(List.of(HOME));
    while (airports.size() < count) {
      airports.add(code(dice.below(CODES)));
    }
    return new ArrayList<>(airports);
  }

  private static String code(int number) {
    char[] letters = new char[3];
    for (int i = 2; i >= 0; i--, number /= 26) {
      letters[i] = (char) ('A' + number % 26);
    }
    return new String(letters);
  }

  private static Arguments shuffled(List<String> walk, Dice dice) {
    List<Value> tickets = tickets(walk);
    if (dice.percent(85)) {
      dice.shuffle(tickets);
    }
    return Arguments.of(Value.of(tickets));
  }

  private static List<Value> tickets(List<String> walk) {
    List<Value> tickets = new ArrayList<>();
    for (int i = 1; i < walk.size(); i++) {
      tickets.add(ticket(walk.get(i - 1), walk.get(i)));
    }
    return tickets;
  }

  static Value ticket(String from, String to) {
    return Value.of(List.of(Value.of(from), Value.of(to)));
  }
}
