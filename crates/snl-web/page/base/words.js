// Sentences in the reader's language, from the catalogue that the back end exports.

import { store } from "./store.js";

/** @typedef {string | Piece[]} Pattern */
/**
 * @typedef {string | {var: string}
 *   | {select: string, cases: Record<string, Pattern>, default: string}} Piece
 */
/** @typedef {Record<string, string | number | string[]>} Values */

/** @type {Record<string, Pattern>} */
export const messages = {};

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/**
 * @param {string} id Always written out whole, so that a test can find it.
 * @param {Values} values An array becomes a list: "Ann, Bo and Cy".
 */
export function say(id, values = {}) {
  return format(messages[id] ?? "", values);
}

/**
 * With the digits that the board has.
 * @param {number} value
 * @param {Intl.NumberFormatOptions} options
 */
export function number(value, options = {}) {
  const digits = { numberingSystem: "latn", useGrouping: false, ...options };
  const plain = Number.isInteger(value) && Object.keys(options).length === 0;
  return plain ? String(value) : value.toLocaleString(store.state.language, digits);
}

/**
 * @param {Pattern} pattern
 * @param {Values} values
 * @returns {string}
 */
function format(pattern, values) {
  if (typeof pattern === "string") return pattern;
  const { language } = store.state;
  const fill = (/** @type {Piece} */ piece) => {
    if (typeof piece === "string") return piece;
    const value = values["var" in piece ? piece.var : piece.select] ?? "";
    if ("select" in piece) {
      const { cases } = piece;
      const plural = () => new Intl.PluralRules(language).select(Number(value));
      const chosen = cases[String(value)] ?? (typeof value === "number" ? cases[plural()] : null);
      return format(chosen ?? cases[piece.default] ?? "", values);
    }
    if (typeof value === "number") return number(value);
    if (typeof value === "string") return isolated(value);
    return new Intl.ListFormat(language).format(value.map(isolated));
  };
  return pattern.map(fill).join("");
}

/**
 * Keeps a name that runs the other way from turning the sentence round.
 * @param {string} text
 */
function isolated(text) {
  return document.dir === "rtl" || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}
