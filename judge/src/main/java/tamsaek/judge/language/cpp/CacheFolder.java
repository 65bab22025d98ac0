package tamsaek.judge.language.cpp;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.sandbox.Host;

/** Where the {@link BuildCache} lies. */
public final class CacheFolder {
  private static final String VARIABLE = "TAMSAEK_CACHE";

  private CacheFolder() {}

  /** Returns the folder, which may not exist yet, or nothing if the cache is turned off. */
  public static Optional<Path> chosen() {
    return chosen(Host.CURRENT, name -> System.getProperty(name, System.getenv(name)));
  }

  static Optional<Path> chosen(Host host, Function<String, @Nullable String> settings) {
    Function<String, Optional<Path>> pathIn =
        name ->
            Optional.ofNullable(settings.apply(name))
                .filter(value -> !value.isBlank())
                .map(value -> Path.of(host.unquoted(value)));
    if ("off".equals(settings.apply(VARIABLE))) {
      return Optional.empty();
    }
    try {
      Optional<Path> home = pathIn.apply("HOME").or(() -> pathIn.apply("user.home"));
      Optional<Path> caches =
          switch (host) {
            case LINUX ->
                pathIn
                    .apply("XDG_CACHE_HOME")
                    .filter(Path::isAbsolute)
                    .or(() -> home.map(it -> it.resolve(".cache")));
            case MAC -> home.map(it -> it.resolve("Library/Caches"));
            case WINDOWS -> pathIn.apply("LOCALAPPDATA");
          };
      return pathIn
          .apply(VARIABLE)
          .map(Path::toAbsolutePath)
          .or(() -> caches.filter(Path::isAbsolute))
          .map(parent -> parent.resolve("tamsaek"));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** Makes the folder if need be. What lies in it gets run, so nobody else may write there. */
  static Optional<Path> prepare(Path folder) {
    try {
      if (Host.CURRENT == Host.WINDOWS) {
        Files.createDirectories(folder);
      } else {
        Files.createDirectories(
            folder,
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        if (PosixFilePermissions.toString(Files.getPosixFilePermissions(folder)).indexOf('w', 3)
            >= 0) {
          return Optional.empty();
        }
      }
      return Optional.of(folder.toRealPath()).filter(Files::isWritable);
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
