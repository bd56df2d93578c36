// An order for a new board: a list, and the lesson that the game must fit.

import { post, Refusal } from "../base/api.js";
import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { QUIZ_PACE } from "../base/rule-fields.js";
import { recallJson, remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { count, directionOf, failureOf, fault, lines, menu, teamMenus } from "./fields.js";
import { lastLabel, repeated } from "./items.js";
import { leftOutNotice, readLabels, readQuestions } from "./lists.js";
import { begin, planFor } from "./work.js";

/** @typedef {import("../studio.js").Setup} Setup */
/**
 * What is undefined follows from the list.
 * @typedef {{name: string, list: string, use?: string, minutes: number, players: number,
 *   pace?: number, skill?: number, cells?: number}} Wishes
 */

/** A shorter list is repeated on a larger board. */
const FEWEST_CELLS = 20;

/** @type {Record<string, {name: string, ask?: string}>} What a list can become. */
const USES = {
  labels: { name: "maker-use-labels" },
  asked: { name: "maker-use-asked", ask: "always" },
  questions: { name: "maker-use-questions", ask: "jumps" },
  quiz: { name: "maker-use-quiz", ask: "always" },
};

class Order extends Component {
  choices = /** @type {import("../studio.js").Choices} */ ({});
  /** @type {Wishes} */
  #wishes = { name: "", list: "", minutes: 15, players: 4, ...recallJson("order", {}) };
  #failure = "";

  /** The wishes with every gap filled. */
  get #order() {
    const { list, pace, skill } = this.#wishes;
    // A tab parts a question from its answer; the other marks are Aiken's and GIFT's.
    const guess = /\S\t+\S|^ANSWER:|\{.*[=~].*\}/m.test(list) ? "questions" : "labels";
    const use = this.#wishes.use ?? guess;
    const ask = list.trim() ? USES[use]?.ask : undefined;
    return {
      ...this.#wishes,
      use,
      ask,
      pace: pace ?? (list.trim() ? QUIZ_PACE : this.choices.seconds_a_turn),
      skill: ask ? (skill ?? this.choices.skill) : null,
    };
  }

  /** @param {Partial<Wishes>} change */
  #wish(change) {
    this.#wishes = { ...this.#wishes, ...change };
    remember("order", this.#wishes);
    this.update();
  }

  render() {
    const [order, { most_cells, most_minutes }] = [this.#order, this.choices];
    const onsubmit = this.acting("make", async () => {
      this.update();
      this.#failure = await failureOf(() => this.#make());
    });
    const oninput = (/** @type {import("./fields.js").Edit} */ { target }) =>
      this.#wish({ name: target.value });
    const name = {
      value: order.name,
      dir: directionOf(order.name),
      placeholder: say("maker-untitled"),
      oninput,
    };
    const list = { rows: 6, placeholder: say("maker-list-example") };
    const useName = (/** @type {string} */ use) => say(USES[use]?.name ?? "");
    const cells = { min: 2, max: most_cells, placeholder: say("maker-automatic") };
    const busy = this.isRunning("make");
    return h(
      "form",
      { class: "card stack", onsubmit },
      h("h2", {}, say("maker-start-order")),
      lines(say("maker-order-list"), order.list, (list) => this.#wish({ list }), list),
      order.list.trim() &&
        menu(say("maker-use"), order.use, Object.keys(USES), useName, (use) => this.#wish({ use })),
      h(
        "div",
        { class: "fields" },
        count(say("maker-minutes"), order.minutes, { min: 1, max: most_minutes }, (minutes) =>
          this.#wish({ minutes }),
        ),
        teamMenus(order, this.choices, (change) => this.#wish(change)),
        count(say("maker-cells"), order.cells || null, cells, (cells) => this.#wish({ cells })),
        h("label", {}, say("maker-name"), h("input", name)),
      ),
      fault(this.#failure),
      h(
        "button",
        { class: "primary", "aria-disabled": busy },
        say(busy ? "maker-working" : "maker-make"),
      ),
    );
  }

  async #make() {
    const { name, list, use, players, pace, minutes } = this.#order;
    const pasted = list.trim() ? new File([list], "") : null;
    const isQuiz = use === "questions" || use === "quiz";
    const found = pasted && isQuiz ? await readQuestions(pasted, this.signal) : null;
    const labels = pasted && !isQuiz ? await readLabels(pasted, this.signal) : {};
    const setup = await this.#design(lastLabel(labels));
    const filled = {
      ...setup,
      name: name.trim() || undefined,
      labels: repeated(labels, setup.cells),
      questions: found?.questions,
    };
    remember("order", { ...this.#wishes, name: "", list: "", use: undefined, cells: undefined });
    const repeats = lastLabel(labels) > 0 && lastLabel(labels) < setup.cells;
    const notice = found ? leftOutNotice(found) : repeats ? say("maker-repeated") : "";
    begin({ ...planFor(filled, this.choices), players, pace, minutes }, { notice });
  }

  /**
   * A board that holds the list once if that can fill the time, or else twice, or else a larger one.
   * @param {number} words
   * @returns {Promise<Setup>}
   */
  async #design(words) {
    const { minutes, players, pace, skill, ask, cells } = this.#order;
    const design = async (/** @type {number | undefined} */ cells) => {
      const order = { minutes, players, pace, skill, cells, rules: { ask } };
      /** @type {import("../studio.js").Described} */
      const { setup } = await post("/design", order, { signal: this.signal });
      return setup;
    };
    if (cells && cells < words) throw new Error(say("maker-list-too-long", { words, cells }));
    if (cells) return design(cells);
    if (words === 0) return design(undefined);
    const once = words * Math.ceil(FEWEST_CELLS / words);
    try {
      return await design(once);
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "bad_setup")) throw error;
      const suited = await design(undefined);
      if (suited.cells < words) throw error;
      return suited.cells > 2 * once ? design(2 * once).catch(() => suited) : suited;
    }
  }
}

customElements.define("snl-maker-order", Order);
