package tamsaek.judge.language.cpp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tamsaek.judge.language.Toolchain;

/**
 * Keeps between runs what a compiler makes from none of the learner's code. Whatever goes wrong
 * with it, the answer is that it has nothing.
 *
 * <p>Runs share it without locks: each build gets a folder of its own, and never changes once it is
 * sealed. Another run may evict it at any moment, so its user must be able to do without.
 *
 * @param compiler tells this compiler from any other, and from itself after an upgrade
 */
record BuildCache(Path folder, String compiler, long maxBytes) {
  private static final long MAX_BYTES = 1L << 30;

  /** What the smallest entry counts as, so that their number is bounded too. */
  private static final long MIN_ENTRY_BYTES = 1 << 20;

  private static final Duration GIVEN_UP = Duration.ofDays(1);
  private static final Pattern ENTRY = Pattern.compile("cpp-[0-9a-f]{8}-[0-9a-f]{16}");

  /** Fills an entry, and returns the files whose change would outdate it. */
  @FunctionalInterface
  interface Maker {
    List<Path> fill(CacheEntry entry) throws IOException;
  }

  static Optional<BuildCache> of(Toolchain toolchain) {
    try {
      Path program = toolchain.program().toRealPath();
      String compiler =
          String.join(
              " ", toolchain.title(), toolchain.program().toString(), CacheEntry.stamp(program));
      return CacheFolder.chosen()
          .flatMap(CacheFolder::prepare)
          .map(folder -> new BuildCache(folder, compiler, MAX_BYTES));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Guesses at {@link #find} without reading any file. */
  boolean mayHave(String recipe) {
    return sealed(recipe).stream().anyMatch(entry -> !entry.isEmpty());
  }

  /** Returns what was made by a recipe, which is any text that says all that went into it. */
  Optional<CacheEntry> find(String recipe) {
    for (CacheEntry entry : sealed(recipe)) {
      if (!entry.isSound(compiler + recipe)) {
        entry.delete();
      } else if (!entry.isEmpty()) {
        entry.touch();
        return Optional.of(entry);
      }
    }
    return Optional.empty();
  }

  /** Makes an entry, unless the disk is nearly full or the recipe was given up a while ago. */
  Optional<CacheEntry> make(String recipe, Maker maker) {
    long since = System.currentTimeMillis() - GIVEN_UP.toMillis();
    if (folder.toFile().getUsableSpace() < maxBytes
        || sealed(recipe).stream().anyMatch(it -> it.isEmpty() && it.lastUsed() > since)) {
      return Optional.empty();
    }
    String unique = HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    CacheEntry entry = new CacheEntry(folder.resolve(prefix(recipe) + unique));
    try {
      Files.createDirectory(entry.folder());
      entry.seal(compiler + recipe, maker.fill(entry));
      evict();
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      // It is left unsealed.
    } finally {
      if (!entry.isSealed()) {
        entry.delete();
      }
    }
    return Optional.of(entry).filter(CacheEntry::isSealed);
  }

  /** Notes that a recipe fails or is of no use, so that not every run pays to find that out. */
  void giveUp(String recipe) {
    sealed(recipe).stream().filter(entry -> !entry.isEmpty()).forEach(CacheEntry::delete);
    make(recipe, empty -> List.of());
  }

  /** Keeps the most recently used. What a killed run left unsealed ages like any other entry. */
  private void evict() {
    List<CacheEntry> newestFirst =
        entries().stream()
            .map(entry -> Map.entry(entry, entry.lastUsed())) // Times may move during the sort.
            .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
            .map(Map.Entry::getKey)
            .toList();
    long kept = 0;
    for (CacheEntry entry : newestFirst) {
      kept += Math.max(MIN_ENTRY_BYTES, entry.bytes());
      if (kept > maxBytes) {
        entry.delete();
      }
    }
  }

  private List<CacheEntry> sealed(String recipe) {
    String prefix = prefix(recipe);
    return entries().stream()
        .filter(entry -> entry.folder().getFileName().toString().startsWith(prefix))
        .filter(CacheEntry::isSealed)
        .toList();
  }

  /** A short hash will do, since the seal holds the whole recipe. */
  private String prefix(String recipe) {
    return "cpp-" + HexFormat.of().toHexDigits((compiler + recipe).hashCode()) + "-";
  }

  private List<CacheEntry> entries() {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(path -> ENTRY.matcher(path.getFileName().toString()).matches())
          .filter(path -> Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS))
          .map(CacheEntry::new)
          .toList();
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
