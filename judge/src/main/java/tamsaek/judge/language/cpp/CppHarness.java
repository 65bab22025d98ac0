package tamsaek.judge.language.cpp;

import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Conditions.Build;
import tamsaek.judge.run.Harness;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.sandbox.Command;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.text.Refusal;

/**
 * The learner's file becomes a shared library that the harness loads. So neither sees the other's
 * headers, a global named {@code read} cannot replace the system's, and {@code main} can stay.
 */
final class CppHarness implements Harness {
  private final Toolchain toolchain;
  private final CppCompiler compiler;
  private final CrashReader crashes;
  private final Path program;

  /** Nearly every verdict needs the plain build too, so it is made while the checked one is. */
  private final CompletableFuture<Boolean> plainAhead;

  private final Sandbox sandbox;
  private boolean hasPlain;
  private @Nullable Debugger debugger;

  CppHarness(Job job, Toolchain toolchain, Sandbox sandbox) {
    this.toolchain = toolchain;
    this.sandbox = sandbox;
    compiler = new CppCompiler(job, toolchain, sandbox);
    crashes = new CrashReader(toolchain, sandbox);
    CompletableFuture<Path> harness =
        CompletableFuture.supplyAsync(
            () -> new HarnessProgram(toolchain).install(sandbox), Processes.BACKGROUND);
    plainAhead = CompletableFuture.supplyAsync(compiler::tryPlainBuild, Processes.BACKGROUND);
    try {
      compiler.buildLibrary(Build.CHECKED);
    } catch (Refusal complaint) {
      Processes.await(
          harness); // A compiler that fails on this too is no judge of the learner's file.
      throw complaint;
    }
    program = Processes.await(harness);
  }

  @Override
  public String toolchain() {
    return toolchain.title();
  }

  @Override
  public Command command(Conditions conditions) {
    return conditions.traced() ? debugger().around(bare(conditions)) : bare(conditions);
  }

  private Debugger debugger() {
    if (debugger == null) {
      Debugger found = new Debugger(sandbox);
      compiler.buildLibrary(Build.TRACED);
      debugger = found;
    }
    return debugger;
  }

  private Command bare(Conditions conditions) {
    Map<String, String> environment = new HashMap<>();
    environment.put("UBSAN_OPTIONS", "abort_on_error=1:handle_abort=0:print_summary=0:symbolize=0");
    if (Host.CURRENT == Host.WINDOWS) { // MinGW keeps its runtime beside the compiler.
      environment.put("PATH", toolchain.program().getParent() + File.pathSeparator);
    }
    String library = compiler.library(conditions.build()).toString();
    return new Command(
        List.of(
            program.toString(),
            library,
            conditions.stack().name(),
            Long.toString(Conditions.OUTPUT_BYTES)),
        environment,
        toolchain.files());
  }

  @Override
  public void compile(Conditions conditions) {
    if (conditions.build() == Build.PLAIN && !hasPlain) {
      if (!Processes.await(plainAhead) || !compiler.usesNewestStandard()) {
        compiler.buildLibrary(Build.PLAIN);
      }
      hasPlain = true;
    }
  }

  @Override
  public Outcome.Crashed locate(Outcome.Crashed stop, String lastOutput, Conditions conditions) {
    if (conditions.traced()) {
      debugger().requireStarted(stop);
    }
    return crashes.explain(stop, lastOutput, compiler.library(conditions.build()));
  }

  @Override
  public List<Message> notes() {
    return compiler.notes();
  }

  @Override
  public boolean samples() {
    return false;
  }

  @Override
  public boolean casesShareMemory() {
    return Host.CURRENT == Host.WINDOWS;
  }

  @Override
  public boolean hasCheckedBuild() {
    return true;
  }
}
