// "My boards": those that were made in this browser, each under a name of its own in storage.

import { namesAfter, recallJson, remember } from "../base/storage.js";

/**
 * All that the maker keeps about a board. Undo puts back a whole one.
 * @typedef {object} Plan
 * @property {import("../studio.js").Setup} setup
 * @property {number[]} pinned The start cells of the jumps that fitting leaves alone.
 * @property {number} players
 * @property {number} pace Seconds a turn.
 * @property {number} minutes The length to fit to.
 */
/** @typedef {Plan & {version: number, changed: number}} Kept */

const PREFIX = "board:";

/** @param {string} id */
export function findBoard(id) {
  const kept = recallJson(PREFIX + id, /** @type {Kept | null} */ (null));
  return kept?.setup ? kept : null;
}

/** The latest first. */
export function listBoards() {
  return namesAfter(PREFIX)
    .flatMap((id) => {
      const kept = findBoard(id);
      return kept ? [{ id, ...kept }] : [];
    })
    .sort((a, b) => b.changed - a.changed);
}

/**
 * @param {string} id
 * @param {Plan} plan
 * @returns {boolean} Whether it will outlast the page.
 */
export function keepBoard(id, plan, changed = Date.now()) {
  const { setup, pinned, players, pace, minutes } = plan;
  return remember(PREFIX + id, { version: 1, changed, setup, pinned, players, pace, minutes });
}

/** @param {string} id */
export function dropBoard(id) {
  for (const prefix of [PREFIX, "typed-labels:", "typed-questions:"]) remember(prefix + id, null);
}
