package tamsaek.judge.language.cpp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Host;

class BuildCacheTest {
  private static final int ROOM = 3;

  @TempDir Path folder;
  @TempDir Path system;
  private BuildCache cache;
  private Path header;

  @BeforeEach
  void open() throws IOException {
    cache = new BuildCache(folder, "g++ 12", ROOM << 20);
    header = Files.writeString(system.resolve("vector"), "class vector;");
  }

  private List<Path> fill(CacheEntry entry) throws IOException {
    Files.writeString(entry.file("headers.h.gch"), "precompiled");
    return List.of(header);
  }

  private CacheEntry make(String recipe) {
    return cache.make(recipe, this::fill).orElseThrow();
  }

  @Test
  void anEntryServesOnlyItsCompilerAndRecipe() {
    CacheEntry entry = make("Aa");
    assertThat(new BuildCache(folder, "g++ 12", ROOM << 20).find("Aa")).contains(entry);
    assertThat(new BuildCache(folder, "g++ 13", ROOM << 20).find("Aa")).isEmpty();
    assertThat(cache.find("BB")).as("the same hash code").isEmpty();
  }

  @Test
  void aChangedHeaderOutdatesIt() throws IOException {
    make("a");
    Files.setLastModifiedTime(header, FileTime.fromMillis(1000));
    assertThat(cache.find("a")).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @ParameterizedTest
  @ValueSource(strings = {"headers.h.gch", "seal.txt"})
  void anyDamageIsNoticed(String name) throws IOException {
    Random random = new Random(1);
    for (int round = 0; round < 30; round++) {
      Path file = make("a").folder().resolve(name);
      byte[] bytes = Files.readAllBytes(file);
      int at = random.nextInt(bytes.length);
      if (round % 2 == 0) {
        bytes[at] ^= (byte) (1 << random.nextInt(8));
      }
      Files.write(file, round % 2 == 0 ? bytes : Arrays.copyOf(bytes, at));
      assertThat(cache.find("a")).isEmpty();
    }
  }

  @Test
  void twoRunsMayMakeTheSameEntryAndNeitherSeesHalfOfOne() {
    Optional<CacheEntry> slower =
        cache.make(
            "a",
            entry -> {
              List<Path> inputs = fill(entry);
              assertThat(cache.find("a")).isEmpty();
              assertThat(make("a")).isEqualTo(cache.find("a").orElseThrow()).isNotEqualTo(entry);
              return inputs;
            });
    assertThat(slower.orElseThrow().isSound("g++ 12a")).isTrue();
  }

  @Test
  void aBuildThatFailsOrIsCancelledLeavesNothing() {
    assertThat(cache.make("a", entry -> List.of(Files.createFile(fill(entry).get(0))))).isEmpty();
    assertThatThrownBy(
            () ->
                cache.make(
                    "a",
                    entry -> {
                      fill(entry);
                      throw new CancellationException();
                    }))
        .isInstanceOf(CancellationException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void whatWasGivenUpIsTriedAgainADayLater() throws IOException {
    make("a");
    cache.giveUp("a");
    cache.giveUp("a");
    assertThat(cache.find("a")).isEmpty();
    assertThat(cache.make("a", this::fill)).isEmpty();
    assertThat(folder.toFile().listFiles()).hasSize(1);
    Files.setLastModifiedTime(folder.toFile().listFiles()[0].toPath(), FileTime.fromMillis(1000));
    assertThat(make("a")).isEqualTo(cache.find("a").orElseThrow());
  }

  @Test
  void itKeepsWhatAListOfTheLastUsedKeeps() throws IOException {
    Random random = new Random(2);
    List<String> lastUsed = new ArrayList<>();
    for (int time = 1; time <= 60; time++) {
      String recipe = "r" + random.nextInt(ROOM + 2);
      Optional<CacheEntry> found = cache.find(recipe);
      assertThat(found.isPresent()).isEqualTo(lastUsed.remove(recipe));
      CacheEntry entry = found.orElseGet(() -> make(recipe));
      assertThat(entry.lastUsed()).isGreaterThan(1_000_000);
      Files.setLastModifiedTime(entry.folder(), FileTime.fromMillis(time * 2000L));
      lastUsed.add(0, recipe);
      lastUsed.subList(Math.min(ROOM, lastUsed.size()), lastUsed.size()).clear();
      assertThat(folder.toFile().list()).hasSameSizeAs(lastUsed);
    }
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void evictionTakesAKilledRunsFilesAndNobodyElses() throws IOException {
    Path killed = make("killed").folder();
    Files.delete(killed.resolve("seal.txt"));
    Path shared = make("shared").folder();
    Path notes = Files.createDirectory(folder.resolve("cpp-notes"));
    Files.createSymbolicLink(folder.resolve("cpp-00000000-0000000000000000"), system);
    List<Path> others =
        List.of(shared.resolve("mine.cpp"), notes.resolve("harness"), system.resolve("headers.h"));
    for (Path file : others) {
      Files.writeString(file, "mine");
    }
    for (Path old : List.of(killed, shared, notes, system)) {
      Files.setLastModifiedTime(old, FileTime.fromMillis(1000));
    }
    List.of("a", "b", "c").forEach(this::make);
    assertThat(killed).doesNotExist();
    assertThat(shared.toFile().list()).containsExactly("mine.cpp");
    assertThat(others).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }

  @Test
  void aFullOrVanishedFolderHasNothing() {
    assertThat(new BuildCache(folder, "g++", Long.MAX_VALUE).make("a", this::fill)).isEmpty();
    BuildCache gone = new BuildCache(folder.resolve("gone"), "g++", 0);
    assertThat(gone.make("a", this::fill)).isEmpty();
    assertThat(gone.find("a")).isEmpty();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aFolderMustBeTheUsersAlone() throws IOException {
    Path own = CacheFolder.prepare(folder.resolve("a/b")).orElseThrow();
    Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwxr-xrwx"));
    assertThat(CacheFolder.prepare(own)).isEmpty();
    assertThat(CacheFolder.prepare(header.resolve("under a file"))).isEmpty();
  }

  @Test
  void eachSystemHasItsFolder() {
    Map<String, String> usual =
        Map.of("HOME", "" + folder, "LOCALAPPDATA", "" + system, "XDG_CACHE_HOME", "relative");
    assertThat(CacheFolder.chosen(Host.LINUX, usual::get))
        .contains(folder.resolve(".cache/tamsaek"));
    assertThat(CacheFolder.chosen(Host.MAC, usual::get))
        .contains(folder.resolve("Library/Caches/tamsaek"));
    assertThat(CacheFolder.chosen(Host.WINDOWS, usual::get)).contains(system.resolve("tamsaek"));
    for (String variable : List.of("XDG_CACHE_HOME", "TAMSAEK_CACHE")) {
      assertThat(CacheFolder.chosen(Host.LINUX, Map.of(variable, "" + system)::get))
          .contains(system.resolve("tamsaek"));
    }
    assertThat(CacheFolder.chosen(Host.MAC, Map.of("TAMSAEK_CACHE", "off", "HOME", "/")::get))
        .isEmpty();
    assertThat(CacheFolder.chosen(Host.LINUX, Map.of("user.home", "?")::get)).isEmpty();
  }

  @Test
  void theHeadersThatWereReadComeFromARuleForMake() {
    String rule = "read: /a\\ b/c.h \\\n /d\\#$$.h \\\r\n C:\\mingw\\e.h /d\\#$$.h\n";
    assertThat(PrecompiledHeaders.prerequisites(rule))
        .containsExactly("/a b/c.h", "/d#$.h", "C:\\mingw\\e.h");
  }

  @Test
  void onlyIncludesThatNothingPrecedesArePrecompiled() {
    String text =
        "// #include <set>\n#include<map> /* */\n# include <math.h>\n#define A\n#include <list>";
    assertThat(PrecompiledHeaders.leadingIncludes(new Source("a.cpp", text, new CppLanguage())))
        .containsExactly("map", "math.h");
  }
}
