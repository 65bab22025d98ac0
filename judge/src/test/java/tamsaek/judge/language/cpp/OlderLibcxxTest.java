package tamsaek.judge.language.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tamsaek.judge.language.Resources;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.testing.Installed;

/** Reads {@code checks.h} after headers that stand in for each generation of libc++. */
@EnabledOnOs(OS.LINUX)
class OlderLibcxxTest {
  @ParameterizedTest
  @CsvSource({
    "14000, __debug, _LIBCPP_ASSERT, __builtin_trap",
    "160006, __assert, _LIBCPP_ASSERT, __builtin_trap",
    "170006, __assert, _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS, __builtin_trap",
    "180100, __assert, _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS, its_own"
  })
  void onlyALibraryWithNoHardeningModeGetsOurAssertions(
      int version, String header, String macro, String expansion, @TempDir Path folder)
      throws IOException {
    Installed.requireToolchains("a.cpp");
    Files.writeString(folder.resolve("__config"), "#define _LIBCPP_VERSION " + version + "\n");
    Files.writeString(
        folder.resolve(header), "#pragma once\n#define " + macro + "(a, b) its_own\n");
    Files.write(folder.resolve("checks.h"), Resources.read(CppCompiler.class, "checks.h"));
    Path unit =
        Files.writeString(
            folder.resolve("a.cpp"),
            "#include <checks.h>\n#include <%s>\n%s(i < size, 0)\n".formatted(header, macro));
    List<String> preprocess =
        List.of("c++", "-E", "-D_LIBCPP_HARDENING_MODE", "-I" + folder, unit.toString());
    assertThat(Processes.probe(preprocess).orElseThrow()).contains(expansion);
  }
}
