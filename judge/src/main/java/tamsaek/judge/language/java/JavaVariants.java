package tamsaek.judge.language.java;

import static java.util.stream.Collectors.joining;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import tamsaek.judge.language.Code;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.VariantHost;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Source;

/**
 * Compiles many copies of a file at once, each in a package of its own. For a short file, most of
 * javac's time goes into starting and reading the JDK's classes, which the copies then share.
 */
final class JavaVariants {
  private static final String HOST = "VariantHostSolution";
  private static final Pattern PACKAGE = Pattern.compile("\\s*+package\\s[^;]*+;");

  private final Candidate function;
  private final int afterPackage;
  private final boolean hasScaffolding;

  private JavaVariants(Source source, Code code, Candidate function) {
    this.function = function;
    Matcher declaration = PACKAGE.matcher(code.text());
    afterPackage = declaration.lookingAt() ? declaration.end() : 0;
    hasScaffolding = compile(List.of(source)).isEmpty();
  }

  static VariantHost host(Source source, Code code, Candidate function) {
    IntFunction<String> type = i -> function.parameters().get(i).declared().text();
    String text =
        Resources.text(JavaVariants.class, "Host.java.txt")
            .replace("PARAMETERS", each(function, i -> ", " + type.apply(i) + " a" + i))
            .replace("CLASSES", each(function, i -> ", " + erased(type.apply(i)) + ".class"))
            .replace("ARGUMENTS", each(function, i -> "a" + i + ", "));
    JavaVariants variants =
        JavaCompilation.interruptibly(source, () -> new JavaVariants(source, code, function));
    return new VariantHost(
        source.withText(text),
        sources -> JavaCompilation.interruptibly(source, () -> variants.pack(sources)));
  }

  private static String each(Candidate function, IntFunction<String> parameter) {
    return IntStream.range(0, function.parameters().size()).mapToObj(parameter).collect(joining());
  }

  private static String erased(String type) {
    return type.replaceAll("<.*>", "");
  }

  private List<Optional<String>> pack(List<Source> variants) {
    Map<String, Map<String, byte[]>> packages =
        compile(hasScaffolding ? variants.stream().map(Scaffolding::remove).toList() : variants);
    return IntStream.range(0, variants.size())
        .mapToObj(i -> Optional.ofNullable(packages.get(packageOf(i))).map(this::pack))
        .toList();
  }

  private String pack(Map<String, byte[]> classes) {
    Map<String, byte[]> ticking = new HashMap<>();
    classes.forEach((name, bytes) -> ticking.put(name, withTicks(bytes)));
    return Base64.getEncoder()
        .encodeToString(Packages.solution(function, GuardedClasses.of(ticking)));
  }

  /** Returns the classes by package. One error stops all output, so the rest are compiled again. */
  private Map<String, Map<String, byte[]>> compile(List<Source> variants) {
    List<Source> left = new ArrayList<>();
    for (Source variant : variants) {
      String name = packageOf(left.size());
      String text = "package " + name + ";" + variant.text().substring(afterPackage);
      left.add(new Source(name, text, variant.language()));
    }
    Map<String, Map<String, byte[]>> packages = new HashMap<>();
    for (boolean again = true; again && !left.isEmpty(); ) {
      try (Javac javac = new Javac(left, "-Xmaxerrs", "100000")) {
        javac
            .compile()
            .forEach(
                (name, bytes) ->
                    packages
                        .computeIfAbsent(name.split("\\.", 2)[0], key -> new HashMap<>())
                        .put(name, bytes));
        Set<String> faulty = javac.faultySources();
        again = left.removeIf(source -> faulty.contains(source.name()));
      }
    }
    return packages;
  }

  private static String packageOf(int variant) {
    return "variant" + variant;
  }

  /** Lets the host stop an endless loop, where the harness would have to end the whole JVM. */
  private static byte[] withTicks(byte[] bytes) {
    ClassNode type = GuardedClasses.read(bytes);
    for (MethodNode method : type.methods) {
      Set<LabelNode> passed = new HashSet<>();
      for (AbstractInsnNode instruction : method.instructions.toArray()) {
        if (instruction instanceof LabelNode label) {
          passed.add(label);
        } else if (instruction instanceof JumpInsnNode jump && passed.contains(jump.label)) {
          method.instructions.insertBefore(jump, tick());
        }
      }
      if (method.instructions.size() > 0) {
        method.instructions.insert(tick());
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }

  private static MethodInsnNode tick() {
    return new MethodInsnNode(INVOKESTATIC, HOST, "tick", "()V");
  }
}
