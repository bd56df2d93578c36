// What has been chosen for the next game. It is kept through a reload.

import { go } from "../base/routes.js";
import { remember } from "../base/storage.js";

/**
 * Goes home with a board chosen, where Play starts it.
 * @param {import("../base/api.js").Setup} setup
 * @param {{players?: number}} table How many people or teams it was made for.
 */
export function playBoard(setup, { players } = {}) {
  remember("choices", { board: "+own", own: setup, players });
  go("");
}
