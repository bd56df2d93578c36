// The keys that this device holds for one game, and how it gets a seat.

import { get, post } from "./api.js";
import { recall, remember } from "./storage.js";

export class Keys {
  /** @param {string} game */
  constructor(game) {
    this.game = game;
  }

  /**
   * Read each time, since another tab may have added one.
   * @returns {Record<string, string>} By player id, and under "host".
   */
  get #held() {
    return JSON.parse(recall(`keys:${this.game}`) ?? "{}");
  }

  get all() {
    return Object.values(this.#held);
  }

  /** @param {number | "host" | undefined} holder */
  of(holder) {
    return this.#held[String(holder)];
  }

  /**
   * @param {number | "host"} holder
   * @param {string} key
   */
  keep(holder, key) {
    remember(`keys:${this.game}`, JSON.stringify({ ...this.#held, [holder]: key }));
  }

  /**
   * Takes a seat, with a fresh share of the dice's randomness.
   * @param {string} name
   * @param {string} [colour]
   */
  async join(name, colour) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    const nonce = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    /** @type {{commitment: string}} */
    const { commitment } = await get(`/games/${this.game}`);
    /** @type {{id: number, key: string}} */
    const seat = await post(`/games/${this.game}/players`, { name, colour, nonce });
    this.keep(seat.id, seat.key);
    remember(`seen:${this.game}`, `--commitment ${commitment} --nonce ${nonce}`);
  }

  /** What this device knew on joining, as flags for `snl verify`. */
  get seen() {
    return recall(`seen:${this.game}`) ?? "";
  }
}
