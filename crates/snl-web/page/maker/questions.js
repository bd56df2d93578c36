// The board's questions: pasted or uploaded, and mended in place.

import { h } from "../base/dom.js";
import { QUIZ_PACE } from "../base/rule-fields.js";
import { number, say } from "../base/words.js";
import { button, failureOf, fault, focusOn, lines, Part, upload } from "./fields.js";
import { withSetup } from "./items.js";
import { leftOutNotice, readQuestions } from "./lists.js";

/** @typedef {import("../studio.js").Question} Question */

const PAGE = 20;

class Questions extends Part {
  #failure = "";
  #first = 0;
  /** The answers as they are being typed, with the blank lines that the board leaves out. */
  #typed = { answers: "", wrong: "" };

  get #all() {
    return this.work.plan.setup.questions ?? [];
  }

  /**
   * @param {Question[]} questions
   * @param {{gesture?: unknown, notice?: string}} how
   */
  #set(questions, how = {}) {
    const { plan, choices } = this.work.state;
    // With the first questions a turn takes longer, unless its time was chosen.
    const slower = this.#all.length === 0 && plan.pace === choices.seconds_a_turn;
    const pace = slower ? QUIZ_PACE : plan.pace;
    this.work.change(withSetup({ ...plan, pace }, { questions }), how);
  }

  render() {
    const { work } = this;
    const text = work.typed("questions") ?? "";
    const add = this.acting("add", () => this.#add(new File([text], ""), text));
    const box = { class: "paste", rows: 3, placeholder: say("maker-questions-example") };
    const write = () => {
      this.#set([...this.#all, { text: "" }]);
      work.set({ question: this.#all.length - 1 });
      setTimeout(() => focusOn(this, ".question textarea"));
    };
    return [
      lines(say("maker-questions-list"), text, (text) => work.type("questions", text), box),
      h(
        "div",
        { class: "row" },
        button(say("maker-add"), add, { class: "grow strong", "aria-disabled": !text.trim() }),
        upload(this, say("maker-from-file"), ([file]) => file && this.#add(file)),
      ),
      h("small", {}, say("maker-questions-help")),
      fault(this.#failure),
      this.#all.length > 0 && this.#list(),
      h(
        "div",
        { class: "row", key: "last" },
        button(say("maker-new-question"), write, { class: "grow" }),
        this.#all.length > 0 &&
          button(say("maker-clear-questions"), () => this.#set([]), { class: "quiet" }),
      ),
    ];
  }

  /**
   * @param {File} file
   * @param {string} [typed] Its text, if it comes from the box.
   */
  async #add(file, typed) {
    this.#failure = await failureOf(async () => {
      const read = await readQuestions(file, this.signal);
      this.work.used("questions", typed);
      this.#set([...this.#all, ...read.questions], { notice: leftOutNotice(read) });
    });
  }

  #list() {
    const [all, open] = [this.#all, this.work.state.question];
    const shown = Math.min(open >= 0 ? open : this.#first, all.length - 1);
    const first = shown - (shown % PAGE);
    const last = Math.min(first + PAGE, all.length);
    this.#first = first;
    const turn = (/** @type {string} */ name, /** @type {number} */ to) => {
      const go = () => {
        this.#first = to;
        this.work.set({ question: -1 });
      };
      return button(name, go, { "aria-disabled": to < 0 || to >= all.length });
    };
    const rows = all.slice(first, last).map((it, index) => this.#row(it, first + index));
    return [
      h("h2", {}, say("maker-question-count", { count: all.length })),
      h("ol", { class: "questions" }, rows),
      all.length > PAGE &&
        h(
          "div",
          { class: "pages" },
          turn(say("maker-previous"), first - PAGE),
          h("small", {}, say("maker-question-range", { first: first + 1, last })),
          turn(say("maker-next"), first + PAGE),
        ),
    ];
  }

  /**
   * @param {Question} question
   * @param {number} index
   */
  #row(question, index) {
    const { work } = this;
    const open = index === work.state.question;
    const faults = (work.state.review?.faults ?? []).filter((it) => it.question === index);
    const summary = [
      h("small", {}, number(index + 1)),
      h("span", { dir: "auto" }, question.text),
      h("bdi", {}, question.answers?.[0]),
    ];
    const toggle = () => work.set({ question: open ? -1 : index });
    return h(
      "li",
      { key: index },
      button(summary, toggle, { "aria-expanded": open }),
      faults.map(({ message }) => h("p", { class: "fault" }, message)),
      open && this.#form(question, index),
    );
  }

  /**
   * @param {Question} question
   * @param {number} index
   */
  #form(question, index) {
    const edit = (/** @type {keyof Question} */ key, /** @type {string | string[]} */ value) =>
      this.#set(this.#all.with(index, { ...question, [key]: value }), {
        gesture: `${key} ${index}`,
      });
    const split = (/** @type {string} */ text) => text.split("\n").filter((line) => line.trim());
    const list = (/** @type {string} */ label, /** @type {"answers" | "wrong"} */ key) => {
      const [kept, typed] = [(question[key] ?? []).join("\n"), this.#typed[key]];
      return lines(label, split(typed).join("\n") === kept ? typed : kept, (text) => {
        this.#typed[key] = text;
        edit(key, split(text));
      });
    };
    const remove = () => {
      this.#set(this.#all.toSpliced(index, 1));
      this.work.set({ question: -1 });
      focusOn(this, "[aria-selected=true]");
    };
    return h(
      "div",
      { class: "question stack" },
      lines(say("maker-question"), question.text, (text) => edit("text", text)),
      list(say("maker-answers"), "answers"),
      list(say("maker-wrong"), "wrong"),
      button(say("maker-remove-question"), remove, { class: "quiet" }),
    );
  }
}

customElements.define("snl-maker-questions", Questions);
