// What the question card, the panel and the report share: ticks, crosses and one-key shortcuts.

import { CROSS, h, icon } from "../base/dom.js";
import { say } from "../base/words.js";

/** @import {Answered} from "../protocol.js" */

const TICK = "M5 13l4.5 4.5L19 7";

/** @param {boolean} right */
export function mark(right) {
  return h("span", { class: `marked ${right ? "right" : "wrong"}` }, icon(right ? TICK : CROSS));
}

/**
 * Someone's own words, which may run the other way than the page.
 * @param {string[]} texts Alternatives.
 */
export function own(...texts) {
  return h("bdi", {}, texts.join(" / "));
}

/** @param {Pick<Answered, "right" | "passed">} answered */
export function verdict({ right, passed }) {
  if (right) return say("class-right");
  return passed ? say("class-passed") : say("class-wrong");
}

/**
 * What makes a button work by one key, and shows which.
 * @param {string | undefined} key A capital.
 * @param {import("../base/dom.js").Children} label
 */
export function shortcut(key, ...label) {
  const cap = key && h("kbd", { "aria-hidden": true }, key);
  return { "aria-keyshortcuts": key, content: [cap, ...label] };
}

/**
 * Has each button in `part` pressed by its shortcut.
 * @param {import("../base/component.js").Component} part
 */
export function obeyShortcuts(part) {
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const { key, code, repeat, ctrlKey, altKey, metaKey, target } = event;
    const busy = target instanceof Element && target.closest("input, select, textarea, dialog");
    if (busy || repeat || ctrlKey || altKey || metaKey) return;
    // A keyboard for another script has no Y, but it has a key in that place.
    const name = /^[a-z]$/i.test(key) ? key.toUpperCase() : /^Key(.)$/.exec(code)?.[1];
    const button = part.querySelector(`[aria-keyshortcuts="${name}"]`);
    if (!(button instanceof HTMLElement)) return;
    event.preventDefault();
    button.click();
  };
  addEventListener("keydown", press, { signal: part.signal });
}
