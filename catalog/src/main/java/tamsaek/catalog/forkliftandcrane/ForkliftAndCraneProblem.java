package tamsaek.catalog.forkliftandcrane;

import tamsaek.catalog.common.Names;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 지게차와 크레인: how many containers are left after all the requests? */
public final class ForkliftAndCraneProblem extends Definition {
  public ForkliftAndCraneProblem() {
    super(
        "let m: 2..50; storage: string(m)[2..50] of A..Z; requests: string(1..2)[1..100] of"
            + " A..Z");
    task(
        "A warehouse is a grid of containers, each of a kind from A to Z. A request of one"
            + " letter takes out those of its kind that have a side open to the outside at that"
            + " moment. A doubled letter takes out all of its kind. Give the number left after"
            + " all the requests.",
        "창고에 컨테이너가 격자로 놓여 있고, 종류는 A부터 Z까지입니다. 요청이 한 글자이면 그 종류 중 그 순간 한 면이라도 바깥과 이어진 것만 지게차로"
            + " 꺼내고, 같은 글자 두 개이면 그 종류를 크레인으로 모두 꺼냅니다. 요청을 모두 처리한 뒤 남은 개수를 구합니다.");
    idea(
        "Put an empty border around the warehouse. For each forklift request, flood the empty"
            + " cells from the border, and take out the containers that the flood touches"
            + " without going on through them.",
        "창고 둘레에 빈칸을 한 겹 두릅니다. 지게차 요청마다 테두리에서 빈칸을 따라 탐색하고, 닿은 컨테이너는 꺼내기만 할 뿐 그 너머로는 나아가지 않습니다.");
    cost("O(requests × n × m) time, O(n × m) memory.", "시간 O(요청 수 × n × m), 메모리 O(n × m).");
    example("[\"AZWQY\",\"CAABX\",\"BBDDA\",\"ACACA\"], [\"A\",\"BB\",\"A\"]", "11");
    example(
        "[\"HAH\",\"HBH\",\"HHH\",\"HAH\",\"HBH\"], [\"C\",\"B\",\"B\",\"B\",\"B\",\"H\"]", "4");
    promise(
        "A request of two letters must repeat one letter.",
        "두 글자 요청은 같은 글자의 반복이어야 합니다.",
        input -> Rows.editTexts(input, 1, it -> it.substring(0, 1).repeat(it.length())));
    tiny(4, 1);
    family(
        "buried-holes",
        "holes that the crane leaves, and the forklift opens later",
        "크레인이 남긴 빈칸을 나중에 지게차가 바깥과 잇는 경우",
        ForkliftAndCraneProblem::holes);
  }

  private static Arguments holes(int size, Dice dice) {
    String kinds = Names.CAPITALS.substring(0, dice.between(3, Math.min(26, size + 1)));
    int side = Math.min(50, size);
    Value storage =
        Rows.ofText(dice.between(Math.max(2, side / 2), side), row -> dice.word(side, kinds));
    // The last kind is never asked for, so that some walls stay.
    String asked = kinds.substring(0, kinds.length() - 1);
    return Arguments.of(
        storage,
        Rows.ofText(size, i -> dice.word(1, asked).repeat(dice.percent(100 / (i + 1)) ? 2 : 1)));
  }
}
