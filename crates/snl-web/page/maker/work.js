// A board that is being made: its plan, its history, and what the back end says about it.

import { post, retrying, secret } from "../base/api.js";
import { go } from "../base/routes.js";
import { slowPace } from "../base/rule-fields.js";
import { recall, recallJson, remember } from "../base/storage.js";
import { Store, store } from "../base/store.js";
import { say } from "../base/words.js";
import { History } from "./history.js";
import { itemsOf } from "./items.js";
import { findBoard, keepBoard } from "./shelf.js";

/** @typedef {import("./shelf.js").Plan} Plan */
/** @typedef {import("../studio.js").Review} Review */
/** @typedef {import("../studio.js").Choices} Choices */
/** @typedef {{paper: string, style: string, poster: number}} Printing */
/**
 * @typedef {object} State
 * @property {Plan} plan
 * @property {Choices} choices
 * @property {Printing} printing
 * @property {Review | null} review The latest, which may be a change behind.
 * @property {Review | null} earlier The last one with figures before the latest change.
 * @property {boolean} behind Whether `review` is of an earlier plan.
 * @property {string} failure Why there is no review.
 * @property {boolean} heat Whether the board shows where tokens land.
 * @property {number} cell The one that is selected, or 0.
 * @property {number} question The one that is open, or -1.
 * @property {string} tab
 * @property {string} notice What the last action did.
 * @property {boolean} kept Whether the plan will outlast the page.
 */

/** @type {Map<string, {notice: string, kept: boolean}>} For a board that is about to open. */
const arrivals = new Map();

/**
 * Adds a board to "My boards" and opens it.
 * @param {Plan} plan
 * @param {{notice?: string, replace?: boolean}} how
 */
export function begin(plan, { notice = "", replace = false } = {}) {
  const id = secret().slice(0, 10);
  arrivals.set(id, { notice, kept: keepBoard(id, plan) });
  go(`make/${id}`, { replace });
}

/**
 * @param {import("../studio.js").Setup} setup
 * @param {Choices} choices
 * @returns {Plan}
 */
export function planFor(setup, choices) {
  const pace = slowPace(setup) ?? choices.seconds_a_turn;
  return { setup, pinned: [], players: 2, pace, minutes: 15 };
}

/** @extends {Store<State>} */
export class Work extends Store {
  /** @type {unknown} Changes of one gesture, such as typing a word, are one step of undo. */
  #gesture;
  /** @type {Promise<void> | undefined} */
  #reviewing;
  /** When the plan in storage was changed, as far as this tab knows. */
  #changed;

