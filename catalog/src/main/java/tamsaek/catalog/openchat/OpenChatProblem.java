package tamsaek.catalog.openchat;

import java.util.HashSet;
import java.util.Set;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;

/** 오픈채팅방: what does the room's log say, once everyone has their last nickname? */
public final class OpenChatProblem extends Definition {
  // A record is the row [action, id, nickname].
  private static final int ENTER = 0;
  private static final int LEAVE = 1;
  private static final int CHANGE = 2;
  private static final String WORD = "string(1..10) of a..z A..Z 0..9";

  public OpenChatProblem() {
    super(
        "record: string[1..100_000] of 'Enter {id: "
            + WORD
            + "} {name: "
            + WORD
            + "}'"
            + " | 'Leave {id}' | 'Change {id} {name}'");
    task(
        "Users enter a room, leave it and change their nicknames. Give a message for each entry and"
            + " exit, with the nickname that the user took last, on entering or by a change.",
        "유저가 채팅방에 들어오고, 나가고, 닉네임을 바꿉니다. 입장과 퇴장마다 메시지를 만들되, 그 유저가 입장하거나 변경하면서 마지막으로 정한 닉네임을 씁니다.");
    idea(
        "Read the records twice. The first pass keeps each id's last nickname in a hash map, and"
            + " the second writes the messages.",
        "기록을 두 번 읽습니다. 처음에는 아이디마다 마지막 닉네임을 해시 맵에 적고, 두 번째에 메시지를 만듭니다.");
    cost("O(n) time, O(n) memory.", "시간 O(n), 메모리 O(n).");
    example(
        "['Enter uid1234 Muzi', 'Enter uid4567 Prodo', 'Leave uid1234', 'Enter uid1234 Prodo',"
            + " 'Change uid4567 Ryan']",
        "['Prodo님이 들어왔습니다.', 'Ryan님이 들어왔습니다.', 'Prodo님이 나갔습니다.', 'Prodo님이 들어왔습니다.']");
    promise(
        "Only a user outside the room may enter, and only one inside may leave or change.",
        "방 밖의 유저만 들어올 수 있고, 방 안의 유저만 나가거나 닉네임을 바꿀 수 있습니다.",
        OpenChatProblem::possible);
    unit("{0} record", "{0} records", "기록 {0}개");
    tiny(6, 100);
    declaredUpTo(1000);
    family(
        "regulars",
        "users who come and go under new names",
        "닉네임을 바꿔 가며 드나드는 유저들",
        1,
        100_000,
        (size, dice) ->
            log(size, dice.numbers(1 + size / dice.oneOf(3, 10, 1000), 0, 10_000_000), dice));
    // The words at these places are a, A, b, aa, aA and Aa.
    family(
        "similar-ids",
        "ids that differ only in case or length",
        "대소문자나 길이만 다른 아이디",
        (size, dice) -> log(size, new int[] {0, 26, 1, 62, 88, 1674}, dice));
  }

  private static Arguments possible(Arguments input) {
    Set<Long> inside = new HashSet<>();
    return Rows.editEach(
        input,
        0,
        row -> {
          if (inside.add(row[1])) {
            row[0] = ENTER;
          } else if (row[0] == LEAVE) {
            inside.remove(row[1]);
          } else {
            row[0] = CHANGE;
          }
        });
  }

  private static Arguments log(int size, int[] ids, Dice dice) {
    return Arguments.of(
        Rows.of(
            size,
            i ->
                new int[] {
                  dice.oneOf(LEAVE, CHANGE),
                  dice.oneOf(ids),
                  dice.flip() ? dice.oneOf(ids) : dice.below(10_000)
                }));
  }
}
