// A game's events, in order and without gaps, over a socket that reopens itself.

import { canInvite, watch } from "../backend.js";
import { store } from "../base/store.js";

/** @import {Message} from "../protocol.js" */

/** A socket that says nothing for so long after a ping is dead. */
const PING_EVERY = 4000;

export class Stream {
  /** @type {ReturnType<typeof watch> | undefined} */
  #socket;
  /** @type {number | undefined} */
  #timer;
  #failures = 0;
  #heard = false;
  /** The last event to have come, which may not be on screen yet. */
  seq = 0;

  /**
   * @param {import("../base/kept.js").Kept} kept
   * @param {{onMessage(message: Message): void, onLost(): void, signal: AbortSignal}} listener
   */
  constructor(kept, listener) {
    this.kept = kept;
    this.listener = listener;
    const { signal } = listener;
    this.#open();
    // A phone that slept may hold a socket that only looks open.
    addEventListener("online", () => this.#open(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#open(), {
      signal,
    });
    addEventListener("storage", ({ key }) => key?.endsWith(`keys:${kept.id}`) && this.hello(), {
      signal,
    });
    signal.addEventListener("abort", () => this.#drop());
  }

  /** Tells the back end whose keys are here, and that someone is at the page. */
  hello() {
    this.#socket?.send({ type: "hello", keys: this.kept.keys, offers: true });
  }

  /** Finds out at once whether the socket is alive. */
  probe() {
    if (!this.#socket) return;
    clearTimeout(this.#timer);
    this.#listen();
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#socket?.close();
    this.#socket = undefined;
  }

  #open() {
    this.#drop();
    this.#socket = watch(this.kept.id, this.seq, {
      language: store.state.language,
      onOpen: () => this.hello(),
      onClose: () => this.#retry(),
      onMessage: (message) => this.#receive(/** @type {Message} */ (message)),
    });
    // Opening takes several round trips, and a slow line needs more time for them.
    this.#listen(PING_EVERY * Math.min(this.#failures + 1, 3));
  }

  #listen(patience = PING_EVERY) {
    // Only a network goes silent.
    if (!canInvite) return;
    this.#heard = false;
    this.#socket?.send({ type: "ping" });
    this.#timer = setTimeout(() => (this.#heard ? this.#listen() : this.#retry(true)), patience);
  }

  #retry(silent = false) {
    this.#drop();
    if (silent || this.#failures > 0) this.listener.onLost();
    // The spread keeps a classroom from coming back all at once.
    const wait = Math.min(250 * 2 ** this.#failures++, 3000) * (1 + Math.random() / 2);
    this.#timer = setTimeout(() => this.listener.signal.aborted || this.#open(), wait);
  }

  /** @param {Message} message */
  #receive(message) {
    this.#heard = true;
    this.#failures = 0;
    if ("seq" in message) this.seq = message.seq;
    this.listener.onMessage(message);
  }
}
