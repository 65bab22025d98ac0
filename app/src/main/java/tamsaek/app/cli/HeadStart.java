package tamsaek.app.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.List;
import tamsaek.catalog.Catalog;
import tamsaek.judge.document.Sought;
import tamsaek.judge.document.Sources;
import tamsaek.judge.language.Languages;
import tamsaek.judge.run.Source;
import tamsaek.judge.sandbox.Processes;
import tamsaek.judge.sandbox.Sandbox;
import tamsaek.model.problem.Problem;
import tamsaek.model.text.Refusal;

/** Gives a second core what every check will need, while the first reads the options. */
final class HeadStart {
  private HeadStart() {}

  static void on(List<String> arguments) {
    if (arguments.indexOf("check") == 0 || arguments.indexOf("trace") == 0) {
      if (arguments.size() > 1) {
        Processes.BACKGROUND.execute(() -> compile(new File(arguments.get(1))));
      }
      Processes.BACKGROUND.execute(Sandbox::available);
      Processes.BACKGROUND.execute(() -> Catalog.problems().forEach(Problem::signature));
    }
  }

  private static void compile(File file) {
    try {
      if (file.isFile() && Languages.ofFile(file.getName()).isPresent()) {
        Source source = Sources.read(file.toPath(), Sought.ANY_SOLUTION);
        source.language().prepare(source);
      }
    } catch (Refusal | InvalidPathException unreadable) {
      // The command reads it again, and says so.
    }
  }
}
