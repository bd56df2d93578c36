// What the editor shows over the board's picture.

import { h } from "../base/dom.js";
import { signed } from "./fields.js";
import { over } from "./grid.js";

/**
 * @param {import("../studio.js").Picture} picture
 * @param {import("../studio.js").Review} review
 * @param {{handles: Set<number>, cursor: number | null, cell: number, pinned: number[]}} editing
 *   The cells with an end to drag, the one to outline, the selected one, and those with a pin.
 */
export function overlays(picture, review, { handles, cursor, cell, pinned }) {
  /**
   * @param {string} kind
   * @param {number | null} cell One that is not on the board gets nothing.
   * @param {number[] | undefined} point
   */
  const overlay = (kind, cell, badge = "", point = picture.centres[cell ?? -1]) =>
    point &&
    h(
      "span",
      { class: `overlay ${kind}`, key: kind, style: over(picture, point), "data-cell": cell },
      badge && h("b", {}, badge),
    );
  const selected = picture.jumps.filter(({ from, to }) => from === cell && handles.has(to));
  return [
    [...handles].map((cell) => overlay("handle", cell)),
    review.small_labels.map((cell) => overlay("unreadable", cell)),
    overlay("cursor", cursor),
    selected.map((it) => [
      overlay("grip", it.from, "", it.start),
      overlay("grip", it.to, "", it.end),
    ]),
    pinned.map((cell) => overlay("pinned", cell, "📌")),
    review.faults.map(({ cell }) => overlay("faulty", cell, "!")),
    review.effects.map(({ from, turns }) => {
      const corner = review.setup.labels?.[from] ? "high" : "low";
      const kind = `effect ${corner}${Number(turns) > 0 ? " longer" : ""}`;
      return turns !== null && overlay(kind, from, signed(turns));
    }),
  ];
}
