// What is wrong with the board, and what will be hard to read. Each leads to its place.

import { h } from "../base/dom.js";
import { number, say } from "../base/words.js";
import { button, focusOn, Part } from "./fields.js";
import { withLabel, withoutItems } from "./items.js";

const MOST_SHOWN = 5;

class Faults extends Part {
  render() {
    const { faults = [], small_labels = [] } = this.work.state.review ?? {};
    const more = faults.length - MOST_SHOWN;
    return h(
      "div",
      { role: "status", class: "stack" },
      faults.length > 0 &&
        h(
          "ul",
          { class: "card faults" },
          faults.slice(0, MOST_SHOWN).map((fault) => this.#fault(fault)),
          more > 0 && h("li", {}, say("maker-more-faults", { count: more })),
        ),
      small_labels.length > 0 && h("p", { class: "caution" }, smallLabels(small_labels)),
    );
  }

  /** @param {import("../studio.js").Fault} fault */
  #fault({ cell, question, message }) {
    const { work } = this;
    const show = (/** @type {object} */ place, /** @type {string} */ control) =>
      button(say("maker-show"), () => {
        work.set(place);
        setTimeout(() => focusOn(this, control));
      });
    const remove = (/** @type {number} */ cell) => {
      const there = work.items.filter((item) => item.cell === cell);
      work.change(withLabel(withoutItems(work.plan, there), cell, ""));
    };
    let way;
    if (question !== null) way = show({ tab: "questions", question }, ".question textarea");
    else if (cell === null) way = show({ tab: "settings" }, "[aria-selected=true]");
    else if (cell >= 1 && cell <= work.plan.setup.cells)
      way = show({ tab: "cell", cell }, ".sheet");
    else way = button(say("maker-remove"), () => remove(cell));
    return h("li", {}, h("span", {}, message), way);
  }
}

/** @param {number[]} cells Whose labels would print too small. */
export function smallLabels(cells) {
  if (cells.length > MOST_SHOWN) return say("maker-many-small-labels", { count: cells.length });
  const named = cells.map((cell) => number(cell));
  return say("maker-small-labels", { count: cells.length, cells: named });
}

customElements.define("snl-maker-faults", Faults);
