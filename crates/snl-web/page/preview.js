// A board shown before play, and a board in words.

import { drawing, html } from "./dom.js";

/** @import {Described, Picture, Setup} from "./api.js" */

/** @param {Setup} setup */
export function summary({ cells, snakes, ladders }) {
  const count = (/** @type {number} */ n, /** @type {string} */ noun) =>
    `${n} ${noun}${n === 1 ? "" : "s"}`;
  return `${count(cells, "cell")}, ${count(snakes.length, "snake")} and ${count(ladders.length, "ladder")}`;
}

/**
 * Where everything lies, for those who cannot see the picture.
 * @param {Setup} setup
 */
export function inWords({ ladders, snakes, shields, boosts }) {
  const jumps = (/** @type {number[][]} */ list) => list.map((ends) => ends.join(" to "));
  const lists = {
    Ladders: jumps(ladders),
    Snakes: jumps(snakes),
    Shields: shields,
    Boosts: boosts,
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length > 0)
    .map(([name, list]) => `${name}: ${list.join(", ")}.`);
}

/**
 * @param {HTMLElement} parent
 * @param {Described} described
 * @param {Picture} picture
 */
export function showPreview(parent, { setup, rules }, picture) {
  parent.replaceChildren(
    html(
      "div",
      { role: "img", "aria-label": `A board of ${summary(setup)}` },
      drawing(picture.svg),
    ),
    html("h2", { dir: "auto" }, setup.name ?? "Your board"),
    html("ul", {}, ...rules.map((rule) => html("li", {}, rule))),
    html("p", { class: "unseen" }, inWords(setup).join(" ")),
  );
}
