package tamsaek.app.web;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tamsaek.app.explain.Explainer;
import tamsaek.app.explain.Explanation;
import tamsaek.model.input.InputReader;
import tamsaek.model.input.PastedCase;
import tamsaek.model.problem.Problem;
import tamsaek.model.problem.Settings;
import tamsaek.model.problem.Solved;
import tamsaek.model.story.TooLargeToDraw;
import tamsaek.model.text.Message;
import tamsaek.model.text.Misread;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.IllFormed;
import tamsaek.model.value.Value;
import tools.jackson.databind.util.RawValue;

/** {@code POST /api/explain}: reads an input, solves it, and records its search or draws it. */
final class Explanations {
  private static final int MOST_AT_ONCE = 2;

  private final Slots slots =
      new Slots(
          MOST_AT_ONCE,
          Message.of(
              "{0} inputs are being solved already. Try again in a moment.",
              "이미 입력 {0}개를 풀고 있습니다. 잠시 뒤에 다시 해 보세요.", MOST_AT_ONCE));

  /**
   * Answers with as much as could be worked out. Half-made input is the normal state of typing and
   * drawing, so its refusal is a field of the answer, beside the arguments that were read.
   */
  void answer(Request request, Context http) throws InterruptedException {
    Problem problem = request.problem();
    int wanted = request.number("case", 1, Integer.MAX_VALUE);
    String text = request.text();
    Map<String, Object> reply = new LinkedHashMap<>();
    slots.take();
    try {
      List<PastedCase> cases = InputReader.read(text, problem.specification().signature());
      int number = Math.min(wanted, cases.size());
      reply.put("cases", cases.size());
      reply.put("case", number);
      explain(problem, cases.get(number - 1), reply);
    } catch (Refusal refusal) {
      reply.put("refusal", refusal.reason());
      if (refusal instanceof Misread misread) {
        reply.put("line", misread.line());
      }
    } finally {
      slots.giveBack();
    }
    Replies.json(http, reply);
  }

  private static void explain(Problem problem, PastedCase pasted, Map<String, Object> reply) {
    List<Message> notes = new ArrayList<>();
    Value answer;
    Arguments input = problem.respell(pasted.arguments());
    reply.put("input", input.values());
    try {
      if (problem.hasStory()) {
        Explanation explanation = Explainer.ofProblem(problem, input, Settings.DEFAULTS);
        answer = explanation.answer().orElseThrow();
        reply.put("explanation", new RawValue(explanation.json()));
      } else {
        Solved solved = problem.solve(input, Settings.DEFAULTS);
        answer = solved.answer();
        reply.put("stills", solved.stills().stream().map(StillJson::of).toList());
      }
    } catch (IllFormed fault) {
      throw pasted.locate(fault);
    } catch (TooLargeToDraw large) {
      answer = problem.solve(input, Settings.DEFAULTS).answer();
      notes.add(Message.of("This input is too large for a picture.", "입력이 너무 커서 그림은 그리지 않습니다."));
    }
    problem.specification().brokenLimit(input).map(Explanations::outside).ifPresent(notes::add);
    if (pasted.expected().isPresent() && !answer.equals(pasted.expected().get())) {
      notes.add(
          Message.of(
              "The text expects another answer: {0}",
              "붙여 넣은 기댓값과 다릅니다. 기댓값: {0}", pasted.expected().get()));
    }
    reply.put("answer", answer);
    reply.put("notes", notes);
  }

  private static Message outside(Message limit) {
    return Message.of("Outside the site's limits: {0}", "제한사항을 벗어난 입력입니다: {0}", limit);
  }
}