  /**
   * @param {string} id
   * @param {import("./shelf.js").Kept} kept
   * @param {Choices} choices
   * @param {AbortSignal} signal Ends the work.
   */
  constructor(id, kept, choices, signal) {
    const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
    super({
      plan: kept,
      choices,
      printing: { paper, style: "colour", poster: 1, ...recallJson("printing", {}) },
      review: null,
      earlier: null,
      behind: true,
      failure: "",
      heat: false,
      cell: 0,
      question: -1,
      tab: "cell",
      ...(arrivals.get(id) ?? { notice: "", kept: keepBoard(id, kept, kept.changed) }),
    });
    arrivals.delete(id);
    this.id = id;
    this.signal = signal;
    this.history = History.of(id);
    this.#changed = kept.changed;
    signal.addEventListener("abort", () => this.history.keep(id));
    addEventListener("pagehide", () => this.history.keep(id), { signal });
    addEventListener("storage", () => this.#hearOtherTab(), { signal });
    addEventListener("beforeunload", (it) => this.state.kept || it.preventDefault(), { signal });
    this.review();
  }

  get plan() {
    return this.state.plan;
  }

  get items() {
    return itemsOf(this.plan.setup, this.state.choices.kinds);
  }

  /** Whether the board as it stands is known to have a fault. */
  get faulty() {
    return Boolean(this.state.review?.faults.length);
  }

  /**
   * @param {Plan} plan
   * @param {{gesture?: unknown, notice?: string}} how
   */
  change(plan, { gesture, notice = "" } = {}) {
    const overtaken = this.#hearOtherTab();
    if (gesture === undefined || gesture !== this.#gesture) this.#beginStep();
    this.#gesture = gesture;
    this.#adopt(plan, overtaken ? say("maker-other-tab-replaced") : notice);
  }

  /** @param {"past" | "future"} way */
  step(way) {
    const plan = this.history.step(way, this.plan);
    if (!plan) return;
    this.#gesture = undefined;
    this.#noteFigures();
    this.#adopt({ ...plan, minutes: this.plan.minutes }, "");
  }

  /**
   * Takes back a gesture as if it had never begun.
   * @param {unknown} gesture
   */
  cancel(gesture) {
    if (gesture !== this.#gesture) return;
    this.step("past");
    this.history.future = [];
  }

  /**
   * Sets the length to fit to. It changes no figure, so it is no step of undo.
   * @param {number} minutes
   */
  wish(minutes) {
    this.#hearOtherTab();
    this.#adopt({ ...this.plan, minutes }, "");
  }

  /**
   * A list that was typed or pasted, and is not on the board yet. It too outlives a reload.
   * @param {string} list
   */
  typed(list) {
    return recall(`typed-${list}:${this.id}`);
  }

  /**
   * @param {string} list
   * @param {string | null} text
   */
  type(list, text) {
    remember(`typed-${list}:${this.id}`, text);
    this.set({});
  }

  /**
   * Forgets a list that has reached the board, unless it was changed while it was being read.
   * @param {string} list
   * @param {string | undefined} text
   */
  used(list, text) {
    if (this.typed(list) === text) this.type(list, null);
  }

  /** @param {Partial<Printing>} change */
  setPrinting(change) {
    this.set({ printing: { ...this.state.printing, ...change } });
    remember("printing", this.state.printing);
    this.review();
  }

  /** Brings the review up to date. One request runs at a time, and is of the latest plan. */
  review() {
    this.set({ behind: true });
    this.#reviewing ??= this.#catchUp();
  }

  /** Resolves once the review is of the present plan. */
  async reviewed() {
    await this.#reviewing;
  }

  async #catchUp() {
    while (this.state.behind && !this.signal.aborted) {
      const [path, { setup }] = [this.#reviewPath(), this.plan];
      /** @type {Partial<State>} */
      const outcome = await retrying(() => post(path, setup, { signal: this.signal })).then(
        (review) => ({ review, failure: "" }),
        (error) => ({ failure: error.message }),
      );
      this.set({ ...outcome, behind: path !== this.#reviewPath() || setup !== this.plan.setup });
    }
    this.#reviewing = undefined;
  }

  #reviewPath() {
    const { plan, printing, heat } = this.state;
    const table = `players=${plan.players}&pace=${plan.pace}`;
    const print = `paper=${printing.paper}&poster=${printing.poster}`;
    return `/${heat ? "effects" : "review"}?${table}&${print}&language=${store.state.language}`;
  }

  #beginStep() {
    this.history.add(this.plan);
    this.#noteFigures();
  }

  #noteFigures() {
    if (this.state.review?.length) this.set({ earlier: this.state.review });
  }

  /**
   * @param {Plan} plan
   * @param {string} notice
   */
  #adopt(plan, notice) {
    this.#changed = Math.max(Date.now(), this.#changed + 1);
    const cell = this.state.cell > plan.setup.cells ? 0 : this.state.cell;
    this.set({ plan, notice, cell, kept: keepBoard(this.id, plan, this.#changed) });
    this.review();
  }

  /** Takes another tab's change as a step of its own, so that Undo reaches either version. */
  #hearOtherTab() {
    const theirs = findBoard(this.id);
    if (!theirs) {
      // It was removed there, and is still wanted here.
      this.set({ kept: keepBoard(this.id, this.plan, this.#changed) });
      return false;
    }
    if (theirs.changed === this.#changed) return false;
    this.#beginStep();
    [this.#gesture, this.#changed] = [undefined, theirs.changed];
    this.set({ plan: theirs, notice: say("maker-other-tab") });
    this.review();
    return true;
  }
}
