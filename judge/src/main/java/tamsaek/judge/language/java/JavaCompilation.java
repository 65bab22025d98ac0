package tamsaek.judge.language.java;

import static java.util.concurrent.TimeUnit.SECONDS;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.run.Refusals;
import tamsaek.judge.run.RunnerFailure;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Processes;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/** Compiles a file as the site would, and failing that as leniently as leaves its meaning alone. */
final class JavaCompilation {
  private static final String SITE_RELEASE = "14";
  private static final int LIMIT_SECONDS = 60;
  private static final Pattern UNKNOWN_NAME =
      Pattern.compile("cant\\.resolve|doesnt\\.exist|\\.import\\.|static\\.imp|not\\.visible");

  record Compiled(Map<String, byte[]> classes, List<Message> notes) {}

  private record Begun(Source source, Future<Compiled> result) {}

  /** Kept so that compiling can begin before it is needed, and a check and its trace share it. */
  private static @Nullable Begun latest;

  private JavaCompilation() {}

  static Compiled compile(Source source) {
    return await(source, begun(source).result());
  }

  static void begin(Source source) {
    begun(source);
  }

  private static synchronized Begun begun(Source source) {
    if (latest == null
        || !latest.source().name().equals(source.name())
        || !latest.source().text().equals(source.text())) {
      latest = new Begun(source, Processes.BACKGROUND.submit(() -> attempt(source, true)));
    }
    return latest;
  }

  /** Works on another thread, since javac heeds neither interrupts nor deadlines. */
  static <T> T interruptibly(Source source, Callable<T> compilation) {
    return await(source, Processes.BACKGROUND.submit(compilation));
  }

  private static <T> T await(Source source, Future<T> result) {
    try {
      return result.get(LIMIT_SECONDS, SECONDS);
    } catch (InterruptedException e) {
      throw Processes.interrupted();
    } catch (TimeoutException e) {
      throw Refusals.compilerGaveUp(source, JavaLanguage.TOOLCHAIN);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof Refusal refusal
          ? refusal
          : new RunnerFailure("javac failed: " + e.getCause(), e);
    }
  }

  private static Compiled attempt(Source source, boolean mayTrim) {
    try (Javac site = new Javac(source, "--release", SITE_RELEASE)) {
      Map<String, byte[]> classes = site.compile();
      if (!classes.isEmpty()) {
        return new Compiled(classes, List.of());
      }
      try (Javac current = new Javac(source)) {
        classes = current.compile();
        if (!classes.isEmpty()) {
          return new Compiled(
              classes,
              site.errors().stream()
                  .limit(1)
                  .map(error -> needsNewerJava(source, error.getLineNumber()))
                  .toList());
        }
        if (mayTrim
            && current.errors().stream()
                .allMatch(error -> UNKNOWN_NAME.matcher(error.getCode()).find())) {
          return withoutScaffolding(source, current.refusal());
        }
        throw current.refusal();
      }
    }
  }

  private static Compiled withoutScaffolding(Source source, Refusal asItStands) {
    try {
      Compiled trimmed = attempt(Scaffolding.remove(source), false);
      List<Message> notes = new ArrayList<>(trimmed.notes());
      notes.add(
          Message.of(
              "Tests, main and imports from outside the JDK were left out, as they need other"
                  + " files. Leave them out on the site too.",
              "테스트, main, JDK 밖의 import는 다른 파일이 필요해서 빼고 검사했습니다. 사이트에 낼 때도 빼 주세요."));
      return new Compiled(trimmed.classes(), notes);
    } catch (Refusal stillRefused) {
      throw asItStands;
    }
  }

  private static Message needsNewerJava(Source source, long line) {
    return Message.of(
        "{0}:{1} needs more than Java {2}, which the site is reported to run, so it may not compile there.",
        "{0}:{1}: Java {2}에 없는 기능을 씁니다. 사이트는 그 버전을 쓰는 것으로 알려져 있어 컴파일되지 않을 수 있습니다.",
        Refusals.printable(source.name()),
        line,
        SITE_RELEASE);
  }
}
