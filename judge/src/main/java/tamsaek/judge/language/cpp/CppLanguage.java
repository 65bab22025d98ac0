package tamsaek.judge.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import tamsaek.judge.language.Notation;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.language.ToolchainSearch;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.Supervisor;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Literals;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;

/** C++20 or 17, with GCC or Clang. */
public final class CppLanguage implements ProgrammingLanguage {
  private static final Notation NOTATION =
      new Notation("{", "}", "true", "false", CppLanguage::quote);

  private static final ToolchainSearch SEARCH =
      new ToolchainSearch(
          "g++ / clang++ (C++17, 64-bit)",
          "TAMSAEK_CXX",
          List.of("g++", "clang++", "c++"),
          List.of("-std=gnu++17", "-dM", "-E", "-x", "c++", "-"),
          CppLanguage::describe,
          new ToolchainSearch.Installs(
              "sudo apt install g++",
              "xcode-select --install",
              "winget install BrechtSanders.WinLibs.POSIX.UCRT --location C:\\mingw"));

  private final EarlyBuild early = new EarlyBuild(CppLanguage::build);

  /**
   * Reads a compiler's own macros. On Windows the search path often holds one that will not do: an
   * old or 32-bit MinGW, Cygwin's, or a Clang that stands in for Visual C++.
   */
  static Optional<Toolchain> describe(Path program, List<String> definitions) {
    Map<String, String> macros = new HashMap<>();
    for (String definition : definitions) {
      String[] words = definition.split(" ", 3);
      if (words.length == 3) {
        macros.put(words[1], words[2]);
      }
    }
    if (!macros.containsKey("__cpp_if_constexpr")
        || macros.containsKey("__CYGWIN__")
        || (macros.containsKey("_WIN32") && !macros.containsKey("__MINGW64__"))) {
      return Optional.empty();
    }
    String version = macros.getOrDefault("__VERSION__", "").replaceAll("\"| \\(.*?\\)", "");
    return Optional.of(
        Toolchain.at(macros.containsKey("__clang__") ? version : "g++ " + version, program));
  }

  @Override
  public String id() {
    return "cpp";
  }

  @Override
  public String title() {
    return "C++";
  }

  @Override
  public List<String> extensions() {
    return List.of("cpp", "cc", "cxx", "c++");
  }

  @Override
  public String toolchain() {
    return SEARCH.require().title();
  }

  @Override
  public String declaration(Signature signature) {
    return signature.declaration(CppLanguage::typeName);
  }

  @Override
  public String starter(Signature signature) {
    return "#include <string>\n#include <vector>\n\nusing namespace std;\n\n"
        + ProgrammingLanguage.super.starter(signature);
  }

  private static String typeName(Type type) {
    if (type.isArray()) {
      return "vector<" + typeName(type.element()) + ">";
    }
    return switch (type.scalar()) {
      case INT -> "int";
      case LONG -> "long long";
      case DOUBLE -> "double";
      case BOOLEAN -> "bool";
      case STRING -> "string";
    };
  }

  @Override
  public SourceOutline outline(Source source) {
    return CppOutline.of(source);
  }

  @Override
  public void prepare(Source source) {
    early.begin(source);
  }

  @Override
  public Program load(Job job) {
    return early.takeOrBuild(job);
  }

  private static Program build(Job job) {
    Toolchain compiler = SEARCH.require();
    return Supervisor.load(job, sandbox -> new CppHarness(job, compiler, sandbox));
  }

  /** Names each array's type, since a bare {@code {{"a", "b"}}} would be read as one string. */
  @Override
  public String call(Candidate candidate, Signature signature, Arguments input) {
    StringJoiner call = new StringJoiner(", ", candidate.name() + "(", ")");
    for (int i = 0; i < signature.parameters().size(); i++) {
      boolean isArray = signature.parameters().get(i).type().isArray();
      String type = isArray ? candidate.parameters().get(i).declared().text() : "";
      call.add(type + NOTATION.write(input.get(i)));
    }
    return call.toString();
  }

  /** Octal escapes end after three digits, whatever follows them. */
  private static String quote(String text) {
    StringBuilder literal = new StringBuilder("\"");
    for (int c : text.codePoints().toArray()) {
      if (Literals.isInvisible(c)) {
        for (byte part : Character.toString(c).getBytes(UTF_8)) {
          literal.append("\\%03o".formatted(part & 0xFF));
        }
      } else {
        literal.append(c == '"' || c == '\\' ? "\\" : "").appendCodePoint(c);
      }
    }
    return literal.append('"').toString();
  }
}
