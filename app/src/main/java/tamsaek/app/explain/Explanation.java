package tamsaek.app.explain;

import java.util.List;
import java.util.Optional;
import tamsaek.app.replay.Replay;
import tamsaek.model.story.Chapter;
import tamsaek.model.text.Language;
import tamsaek.model.text.Message;
import tamsaek.model.value.Value;

/**
 * All that the viewer shows of one input: a tab for each replay, then one for each chapter. {@link
 * Explainer} makes it.
 *
 * @param statement absent for a function of no known problem
 * @param answer the right one, where it is known
 * @param notes why a tab is missing, or how the input was chosen
 */
public record Explanation(
    Message title,
    Optional<Statement> statement,
    List<Named> input,
    Optional<Value> answer,
    List<Message> notes,
    List<Replay> replays,
    List<Chapter> chapters) {

  /** What a problem asks, and where the site has it. */
  public record Statement(Message task, String url) {}

  /** An argument or an option. */
  public record Named(String name, Value value) {}

  /** Starts the JSON library, which takes long enough to be done while a trace is recorded. */
  public static void prepare() {
    Message none = Message.verbatim("");
    new Explanation(
            none, Optional.empty(), List.of(), Optional.empty(), List.of(), List.of(), List.of())
        .html(Language.ENGLISH);
  }

  /** Returns what the viewer's {@code mount} takes, in both languages. It holds no {@code <}. */
  public String json() {
    return ExplanationJson.of(this);
  }

  /** Returns a whole page that needs no network, and opens in the given language. */
  public String html(Language language) {
    return Page.of(json(), language);
  }
}
