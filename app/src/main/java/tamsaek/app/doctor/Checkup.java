package tamsaek.app.doctor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import tamsaek.app.terminal.Columns;
import tamsaek.app.terminal.Output;
import tamsaek.app.terminal.Style;
import tamsaek.judge.language.Languages;
import tamsaek.judge.language.cpp.CacheFolder;
import tamsaek.judge.language.cpp.Debugger;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.sandbox.Confinement;
import tamsaek.judge.sandbox.ConfinementStatus;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;

/** The toolchains and the confinement of this machine, as text or as JSON. */
public final class Checkup {
  private static final String INDENT = "  ";
  private static final int LABEL_WIDTH = 15;

  private static final Message GUARD =
      Message.of(
          "Checked code cannot change your files, start a program or use the network by accident."
              + " It can read your files, so check only code that you trust.",
          "검사받는 코드가 실수로 파일을 바꾸거나 다른 프로그램을 실행하거나 네트워크를 쓰는 일은 막습니다."
              + " 파일을 읽는 것까지 막지는 못하니 믿을 수 있는 코드만 검사하세요.");

  private record Tool(String id, Message label, Finding finding) {}

  private final String version;
  private final List<Tool> tools;
  private final ConfinementStatus confinement;

  private Checkup(String version, List<Tool> tools, ConfinementStatus confinement) {
    this.version = version;
    this.tools = tools;
    this.confinement = confinement;
  }

  public static Checkup ofThisMachine(String version) {
    List<Tool> tools = new ArrayList<>();
    for (ProgrammingLanguage language : Languages.all()) {
      Message label = Message.verbatim(language.title());
      tools.add(new Tool(language.id(), label, Finding.of(language::toolchain)));
    }
    Message tracing = Message.of("Tracing C++", "C++ 디버거");
    tools.add(new Tool("debugger", tracing, Finding.of(() -> Debugger.find().title())));
    return new Checkup(version, tools, ConfinementStatus.current());
  }

  public void print(Output out) {
    out.line("tamsaek " + version + ", " + system());
    out.line(Message.of("Running on the Java in {0}", "사용 중인 Java: {0}", javaHome()));
    CacheFolder.chosen()
        .map(folder -> Message.of("C++ cache, safe to delete: {0}", "C++ 캐시(지워도 됩니다): {0}", folder))
        .ifPresent(out::line);
    out.line("");
    out.line(out.styled(Style.BOLD, Message.of("Toolchains", "언어별 실행 환경")));
    tools.forEach(tool -> print(tool, out));
    if (tools.stream().anyMatch(tool -> tool.finding() instanceof Finding.Missing)) {
      sentence(Message.of("Install only what you use.", "쓰는 것만 설치하면 됩니다."), out);
    }
    out.line("");
    boolean guardAlone = confinement.confinement() == Confinement.NONE;
    Message kind =
        guardAlone
            ? Message.of("Confinement: the guard alone", "코드 격리: 기본 보호만 적용")
            : Message.of("Confinement: bubblewrap", "코드 격리: bubblewrap 적용");
    out.line(out.styled(Style.BOLD, kind));
    if (guardAlone) {
      sentence(GUARD, out);
    }
    sentence(confinement.reason(), out);
    if (!confinement.remedy().isEmpty()) {
      sentence(Message.of("To get it:", "쓰려면 다음을 실행하세요:"), out);
      confinement.remedy().forEach(command -> out.line(INDENT + INDENT + command));
    }
  }

  private static void print(Tool tool, Output out) {
    String label = INDENT + Columns.pad(out.text(tool.label()), LABEL_WIDTH);
    if (tool.finding() instanceof Finding.Found found) {
      out.line(label + out.styled(Style.GREEN, Output.defuse(found.title())));
    } else if (tool.finding() instanceof Finding.Missing missing) {
      out.line(label + out.styled(Style.YELLOW, Message.of("missing", "없음")));
      out.text(missing.advice()).lines().forEach(line -> out.line(INDENT + INDENT + line));
    }
  }

  private static void sentence(Message message, Output out) {
    Columns.wrap(out.text(message), out.width() - INDENT.length(), 0)
        .forEach(line -> out.line(INDENT + line));
  }

  public Map<String, Object> json() {
    Map<String, String> found = new LinkedHashMap<>();
    Map<String, String> missing = new LinkedHashMap<>();
    for (Tool tool : tools) {
      if (tool.finding() instanceof Finding.Found it) {
        found.put(tool.id(), it.title());
      } else if (tool.finding() instanceof Finding.Missing it) {
        missing.put(tool.id(), it.advice().in(Language.ENGLISH));
      }
    }
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("version", version);
    fields.put("system", system());
    fields.put("javaHome", javaHome());
    CacheFolder.chosen().ifPresent(folder -> fields.put("cache", folder.toString()));
    fields.put("toolchains", found);
    fields.put("missing", missing);
    fields.put("confinement", confinement.confinement().name().toLowerCase(Locale.ROOT));
    fields.put("confinementReason", confinement.reason().in(Language.ENGLISH));
    fields.put("confinementRemedy", confinement.remedy());
    return fields;
  }

  private static String system() {
    return System.getProperty("os.name") + " (" + System.getProperty("os.arch") + ")";
  }

  private static String javaHome() {
    return System.getProperty("java.home");
  }
}
