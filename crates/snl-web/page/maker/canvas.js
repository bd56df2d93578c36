// The board in the editor. A pointer or the keyboard selects a cell, or carries an end of something.

import { h } from "../base/dom.js";
import { speak } from "../base/store.js";
import { number, say } from "../base/words.js";
import { focusOn, Part, showBoard } from "./fields.js";
import { cellAfter, cellUnder } from "./grid.js";
import { moved, newItem, withItem, withoutItems } from "./items.js";
import { overlays } from "./overlays.js";
import "./sheet.js";

/** @typedef {import("./items.js").Item} Item */
/** @typedef {import("../studio.js").Picture} Picture */
/**
 * An end that is being carried. Each move is made afresh on `plan`, as it was at the start.
 * With no item, a new snake or ladder is being drawn from the cell.
 * @typedef {{plan: import("./shelf.js").Plan, item?: Item, part: "cell" | "end", from: number,
 *   at: number}} Carried
 */

class Canvas extends Part {
  /** @type {Carried | undefined} */
  #carried;
  /** @type {Picture | undefined} The last that could be drawn. */
  #picture;
  /** Where a pointer last went down. A click elsewhere is the end of a drag. */
  #pressed = 0;

  render() {
    const { review, cell } = this.work.state;
    this.#picture = review?.picture ?? this.#picture;
    const picture = this.#picture;
    if (!picture || !review) return h("div", { class: "loading" });
    const handles = new Set(this.#ends().map((end) => end.from));
    const cursor = this.#carried?.at ?? (cell || null);
    const marks = overlays(picture, review, {
      handles,
      cursor,
      cell,
      pinned: this.work.plan.pinned,
    });
    const board = {
      class: `sheet${this.#carried ? " carrying" : ""}`,
      role: "application",
      tabindex: 0,
      "aria-label": say("maker-board"),
      "aria-description": say("maker-keys"),
      style: {
        "--across": picture.width / picture.cell_size,
        "--down": picture.height / picture.cell_size,
      },
      onpointerdown: (/** @type {PointerEvent} */ event) => this.#press(event, picture),
      onpointermove: (/** @type {PointerEvent} */ event) => this.#drag(event, picture),
      onpointerup: () => this.#drop(),
      onpointercancel: () => this.#cancel(),
      onclick: (/** @type {MouseEvent} */ event) => this.#tap(event, picture),
      onkeydown: (/** @type {KeyboardEvent} */ event) => this.#key(event, picture),
      onblur: () => this.#drop(),
    };
    const layers = [
      h("snl-maker-sheet", { ".markup": picture.svg }),
      h("div", { "aria-hidden": true }, marks),
    ];
    return h("div", { class: "scroller", dir: "ltr" }, h("div", board, layers));
  }

  get #sheet() {
    return /** @type {HTMLElement} */ (this.querySelector(".sheet"));
  }

