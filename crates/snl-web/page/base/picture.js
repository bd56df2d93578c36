// A board shown before play.

import { Component } from "./component.js";
import { drawing, h } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {{svg: string, width: number, height: number, cell_size: number,
 *   centres: [number, number][], bay: [number, number, number, number] | null,
 *   jumps: {from: number, to: number, path: string, start: number[], end: number[]}[],
 *   legend: {kind: string, svg: string}[]}} Picture
 */

/** @type {Map<string, Picture>} By game id: a preview that the new game need not fetch again. */
export const previewed = new Map();

/** @param {import("./api.js").Setup} setup */
export function boardName({ cells, snakes, ladders }) {
  return say("page-board-summary", { cells, snakes: snakes.length, ladders: ladders.length });
}

class BoardPicture extends Component {
  markup = "";
  /** @type {{markup: string, node: Node} | undefined} */
  #drawn;

  render() {
    const { markup } = this;
    if (this.#drawn?.markup !== markup) this.#drawn = { markup, node: drawing(markup) };
    return this.#drawn.node;
  }
}

customElements.define("snl-picture", BoardPicture);

/**
 * @param {{setup: import("./api.js").Setup, words: string[], picture: Picture}} board
 * @param {boolean} current Whether it is what would be played.
 */
export function preview({ setup, words, picture }, current = true) {
  return h(
    "figure",
    { key: "preview", class: current ? "preview" : "preview outdated" },
    h("snl-picture", {
      role: "img",
      dir: "ltr",
      "aria-label": boardName(setup),
      ".markup": picture.svg,
    }),
    h("figcaption", { class: "unseen" }, words.join(" ")),
  );
}
