package tamsaek.judge.language.java;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;

import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodNode;
import tamsaek.judge.language.java.harness.Main;

/**
 * Rewrites the solution's class so that its static initialiser is a method that can run again. Many
 * learners keep their arrays in static fields, and a new class loader for each case would throw
 * away all that the JIT has compiled.
 */
final class Restartable {
  private static final String INITIALISER = "<clinit>";

  private Restartable() {}

  /** Is empty if another class has static state too, since those start only when first used. */
  static Optional<byte[]> of(String solutionClass, Map<String, byte[]> classes) {
    ClassNode solution = null;
    for (Map.Entry<String, byte[]> file : classes.entrySet()) {
      ClassNode type = GuardedClasses.read(file.getValue());
      if (file.getKey().equals(solutionClass)) {
        solution = type;
      } else if (hasStaticState(type)) {
        return Optional.empty();
      }
    }
    return Optional.ofNullable(solution)
        .filter(type -> (type.access & (ACC_INTERFACE | ACC_ENUM)) == 0)
        .map(Restartable::rewrite);
  }

  private static boolean hasStaticState(ClassNode type) {
    return type.fields.stream().anyMatch(Restartable::isState)
        || type.methods.stream().anyMatch(method -> method.name.equals(INITIALISER));
  }

  private static boolean isState(FieldNode field) {
    return (field.access & ACC_STATIC) != 0 && field.value == null;
  }

  private static byte[] rewrite(ClassNode type) {
    type.fields.stream().filter(Restartable::isState).forEach(field -> field.access &= ~ACC_FINAL);
    for (MethodNode method : type.methods) {
      if (method.name.equals(INITIALISER)) {
        method.name = Main.INITIALISER;
        method.access = ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC;
      }
    }
    ClassWriter writer = new ClassWriter(0);
    type.accept(writer);
    return writer.toByteArray();
  }
}
