package tamsaek.judge.language.cpp;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tamsaek.judge.language.Code;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Processes.Finished;
import tamsaek.judge.sandbox.Sandbox;

/**
 * Saves reading the standard headers, which is most of a compile. Only includes that a file begins
 * with are precompiled, so it sees no name that it did not ask for.
 *
 * <p>Precompiling costs two compiles and tens of megabytes. So it is done at once only for the
 * includes that most files share, and for a file's whole list when one run compiles it again.
 */
record PrecompiledHeaders(Toolchain toolchain, BuildCache cache, List<String> flags) {
  private static final String CATCH_ALL = "bits/stdc++.h";
  private static final List<String> SITE_STARTER = List.of("string", "vector");
  private static final Pattern INCLUDE =
      Pattern.compile("\\G\\s*+#[ \\t]*+include[ \\t]*+<(bits/stdc\\+\\+\\.h|\\w[\\w.]*+)>");

  /** In a rule for make, a backslash goes before a space or a # in a name, and ends a line. */
  private static final Pattern BETWEEN_NAMES = Pattern.compile("(?:\\\\\\R|(?<!\\\\)\\s)++");

  private static final String HEADER = "headers.h";
  private static final String PRECOMPILED = HEADER + ".gch";
  private static final Duration LIMIT = Duration.ofMinutes(2);

  private static final Set<Integer> COMPILED = ConcurrentHashMap.newKeySet();

  /** Compiles the learner's file, with some arguments before its own. */
  @FunctionalInterface
  interface Compile {
    Finished with(Toolchain compiler, List<String> arguments);
  }

  /**
   * Compiles as quickly as it can. Only a compile without precompiled headers may fail.
   *
   * @param everyday whether nearly every check compiles with these flags
   */
  Finished speedUp(Source source, boolean everyday, Compile compile) {
    List<String> includes = choose(source, everyday);
    if (includes.isEmpty()) {
      return compile.with(toolchain, List.of());
    }
    Optional<CacheEntry> kept = findOrMake(includes);
    if (kept.isPresent()) {
      List<String> first = List.of("-include", kept.get().file(HEADER).toString());
      Finished quick = compile.with(toolchain.alsoReading(kept.get().folder()), first);
      if (quick.succeeded()) {
        return quick;
      }
    }
    Finished result = compile.with(toolchain, List.of());
    boolean evicted = kept.isPresent() && !kept.get().isSealed();
    if (result.succeeded() && !evicted) {
      cache.giveUp(recipe(includes));
    }
    return result;
  }

  private List<String> choose(Source source, boolean everyday) {
    List<String> own = leadingIncludes(source);
    List<String> whole = own.contains(CATCH_ALL) ? List.of(CATCH_ALL) : own;
    boolean again = !COMPILED.add(List.of(source.name(), flags, whole).hashCode());
    if (again || cache.mayHave(recipe(whole)) || (everyday && own.contains(CATCH_ALL))) {
      return whole;
    }
    return everyday && own.containsAll(SITE_STARTER) ? SITE_STARTER : List.of();
  }

  static List<String> leadingIncludes(Source source) {
    Matcher includes = INCLUDE.matcher(new Code(source.text(), CppOutline.COMMENTS).text());
    return includes.results().map(include -> include.group(1)).toList();
  }

  private Optional<CacheEntry> findOrMake(List<String> includes) {
    String recipe = recipe(includes);
    synchronized (recipe.intern()) { // Files that are checked side by side wait for one build.
      return cache
          .find(recipe)
          .or(() -> cache.make(recipe, entry -> precompile(text(includes), entry)));
    }
  }

  private String recipe(List<String> includes) {
    return flags + "\n" + text(includes);
  }

  /**
   * Includes no file of ours, since Clang wants each where it lay when it was precompiled. GCC
   * would silently read this text in place of a precompiled form that it dislikes, so that is an
   * error.
   */
  private static String text(List<String> includes) {
    StringBuilder text = new StringBuilder();
    text.append("#if __INCLUDE_LEVEL__\n#error The precompiled form was passed over.\n#else\n");
    text.append(Resources.text(CppCompiler.class, "checks.h"));
    for (String name : includes) {
      String include = "#include <" + name + ">\n";
      if (name.equals(CATCH_ALL)) {
        text.append("#if __has_include(<" + name + ">)\n" + include + "#else\n");
        text.append(Resources.text(CppCompiler.class, "fallback/" + name)).append("#endif\n");
      } else {
        text.append(include);
      }
    }
    return text.append("#endif\n").toString();
  }

  /** Compiles in a sandbox that holds nothing of the learner's, and cannot write to the cache. */
  private List<Path> precompile(String text, CacheEntry entry) throws IOException {
    Path header = Files.writeString(entry.file(HEADER), text);
    List<String> arguments = new ArrayList<>(flags);
    if (CppCompiler.isClang(toolchain)) { // GCC has no such flag, and repeats that work each time.
      arguments.add("-fpch-instantiate-templates");
    }
    arguments.addAll(List.of("-w", "-MD", "-MT", "read", "-MF", "read.d"));
    arguments.addAll(List.of("-x", "c++-header", header.toString(), "-o", PRECOMPILED));
    try (Sandbox sandbox = Sandbox.open()) {
      Toolchain compiler = toolchain.alsoReading(entry.folder());
      if (!sandbox.run(compiler.command(arguments, Map.of()), LIMIT).succeeded()) {
        throw new IOException("cannot precompile " + header);
      }
      Files.move(sandbox.folder().resolve(PRECOMPILED), entry.file(PRECOMPILED));
      byte[] rule = Files.readAllBytes(sandbox.folder().resolve("read.d"));
      return prerequisites(new String(rule, UTF_8)).stream()
          .filter(name -> !name.endsWith(HEADER))
          .map(Path::of)
          .toList();
    }
  }

  static List<String> prerequisites(String rule) {
    return BETWEEN_NAMES
        .splitAsStream(rule)
        .skip(1)
        .map(name -> name.replaceAll("\\\\([ #])", "$1").replace("$$", "$"))
        .distinct()
        .toList();
  }
}
