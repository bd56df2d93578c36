// The base of the page's custom elements. Each can be on the page twice, and leaves nothing behind.

import { patch } from "./dom.js";
import { report, store } from "./store.js";

/** A button that has just changed its meaning ignores presses for this long. */
const SETTLING = 700;
let lastPress = -SETTLING;

export class Component extends HTMLElement {
  #life = new AbortController();
  #due = false;
  /** @type {Set<string>} */
  #running = new Set();
  /** @type {Map<string, {meaning: string, settled: boolean}>} */
  #meanings = new Map();

  /** Aborted when the element leaves the page. Give it to every listener and request. */
  get signal() {
    return this.#life.signal;
  }

  connectedCallback() {
    this.#life = new AbortController();
    this.follow(store);
    this.start();
    this.update();
  }

  disconnectedCallback() {
    this.#life.abort();
  }

  /** Runs on joining the page, with the properties set. */
  start() {}

  /** @returns {import("./dom.js").Child} What the element holds now. */
  render() {
    return [];
  }

  /** Runs after each render. */
  rendered() {}

  /**
   * Renders whenever `source` changes. The page's store is always followed.
   * @param {EventTarget} source
   */
  follow(source) {
    source.addEventListener("change", () => this.update(), { signal: this.signal });
  }

  /** Renders once, before the browser next paints. */
  update() {
    if (this.#due) return;
    this.#due = true;
    queueMicrotask(() => {
      this.#due = false;
      if (!this.isConnected) return;
      patch(this, this.render());
      this.rendered();
    });
  }

  /**
   * A handler that runs `action` once at a time for each `name`, and reports its failure.
   * @param {string} name
   * @param {(event: Event) => unknown} action
   */
  acting(name, action) {
    return async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#running.has(name)) return;
      this.#running.add(name);
      store.set({ problem: "" });
      try {
        await action(event);
      } catch (error) {
        report(error);
      }
      this.#running.delete(name);
      this.update();
    };
  }

  /** @param {string} name Of an action. */
  isRunning(name) {
    return this.#running.has(name);
  }

  /**
   * Whether a press in some `place` is meant for what is there now: its `meaning` has not just
   * changed, and whoever was tapping has stopped. Until then, render buttons with `aria-disabled`.
   * @param {string} place
   * @param {string} meaning
   * @param {number} least How long to wait even if nobody was tapping.
   */
  steady(place, meaning, least = SETTLING) {
    const known = this.#meanings.get(place);
    if (known?.meaning === meaning) return known.settled;
    const now = { meaning, settled: !known };
    this.#meanings.set(place, now);
    const settle = () => {
      const left = lastPress + SETTLING - performance.now();
      if (left > 0) return void setTimeout(settle, left);
      now.settled = true;
      this.update();
    };
    if (known) setTimeout(settle, least);
    return now.settled;
  }
}

/** @type {Element | null} The screen that was last pressed. */
let pressed = null;

// Unlike `disabled`, `aria-disabled` keeps the focus, so a keyboard is ready for the next turn.
addEventListener(
  "click",
  (event) => {
    lastPress = performance.now();
    if (!(event.target instanceof Element)) return;
    // The rest of a double tap is not meant for the screen that its first tap brought.
    const stray = event.detail > 1 && pressed?.isConnected === false;
    if (!stray) pressed = event.target.closest("main > *");
    if (!stray && !event.target.closest("[aria-disabled=true]")) return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);
