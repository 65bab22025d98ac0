package tamsaek.judge.language.java;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.java.harness.Main;
import tamsaek.judge.run.Candidate;

/** The two files that the process which runs Java reads. */
final class Packages {
  /** Opening java.io here, and not by a flag, keeps the JDK's class-data sharing whole. */
  private static final String MANIFEST =
      "Main-Class: " + Main.class.getName() + "\nAdd-Opens: java.base/java.io\n";

  private Packages() {}

  /** Returns a jar of the harness, which was compiled with the rest of Tamsaek. */
  static byte[] harness() {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
      jar.setLevel(Deflater.NO_COMPRESSION);
      jar.putNextEntry(new ZipEntry("META-INF/MANIFEST.MF"));
      jar.write(MANIFEST.getBytes(UTF_8));
      for (Class<?> outer : Main.parts()) {
        for (Class<?> part : outer.getNestMembers()) {
          String file = part.getName().replace('.', '/') + ".class";
          jar.putNextEntry(new ZipEntry(file));
          jar.write(Resources.read(part, "/" + file));
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  /** Packs the classes in one file, so that no file system has to spell a Hangul class name. */
  static byte[] solution(Candidate candidate, Map<String, byte[]> classes) {
    String owner = candidate.owner().replace('.', '$');
    String className =
        classes.keySet().stream()
            .filter(name -> name.equals(owner) || name.endsWith("." + owner))
            .findAny()
            .orElse(owner);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (DataOutputStream out = new DataOutputStream(bytes)) {
      out.writeUTF(className);
      out.writeUTF(candidate.name());
      out.writeInt(candidate.parameters().size());
      for (Candidate.Parameter parameter : candidate.parameters()) {
        out.writeUTF(parameter.declared().text().replaceAll("<.*>", ""));
      }
      out.writeInt(classes.size());
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeInt(entry.getValue().length);
        out.write(entry.getValue());
      }
      out.write(Restartable.of(className, classes).orElse(new byte[0]));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }
}
