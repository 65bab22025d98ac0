/** @import { Kind } from "./part.js" */
/** @import { Culprit, Dialect } from "./types.js" */
import { h } from "../viewer/dom.js";
import { button, choice } from "./controls.js";
import { Draft } from "./drafts.js";
import { Part } from "./part.js";
import { onKeptElsewhere } from "./storage.js";
import { say, t, word, words } from "./words.js";

/** Stands for any problem outside the catalogue. */
export const UNLISTED = {
  id: "unlisted",
  lesson: undefined,
  title: words("A problem not in the list", "목록에 없는 문제"),
  starters: {},
};

/** @type {(dialects: Dialect[]) => Kind[]} */
const kinds = (dialects) => [
  {
    id: "reference",
    name: words("Reference", "기준 풀이"),
    purpose: words(
      "Code that you trust: a brute force, or an accepted one.",
      "완전 탐색 풀이나 통과한 코드처럼 믿을 수 있는 풀이를 넣으세요.",
    ),
    example: "def solution(numbers, k):\n    ...",
    dialects,
  },
  {
    id: "inputs",
    name: words("Input limits", "입력 조건"),
    purpose: words(
      "A line for each parameter. Leave it empty, and Check offers a start.",
      "매개변수마다 한 줄씩 적습니다. 비워 두고 검사하면 초안을 보여 줍니다.",
    ),
    example:
      "numbers: int[1..9] of 0..99 distinct\nk: int of 1..len(numbers)\nword: string(1..20) of a..z",
  },
  {
    id: "cases",
    name: words("Cases", "케이스"),
    purpose: words(
      "The site's examples or a counterexample, with the answers. They need no reference.",
      "입출력 예나 반례를 답과 함께 붙여 넣으세요. 기준 풀이가 없어도 됩니다.",
    ),
    example: "[1, 2], 3 -> 5\n[4], 1 -> 4",
  },
  {
    id: "valid",
    name: words("Validator", "입력 검사기"),
    purpose: words(
      "Optional. Says whether an input is legal, where the limits cannot.",
      "입력 조건에 못 적는 제한이 있을 때 씁니다. 올바른 입력이면 참을 반환하세요.",
    ),
    example: "def valid(numbers, k):\n    return sum(numbers) >= k",
    dialects,
  },
  {
    id: "generator",
    name: words("Generator", "입력 생성기"),
    purpose: words(
      "Optional, in place of the input limits. Returns the list of arguments.",
      "입력 조건 대신 쓸 수 있습니다. 풀이에 넘길 인자를 리스트로 반환하세요.",
    ),
    example:
      "import random\n\ndef generate(size):\n    return [[random.randint(0, 99) for _ in range(size)], size]",
    dialects: dialects.filter(({ id }) => id === "python" || id === "javascript"),
  },
];

/** The limits stand under the reference, since neither is of use without the other. */
const tabOf = (/** @type {string} */ part) => (part === "inputs" ? "reference" : part);

/** Where the user describes a problem: its answers, its inputs and its function. */
export class UnlistedPanel {
  /** @type {Record<string, Part>} */
  #parts = {};
  #name = Draft.ofPart("function");
  #tabs;

  /**
   * @param {Dialect[]} dialects
   * @param {() => void} onChange
   */
  constructor(dialects, onChange) {
    const changed = () => {
      this.#markFilled();
      onChange();
    };
    const all = kinds(dialects);
    for (const kind of all) this.#parts[kind.id] = new Part(kind, changed);
    this.#tabs = choice(
      words("Parts of the problem", "문제의 구성"),
      all.filter(({ id }) => id === tabOf(id)).map(({ id, name }) => [id, say(name)]),
      // Were the focus left on the button, a paste would go to the solution.
      (id) => this.#turnTo(id).focus(),
    );

    const field = h("input", { id: "function", placeholder: "solution", spellcheck: "false" });
    /** @param {string} name */
    const rename = (name) => {
      this.#name.save(name);
      if (field.value !== name) field.value = name;
      onChange();
    };
    field.value = this.#name.text;
    field.addEventListener("input", () => rename(field.value));
    onKeptElsewhere((key) => key === this.#name.key && rename(this.#name.text));

    const parts = Object.values(this.#parts);
    const clear = button(t("Empty all", "모두 비우기"), () => {
      parts.forEach((part) => part.replace(""));
      rename("");
    });
    const kept = words(
      "For the next problem. The texts are put aside.",
      "적어 둔 내용은 따로 보관됩니다.",
    );
    this.element = h(
      "div",
      { class: "unlisted-panel" },
      this.#tabs.element,
      ...parts.map(({ element }) => element),
      h(
        "footer",
        {},
        h("label", {}, t("Function name", "함수 이름"), field),
        word(clear, kept, "title"),
      ),
    );
    this.#turnTo("reference");
    this.#markFilled();
  }

  get hasReference() {
    return !this.#parts.reference.isEmpty;
  }

  /** @param {string} code the solution, which makes this the body of a check */
  subject(code) {
    const { reference, inputs, cases, valid, generator } = this.#parts;
    return JSON.stringify({
      code,
      function: this.#name.text,
      reference: reference.code,
      inputs: inputs.text,
      cases: cases.text,
      valid: valid.code,
      generator: generator.code,
    });
  }

  /** @param {string} declaration */
  declare(declaration) {
    this.#parts.inputs.replace(declaration);
    this.#turnTo("inputs").focus();
  }

  /** @param {Culprit} [culprit] is brought into view and marked, in place of any earlier one */
  blame(culprit) {
    for (const { editor } of Object.values(this.#parts)) editor.mark("faulty");
    if (!culprit) return;
    const editor = this.#turnTo(culprit.part);
    editor.mark("faulty", culprit.line);
    editor.reveal(culprit.line);
  }

  /** @param {string} id of a part, whose editor is returned */
  #turnTo(id) {
    this.#tabs.show(tabOf(id));
    for (const [other, { element }] of Object.entries(this.#parts)) {
      element.hidden = tabOf(other) !== tabOf(id);
    }
    return this.#parts[id].editor;
  }

  /** A part that is out of view still counts, so its tab says that it holds something. */
  #markFilled() {
    for (const tab of this.#tabs.buttons) {
      tab.classList.toggle("filled", !this.#parts[tab.dataset.value ?? ""].isEmpty);
    }
  }
}
