package tamsaek.judge.language.java.harness;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Calls the learner's method, each time with static fields as they were at the start. */
final class Solver {
  private static final String LOADER_NAME = "solution";
  private static final boolean TRACED = Boolean.getBoolean("tamsaek.traced");

  private final Map<String, byte[]> classes = new HashMap<>();
  private final String methodName;
  private final String[] parameterTypes;
  private final String className;
  private @Nullable Method method;

  /** While this holds, one loader serves every case and keeps what the JIT has compiled. */
  private @Nullable Snapshot initial;

  /** The solution's class as {@link Restart} needs it, or no bytes. */
  private final byte[] restartable;

  private @Nullable Restart restart;
  private boolean hasRun;

  Solver(String bundle, boolean mayRestart) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(new FileInputStream(bundle)))) {
      className = in.readUTF();
      methodName = in.readUTF();
      parameterTypes = new String[in.readInt()];
      for (int i = 0; i < parameterTypes.length; i++) {
        parameterTypes[i] = in.readUTF();
      }
      for (int left = in.readInt(); left > 0; left--) {
        classes.put(in.readUTF(), in.readNBytes(in.readInt()));
      }
      restartable = mayRestart ? in.readAllBytes() : new byte[0];
    }
  }

  boolean isLoaded() {
    return method != null;
  }

  /** Runs the static initialisers once, so that a fault in them is not blamed on an input. */
  void load() throws ReflectiveOperationException {
    Loader loader = new Loader(classes);
    List<Field> state = new ArrayList<>();
    boolean stateElsewhere = false;
    for (String name : classes.keySet()) {
      for (Field field : loader.loadClass(name).getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers()) && !isConstant(field)) {
          state.add(field);
          stateElsewhere |= !name.equals(className);
        }
      }
    }
    method = find(Class.forName(className, true, loader));
    // Reading another class's fields would initialise it sooner than the code itself does.
    initial = stateElsewhere ? null : Snapshot.of(state);
    if (!Modifier.isStatic(method.getModifiers())) {
      constructor(method.getDeclaringClass());
    }
  }

  private static boolean isConstant(Field field) {
    return Modifier.isFinal(field.getModifiers())
        && (field.getType().isPrimitive() || field.getType() == String.class);
  }

  /** Does all that a case needs before any of the learner's code runs. */
  Object[] prepare(String input) throws ReflectiveOperationException {
    if (restart == null && (initial == null || !initial.isUntouched())) {
      initial = null;
      // A verdict rests on the first case of a process, so that one runs the class as written.
      boolean restarts = hasRun && restartable.length > 0;
      if (restarts) {
        classes.put(className, restartable);
      }
      method = find(new Loader(classes).loadClass(className));
      restart = restarts ? new Restart(method.getDeclaringClass()) : null;
    }
    hasRun = true;
    return Inputs.read(input, Objects.requireNonNull(method).getGenericParameterTypes());
  }

  @Nullable Object call(Object[] arguments) throws ReflectiveOperationException {
    Method target = Objects.requireNonNull(method);
    if (restart != null) {
      restart.run();
    }
    boolean isStatic = Modifier.isStatic(target.getModifiers());
    Object instance = isStatic ? null : create(target.getDeclaringClass());
    if (!TRACED) {
      return target.invoke(instance, arguments);
    }
    Recorder.begin(target.getDeclaringClass(), instance);
    try {
      return target.invoke(instance, arguments);
    } finally {
      Recorder.end();
    }
  }

  private Method find(Class<?> owner) throws NoSuchMethodException {
    for (Method candidate : owner.getDeclaredMethods()) {
      Class<?>[] types = candidate.getParameterTypes();
      boolean same =
          candidate.getName().equals(methodName) && types.length == parameterTypes.length;
      for (int i = 0; same && i < types.length; i++) {
        same = types[i].getSimpleName().equals(parameterTypes[i]);
      }
      if (same) {
        candidate.setAccessible(true);
        return candidate;
      }
    }
    throw new NoSuchMethodException(methodName);
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = constructor(type);
    return constructor.getParameterCount() == 0
        ? constructor.newInstance()
        : constructor.newInstance(create(constructor.getParameterTypes()[0]));
  }

  private static Constructor<?> constructor(Class<?> type) throws NoSuchMethodException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (constructor.getParameterCount() == (isInner ? 1 : 0)) {
        constructor.setAccessible(true);
        return constructor;
      }
    }
    throw new NoSuchMethodException(
        type.getSimpleName().concat(" has no constructor without parameters"));
  }

  /** Returns the innermost line of the learner's file in a stack trace, or 0. */
  static int ownLine(StackTraceElement[] trace) {
    for (StackTraceElement frame : trace) {
      if (isOwn(frame)) {
        return frame.getLineNumber();
      }
    }
    return 0;
  }

  /** Returns the line that recurses: where the stack happened to end is a matter of chance. */
  static int recurringLine(StackTraceElement[] trace) {
    Set<Integer> seen = new HashSet<>();
    for (StackTraceElement frame : trace) {
      if (isOwn(frame) && !seen.add(frame.getLineNumber())) {
        return frame.getLineNumber();
      }
    }
    return ownLine(trace);
  }

  private static boolean isOwn(StackTraceElement frame) {
    return LOADER_NAME.equals(frame.getClassLoaderName()) && frame.getLineNumber() > 0;
  }

  /** Defines the learner's classes anew. They see the JDK and, of the harness, only its hooks. */
  static final class Loader extends ClassLoader {
    private static final String GUARD = Loader.class.getPackageName().concat(".Guard");
    private static final String RECORDER = Loader.class.getPackageName().concat(".Recorder");

    private final Map<String, byte[]> classes;

    Loader(Map<String, byte[]> classes) {
      super(LOADER_NAME, getPlatformClassLoader());
      this.classes = classes;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      byte[] bytes = classes.get(name);
      if (name.equals(RECORDER)) {
        return Recorder.class;
      }
      if (bytes == null) {
        return name.equals(GUARD) ? Guard.class : super.loadClass(name, resolve);
      }
      synchronized (this) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    }
  }
}
