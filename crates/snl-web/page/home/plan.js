// What the back end makes of the choices: boards to order, files that are read, and the preview.

import { get, post, Refusal, retrying } from "../base/api.js";
import { slowPace } from "../base/rule-fields.js";
import { report, Store, store } from "../base/store.js";
import { say } from "../base/words.js";
import { choices, chosenSetup, ORDERED, OWN } from "./choices.js";

/** @import {Setup} from "../base/api.js" */
/** @import {BoardEntry as BuiltIn, Choices as Offered, Preview} from "../studio.js" */
/**
 * @typedef {object} Planned
 * @property {BuiltIn[]} builtIn
 * @property {Offered | null} offered
 * @property {Preview | null} preview The last to have come.
 * @property {boolean} current Whether that is of the present choices.
 * @property {string} fault Why the present choices cannot be played.
 * @property {Record<string, string>} refused Why the last order, or the last files, gave no board.
 * @property {string | null} making ORDERED or OWN, while that board is awaited.
 * @property {{name: string, bytes: ArrayBuffer}[]} files
 */

const MOST_ORDERS = 10;

/** @extends {Store<Planned>} */
export class Plan extends Store {
  #language = "";
  #previewed = "";
  #previewing = new AbortController();
  #making = new AbortController();
  #house = choices.state.house;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const empty = { builtIn: [], offered: null, preview: null, refused: {}, files: [] };
    super({ ...empty, current: false, fault: "", making: null });
    this.signal = signal;
    for (const source of [choices, store]) {
      source.addEventListener("change", () => this.#follow(), { signal });
    }
    this.#follow();
  }

  get setup() {
    return chosenSetup(this.state.builtIn);
  }

  #follow() {
    if (this.#language !== store.state.language) this.#list().catch(report);
    const { house, board, own } = choices.state;
    const rulesChanged = house !== this.#house;
    this.#house = house;
    // Other rules may be all that refused files needed.
    if (rulesChanged && board === OWN && !own && this.state.files.length > 0) this.read();
    this.#preview();
  }

  async #list() {
    this.#language = store.state.language;
    const options = { signal: this.signal };
    /** @type {[BuiltIn[], Offered]} */
    const [builtIn, offered] = await Promise.all([
      get("/boards", options),
      get("/choices?kinds=false", options),
    ]);
    this.set({ builtIn, offered });
    if (!this.setup && choices.state.board === ORDERED) this.order();
    this.#preview();
  }

  async #preview() {
    const { setup } = this;
    const { seats, board, own } = choices.state;
    const pace = (board === OWN && own?.pace) || (setup && slowPace(setup));
    const query = `players=${seats.length}${pace ? `&pace=${pace}` : ""}`;
    const asked = JSON.stringify([setup, query, this.#language]);
    if (asked === this.#previewed) return;
    this.#previewed = asked;
    this.#previewing.abort();
    this.#previewing = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#previewing.signal]);
    this.set({ current: false, fault: "" });
    if (!setup) return;
    try {
      /** @type {Preview} */
      const preview = await retrying(() => post(`/preview?${query}`, setup, { signal }));
      this.set({ preview, current: true });
    } catch (error) {
      if (!(error instanceof Refusal)) return;
      const faults = error.reply.faults?.map(({ message }) => message).join("\n");
      this.set({
        fault: (faults || error.message).replace(/^./gm, (first) => first.toUpperCase()),
      });
    }
  }

  /**
   * @param {string} board ORDERED or OWN.
   * @param {(signal: AbortSignal) => Promise<void>} work
   */
  async #make(board, work) {
    this.#making.abort();
    this.#making = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#making.signal]);
    this.set({ making: board, refused: { ...this.state.refused, [board]: "" } });
    try {
      await retrying(() => work(signal), 3);
    } catch (error) {
      if (signal.aborted || !(error instanceof Error)) return;
      this.set({ refused: { ...this.state.refused, [board]: error.message } });
    }
    this.set({ making: null });
  }

  /** Has another board made for the minutes, players and rules that are chosen. */
  order() {
    return this.#make(ORDERED, async (signal) => {
      const { seats, house, minutes: typed } = choices.state;
      const [minutes, most] = [Number(typed), this.state.offered?.most_minutes ?? 0];
      if (!(minutes >= 1 && minutes <= most)) throw new Error(say("page-minutes-wanted", { most }));
      const seed = Math.floor(Math.random() * 2 ** 32);
      const rules = this.#houseRules(house);
      const order = { minutes, players: seats.length, seed, pace: slowPace(rules), ...rules };
      /** @type {{setup: Setup}} */
      const { setup: made } = await post("/design", order, { signal });
      // The house rules are laid over it afresh, so that they can be taken off again.
      const setup = { ...made, dice: "1d6", rules: {} };
      choices.set({ orders: [...choices.state.orders, setup].slice(-MOST_ORDERS) });
    });
  }

  /**
   * Reads the files that make up a board, under the house rules wherever they have none.
   * @param {File[]} [picked] Without them, those that were picked last.
   */
  read(picked) {
    // No game must come from an earlier version of a file.
    choices.set({ own: null });
    return this.#make(OWN, async (signal) => {
      const load = async (/** @type {File} */ file) => ({
        name: file.name,
        bytes: await file.arrayBuffer(),
      });
      const files = picked ? await Promise.all(picked.map(load)) : this.state.files;
      this.set({ files });
      const query = new URLSearchParams([
        ...files.flatMap(({ name, bytes }) => [
          ["name", name],
          ["size", String(bytes.byteLength)],
        ]),
        ["with", JSON.stringify(this.#houseRules(choices.state.house))],
      ]);
      const body = new Blob(files.map(({ bytes }) => bytes));
      /** @type {{setup: Setup, warnings: string[], gives_size: boolean}} */
      const { setup, warnings, gives_size } = await post(`/read?${query}`, body, { signal });
      choices.set({ own: { setup, warnings, sized: gives_size } });
    });
  }

  /** @param {import("./choices.js").House} house */
  #houseRules({ dice, rules }) {
    const set = Object.entries(rules).filter(([, value]) => value !== null);
    return { dice, rules: Object.fromEntries(set) };
  }
}
