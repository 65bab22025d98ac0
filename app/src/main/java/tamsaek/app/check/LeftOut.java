package tamsaek.app.check;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.apache.commons.lang3.StringUtils;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.model.text.Message;

/**
 * What lies in a folder and may be a solution, but is never read.
 *
 * @param linksOut how many links lead out of the folder
 */
record LeftOut(List<Path> inOtherLanguages, int linksOut) {
  /** The site's languages that Tamsaek does not run, by extension. */
  private static final Map<String, String> OTHER_LANGUAGES =
      Map.of(
          "c", "C",
          "cs", "C#",
          "go", "Go",
          "kt", "Kotlin",
          "rb", "Ruby",
          "scala", "Scala",
          "sql", "SQL",
          "swift", "Swift");

  private static final int MOST_NAMED = 10;

  static Optional<String> otherLanguage(Path file) {
    String extension = StringUtils.substringAfterLast(file.toString(), '.');
    return Optional.ofNullable(OTHER_LANGUAGES.get(extension.toLowerCase(Locale.ROOT)));
  }

  /** Gives the counts, and the names of the first files. */
  List<String> lines(Output output) {
    TextPage page = new TextPage(output);
    counts().forEach(count -> page.paragraph(Style.PLAIN, count));
    page.block(
        inOtherLanguages.stream()
            .limit(MOST_NAMED)
            .map(file -> Output.oneLine(file.toString()))
            .toList());
    int more = inOtherLanguages.size() - MOST_NAMED;
    if (more > 0) {
      page.block(List.of(output.text(Message.of("and {0} more", "외 {0}개", more))));
    }
    return page.lines;
  }

  List<Message> counts() {
    List<Message> counts = new ArrayList<>();
    if (linksOut > 0) {
      counts.add(
          Message.of(
              linksOut == 1
                  ? "Left out {0} link that leads out of the folder. Name it to check it."
                  : "Left out {0} links that lead out of the folder. Name one to check it.",
              "폴더 밖을 가리키는 링크 {0}개는 따라가지 않았습니다. 검사하려면 직접 지정하세요.",
              linksOut));
    }
    List<Message> languages = new ArrayList<>();
    inOtherLanguages.stream()
        .flatMap(file -> otherLanguage(file).stream())
        .collect(groupingBy(name -> name, TreeMap::new, counting()))
        .forEach((name, files) -> languages.add(Message.of("{1} {0}", "{0} {1}개", name, files)));
    if (!languages.isEmpty()) {
      counts.add(
          Message.of(
              "Not checked, since Tamsaek does not run the language: {0}.",
              "지원하지 않는 언어라서 검사하지 않은 파일: {0}.", Message.join(", ", languages)));
    }
    return counts;
  }
}
