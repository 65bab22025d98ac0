package tamsaek.judge.language.cpp;

import static java.util.stream.Collectors.joining;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.run.Conditions.Build;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Refusals;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.Processes.Finished;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/** Compiles a learner's file, inside the sandbox since an include reads files. */
final class CppCompiler {
  /** What the learner's file is called in the sandbox. */
  static final String SOURCE = "learner-source.cpp";

  private static final String UNIT = "unit.cpp";
  private static final String PLAIN_TEXT = "plain.cpp";
  private static final String MARKED_UNIT = "marked-unit.cpp";
  private static final Duration LIMIT = Duration.ofSeconds(90);
  private static final String[] FILES = {
    "port.h", "adapter.h", "checks.h", "addresses.h", "fallback/bits/stdc++.h"
  };

  /** The site's headers include others that ours do not. Last, since their names can collide. */
  private static final String WITH_ALL_HEADERS =
      "-std=gnu++17 -idirafter fallback -include checks.h -include bits/stdc++.h";

  /** Apple's headers include others that the site's do not, so a global named visit collides. */
  private static final String WITH_FEWEST_HEADERS =
      "-std=gnu++17 -D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES";

  private static final List<String> STANDARDS =
      Stream.of("-std=gnu++2a", "-std=gnu++17", WITH_FEWEST_HEADERS, WITH_ALL_HEADERS)
          .filter(flags -> Host.CURRENT == Host.MAC || !flags.equals(WITH_FEWEST_HEADERS))
          .toList();
  private static final Message MISSING_INCLUDE =
      Message.of(
          "The code uses a standard header that it does not include. The site may let that pass, so it was checked with all of them.",
          "include하지 않은 표준 헤더의 기능을 씁니다. 사이트에서는 그래도 컴파일될 수 있어서 표준 헤더를 모두 넣고 검사했습니다.");
  private static final List<String> CHECKS =
      List.of(
          "-O0",
          "-D_GLIBCXX_DEBUG",
          "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE",
          "-fsanitize=bounds,return",
          "-fno-sanitize-recover=all");
  private static final String TRAPS = "-fsanitize-undefined-trap-on-error";
  private static final String GOLD = "-fuse-ld=gold";
  private static final Pattern LINK_FAILED = Pattern.compile("collect2|linker|gold");
  private static final Pattern NO_SANITIZER_LIBRARY = Pattern.compile("ubsan|clang_rt");

  private final Job job;
  private final Toolchain toolchain;
  private final Sandbox sandbox;
  private final Optional<BuildCache> cache;
  private final Optional<OddMain> oddMain;
  private final List<String> checkedUnits;
  private final UnaryOperator<String> widen;

  /** Shrinks to the one that worked, so that both builds use the same. */
  private List<String> standards = STANDARDS;

  CppCompiler(Job job, Toolchain toolchain, Sandbox sandbox) {
    this.job = job;
    this.toolchain = toolchain;
    this.sandbox = sandbox;
    cache = BuildCache.of(toolchain);
    Resources.install(CppCompiler.class, sandbox, FILES);
    oddMain = OddMain.in(job.source());
    String text = oddMain.map(OddMain::mended).orElse(job.source().text()) + "\n";
    widen = Host.CURRENT == Host.WINDOWS ? new SiteIntegers(text)::widen : UnaryOperator.identity();
    String marked = Addresses.mark(text);
    sandbox.write(SOURCE, text);
    writeUnit(UNIT, PLAIN_TEXT, text);
    writeUnit(MARKED_UNIT, "marked.cpp", marked);
    checkedUnits = marked.equals(text) ? List.of(UNIT) : List.of(MARKED_UNIT, UNIT);
  }

  /** Writes a form of the learner's text that keeps its lines, and the unit that calls into it. */
  private void writeUnit(String unit, String file, String text) {
    sandbox.write(file, "#line 1 \"" + SOURCE + "\"\n" + widen.apply(text));
    sandbox.write(unit, widen.apply(unit(job, file)));
  }

