// Players' tokens. Each colour has a sign of its own, so nothing rests on colour alone.

import { svg } from "./dom.js";

/** @type {Record<string, [name: string, outline: string]>} */
const SIGNS = {
  red: ["heart", "M0 14C-24-2-11-20 0-8 11-20 24-2 0 14z"],
  blue: ["star", "M0-15l4.5 9.5 10.5 1.5-7.5 7 2 10.5L0 9l-9.5 5 2-10.5-7.5-7 10.5-1.5z"],
  green: ["triangle", "M0-14 13 9h-26z"],
  yellow: ["square", "M-10-10h20v20h-20z"],
  purple: ["moon", "M2-14A14 14 0 1 0 13 6 12 12 0 0 1 2-14z"],
  orange: ["diamond", "M0-15 12 0 0 15-12 0z"],
  cyan: ["drop", "M0-15Q10-3 10 4a10 10 0 0 1-20 0Q-10-3 0-15z"],
  pink: ["cross", "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z"],
};

export const COLOURS = Object.keys(SIGNS);

/**
 * "red heart"
 * @param {string} colour
 */
export function tokenName(colour) {
  return `${colour} ${SIGNS[colour]?.[0] ?? "token"}`;
}

/**
 * A counter about 64 units wide, around the origin.
 * @param {string} colour
 */
export function counter(colour) {
  return svg(
    "g",
    { class: `counter ${colour}` },
    svg("circle", { class: "edge", cy: 1.5, r: 32 }),
    svg("circle", { class: "top", r: 27.5 }),
    svg("path", { d: SIGNS[colour]?.[1] }),
  );
}

/**
 * A token for use beside text.
 * @param {string} colour
 */
export function tokenIcon(colour) {
  const label = { role: "img", "aria-label": tokenName(colour) };
  return svg("svg", { class: "token", viewBox: "-34 -33 68 68", ...label }, counter(colour));
}
