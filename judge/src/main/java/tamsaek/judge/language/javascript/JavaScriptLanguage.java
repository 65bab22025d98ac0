package tamsaek.judge.language.javascript;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tamsaek.judge.language.Code;
import tamsaek.judge.language.Editable;
import tamsaek.judge.language.Notation;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.language.ToolchainSearch;
import tamsaek.judge.language.VariantHost;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Harness;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.Supervisor;
import tamsaek.judge.sandbox.Command;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Literals;
import tamsaek.model.value.Signature;

/** JavaScript, as a CommonJS module on Node.js 16 or later. */
public final class JavaScriptLanguage implements ProgrammingLanguage, Editable {
  private static final Notation NOTATION = new Notation("[", "]", "true", "false", Literals::quote);

  /** What V8 says as it aborts, where it cannot throw. */
  private static final Pattern OUT_OF_MEMORY =
      Pattern.compile(
          "heap out of memory|Fatal (?:JavaScript|process) (?:invalid|out of memory|OOM)");

  private static final ToolchainSearch SEARCH =
      new ToolchainSearch(
          "Node.js 16+",
          "TAMSAEK_NODE",
          List.of("node", "nodejs"),
          List.of(
              "-p",
              "parseInt(process.versions.node) < 16 ? '' : [process.versions.node, process.execPath].join(os.EOL)"),
          (program, answer) ->
              answer.size() < 2
                  ? Optional.empty()
                  : Optional.of(Toolchain.at("Node.js " + answer.get(0), Path.of(answer.get(1)))),
          new ToolchainSearch.Installs(
              "sudo apt install nodejs", "brew install node", "winget install OpenJS.NodeJS.LTS"));

  @Override
  public String id() {
    return "javascript";
  }

  @Override
  public String title() {
    return "JavaScript";
  }

  @Override
  public List<String> extensions() {
    return List.of("js", "cjs", "mjs");
  }

  @Override
  public String toolchain() {
    return SEARCH.require().title();
  }

  @Override
  public String declaration(Signature signature) {
    return "function solution(" + String.join(", ", signature.names()) + ")";
  }

  @Override
  public SourceOutline outline(Source source) {
    return JavaScriptOutline.read(source).outline();
  }

  @Override
  public long largestExactInteger() {
    return 1L << 53;
  }

  @Override
  public void prepare(Source source) {
    SEARCH.require(); // A version manager's shim can take a tenth of a second to answer.
  }

  @Override
  public Program load(Job job) {
    Toolchain node = SEARCH.require();
    return Supervisor.load(job, sandbox -> install(job, node, sandbox));
  }

  @Override
  public Code mask(Source source) {
    return JavaScriptOutline.mask(source.text());
  }

  @Override
  public VariantHost host(Source source, Candidate function) {
    String host = Resources.text(JavaScriptLanguage.class, "host.cjs");
    return VariantHost.ofScripts(
        new Source(source.name(), host, this),
        source,
        function,
        JavaScriptOutline::read,
        "\n;return " + function.name());
  }

  @Override
  public Optional<String> seededGenerator() {
    return Optional.of(Resources.text(JavaScriptLanguage.class, "seeded.cjs"));
  }

  @Override
  public String call(Candidate candidate, Signature signature, Arguments input) {
    return NOTATION.call(candidate.name(), input);
  }

  private static Harness install(Job job, Toolchain node, Sandbox sandbox) {
    Path harness =
        Resources.install(
            JavaScriptLanguage.class,
            sandbox,
            "harness.cjs",
            "answers.cjs",
            "failures.cjs",
            "globals.cjs",
            "guard.cjs",
            "objects.cjs",
            "prints.cjs",
            "tracer.cjs",
            "typos.cjs");
    Source plain = job.source().withText(ModuleSyntax.withoutExports(job.source().text()));
    Source chosen = JavaScriptOutline.read(job.source()).revealing(job.candidate(), plain);
    String script = ModuleSyntax.withoutImports(chosen.text());
    Path source = sandbox.write("solution.js", script);
    return new Harness() {
      @Override
      public String toolchain() {
        return node.title();
      }

      @Override
      public List<Message> notes() {
        return script.equals(chosen.text()) && plain.text().equals(job.source().text())
            ? List.of()
            : List.of(ModuleSyntax.NOTE);
      }

      @Override
      public Command command(Conditions conditions) {
        return node.command(
            List.of(
                "--single-threaded-gc", // Helper threads would count as the solution's time.
                harness.toString(),
                source.toString(),
                job.candidate().name(),
                conditions.stack().name(),
                Long.toString(Conditions.OUTPUT_BYTES),
                conditions.observer().name()),
            Map.of());
      }

      @Override
      public Outcome explain(Outcome.Crashed crash, String lastOutput, Conditions conditions) {
        return crash.kind().equals("exit") && OUT_OF_MEMORY.matcher(lastOutput).find()
            ? new Outcome.Exhausted(Outcome.Resource.MEMORY, crash.cpuTime(), crash.printed())
            : crash;
      }
    };
  }
}
