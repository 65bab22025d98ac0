package tamsaek.judge.language.cpp;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import tamsaek.judge.sandbox.Processes;

/**
 * One build in the {@link BuildCache}. Its seal is written last, and says what it was made from and
 * what it holds, so one comparison finds a changed header and a damaged file alike.
 */
record CacheEntry(Path folder) {
  private static final String SEAL = "seal.txt";
  private static final String DRAFT_SEAL = "seal.tmp";

  /** An entry holds no other names, and no other name is ever deleted. */
  private static final List<String> PRODUCTS =
      List.of("headers.h", "headers.h.gch", "harness", "harness.exe", "guard.so");

  Path file(String name) {
    if (!PRODUCTS.contains(name)) {
      throw new IllegalArgumentException(name);
    }
    return folder.resolve(name);
  }

  /** Tells whether its maker has finished. */
  boolean isSealed() {
    return Files.exists(folder.resolve(SEAL));
  }

  /** Tells whether it has nothing but its seal, which marks a recipe that was given up. */
  boolean isEmpty() {
    return PRODUCTS.stream().map(folder::resolve).noneMatch(Files::exists);
  }

  void seal(String recipe, List<Path> inputs) throws IOException {
    Path draft = Files.writeString(folder.resolve(DRAFT_SEAL), describe(recipe, inputs));
    Files.move(draft, folder.resolve(SEAL), StandardCopyOption.ATOMIC_MOVE);
  }

  boolean isSound(String recipe) {
    try {
      String seal = Files.readString(folder.resolve(SEAL));
      List<Path> inputs = seal.lines().takeWhile(line -> !line.isEmpty()).map(Path::of).toList();
      return seal.equals(describe(recipe, inputs));
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  private String describe(String recipe, List<Path> inputs) throws IOException {
    StringBuilder text = new StringBuilder();
    inputs.forEach(input -> text.append(input).append('\n'));
    text.append('\n');
    for (Path input : inputs) {
      text.append(stamp(input)).append('\n');
    }
    for (String name : PRODUCTS) {
      if (Files.exists(file(name))) {
        text.append(name).append(' ').append(checksum(file(name))).append('\n');
      }
    }
    return text.append(recipe).toString();
  }

  /** Returns what changes when a file is replaced. */
  static String stamp(Path file) throws IOException {
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    return now.size() + " " + now.lastModifiedTime().toMillis();
  }

  /** GCC trusts a precompiled header's bytes, so a damaged one could change what code does. */
  private static long checksum(Path file) throws IOException {
    CRC32C sum = new CRC32C();
    try (FileChannel bytes = FileChannel.open(file)) {
      ByteBuffer piece = ByteBuffer.allocateDirect(1 << 18);
      while (bytes.read(piece.clear()) >= 0) {
        sum.update(piece.flip());
      }
    } catch (ClosedByInterruptException e) {
      throw Processes.interrupted(); // It says nothing of the file.
    }
    return sum.getValue();
  }

  long bytes() {
    return ownFiles().mapToLong(file -> file.toFile().length()).sum();
  }

  long lastUsed() {
    return folder.toFile().lastModified();
  }

  void touch() {
    folder.toFile().setLastModified(System.currentTimeMillis());
  }

  /** Deletes as far as it can. A folder that holds someone else's file stays. */
  void delete() {
    if (Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      ownFiles().forEach(file -> file.toFile().delete());
      folder.toFile().delete();
    }
  }

  private Stream<Path> ownFiles() {
    return Stream.concat(Stream.of(SEAL, DRAFT_SEAL), PRODUCTS.stream()).map(folder::resolve);
  }
}