  /** Every end that can be carried. Where several share a cell, the first is taken. */
  #ends() {
    const { items, state } = this.work;
    const starts = items.map((item) => ({ item, part: "cell", from: item.cell }));
    const ends = items
      .filter((item) => item.kind.field === "end")
      .map((item) => ({ item, part: "end", from: item.end }));
    const selected = (/** @type {{item: Item}} */ { item }) => item.cell === state.cell;
    const all = [...starts, ...ends].sort((a, b) => Number(selected(b)) - Number(selected(a)));
    return /** @type {Omit<Carried, "plan" | "at">[]} */ (all);
  }

  /**
   * @param {number} cell
   * @param {boolean} orDraw Whether an empty cell begins a new jump.
   */
  #pickUp(cell, orDraw) {
    const end = this.#ends().find(({ from }) => from === cell);
    if (!end && !(orDraw && cell > 0)) return;
    this.#carried = { part: "end", from: cell, ...end, at: cell, plan: this.work.plan };
    this.update();
  }

  /** @param {number} to */
  #carry(to) {
    const [carried, { work }] = [this.#carried, this];
    if (!carried || to === carried.at) return;
    carried.at = to;
    this.update();
    const name = to < carried.from ? "snake" : "ladder";
    const kind = work.state.choices.kinds.find((kind) => kind.name === name);
    const item = carried.item ?? (kind && newItem(carried.plan.setup, kind, carried.from));
    if (to === carried.from) return work.cancel(carried);
    const now = item && moved(item, carried.part, to);
    if (!now || now.cell === now.end || now.cell === 0) return;
    work.change(withItem(carried.plan, now), { gesture: carried });
    work.set({ cell: now.cell });
  }

  #drop() {
    this.#carried = undefined;
    this.update();
  }

  #cancel() {
    if (this.#carried) this.work.cancel(this.#carried);
    this.#drop();
  }

  /**
   * @param {PointerEvent} event
   * @param {Picture} picture
   */
  #press(event, picture) {
    const { cell, inside } = cellUnder(picture, this.#sheet, event);
    if (!inside || event.button !== 0 || !event.isPrimary) return;
    // A finger on an empty cell scrolls the page.
    this.#pickUp(cell, event.pointerType === "mouse");
    if (this.#carried) this.#sheet.setPointerCapture(event.pointerId);
    this.#pressed = cell;
  }

  /**
   * @param {PointerEvent} event
   * @param {Picture} picture
   */
  #drag(event, picture) {
    if (!this.#sheet.hasPointerCapture(event.pointerId)) return;
    this.#carry(cellUnder(picture, this.#sheet, event).cell);
  }

  /**
   * @param {MouseEvent} event
   * @param {Picture} picture
   */
  #tap(event, picture) {
    const { cell, inside } = cellUnder(picture, this.#sheet, event);
    if (!inside || cell === 0 || cell !== this.#pressed) return;
    this.#select(cell);
    showBoard(this);
  }

  /** @param {number} cell */
  #select(cell) {
    const { work } = this;
    work.set({ cell, tab: "cell" });
    const things = work.items.filter((item) => item.cell === cell).map(describe);
    const faults = (work.state.review?.faults ?? []).filter((fault) => fault.cell === cell);
    const label = work.plan.setup.labels?.[cell] ?? "";
    const said = [say("maker-cell", { cell }), label, ...things, ...faults.map((it) => it.message)];
    speak(said.filter(Boolean).join("\n"));
  }

  /**
   * @param {KeyboardEvent} event
   * @param {Picture} picture
   */
  #key(event, picture) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ key }, { work }, carried] = [event, this, this.#carried];
    const { cell } = work.state;
    const next = cellAfter(picture, carried?.at ?? cell, key);
    if (next !== undefined) {
      if (carried) this.#carry(next);
      if (carried) speak(number(next));
      else this.#select(cell ? next : 1);
      queueMicrotask(() => this.querySelector(".cursor")?.scrollIntoView({ block: "nearest" }));
    } else if (carried && key === "Escape") {
      this.#cancel();
      this.#select(carried.from);
    } else if (carried && (key === " " || key === "Enter")) {
      this.#drop();
      this.#select(work.state.cell);
    } else if (key === " ") {
      this.#pickUp(cell, true);
      if (this.#carried) speak(say("maker-carrying"));
    } else if (key === "Delete" || key === "Backspace") {
      const here = work.items.filter((item) => item.cell === cell);
      if (here.length && !carried) work.change(withoutItems(work.plan, here));
    } else if (key === "Enter") {
      work.set({ cell: cell || 1, tab: "cell" });
      setTimeout(() => focusOn(this, ".cell-label"));
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @param {Item} item */
function describe({ kind, cell, end }) {
  return end === null ? kind.title : say("maker-jump", { kind: kind.title, from: cell, to: end });
}

customElements.define("snl-maker-canvas", Canvas);