  /** The learner's macros are in force after their file, so what follows it uses only our names. */
  private static String unit(Job job, String file) {
    StringBuilder unit = new StringBuilder("#include \"adapter.h\"\n#include \"" + file + "\"\n");
    unit.append("void tamsaek_call(const tamsaek_port* tamsaek_io) {\n");
    StringJoiner call = new StringJoiner(", ", job.candidate().name() + "(", ")");
    for (int i = 0; i < job.signature().parameters().size(); i++) {
      String type = job.candidate().parameters().get(i).declared().text();
      unit.append("  %s tamsaek_%s = tamsaek_argument<%1$s>(tamsaek_io);\n".formatted(type, i));
      call.add("tamsaek_" + i);
    }
    return unit + "  tamsaek_begin(tamsaek_io);\n  tamsaek_answer(tamsaek_io, " + call + ");\n}\n";
  }

  List<Message> notes() {
    Optional<Message> headers =
        Optional.of(MISSING_INCLUDE).filter(it -> standards.get(0).equals(WITH_ALL_HEADERS));
    return Stream.concat(oddMain.map(OddMain::note).stream(), headers.stream()).toList();
  }

  Path library(Build build) {
    return sandbox.folder().resolve(build + (Host.CURRENT == Host.WINDOWS ? ".dll" : ".so"));
  }

  /** Tries the newest standard alone, so it need not wait to hear which one the file needs. */
  boolean tryPlainBuild() {
    return build(UNIT, STANDARDS.get(0), Build.PLAIN).succeeded();
  }

  boolean usesNewestStandard() {
    return standards.get(0).equals(STANDARDS.get(0));
  }

  void buildLibrary(Build build) {
    String complaint = "";
    for (String standard : standards) {
      // The marks are placed by pattern, so the file must get its chance without them.
      for (String unit : build != Build.PLAIN ? checkedUnits : List.of(UNIT)) {
        Finished result = build(unit, standard, build);
        if (result.succeeded()) {
          standards = List.of(standard);
          return;
        }
        complaint = complaint.isEmpty() && unit.equals(UNIT) ? result.output() : complaint;
      }
    }
    throw refusal(complaint);
  }

  private Refusal refusal(String complaint) {
    // On its own, the file gets messages that say nothing of the code around it.
    Finished alone = checkSyntax(SOURCE);
    if (alone.succeeded()) {
      requireSoundToolchain();
      if (Host.CURRENT == Host.WINDOWS && !checkSyntax(PLAIN_TEXT).succeeded()) {
        return new Refusal(
            Message.of(
                "{0}: long has 32 bits on Windows and 64 on the site, and this file cannot be checked"
                    + " with long long in its place. Use long long alone, and check again.",
                "{0}: long은 Windows에서 32비트, 사이트에서 64비트인데, 이 파일은 long을 long long으로 바꿔서 검사할 수 없습니다."
                    + " long long만 쓰도록 고친 뒤 다시 검사해 주세요.",
                Refusals.printable(job.source().name())));
      }
    }
    String output =
        (alone.succeeded() ? complaint : alone.output())
            .replace(sandbox.folder() + "/", "")
            .lines()
            .filter(line -> !line.contains(UNIT))
            .collect(joining("\n"));
    return Refusals.doesNotCompile(
        job.source(), toolchain.title(), CompilerMessages.forLearner(output, job.source()));
  }

  private Finished checkSyntax(String file) {
    String standard = standards.get(0).split(" ", 2)[0];
    return run(List.of(standard, "-idirafter", "fallback", "-fsyntax-only", file));
  }

