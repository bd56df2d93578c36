// What this browser keeps about each game: its keys, and what `snl verify` will want.

import { get, postOnce, secret } from "./api.js";
import { namesAfter, recall, recallJson, remember } from "./storage.js";
import { store } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {object} Notes
 * @property {number} [at] When it was last open.
 * @property {string} [name] The board's.
 * @property {boolean} [little] Whether a five-year-old plays it.
 * @property {boolean} [projector] Whether it is shown to a class.
 * @property {boolean} [done] Whether there is no need to offer it again.
 * @property {string} [lineup] As it was when first seen.
 */

export class Kept {
  #nonce = secret();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** Every game that this browser has a key to, the latest first. */
  static all() {
    const games = namesAfter("keys:").map((id) => new Kept(id));
    return games.sort((a, b) => (b.notes.at ?? 0) - (a.notes.at ?? 0));
  }

  /**
   * Read each time, since another tab may have added one.
   * @returns {Record<string, string>} By player id, under "host", or by themselves if a link
   *   brought them.
   */
  get held() {
    return recallJson(`keys:${this.id}`, {});
  }

  get keys() {
    return [...new Set(Object.values(this.held))];
  }

  /** All the keys as one, which is how requests and links carry them. */
  get key() {
    return this.keys.join(".");
  }

  /**
   * @param {number | string} holder
   * @param {string | undefined} key
   */
  keep(holder, key) {
    const lasts = remember(`keys:${this.id}`, { ...this.held, [holder]: key });
    if (!lasts) store.set({ warning: store.state.warning || say("page-storage-blocked") });
  }

  /** @returns {Notes} */
  get notes() {
    return recallJson(`notes:${this.id}`, {});
  }

  /** @param {Notes} change */
  note(change) {
    remember(`notes:${this.id}`, { ...this.notes, ...change });
  }

  /**
   * Takes a seat, with a fresh share of the dice's randomness.
   * @param {string} name
   * @param {string} [colour]
   */
  async join(name, colour) {
    const [path, nonce] = [`/games/${this.id}`, this.#nonce];
    /** @type {{commitment: string}} */
    const { commitment } = await get(path);
    /** @type {import("../protocol.js").Joined} */
    const seat = await postOnce(`${path}/players`, { name, colour, nonce });
    this.#nonce = secret();
    this.keep(seat.id, seat.key);
    remember(`seen:${this.id}`, `--commitment ${commitment} --nonce ${nonce}`);
  }

  /** What this browser saw before the first roll, as flags for `snl verify`. */
  get seen() {
    const { lineup } = this.notes;
    return [recall(`seen:${this.id}`), lineup && `--lineup ${lineup}`].filter(Boolean).join(" ");
  }
}
