// Players' tokens. Each colour has a sign of its own, so nothing rests on colour alone.

import { h } from "./dom.js";
import { say } from "./words.js";

/** @type {Record<string, [name: string, animal: string, outline: string]>} */
const SIGNS = {
  red: ["page-token-red", "🐞", "M0 14C-24-2-11-20 0-8 11-20 24-2 0 14z"],
  blue: [
    "page-token-blue",
    "🐳",
    "M0-15l4.5 9.5 10.5 1.5-7.5 7 2 10.5L0 9l-9.5 5 2-10.5-7.5-7 10.5-1.5z",
  ],
  green: ["page-token-green", "🐸", "M0-14 13 9h-26z"],
  yellow: ["page-token-yellow", "🐥", "M-10-10h20v20h-20z"],
  purple: ["page-token-purple", "🦄", "M2-14A14 14 0 1 0 13 6 12 12 0 0 1 2-14z"],
  orange: ["page-token-orange", "🦊", "M0-15 12 0 0 15-12 0z"],
  cyan: ["page-token-cyan", "🐬", "M0-15Q10-3 10 4a10 10 0 0 1-20 0Q-10-3 0-15z"],
  pink: ["page-token-pink", "🦩", "M-4-13h8v9h9v8h-9v9h-8v-9h-9v-8h9z"],
};

export const COLOURS = Object.keys(SIGNS);

/**
 * "Red heart", "Red" or "Ladybird".
 * @param {string} colour
 * @param {"colour" | "animal"} [by]
 */
export function tokenName(colour, by) {
  const [id = ""] = SIGNS[colour] ?? [];
  return say(by ? `${id}.${by}` : id);
}

/**
 * A token for use beside text, or on the board.
 * @param {string} colour
 */
export function token(colour, animal = false) {
  const [, face, d] = SIGNS[colour] ?? [];
  const label = { role: "img", "aria-label": tokenName(colour, animal ? "animal" : undefined) };
  return h(
    "svg",
    { class: `token ${colour}${animal ? " animal" : ""}`, viewBox: "-34 -33 68 68", ...label },
    h("circle", { class: "edge", cy: 1.5, r: 32 }),
    h("circle", { class: "top", r: 27.5 }),
    animal ? h("text", { y: 12 }, face) : h("path", { d }),
  );
}
