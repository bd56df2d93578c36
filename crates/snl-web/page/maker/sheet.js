// The picture of the board that is being made.

import { drawing } from "../base/dom.js";

/** How far ahead a part is looked for, so that a huge board takes no more than linear time. */
const REACH = 64;

/**
 * A change to the board leaves most of its picture as it was. Those parts stay in the page, so
 * that the browser need not set every label again.
 */
class Sheet extends HTMLElement {
  #markup = "";

  /** @param {string} markup */
  set markup(markup) {
    if (markup === this.#markup) return;
    this.#markup = markup;
    const [shown, wanted] = [this.firstElementChild, drawing(markup)];
    if (!shown?.cloneNode().isEqualNode(wanted.cloneNode())) this.replaceChildren(wanted);
    else mend(shown, wanted);
  }
}

/**
 * Gives `shown` the children of `wanted`, and keeps those of its own that are the same.
 * @param {Element} shown
 * @param {Element} wanted
 */
function mend(shown, wanted) {
  const old = [...shown.children];
  let next = 0;
  for (const part of [...wanted.children]) {
    let same = next;
    while (same < Math.min(old.length, next + REACH) && !old[same]?.isEqualNode(part)) same++;
    if (same === old.length || same === next + REACH) {
      shown.insertBefore(part, old[next] ?? null);
    } else {
      for (const passed of old.slice(next, same)) passed.remove();
      next = same + 1;
    }
  }
  for (const left of old.slice(next)) left.remove();
}

customElements.define("snl-maker-sheet", Sheet);
