// The page's state. Components draw it, and hold none that matters.

import { recall } from "./storage.js";

/** @template {object} State */
export class Store extends EventTarget {
  /** @param {State} state */
  constructor(state) {
    super();
    this.state = state;
  }

  /** @param {Partial<State>} change */
  set(change) {
    this.state = { ...this.state, ...change };
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @typedef {object} Page
 * @property {import("./routes.js").Route} route
 * @property {string} language The code of the one being shown.
 * @property {{code: string, name: string}[]} languages
 * @property {boolean} sound
 * @property {boolean} projector Whether a game is laid out for the back of a room.
 * @property {boolean | null} zoomed Whether the board is zoomed in; null with no board to zoom.
 * @property {string} problem What last went wrong.
 * @property {string} warning What stays wrong, such as full storage.
 * @property {boolean} offline Whether the back end has stopped answering.
 * @property {{id: number, text: string}[]} spoken The latest things told to screen readers.
 */

export const store = new Store(
  /** @type {Page} */ ({
    route: { screen: "home", id: "", rest: "" },
    language: "en",
    languages: [],
    sound: recall("sound") !== "off",
    projector: false,
    zoomed: null,
    problem: "",
    warning: "",
    offline: false,
    spoken: [],
  }),
);

/**
 * Tells screen readers.
 * @param {string} text
 */
export function speak(text) {
  const { spoken } = store.state;
  store.set({ spoken: [...spoken.slice(-5), { id: (spoken.at(-1)?.id ?? 0) + 1, text }] });
}

/** @type {number | undefined} */
let clearing;

/**
 * Shows what went wrong, until the next action or for a while.
 * @param {unknown} problem
 */
export function report(problem) {
  if (problem instanceof DOMException && problem.name === "AbortError") return;
  store.set({ problem: problem instanceof Error ? problem.message : String(problem) });
  clearTimeout(clearing);
  clearing = setTimeout(() => store.set({ problem: "" }), 12_000);
}
