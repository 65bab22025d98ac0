package tamsaek.judge.language.python;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import tamsaek.judge.language.Code;
import tamsaek.judge.language.Editable;
import tamsaek.judge.language.Notation;
import tamsaek.judge.language.Resources;
import tamsaek.judge.language.Script;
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
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Literals;
import tamsaek.model.value.Signature;

/** Python 3.8.2 or later, the first whose audit events cover changes to files. */
public final class PythonLanguage implements ProgrammingLanguage, Editable {
  private static final Notation NOTATION = new Notation("[", "]", "True", "False", Literals::quote);

  /** The learner's first frame in a thread, as {@code faulthandler} prints it. */
  private static final Pattern INNERMOST_LINE =
      Pattern.compile(
          "first\\):\n(?:  File \"(?!<solution>).*\n){0,20}  File \"<solution>\", line (\\d{1,9}) ");

  private static final String QUESTION =
      "import site, sys; assert sys.version_info >= (3, 8, 2);"
          + " print(sys.version.split()[0], sys.executable, site.getusersitepackages(),"
          + " sys.prefix, sys.base_prefix, sep=chr(10))";

  private static final ToolchainSearch SEARCH =
      new ToolchainSearch(
          "Python 3.8.2+",
          "TAMSAEK_PYTHON",
          List.of("python3", "python", "py -3"),
          List.of("-I", "-X", "utf8", "-c", QUESTION),
          (program, answer) -> answer.size() < 5 ? Optional.empty() : Optional.of(describe(answer)),
          new ToolchainSearch.Installs(
              "sudo apt install python3",
              "brew install python",
              "winget install Python.Python.3.13"));

  /** The first of the files is the user's own folder of packages. */
  private static Toolchain describe(List<String> answer) {
    List<Path> files = new ArrayList<>(List.of(Path.of(answer.get(2))));
    answer.subList(3, 5).stream()
        .distinct()
        .forEach(prefix -> files.addAll(Toolchain.partsOf(Path.of(prefix))));
    return Toolchain.at(
        "Python " + answer.get(0), Path.of(answer.get(1)), files.toArray(Path[]::new));
  }

  @Override
  public String id() {
    return "python";
  }

  @Override
  public String title() {
    return "Python";
  }

  @Override
  public List<String> extensions() {
    return List.of("py");
  }

  @Override
  public String toolchain() {
    return SEARCH.require().title();
  }

  @Override
  public String declaration(Signature signature) {
    return "def solution(" + String.join(", ", signature.names()) + "):";
  }

  @Override
  public String starter(Signature signature) {
    return declaration(signature) + "\n    ";
  }

  @Override
  public SourceOutline outline(Source source) {
    return PythonOutline.read(source).outline();
  }

  @Override
  public void prepare(Source source) {
    SEARCH.require(); // A version manager's shim can take a tenth of a second to answer.
  }

  @Override
  public Program load(Job job) {
    Toolchain python = SEARCH.require();
    return Supervisor.load(job, sandbox -> install(job, python, sandbox));
  }

  @Override
  public String spell(String constant) {
    return Map.of("true", "True", "false", "False").getOrDefault(constant, "None");
  }

  @Override
  public Code mask(Source source) {
    return PythonOutline.read(source).code();
  }

  @Override
  public VariantHost host(Source source, Candidate function) {
    String host =
        Resources.text(PythonLanguage.class, "host.py")
            + "import_for("
            + Literals.quote(source.withoutTopLevelCalls().text())
            + ")\n";
    return VariantHost.ofScripts(
        new Source(source.name(), host, this),
        source,
        function,
        PythonOutline::read,
        "\n__solution__ = " + function.name());
  }

  @Override
  public Optional<String> seededGenerator() {
    return Optional.of(Resources.text(PythonLanguage.class, "seeded.py"));
  }

  @Override
  public String call(Candidate candidate, Signature signature, Arguments input) {
    return NOTATION.call(candidate.name(), input);
  }

  private static Harness install(Job job, Toolchain python, Sandbox sandbox) {
    Script script = PythonOutline.read(job.source());
    Imports imports = Imports.of(job.source());
    Path harness =
        Resources.install(
            PythonLanguage.class,
            sandbox,
            "harness.py",
            "answers.py",
            "failures.py",
            "guard.py",
            "objects.py",
            "prints.py",
            "recursion.py",
            "tracer.py",
            "typos.py",
            "windows.py");
    Path source =
        sandbox.write("solution.txt", script.revealing(job.candidate(), job.source()).text());
    return new Harness() {
      @Override
      public String toolchain() {
        return python.title();
      }

      @Override
      public Command command(Conditions conditions) {
        return python.command(
            List.of(
                imports.selfContained() ? "-BS" : "-B", // Installed packages can slow every start.
                harness.toString(),
                source.toString(),
                job.candidate().name(),
                conditions.stack().name(),
                imports.selfContained() ? "RERUN" : "FORK",
                conditions.observer().name(),
                String.join(",", imports.plain()),
                Long.toString(Conditions.OUTPUT_BYTES)),
            Map.of(
                "PYTHONHASHSEED", Integer.toUnsignedString((int) conditions.hashSeed()),
                // The site accepts int(text) past 4,300 digits, where newer Pythons stop.
                "PYTHONINTMAXSTRDIGITS", "0",
                "PYTHONUTF8", "1",
                "PYTHONWARNINGS", "ignore",
                "OPENBLAS_NUM_THREADS", "1",
                "TAMSAEK_USER_PACKAGES", python.files().get(0).toString()));
      }

      /** Nothing but deep recursion makes plain Python die of a segmentation fault. */
      @Override
      public Outcome explain(Outcome.Crashed crash, String lastOutput, Conditions conditions) {
        return imports.selfContained()
                && crash.description().matches("exit: status (138|139|-1073741571)")
            ? new Outcome.Exhausted(Outcome.Resource.STACK, crash.cpuTime(), crash.printed())
            : crash;
      }

      @Override
      public List<Integer> samplesIn(String printed) {
        return INNERMOST_LINE
            .matcher(printed)
            .results()
            .map(found -> Integer.valueOf(found.group(1)))
            .toList();
      }

      @Override
      public boolean usesHashSeed() {
        return true;
      }
    };
  }
}
