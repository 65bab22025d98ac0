package tamsaek.judge.language.java;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tamsaek.judge.language.Code;
import tamsaek.judge.language.Editable;
import tamsaek.judge.language.Toolchain;
import tamsaek.judge.language.VariantHost;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Conditions;
import tamsaek.judge.run.Harness;
import tamsaek.judge.run.Job;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.ProgrammingLanguage;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.Supervisor;
import tamsaek.judge.sandbox.Command;
import tamsaek.judge.sandbox.Host;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.text.Message;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Signature;
import tamsaek.model.value.Type;

/** Java, on the JDK that runs Tamsaek. */
public final class JavaLanguage implements ProgrammingLanguage, Editable {
  static final String TOOLCHAIN = "Java " + System.getProperty("java.version");

  private static final String TEXT_BLOCK =
      "\"\"\"(?:[^\"\\\\]++|\\\\(?s:.)|\"(?!\"\"))*+(?:\"\"\")?";
  private static final Pattern NOISE =
      Pattern.compile("(?<comment>" + Code.C_COMMENT + ")|" + TEXT_BLOCK + "|" + Code.QUOTED);

  @Override
  public String id() {
    return "java";
  }

  @Override
  public String title() {
    return "Java";
  }

  @Override
  public List<String> extensions() {
    return List.of("java");
  }

  @Override
  public String toolchain() {
    return TOOLCHAIN;
  }

  @Override
  public String declaration(Signature signature) {
    return "public " + signature.declaration(Type::toString);
  }

  @Override
  public String starter(Signature signature) {
    return "import java.util.*;\n\nclass Solution {\n    "
        + declaration(signature)
        + " {\n        \n    }\n}\n";
  }

  @Override
  public SourceOutline outline(Source source) {
    return JavaOutline.of(source);
  }

  @Override
  public boolean allowsTopLevelCalls() {
    return false;
  }

  @Override
  public void prepare(Source source) {
    JavaCompilation.begin(source);
  }

  @Override
  public Program load(Job job) {
    return Supervisor.load(job, sandbox -> new JavaHarness(job, sandbox));
  }

  @Override
  public Code mask(Source source) {
    return new Code(source.text(), NOISE);
  }

  @Override
  public VariantHost host(Source source, Candidate function) {
    return JavaVariants.host(source, mask(source), function);
  }

  @Override
  public String call(Candidate candidate, Signature signature, Arguments input) {
    return JavaCall.write(candidate, signature, input);
  }

  private static final class JavaHarness implements Harness {
    private static final String HARNESS = "harness.jar";

    private final Job job;
    private final Sandbox sandbox;
    private final Toolchain jdk =
        Toolchain.at(
            TOOLCHAIN, Path.of(System.getProperty("java.home"), "bin", Host.executable("java")));
    private final Set<String> bundles = new HashSet<>();
    private JavaCompilation.@Nullable Compiled compiled;

    JavaHarness(Job job, Sandbox sandbox) {
      this.job = job;
      this.sandbox = sandbox;
      sandbox.write(HARNESS, Packages.harness());
    }

    @Override
    public String toolchain() {
      return TOOLCHAIN;
    }

    @Override
    public Command command(Conditions conditions) {
      boolean sampled = conditions.observer() == Conditions.Observer.SAMPLER;
      return jdk.command(
          List.of(
              "-XX:+UnlockDiagnosticVMOptions",
              "-XX:ArchiveRelocationMode=0", // Moving the class-data archive slows each start.
              "-Xms192m",
              "-Xmx" + Conditions.MEMORY_BYTES,
              "-XX:+UseSerialGC",
              "-XX:-UsePerfData",
              "-XX:-OmitStackTraceInFastThrow", // A hot crash must still have its line.
              "-Dfile.encoding=UTF-8",
              "-Dline.separator=\n", // Windows and macOS would give their own, and the user's
              // locale.
              "-Duser.language=en",
              "-Djava.io.tmpdir=.", // The scratch folder.
              "-Dtamsaek.traced=" + conditions.traced(),
              "-Dtamsaek.sampled=" + sampled,
              // The top tier moves a loop's safepoints, and with them the samples, to other lines.
              "-XX:TieredStopAtLevel=" + (sampled ? 1 : 4),
              "-jar",
              sandbox.folder().resolve(HARNESS).toString(),
              sandbox.folder().resolve(bundle(conditions)).toString(),
              conditions.stack().name()),
          Map.of());
    }

    @Override
    public void compile(Conditions conditions) {
      if (compiled == null) {
        compiled = JavaCompilation.compile(job.source());
      }
      if (!bundles.contains(bundle(conditions))) {
        Map<String, byte[]> classes =
            GuardedClasses.of(
                conditions.traced()
                    ? TracedClasses.of(compiled.classes(), job)
                    : compiled.classes());
        sandbox.write(bundle(conditions), Packages.solution(job.candidate(), classes));
        bundles.add(bundle(conditions));
      }
    }

    private static String bundle(Conditions conditions) {
      return conditions.traced() ? "traced.bin" : "solution.bin";
    }

    @Override
    public List<Message> notes() {
      return compiled == null ? List.of() : compiled.notes();
    }
  }
}
