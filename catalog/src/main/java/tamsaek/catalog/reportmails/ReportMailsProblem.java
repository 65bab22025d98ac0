package tamsaek.catalog.reportmails;

import java.util.List;
import tamsaek.catalog.common.Names;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 신고 결과 받기: how many of the users whom each one reported are suspended? */
public final class ReportMailsProblem extends Definition {
  public ReportMailsProblem() {
    super(
        "id_list: string(1..10)[2..1000] of a..z distinct; report: string[1..200_000] of '{id_list}"
            + " {id_list}' directed parallel; k: int of 1..200");
    task(
        "A report \"a b\" says that a reported b, and repeats of it count once. A user reported by"
            + " k or more users is suspended, and each of those gets a mail. Count every user's"
            + " mails.",
        "신고 \"a b\"는 a가 b를 신고했다는 뜻이고, 같은 신고는 한 번으로 칩니다. k명 이상에게 신고당한 유저는 정지되고, 신고한 유저들은 메일을"
            + " 한 통씩 받습니다. 유저마다 받는 메일 수를 구합니다.");
    idea(
        "For each user keep the set of those who reported them, which drops the repeats. Every set"
            + " of k or more gives each of its members a mail.",
        "유저마다 그 유저를 신고한 사람을 집합에 모으면 중복이 사라집니다. 크기가 k 이상인 집합의 구성원에게 메일을 한 통씩 더합니다.");
    cost(
        "O(n + r) time and memory, for n users and r reports.",
        "유저 n명, 신고 r건일 때 시간과 메모리 모두 O(n + r).");
    example(
        "['muzi','frodo','apeach','neo'], ['muzi frodo','apeach frodo','frodo neo','muzi"
            + " neo','apeach muzi'], 2",
        "[2,1,1,0]");
    example("['con','ryan'], ['ryan con','ryan con','ryan con','ryan con'], 3", "[0,0]");
    unit("{0} user", "{0} users", "유저 {0}명", 0);
    slowCodeAccepted(
        "The site accepts solutions that search lists and take seconds.",
        "사이트에서는 리스트를 뒤지느라 몇 초씩 걸리는 풀이도 통과합니다.");
    declaredUpTo(40);
    variation(
        "close-calls",
        "k at or just above the number of someone's reporters",
        "k가 어떤 유저를 신고한 사람 수와 같거나 하나 큰 경우",
        ReportMailsProblem::closeCall);
    family(
        "many-reports",
        "very many reports",
        "신고가 아주 많은 경우",
        2,
        1000,
        ReportMailsProblem::manyReports);
  }

  private static Arguments closeCall(Arguments input, Dice dice) {
    List<Value> reports = input.get(1).asList();
    long target = dice.pick(reports).asLongs()[1];
    long reporters = reports.stream().filter(it -> it.asLongs()[1] == target).distinct().count();
    return input.with(2, Value.of(Math.min(200, reporters + dice.oneOf(0, 0, 1))));
  }

  private static Arguments manyReports(int users, Dice dice) {
    Value reports = Names.pairs(Math.max(users, users * users / 5), users, dice);
    return closeCall(
        Arguments.of(Value.of(Names.distinct(users, 'a', dice)), reports, Value.of(1)), dice);
  }
}
