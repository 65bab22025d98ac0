package tamsaek.judge.language.java.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives fresh static fields to a class whose initialiser has been made an ordinary method. */
final class Restart {
  private final List<Field> state = new ArrayList<>();
  private @Nullable Method initialiser;

  Restart(Class<?> type) {
    for (Field field : type.getDeclaredFields()) {
      if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
        field.setAccessible(true);
        state.add(field);
      }
    }
    for (Method method : type.getDeclaredMethods()) {
      if (method.getName().equals(Main.INITIALISER)) {
        method.setAccessible(true);
        initialiser = method;
      }
    }
  }

  void run() throws ReflectiveOperationException {
    for (Field field : state) {
      field.set(null, Array.get(Array.newInstance(field.getType(), 1), 0)); // Zero or null.
    }
    if (initialiser != null) {
      initialiser.invoke(null);
    }
  }
}
