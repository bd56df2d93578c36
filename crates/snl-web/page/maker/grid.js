// Finding cells on a picture, and placing things over it.

/** @typedef {import("../studio.js").Picture} Picture */

/**
 * The cell whose middle is nearest to a point, and whether the point is inside it.
 * @param {Picture} picture
 * @param {number} x
 * @param {number} y
 */
function nearest({ centres, cell_size, bay }, x, y) {
  let [cell, least] = [1, Number.POSITIVE_INFINITY];
  centres.forEach(([cx, cy], index) => {
    const distance = Math.max(Math.abs(cx - x), Math.abs(cy - y));
    if (distance < least && (index > 0 || bay)) [cell, least] = [index, distance];
  });
  return { cell, inside: least <= cell_size / 2 };
}

/**
 * @param {Picture} picture
 * @param {Element} element That shows it.
 * @param {MouseEvent} event
 */
export function cellUnder(picture, element, event) {
  const box = element.getBoundingClientRect();
  const scale = picture.width / box.width;
  return nearest(picture, (event.clientX - box.left) * scale, (event.clientY - box.top) * scale);
}

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * Where a key leads from a cell; undefined for a key that moves nothing.
 * @param {Picture} picture
 * @param {number} from
 * @param {string} key
 */
export function cellAfter(picture, from, key) {
  const arrow = ARROWS[key];
  if (!arrow) return { Home: 1, End: picture.centres.length - 1 }[key];
  const [x = 0, y = 0] = picture.centres[from] ?? [];
  const [across, down] = [arrow[0] * picture.cell_size, arrow[1] * picture.cell_size];
  const { cell, inside } = nearest(picture, x + across, y + down);
  return inside && cell > 0 ? cell : from;
}

/**
 * The style that puts an element's middle on a point.
 * @param {Picture} picture
 * @param {number[]} point
 */
export function over({ width, height }, [x = 0, y = 0]) {
  return { left: `${(100 * x) / width}%`, top: `${(100 * y) / height}%` };
}
