// Dice that tumble and come to rest on the faces that were thrown.

import { animate, h } from "../base/dom.js";

/** Where the pips of 1 to 6 lie on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/**
 * One side of a die.
 * @param {number} face
 * @param {number} faces How many the die has.
 */
export function side(face, faces) {
  if (faces > PIPS.length) return h("span", { class: "side" }, face);
  const pips = [...(PIPS[face - 1] ?? "")].map(
    (at) => `M${3 + (+at % 3) * 3} ${3 + Math.floor(+at / 3) * 3}h0`,
  );
  return h(
    "span",
    { class: "side" },
    h("svg", { viewBox: "0 0 12 12" }, h("path", { d: pips.join("") })),
  );
}

/**
 * @param {number} face The one on top.
 * @param {number} faces
 * @param {boolean} unused Whether another die was picked.
 */
export function die(face, faces, unused) {
  const sides = [0, 1, 2, 3, 4, 5].map((turn) => side(((face - 1 + turn) % faces) + 1, faces));
  return h("span", { class: unused ? "die unused" : "die" }, sides);
}

/** @param {Iterable<Element>} dice */
export function tumble(dice) {
  const turn = (/** @type {Element} */ die, /** @type {number} */ i) => {
    const way = i % 2 ? -1 : 1;
    const frames = [
      { transform: `translateY(-40%) rotateX(630deg) rotateY(${way * 450}deg) scale(1.1)` },
      { transform: "translateY(0) rotateX(0) rotateY(0) scale(1)" },
    ];
    return animate(die, frames, 620 + i * 50, "cubic-bezier(.2,.6,.35,1)");
  };
  return Promise.all([...dice].map(turn));
}
