package tamsaek.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tamsaek.core.Programmers;
import tamsaek.judge.testing.Checkout;
import tamsaek.model.cases.Specification;
import tamsaek.model.problem.Problem;
import tamsaek.model.problem.Settings;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Value;

/** The code with the site's signatures, in solutions/ and in Programmers, against the catalogue. */
class SolutionsTest {
  private static final Path SOLUTIONS = Checkout.ROOT.resolve("solutions");

  @TempDir Path classes;

  @ParameterizedTest
  @MethodSource("tamsaek.catalog.Samples#problems")
  void theCopyToPasteIsTheSolution(Problem problem) {
    assertThat(SOLUTIONS.resolve(problem.identity().id()).resolve("Solution.java"))
        .usingCharset(UTF_8)
        .hasContent(problem.lesson().orElseThrow().solution());
  }

  @Test
  void backtrackingAgreesWhereItCanFinish() throws Exception {
    Problem problem = Catalog.find("travel-route").orElseThrow();
    compare(problem, SOLUTIONS.resolve("travel-route/backtracking"), 12);
  }

  @ParameterizedTest
  @MethodSource("tamsaek.catalog.Samples#problems")
  void programmersAgreesAndLeavesItsArgumentsAlone(Problem problem) throws Exception {
    Method method = method(Programmers.class, problem.identity().id().replace("-", ""));
    for (Arguments input : Samples.of(problem.specification())) {
      Object[] arguments = toJava(input, method);
      assertThat(fromJava(method.invoke(null, arguments)))
          .isEqualTo(problem.solve(input, Settings.DEFAULTS).answer());
      assertThat(Arrays.deepEquals(arguments, toJava(input, method))).isTrue();
    }
  }

  private void compare(Problem problem, Path folder, int largestSize) throws Exception {
    String source = folder.resolve("Solution.java").toString();
    String[] options = {"--release", "11", "-encoding", "UTF-8", "-d", classes.toString(), source};
    assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, options)).isZero();
    Specification specification = problem.specification();
    try (var loader = new URLClassLoader(new URL[] {classes.toUri().toURL()}, null)) {
      Constructor<?> constructor = loader.loadClass("Solution").getDeclaredConstructor();
      Method method = method(constructor.getDeclaringClass(), "solution");
      constructor.setAccessible(true);
      method.setAccessible(true);
      for (Arguments input : Samples.of(specification)) {
        if (specification.sizeOf(input) <= largestSize) {
          assertThat(fromJava(method.invoke(constructor.newInstance(), toJava(input, method))))
              .as(input::toString)
              .isEqualTo(problem.solve(input, Settings.DEFAULTS).answer());
        }
      }
    }
  }

  private static Method method(Class<?> owner, String lowerCaseName) {
    return Arrays.stream(owner.getMethods())
        .filter(method -> method.getName().toLowerCase(Locale.ROOT).equals(lowerCaseName))
        .findFirst()
        .orElseThrow();
  }

  private static Object[] toJava(Arguments input, Method method) {
    return IntStream.range(0, method.getParameterCount())
        .mapToObj(i -> toJava(input.get(i), method.getParameterTypes()[i]))
        .toArray();
  }

  private static Object toJava(Value value, Class<?> type) {
    return switch (type.getSimpleName()) {
      case "int" -> value.asInt();
      case "int[]" -> value.asInts();
      case "int[][]" -> value.asIntRows();
      case "String" -> value.asString();
      case "String[]" -> value.asStrings();
      default -> value.asStringRows();
    };
  }

  private static Value fromJava(Object answer) {
    if (answer instanceof Integer number) {
      return Value.of(number);
    }
    return answer instanceof int[] numbers ? Value.of(numbers) : Value.of((String[]) answer);
  }
}
