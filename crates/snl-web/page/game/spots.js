// Where tokens stand and fly, in the units of the board's picture.

/** @import {Picture} from "../base/picture.js" */
/** @typedef {{x: number, y: number, scale: number}} Spot */

/**
 * Where the token of this `rank` stands, among `count` on `cell`.
 * @param {Picture} picture
 * @param {number} cell
 * @param {boolean} labelled Whether cells have words, which a token should leave readable.
 * @returns {Spot}
 */
export function spotOn({ bay, centres }, cell, labelled, rank = 0, count = 1) {
  if (cell === 0 && bay) {
    const step = Math.min(72, (bay[2] - 20) / count);
    const scale = Math.max(0.55, Math.min(1, step / 58));
    return { x: bay[0] + 10 + step * (rank + 0.5), y: bay[1] + bay[3] / 2 - 3, scale };
  }
  const [x, y] = centres[cell] ?? [0, 0];
  if (labelled) return { x: x + 27 - Math.min(24, 60 / count) * rank, y: y - 28, scale: 0.62 };
  if (count === 1) return { x: x + 9, y: y + 11, scale: 1.08 };
  const angle = (rank / count + 0.42) * 2 * Math.PI;
  const scale = count > 4 ? 0.58 : 0.82;
  return { x: x + 3 + 25 * Math.cos(angle), y: y + 8 + 22 * Math.sin(angle), scale };
}

/**
 * The way through the air, without its start.
 * @param {Spot} from
 * @param {Spot} to
 * @param {number} height
 */
export function arc(from, to, height) {
  return [1, 2, 3, 4, 5, 6].map((sixths) => {
    const share = sixths / 6;
    const lift = 4 * share * (1 - share);
    const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
    return { x, y: y - lift * height, scale: to.scale + lift * 0.18 };
  });
}

/**
 * The way along a snake or a ladder.
 * @param {string} d SVG path data.
 * @param {number} scale
 */
export function along(d, scale) {
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  path.setAttribute("d", d);
  const length = path.getTotalLength();
  const spots = Array.from({ length: 31 }, (_, i) => {
    const { x, y } = path.getPointAtLength((length * i) / 30);
    return { x, y, scale };
  });
  return { spots, length };
}
