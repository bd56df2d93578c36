// Dice that tumble and come to rest on the faces that the server threw.

import { animate, byId, html, svg } from "./dom.js";

/** Where the pips of 1 to 6 lie on a grid of three by three. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/**
 * @param {number} face
 * @param {number} faces
 */
function side(face, faces) {
  if (faces > PIPS.length) return html("span", {}, String(face));
  const pips = [...(PIPS[face - 1] ?? "")]
    .map(Number)
    .map((at) => svg("circle", { cx: 3 + (at % 3) * 3, cy: 3 + Math.floor(at / 3) * 3, r: 1.15 }));
  return html("span", {}, svg("svg", { viewBox: "0 0 12 12" }, ...pips));
}

/**
 * Lays the dice down with these faces up.
 * @param {number[]} thrown
 * @param {number} faces How many each die has.
 */
export function showDice(thrown, faces) {
  const cube = (/** @type {number} */ face) => {
    const sides = [0, 1, 2, 3, 4, 5].map((turn) => side(((face - 1 + turn) % faces) + 1, faces));
    return html("span", { class: "die" }, ...sides);
  };
  const cubes = thrown.map(cube);
  byId("dice").replaceChildren(...cubes);
  return cubes;
}

/**
 * @param {number[]} thrown
 * @param {number} faces
 */
export async function rollDice(thrown, faces) {
  const tumble = (/** @type {Element} */ die, /** @type {number} */ i) => {
    const way = i % 2 ? -1 : 1;
    const frames = [
      { transform: `translateY(-40%) rotateX(630deg) rotateY(${way * 450}deg) scale(1.1)` },
      { transform: "translateY(0) rotateX(0) rotateY(0) scale(1)" },
    ];
    return animate(die, frames, 620 + i * 50, "cubic-bezier(.2,.6,.35,1)");
  };
  await Promise.all(showDice(thrown, faces).map(tumble));
}
