// Changes to a board. Each makes a new plan, and leaves it to the back end to judge.

/** @typedef {import("../studio.js").Kind} Kind */
/** @typedef {import("./shelf.js").Plan} Plan */
/** @typedef {import("../studio.js").Setup} Setup */
/**
 * Something on a cell. `index` is its place in the list of its kind.
 * @typedef {{kind: Kind, index: number, cell: number, end: number | null}} Item
 */

/**
 * @param {Setup} setup
 * @param {Kind} kind
 */
function entries(setup, kind) {
  return /** @type {(number | number[])[]} */ (setup[kind.key] ?? []);
}

/**
 * @param {Setup} setup
 * @param {Kind[]} kinds
 * @returns {Item[]}
 */
export function itemsOf(setup, kinds) {
  return kinds.flatMap((kind) =>
    entries(setup, kind).map((entry, index) => {
      const [cell = 0, value = 0] = [entry].flat();
      return {
        kind,
        index,
        cell,
        end: { none: null, end: value, steps: cell + value }[kind.field],
      };
    }),
  );
}

/**
 * @param {Plan} plan
 * @param {Partial<Setup>} change
 * @returns {Plan}
 */
export function withSetup(plan, change) {
  return { ...plan, setup: { ...plan.setup, ...change } };
}

/**
 * Puts an item at its index, which may be just past the last. It counts as placed by hand.
 * @param {Plan} plan
 * @param {Item} item
 */
export function withItem(plan, { kind, index, cell, end }) {
  const list = [...entries(plan.setup, kind)];
  const [before] = [list[index]].flat();
  list[index] = end === null ? cell : [cell, kind.field === "steps" ? end - cell : end];
  const others = plan.pinned.filter((pinned) => pinned !== before && pinned !== cell);
  const pinned = kind.field === "end" ? [...others, cell] : plan.pinned;
  return withSetup({ ...plan, pinned }, { [kind.key]: list });
}

/**
 * @param {Plan} plan
 * @param {Item[]} items
 */
export function withoutItems(plan, items) {
  const setup = { ...plan.setup };
  for (const kind of new Set(items.map((item) => item.kind))) {
    const gone = new Set(items.filter((item) => item.kind === kind).map((item) => item.index));
    setup[kind.key] = entries(plan.setup, kind).filter((_, index) => !gone.has(index));
  }
  const cleared = new Set(items.map((item) => item.cell));
  return { ...plan, setup, pinned: plan.pinned.filter((cell) => !cleared.has(cell)) };
}

/**
 * A new item, with an end that makes sense until it is dragged.
 * @param {Setup} setup
 * @param {Kind} kind
 * @param {number} cell
 * @returns {Item}
 */
export function newItem(setup, kind, cell) {
  const reach = Math.ceil(1.6 * Math.sqrt(setup.cells));
  const steps = kind.field === "steps" ? 2 : kind.name === "snake" ? -reach : reach;
  const end = kind.field === "none" ? null : Math.max(1, Math.min(cell + steps, setup.cells));
  return { kind, index: entries(setup, kind).length, cell, end };
}

/**
 * An item with one end moved. A snake or a ladder that is pulled past its other end turns round,
 * so that it still leads the same way.
 * @param {Item} item
 * @param {"cell" | "end"} part
 * @param {number} to
 * @returns {Item}
 */
export function moved(item, part, to) {
  const now = { ...item, [part]: to };
  if (item.kind.field !== "end" || now.end === null) return now;
  const leadsUp = now.end > now.cell;
  return leadsUp === (item.kind.name === "snake") ? { ...now, cell: now.end, end: now.cell } : now;
}

/**
 * @param {Plan} plan
 * @param {number} cell
 * @param {string} text
 */
export function withLabel(plan, cell, text) {
  /** @type {Record<string, string>} */
  const labels = { ...plan.setup.labels, [cell]: text };
  if (!text.trim()) delete labels[cell];
  return withSetup(plan, { labels });
}

/**
 * The labels of a list, begun again from the top until the board is full.
 * @param {Record<string, string>} labels
 * @param {number} cells
 * @returns {Record<string, string>}
 */
export function repeated(labels, cells) {
  const count = lastLabel(labels);
  const all = Array.from({ length: cells }, (_, index) => [index + 1, labels[(index % count) + 1]]);
  return Object.fromEntries(all.filter(([, text]) => text));
}

/** A label from a file may have line breaks, which a field cannot show. */
export function oneLine(label = "") {
  return label.replace(/[\t\r\n]+/g, " ");
}

/** @param {Record<string, string>} labels */
export function lastLabel(labels) {
  return Object.keys(labels).reduce((last, cell) => Math.max(last, Number(cell)), 0);
}

/**
 * The board at another size, and how many things had no place on it.
 * @param {Plan} plan
 * @param {Kind[]} kinds
 * @param {number} cells
 */
export function resized(plan, kinds, cells) {
  const off = itemsOf(plan.setup, kinds).filter((it) => it.cell >= cells || (it.end ?? 0) > cells);
  const all = Object.entries(plan.setup.labels ?? {});
  const labels = all.filter(([cell]) => Number(cell) <= cells);
  const change = { cells, columns: undefined, labels: Object.fromEntries(labels) };
  const lost = off.length + all.length - labels.length;
  return { plan: withSetup(withoutItems(plan, off), change), lost };
}
