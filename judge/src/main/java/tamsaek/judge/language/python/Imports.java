package tamsaek.judge.language.python;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.language.Code;
import tamsaek.judge.run.Source;

/**
 * What a Python file imports.
 *
 * @param plain the modules among them that hold no state of their own, or only what the harness
 *     resets
 * @param selfContained whether all the state that the file can change is in its own globals. Then
 *     running it again in a new namespace is as fresh as a fork, and many times quicker
 */
record Imports(List<String> plain, boolean selfContained) {
  private static final Set<String> STATELESS =
      Set.of(
          "__future__",
          "array",
          "bisect",
          "collections",
          "collections.abc",
          "copy",
          "datetime",
          "fractions",
          "functools",
          "heapq",
          "itertools",
          "json",
          "math",
          "operator",
          "os",
          "pprint",
          "queue",
          "random",
          "re",
          "string",
          "sys",
          "time",
          "typing");

  /** What the harness puts back, or what cannot change. */
  private static final String OF_SYS =
      "(?:[gs]etrecursionlimit|maxsize|float_info|stdin(?:\\.readline|$))";

  private static final Pattern IMPORT =
      Pattern.compile(
          "\\b(?:from\\s++(?<from>\\S++)\\s++)?import\\b[ \\t]*+"
              + "(?:\\((?<listed>[^)]*+)|(?<line>(?:\\\\\\n|[^\\n;])*+))");
  private static final Pattern REACHES_OUTSIDE =
      Pattern.compile(
          "\\b(?:setattr|delattr|vars|globals|exec|eval|open|__(?:builtins|import|dict)__|os)\\b"
              + ("|\\bsys\\b(?!\\." + OF_SYS + "\\b)")
              // One that is made at the top level would start each case with other numbers.
              + "|\\b(?:System)?Random\\b");
  private static final Pattern ASSIGNED_ATTRIBUTE =
      Pattern.compile(
          "(?U)(?<![\\w.])(?<root>\\w*+)(?<between>(?:\\.\\w++(?=\\.))*+)\\.(?<name>\\w++)"
              + "\\s*+(?:[-+*/%|&^]|//|\\*\\*|<<|>>)?=(?!=)");

  static Imports of(Source source) {
    // The stand-in for a generator's randomness undoes what it changes.
    String own = source.text().replace(source.language().seededGenerator().orElseThrow(), "");
    Code code = PythonOutline.read(source.withText(own)).code();
    Set<String> modules = new TreeSet<>();
    Set<String> names = new HashSet<>();
    boolean harmless = true;
    for (Matcher statement = IMPORT.matcher(code.text()); statement.find(); ) {
      String from = statement.group("from");
      String items = statement.group(statement.group("listed") == null ? "line" : "listed");
      for (String item : items.replace('\\', ' ').split(",", -1)) {
        String[] words = item.strip().split("\\s++", -1);
        modules.add(from == null ? words[0] : from);
        names.addAll(List.of(words[0].split("\\.", 2)[0], words[words.length - 1]));
        harmless &= isHarmless(from, words[0], words.length > 1);
      }
    }
    String rest = IMPORT.matcher(code.text()).replaceAll("");
    return new Imports(
        modules.stream().filter(STATELESS::contains).toList(),
        harmless
            && STATELESS.containsAll(modules)
            && !REACHES_OUTSIDE.matcher(rest).find()
            && assignsOnlyOwnAttributes(rest, names));
  }

  /** Tells whether every risky use of an imported name would show in the rest of the file. */
  private static boolean isHarmless(@Nullable String from, String name, boolean renamed) {
    if ("sys".equals(from)) {
      return name.matches(OF_SYS);
    }
    return !"os".equals(from) && !(renamed && REACHES_OUTSIDE.matcher(name).find());
  }

  /** Takes {@code node.left = x} to change an object of the file's if it has {@code self.left}. */
  private static boolean assignsOnlyOwnAttributes(String text, Set<String> imported) {
    Set<String> own = new HashSet<>();
    Set<String> others = new HashSet<>();
    for (Matcher assigned = ASSIGNED_ATTRIBUTE.matcher(text); assigned.find(); ) {
      String root = assigned.group("root");
      boolean onSelf = root.equals("self") && assigned.group("between").isEmpty();
      if (!onSelf && (imported.contains(root) || imported.contains("*"))) {
        return false;
      }
      (onSelf ? own : others).add(assigned.group("name"));
    }
    return own.containsAll(others);
  }
}
