package tamsaek.judge.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tamsaek.judge.language.Samples.USUAL;
import static tamsaek.judge.language.Samples.answer;
import static tamsaek.judge.language.Samples.answers;
import static tamsaek.judge.language.Samples.load;
import static tamsaek.judge.language.Samples.source;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tamsaek.judge.run.Candidate;
import tamsaek.judge.run.Program;
import tamsaek.judge.run.Source;
import tamsaek.judge.run.SourceOutline;
import tamsaek.judge.run.TopLevelFailure;
import tamsaek.judge.testing.Installed;
import tamsaek.model.text.Refusal;
import tamsaek.model.value.Arguments;
import tamsaek.model.value.Type;
import tamsaek.model.value.Value;

class JavaScriptTest {
  @BeforeAll
  static void requireNode() {
    Installed.requireToolchains("a.js");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "const solution = n => { leaked = typeof leaked === 'undefined' ? 1 : 9; return n + leaked }",
        "var solution = function (n, more = 1) { Math.max = Math.max(1, 2) === 2 && (() => 9); return Math.max && n + more }",
        "const { floor } = Math, m = Math\nfunction solution(n) { return n + (m.calls = floor(m.calls ?? 0) + 1) }",
        "function solution(n) { const all = [].constructor; return n + (all.calls = (all.calls ?? 0) + 1) }",
        "Array.prototype.one ??= 0\nfunction solution(n) { return n + ++Array.prototype.one }",
        "Object.defineProperties(Array.prototype, {one: {value: 1}})\nfunction solution(n) { return n + [].one }",
        "'use strict'; const quote = /['{]/, {max} = Math\nfunction solution(n) { return require('util') && max(n + 1) }\nmodule.exports = solution // end"
      })
  void awkwardFormsRunUnchangedCaseAfterCase(String text) {
    assertThat(answers("a.js", text, 3)).containsExactly("1", "2", "3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export function solution(n) { return n + 1 }",
        "export const one = 1; export const solution = (n) => n + one",
        "export default function solution(n) { return n + 1 }",
        "export default function (n) { return n + 1 }",
        "export default n => n + 1",
        "function solution(n) { return n + 1 }\nexport {\n solution\n};\nexport default solution",
        "module.exports = function solution(n) { return n + 1 }",
        "exports.solution = (n) => n + 1",
        "import util, { format as f } from 'node:util'\nimport * as os from \"os\";import 'path'\nfunction solution(n) { return os.EOL && util.format && +f(n + 1) }",
        "const text = `\nexport default 1\nimport a from 'b'`\nfunction solution(n) { return n + text.length - 34 }"
      })
  void modulesRun(String text) {
    assertThat(answers("a.mjs", text, 2)).containsExactly("1", "2");
  }

  @Test
  void aModuleKeepsItsLinesAndGetsANote() {
    String text = "import {\n format\n} from 'util'\nexport function solution(n) {\n null.x\n}";
    try (Program program = load("a.mjs", text)) {
      assertThat(Samples.crash(program.run(Samples.number(1), USUAL)).line()).hasValue(5);
      assertThat(program.notes()).singleElement().asString().contains("plain script");
    }
  }

  @Test
  void aPropertyDefinedOnABuiltInNeedsNoNewProcess() {
    String countsCasesOfItsProcess =
        """
        Object.defineProperty(Array.prototype, 'last', { get() { return this[this.length - 1] } })
        const kept = (require('util').kept ??= [0])
        function solution(n) { return kept.push(kept.last + 1) && kept.last }
        """;
    assertThat(answers("a.js", countsCasesOfItsProcess, 3)).containsExactly("1", "2", "3");
  }

  @Test
  void theFileIsAnOrdinaryCommonJsModule() {
    String text =
        "const own = this === module.exports; function solution(a) { return own && a instanceof Array && typeof Buffer === 'function' && !globalThis.solution }";
    try (Program program =
        load(source("a.js", text), Samples.signature(Type.BOOLEAN, Type.INT.array()))) {
      Arguments input = Arguments.of(Value.of(new int[] {1}));
      assertThat(answer(program.run(input, USUAL))).isEqualTo(new Value.Bool(true));
      assertThat(answer(program.run(input, USUAL.inFreshProcess())))
          .isEqualTo(new Value.Bool(true));
    }
  }

  @Test
  void topLevelCallsRunAsOnTheSiteOrCanBeLeftOut() {
    Source source =
        source(
            "a.js",
            """
        let total = 0
        function solution(early) { return -1 }
        /* function solution(commented) {} */
        function solution(n) {
          return ++total
        }
        const result =
          solution(1)
        console.log(result);
        for (const n of [1, 2])
          console.log(solution(n))
        const unrelated = `solution(
        `
        """);
    assertThat(source.outline().candidates()).map(Candidate::line).containsExactly(4, 2);
    assertThat(source.outline().topLevelCalls())
        .map(SourceOutline.Statement::line)
        .containsExactly(7, 9, 10);
    assertThat(answers("a.js", source.text(), 2)).containsExactly("4", "4");
    assertThat(answers("a.js", source.withoutTopLevelCalls().text(), 2)).containsExactly("1", "1");
    assertThatThrownBy(() -> load("a.js", "function solution(n) {}\nnull.x"))
        .isInstanceOf(TopLevelFailure.class)
        .hasMessageContainingAll("a.js:2", "TypeError");
  }

  @Test
  void answersAreComparedByValue() {
    String text =
        """
        function solution(n) {
          const loop = []; loop.push(loop, loop);
          return [[3n, -0, true, Int8Array.of(1)], undefined, null, Infinity, '3', new Set([1]), loop, new Array(4e9)][n];
        }
        """;
    assertThat(answers("a.js", text, 8))
        .containsExactly(
            "[3, 0, 1, [1]]",
            "undefined",
            "null",
            "Infinity",
            "\"3\"",
            "Set(1) { 1 }",
            "<too large or circular>",
            "<too large or circular>");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "[n].push_back(1)|push",
        "[n].popleft()|shift",
        "[n].indexof(1)|indexOf",
        "Math.maxx(n)|max",
        "Math.mni(n)|min",
        "new Queue().enqeue(n)|enqueue",
        "require('readlin')|readline"
      })
  void aTypoIsACrashWithTheNearestName(String statement, String meant) {
    String text = "function solution(n) {\n" + statement + "\n}\nclass Queue {\n enqueue(n) {}\n}";
    try (Program program = load("a.js", text)) {
      var crash = Samples.crash(program.run(Samples.number(0), USUAL));
      assertThat(crash.detail()).endsWith("Did you mean: '" + meant + "'?");
      assertThat(crash.line()).hasValue(2);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "require('no-such-package')|no-such-package",
        "delete globalThis.structuredClone; structuredClone(n)|structuredClone",
        "delete Array.prototype.toSorted; [n].toSorted()|toSorted",
        "require('lodash/absent')|lodash",
        "return = 1|SyntaxError"
      })
  void whatThisNodeLacksIsARefusalEvenAtRunTime(String statement, String name) {
    assertThatThrownBy(() -> answers("a.js", "function solution(n) {\n" + statement + "\n}", 1))
        .isExactlyInstanceOf(Refusal.class)
        .hasMessageContainingAll("a.js:2", name, "Node.js ");
  }
}
