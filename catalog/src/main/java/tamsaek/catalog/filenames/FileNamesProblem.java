package tamsaek.catalog.filenames;

import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tamsaek.catalog.definition.Definition;
import tamsaek.model.cases.Dice;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** 파일명 정렬: in what order do file names go, when their numbers count as numbers? */
public final class FileNamesProblem extends Definition {
  private static final Pattern NAME = Pattern.compile("[a-zA-Z]\\D*\\d{1,5}(\\D.*)?");
  private static final List<String> TAILS =
      List.of("", "", ".txt", ".TXT", ".zip", "a2", "-1", " 10.mp3");

  public FileNamesProblem() {
    super("files: string(2..100)[1..1000] of 'a1' b..z A..Z 0..9 '-. ' distinct");
    task(
        "A file name is a head without digits, a number of up to five digits, and any tail. Sort by"
            + " head, ignoring case, and then by the number's value. Names that tie keep their"
            + " order.",
        "파일명은 숫자가 없는 HEAD, 다섯 자리 이하의 NUMBER, 나머지 TAIL로 나뉩니다. 대소문자 구분 없이 HEAD 순으로, 같으면 NUMBER의 값 순으로"
            + " 정렬합니다. 둘 다 같으면 입력 순서를 지킵니다.");
    idea(
        "Cut out the head and the first run of digits, and sort by those two alone with a stable"
            + " sort.",
        "HEAD와 처음 나오는 숫자 구간을 잘라 내고, 그 둘만을 기준으로 안정 정렬합니다.");
    cost("O(n log n) comparisons, O(n) memory.", "비교 O(n log n)번, 메모리 O(n).");
    example(
        "['img12.png', 'img10.png', 'img02.png', 'img1.png', 'IMG01.GIF', 'img2.JPG']",
        "['img1.png', 'IMG01.GIF', 'img02.png', 'img2.JPG', 'img10.png', 'img12.png']");
    example(
        "['F-5 Freedom Fighter', 'B-50 Superfortress', 'A-10 Thunderbolt II', 'F-14 Tomcat']",
        "['A-10 Thunderbolt II', 'B-50 Superfortress', 'F-5 Freedom Fighter', 'F-14 Tomcat']");
    // Whether a sixth digit belongs to the number or to the tail is read both ways.
    promise(
        "Each name must begin with a letter, and its first run of digits must have one to five.",
        "파일명은 영문자로 시작하고, 처음 나오는 숫자 구간이 1~5자리여야 합니다.",
        input -> files(Stream.of(input.get(0).asStrings()).map(FileNamesProblem::mended)));
    unit("{0} file", "{0} files", "파일 {0}개", 0);
    tiny(6, 100);
    declaredUpTo(100);
    family(
        "versions",
        "names with like heads and numbers, which often tie",
        "HEAD와 NUMBER가 비슷해 순위가 자주 같은 파일명",
        1,
        1000,
        FileNamesProblem::versions);
  }

  private static Arguments files(Stream<String> names) {
    return Arguments.of(Value.of(names.distinct().toArray(String[]::new)));
  }

  private static String mended(String name) {
    return NAME.matcher(name).matches()
        ? name
        : name.replaceFirst("^[^a-zA-Z]", "a")
            .replaceFirst("^(\\D*)\\D$", "$11")
            .replaceFirst("^(\\D*\\d{5})\\d", "$1.");
  }

  private static Arguments versions(int size, Dice dice) {
    String letters = dice.pick(List.of("aA", "abAB", "aAzZ-. "));
    int longest = dice.between(0, 3);
    int largest = dice.oneOf(2, 12, 120, 99_999) + (size < 20 ? 0 : size);
    Supplier<String> name =
        () -> {
          String number = Integer.toString(Math.min(99_999, dice.between(0, largest)));
          String zeros = "0".repeat(dice.flip() ? 0 : dice.between(0, 5 - number.length()));
          return dice.word(1, "aA")
              + dice.word(dice.between(0, longest), letters)
              + zeros
              + number
              + dice.pick(TAILS);
        };
    return files(Stream.generate(name).distinct().limit(size));
  }
}