  /** Builds a library with nothing of the learner's in it, to see whose fault a failure is. */
  private void requireSoundToolchain() {
    sandbox.write(
        "empty.cpp", "#include \"adapter.h\"\nvoid tamsaek_call(const tamsaek_port*) {}\n");
    List<String> flags = compileFlags(STANDARDS.get(1), Build.PLAIN);
    flags.addAll(List.of("-shared", "empty.cpp", "-o", "empty.so"));
    Finished result = run(flags);
    if (!result.succeeded()) {
      throw HarnessProgram.cannotBuild(toolchain, result.output());
    }
  }

  static boolean isClang(Toolchain compiler) {
    return !compiler.title().startsWith("g++");
  }

  private List<String> compileFlags(String standard, Build build) {
    List<String> flags = new ArrayList<>(List.of(standard.split(" ", -1)));
    flags.addAll(List.of("-gdwarf-4", "-g1", "-fPIC", "-fvisibility=hidden"));
    flags.addAll(build != Build.PLAIN ? CHECKS : List.of("-O2"));
    if (build == Build.TRACED) {
      flags.add("-g2");
      if (isClang(toolchain)) {
        flags.add("-fstandalone-debug"); // Or it leaves out the library's types.
      }
    }
    flags.add("-fsigned-char"); // As on the site, whatever this processor prefers.
    if (Host.CURRENT == Host.LINUX) {
      flags.add("-fstack-clash-protection"); // A huge local array must not leap the stack's end.
    } else {
      flags.add(
          TRAPS); // MinGW lacks the sanitizer's library, and macOS wants it loaded at the start.
    }
    return flags;
  }

  private Finished build(String unit, String standard, Build build) {
    List<String> flags = compileFlags(standard, build);
    PrecompiledHeaders.Compile compile =
        (compiler, first) ->
            link(compiler, unit, Stream.concat(first.stream(), flags.stream()).toList(), build);
    // An older standard is mostly tried on the way to a compile error, which should fill no disk.
    return cache.isPresent() && standard.equals(STANDARDS.get(0))
        ? new PrecompiledHeaders(toolchain, cache.get(), flags)
            .speedUp(job.source(), build != Build.TRACED, compile)
        : compile.with(toolchain, List.of());
  }

  private Finished link(Toolchain compiler, String unit, List<String> compileFlags, Build build) {
    List<String> flags = new ArrayList<>(compileFlags);
    if (Host.CURRENT == Host.LINUX) {
      flags.addAll(List.of("-Wl,--no-undefined", "-Wl,-Bsymbolic"));
    } else if (Host.CURRENT == Host.WINDOWS) {
      flags.add("-Wl,--image-base,0x10000000"); // win32.h gives addresses from this base.
    }
    flags.addAll(List.of("-idirafter", "fallback", "-shared", unit));
    flags.addAll(List.of("-o", library(build).getFileName().toString()));
    Finished result = runWithQuickLinker(compiler, flags);
    if (!result.succeeded() && NO_SANITIZER_LIBRARY.matcher(result.output()).find()) {
      flags.add(TRAPS);
      return run(compiler, flags);
    }
    return result;
  }

  /** Gold links in a third of the usual linker's time, but that one has the last word. */
  private Finished runWithQuickLinker(Toolchain compiler, List<String> flags) {
    if (Host.CURRENT == Host.LINUX && Files.exists(compiler.program().resolveSibling("ld.gold"))) {
      Finished result = run(compiler, Stream.concat(flags.stream(), Stream.of(GOLD)).toList());
      if (result.succeeded() || !LINK_FAILED.matcher(result.output()).find()) {
        return result;
      }
    }
    return run(compiler, flags);
  }

  private Finished run(List<String> flags) {
    return run(toolchain, flags);
  }

  private Finished run(Toolchain compiler, List<String> flags) {
    List<String> arguments = new ArrayList<>(List.of("-pipe", "-w"));
    arguments.addAll(flags);
    Finished result = sandbox.run(compiler.command(arguments, Map.of()), LIMIT);
    if (result.stopped()) {
      throw Refusals.compilerGaveUp(job.source(), toolchain.title());
    }
    return result;
  }
}
