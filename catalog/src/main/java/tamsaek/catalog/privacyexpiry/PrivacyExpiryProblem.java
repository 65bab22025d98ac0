package tamsaek.catalog.privacyexpiry;

import java.util.Arrays;
import tamsaek.catalog.common.Rows;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 개인정보 수집 유효기간: which records have outlived their terms? */
public final class PrivacyExpiryProblem extends Definition {
  private static final int MONTH = 28;
  private static final int LAST_DAY = 23 * 12 * MONTH - 1;
  private static final String DATE = "{2000..2022}.{01..12}.{01..28}";

  // A term is the row [kind, months], and a record is [year, month, day, the index of its term].
  public PrivacyExpiryProblem() {
    super(
        "today: string of '"
            + DATE
            + "';"
            + " terms: string[1..20] of '{kind: string(1) of A..Z} {1..100}' distinct(kind);"
            + " privacies: string[1..100] of '"
            + DATE
            + " {terms.kind}'");
    task(
        "Each record was collected on a date, under terms that last some months. It must be"
            + " destroyed from the day on which those months are over. Every month has 28 days."
            + " List the records to destroy today, numbered from 1.",
        "개인정보마다 수집 일자와 약관이 있고, 약관의 유효기간(달)이 다 찬 날부터 파기해야 합니다. 모든 달은 28일입니다. 오늘 파기해야 할 개인정보의 번호를"
            + " 구합니다. 번호는 1부터입니다.");
    idea(
        "Turn every date into one count of days. Then adding months and comparing dates need no"
            + " carrying.",
        "날짜를 모두 총 일수로 바꿉니다. 그러면 달을 더하거나 날짜를 비교할 때 받아올림을 따질 필요가 없습니다.");
    cost("O(n) time, O(n) memory.", "시간 O(n), 메모리 O(n).");
    example(
        "'2022.05.19', ['A 6','B 12','C 3'], ['2021.05.02 A','2021.07.01 B','2022.02.19"
            + " C','2022.02.20 C']",
        "[1,3]");
    example(
        "'2020.01.01', ['Z 3','D 5'], ['2019.01.01 D','2019.11.15 Z','2019.08.02 D','2019.07.01"
            + " D','2018.12.28 Z']",
        "[1,4,5]");
    promise(
        "No record may be dated after today.",
        "수집 일자가 오늘보다 뒤이면 안 됩니다.",
        input -> Rows.editEach(input, 2, row -> setDay(row, Math.min(day(row), today(input)))));
    promise(
        "At least one record must have expired.",
        "파기해야 할 개인정보가 하나 이상 있어야 합니다.",
        input ->
            Arrays.stream(Rows.read(input.get(2)))
                .anyMatch(row -> day(row) + term(input, row) <= today(input)),
        (input, dice) -> withFirstExpired(input));
    unit("{0} record", "{0} records", "개인정보 {0}개", 2);
    tiny(5, 2022);
    variation(
        "due-about-now",
        "records that expire within a day, a month or a year of today",
        "만료일이 오늘과 하루, 한 달, 한 해 안팎으로 차이 나는 경우",
        PrivacyExpiryProblem::dueAboutNow);
  }

  private static long day(long[] date) {
    return ((date[0] - 2000) * 12 + date[1] - 1) * MONTH + date[2] - 1;
  }

  private static void setDay(long[] date, long day) {
    date[0] = 2000 + day / MONTH / 12;
    date[1] = 1 + day / MONTH % 12;
    date[2] = 1 + day % MONTH;
  }

  private static long today(Arguments input) {
    return day(input.get(0).asLongs());
  }

  private static Arguments withToday(Arguments input, long day) {
    long[] date = new long[3];
    setDay(date, day);
    return input.with(0, Value.of(date));
  }

  private static long term(Arguments input, long[] record) {
    return input.get(1).asSequence().get((int) record[3]).asLongs()[1] * MONTH;
  }

  private static Arguments withFirstExpired(Arguments input) {
    long term = term(input, Rows.read(input.get(2))[0]);
    long today = Math.max(today(input), term);
    return Rows.edit(withToday(input, today), 2, rows -> setDay(rows[0], today - term));
  }

  private static Arguments dueAboutNow(Arguments input, Dice dice) {
    long today =
        dice.between(120, LAST_DAY / MONTH) * (long) MONTH
            + dice.oneOf(0, dice.below(MONTH), MONTH - 1);
    return Rows.editEach(
        withToday(input, today),
        2,
        row -> {
          int reach = dice.oneOf(1, 1, MONTH, 12 * MONTH);
          setDay(row, Math.min(today, today - term(input, row) + dice.between(-reach, reach)));
        });
  }
}
