// The selected cell: its label, and what lies on it.

import { drawing, h } from "../base/dom.js";
import { say } from "../base/words.js";
import { button, count, directionOf, focusOn, Part, tick } from "./fields.js";
import { newItem, oneLine, withItem, withLabel, withoutItems } from "./items.js";

/** @typedef {import("./items.js").Item} Item */

const EMOJI = [
  "⭐ ❤️ 😀 😢 👏 🎵 🎲 🏆 🐈 🐕 🐟 🐦 🐘 🦋 🐄 🐸 🍎 🍌 🥕 🍞 🥛 🍰 🌳 🌻",
  "☀️ 🌙 🌧️ 🔥 🏠 🏫 🚗 🚲 ✈️ ⚽ 📖 ✏️ ⏰ 🎁 👕 👟",
].flatMap((row) => row.split(" "));

class Cell extends Part {
  /** @type {Map<string, Node>} */
  #signs = new Map();

  render() {
    const { work } = this;
    const { cell, review } = work.state;
    if (!cell) {
      return [
        h("p", {}, say("maker-cell-help")),
        h("p", { class: "small keys" }, say("maker-keys")),
      ];
    }
    const here = work.items.filter((item) => item.cell === cell);
    const faults = (review?.faults ?? []).filter((fault) => fault.cell === cell);
    return [
      this.#label(cell),
      review?.small_labels.includes(cell) && h("p", { class: "caution" }, say("maker-label-small")),
      faults.map(({ message }) => h("p", { class: "fault" }, message)),
      this.#kinds(cell, here),
      here.map((item) => this.#item(item)),
    ];
  }

  /** @param {number} cell */
  #label(cell) {
    const { work } = this;
    const label = work.plan.setup.labels?.[cell] ?? "";
    const write = (/** @type {string} */ text) =>
      work.change(withLabel(work.plan, cell, text), { gesture: `label ${cell}` });
    const onkeydown = (/** @type {KeyboardEvent} */ { key, isComposing }) => {
      if (key === "Escape") focusOn(this, ".sheet");
      if (key !== "Enter" || isComposing || cell === work.plan.setup.cells) return;
      work.set({ cell: cell + 1 });
      queueMicrotask(() => focusOn(this, ".cell-label"));
    };
    const oninput = (/** @type {import("./fields.js").Edit} */ { target }) => write(target.value);
    const input = { class: "cell-label", enterkeyhint: "next", oninput, onkeydown };
    const emoji = EMOJI.map((it) => button(it, () => write(`${label} ${it}`.trim())));
    return [
      h(
        "label",
        { key: "label" },
        say("maker-label", { cell }),
        h("input", { ...input, key: cell, dir: directionOf(label), value: oneLine(label) }),
      ),
      h("details", {}, h("summary", {}, say("maker-emoji")), h("div", { class: "emoji" }, emoji)),
    ];
  }

  /**
   * @param {number} cell
   * @param {Item[]} here
   */
  #kinds(cell, here) {
    const { work } = this;
    const cleared = withoutItems(work.plan, here);
    const kinds = work.state.choices.kinds.map((kind) => {
      const chosen = here.some((item) => item.kind === kind);
      const place = () => work.change(withItem(cleared, newItem(cleared.setup, kind, cell)));
      if (!this.#signs.has(kind.name)) this.#signs.set(kind.name, drawing(kind.sign));
      const face = [this.#signs.get(kind.name), h("span", {}, kind.title)];
      return button(face, chosen ? null : place, { "aria-pressed": chosen, title: kind.rule });
    });
    const empty = [h("span", { class: "blank" }), h("span", {}, say("maker-nothing"))];
    const clear = () => here.length && work.change(cleared);
    return h(
      "div",
      { class: "kinds", role: "group", "aria-label": say("maker-kinds") },
      button(empty, clear, { "aria-pressed": here.length === 0 }),
      kinds,
    );
  }

  /** @param {Item} item */
  #item(item) {
    const { work } = this;
    const { kind, cell, end } = item;
    const { setup, pinned } = work.plan;
    const edit = (/** @type {Partial<Item>} */ change) => {
      work.change(withItem(work.plan, { ...item, ...change }));
      work.set({ cell: change.cell ?? cell });
    };
    const pin = (/** @type {boolean} */ stays) => {
      const others = pinned.filter((other) => other !== cell);
      work.change({ ...work.plan, pinned: stays ? [...others, cell] : others });
    };
    const max = setup.cells;
    return h(
      "div",
      { class: "stack", role: "group", "aria-label": kind.title, key: kind.name },
      h("small", {}, kind.rule),
      end !== null &&
        h(
          "div",
          { class: "fields" },
          count(say("maker-from"), cell, { min: 1, max }, (cell) => edit({ cell })),
          count(say("maker-to"), end, { min: 0, max }, (end) => edit({ end })),
        ),
      kind.field === "end" && tick(say("maker-pinned"), pinned.includes(cell), pin),
    );
  }
}

customElements.define("snl-maker-cell", Cell);
