package tamsaek.app.check;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import tamsaek.judge.Report;
import tamsaek.judge.recognition.Match;
import tamsaek.judge.run.Outcome;
import tamsaek.judge.verdict.Culprit;
import tamsaek.judge.verdict.Finding;
import tamsaek.judge.verdict.Hint;
import tamsaek.judge.verdict.Judgement;
import tamsaek.model.problem.Identity;
import tamsaek.model.problem.Mistake;
import tamsaek.model.text.Language;

/** A report as the fields of its JSON, which are the same in every language. */
public final class ReportJson {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  private ReportJson() {}

  private record Timing(int size, long millis) {}

  private record Edit(int line, String before, String after) {}

  /** Returns the fields in their order. One that does not apply is left out. */
  public static Map<String, Object> of(Report report) {
    ReportJson json = new ReportJson();
    json.add(report);
    return json.fields;
  }

  private void add(Report report) {
    Judgement judgement = report.judgement();
    fields.put("file", report.file());
    report
        .match()
        .filter(match -> match.basis().isOfCatalogue())
        .ifPresent(match -> fields.put("problem", match.task().id()));
    fields.put("verdict", report.verdict().id());
    fields.put("cases", judgement.coverage().cases());
    fields.put("seed", report.seed());
    judgement.reason().ifPresent(reason -> fields.put("message", reason.in(Language.ENGLISH)));
    if (!report.suggestions().isEmpty()) {
      fields.put("suggestions", report.suggestions().stream().map(Identity::id).toList());
    }
    report
        .match()
        .ifPresent(
            match -> {
              judgement.finding().ifPresent(finding -> add(match, finding));
              judgement.mistake().ifPresent(this::add);
              fields.put("largestSize", judgement.coverage().largestSize());
              add(match);
            });
    report
        .ran()
        .ifPresent(
            ran -> {
              fields.put("toolchain", ran.toolchain());
              fields.put("confinement", name(ran.confinement()));
            });
    report.against().ifPresent(this::add);
    judgement
        .culprit()
        .map(Culprit::input)
        .filter(input -> !input.isEmpty())
        .ifPresent(input -> fields.put("input", input));
    report.hint().ifPresent(this::add);
    fields.put("notes", judgement.notes().stream().map(note -> note.in(Language.ENGLISH)).toList());
  }

  private void add(Hint hint) {
    if (hint instanceof Hint.Found found) {
      fields.put("hint", new Edit(found.line(), found.before(), found.after()));
      fields.put("editsTried", found.tried());
      return;
    }
    fields.put("noHint", HintText.sentence(hint).in(Language.ENGLISH));
    if (hint instanceof Hint.NotFound none) {
      fields.put("editsTried", none.tried());
    }
  }

  private void add(Report.Against against) {
    fields.put("reference", against.file());
    against.toolchain().ifPresent(toolchain -> fields.put("referenceToolchain", toolchain));
    against.tolerance().ifPresent(tolerance -> fields.put("tolerance", tolerance));
  }

  private void add(Mistake mistake) {
    fields.put("mistake", mistake.id());
    fields.put("mistakeSentence", mistake.sentence().in(Language.ENGLISH));
  }

  private void add(Match match) {
    fields.put("language", match.source().language().id());
    fields.put("recognisedBy", name(match.basis()));
    fields.put("solution", match.candidate().qualifiedName());
    fields.put("solutionLine", match.candidate().line());
    fields.put("solutions", match.solutions());
  }

  private void add(Match match, Finding finding) {
    fields.put("input", match.task().signature().named(finding.input()));
    fields.put("expected", finding.expected());
    add(finding.outcome());
    finding.line().ifPresent(line -> fields.put("line", line));
    finding.hotLine().ifPresent(line -> fields.put("hotLine", line));
    finding
        .onSite()
        .ifPresent(
            site -> {
              fields.put("onSite", site.id());
              fields.put("onSiteReason", site.reason().in(Language.ENGLISH));
            });
    finding
        .overrun()
        .ifPresent(
            overrun -> {
              fields.put("millis", overrun.took().toMillis());
              fields.put("allowedMillis", overrun.allowed().toMillis());
            });
    fields.put("size", finding.size());
    fields.put("intermittent", finding.intermittent());
    finding.hashSeed().ifPresent(seed -> fields.put("hashSeed", seed));
    if (!finding.growth().isEmpty()) {
      fields.put(
          "growth",
          finding.growth().stream().map(r -> new Timing(r.size(), r.time().toMillis())).toList());
    }
    fields.put("call", match.call(finding.input()));
  }

  private void add(Outcome outcome) {
    if (outcome instanceof Outcome.Returned returned) {
      fields.put("actual", returned.value());
    } else if (outcome instanceof Outcome.Crashed crashed) {
      fields.put("message", crashed.description());

    } else {
      fields.put("resource", name(((Outcome.Exhausted) outcome).resource()));
    }
    fields.put("printed", outcome.printed().text());
  }

  private static String name(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
