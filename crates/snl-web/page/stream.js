// A game's events, in order and without gaps, over a socket that reopens itself.

import { get } from "./api.js";
import { setText } from "./dom.js";

/** @import {GameEvent, Presence} from "./api.js" */
/** @import {Keys} from "./keys.js" */

const PING_EVERY = 8000;
const OVERDUE = 2000;

export class Stream {
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {number | undefined} */
  #timer;
  #seq = 0;
  #failures = 0;
  #heard = false;
  /** @type {Promise<void> | undefined} */
  #checking;

  /**
   * @param {Keys} keys
   * @param {(event: GameEvent) => void} onEvent
   * @param {(presence: Presence) => void} onPresence
   */
  constructor(keys, onEvent, onPresence) {
    this.keys = keys;
    this.onEvent = onEvent;
    this.onPresence = onPresence;
    this.#open();
    // A phone that slept may hold a socket that only looks open.
    addEventListener("online", () => this.#open());
    document.addEventListener("visibilitychange", () => document.hidden || this.#open());
  }

  /** The last event to have come, which may not be on screen yet. */
  get seq() {
    return this.#seq;
  }

  /** Tells the server whose keys are here. */
  hello() {
    this.#send({ type: "hello", keys: this.keys.all });
  }

  /**
   * Reopens the socket if it does not soon bring an event that is known to exist.
   * @param {number} seq
   */
  expect(seq) {
    setTimeout(() => this.#seq < seq && this.#open(), OVERDUE);
  }

  /** @param {object} message */
  #send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close();
  }

  #open() {
    this.#drop();
    const server = location.origin.replace("http", "ws");
    const socket = new WebSocket(`${server}/api/games/${this.keys.game}/events?after=${this.#seq}`);
    socket.onopen = () => this.hello();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket = socket;
    this.#listen();
  }

  #listen() {
    this.#heard = false;
    this.#send({ type: "ping" });
    this.#timer = setTimeout(() => (this.#heard ? this.#listen() : this.#retry()), PING_EVERY);
  }

  #retry() {
    this.#drop();
    if (this.#failures > 0) {
      setText("connection", "Reconnecting… Your game is safe.");
      this.#checking ??= this.#startOverIfAhead();
    }
    // The spread keeps a classroom from coming back all at once.
    const wait = Math.min(250 * 2 ** this.#failures++, 3000) * (1 + Math.random() / 2);
    this.#timer = setTimeout(() => this.#open(), wait);
  }

  /** A server restored from a backup refuses a socket that knows more than it does. */
  async #startOverIfAhead() {
    const seen = this.#seq;
    /** @type {{seq: number} | undefined} */
    const state = await get(`/games/${this.keys.game}`).catch(() => undefined);
    if (!state || state.seq < seen) location.reload();
    this.#checking = undefined;
  }

  /** @param {GameEvent | (Presence & {type: string})} message */
  #receive(message) {
    this.#heard = true;
    this.#failures = 0;
    setText("connection", "");
    if ("seq" in message) {
      this.#seq = message.seq;
      this.onEvent(message);
    } else if (message.type === "presence") {
      this.onPresence(message);
    }
  }
}
