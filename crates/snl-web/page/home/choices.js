// What has been chosen for the next game. It is kept through a reload.

import { go } from "../base/routes.js";
import { under } from "../base/rule-fields.js";
import { recallJson, remember } from "../base/storage.js";
import { Store } from "../base/store.js";
import { COLOURS } from "../base/token.js";
import { say } from "../base/words.js";

/** @import {Setup} from "../base/api.js" */
/**
 * @typedef {{colour: string, name: string, computer: boolean}} Seat
 * @typedef {import("../base/rule-fields.js").House} House
 * @typedef {object} Choices
 * @property {Seat[]} seats
 * @property {boolean} easy Whether computers pick dice at random.
 * @property {string} board A built-in board's name, ORDERED or OWN.
 * @property {House} house Only what was chosen by hand. It goes with every board but one's own,
 *   which holds its rules itself.
 * @property {{board: string, house: House} | null} little Set for a five-year-old: what to go
 *   back to afterwards.
 * @property {string} minutes As typed.
 * @property {Setup[]} orders Boards made to order, the latest last.
 * @property {{setup: Setup, warnings: string[], sized: boolean, pace?: number} | null} own
 * @property {string[]} open Which folds are open.
 */

export const ORDERED = "+order";
export const OWN = "+own";

/** @type {Choices} */
const FIRST = {
  seats: COLOURS.slice(0, 2).map((colour) => ({ colour, name: "", computer: false })),
  easy: false,
  board: "classic",
  house: { rules: {} },
  little: null,
  minutes: "10",
  orders: [],
  own: null,
  open: [],
};

export const choices = new Store({ ...FIRST, ...recallJson("choices", {}) });
choices.addEventListener("change", () => remember("choices", choices.state));

/**
 * The set-up that the choices describe, or nothing while a board is awaited.
 * @param {{name: string, title: string, setup: Setup}[]} builtIn
 */
export function chosenSetup(builtIn) {
  const { board, house, own, orders } = choices.state;
  if (board === OWN) return own?.setup;
  const listed = builtIn.find(({ name }) => name === board);
  const base =
    board === ORDERED ? orders.at(-1) : listed && { ...listed.setup, name: listed.title };
  return base && under(base, house);
}

/** @param {House} change */
export function changeHouse(change) {
  const { board, house, own } = choices.state;
  choices.set({
    house: { ...house, ...change, rules: { ...house.rules, ...change.rules } },
    own: own && board === OWN ? { ...own, setup: under(own.setup, change) } : own,
  });
}

/** @param {string | number} token A name may not hold the marks that set off a part of a sentence. */
export function computerName(token) {
  return say("page-computer-name", { token }).replace(/[\u2068\u2069]/g, "");
}

export function computerLevel() {
  return choices.state.easy || choices.state.little ? "easy" : "perfect";
}

/** A short board with a forgiving finish; or back to what was chosen before. */
export function toggleLittle() {
  const { little, board, house } = choices.state;
  const gentle = { board: "quick", house: { rules: { finish: "overshoot" } } };
  choices.set(little ? { ...little, little: null } : { ...gentle, little: { board, house } });
}

/**
 * Goes home with a board chosen, or with `now` straight into a game on it.
 * @param {Setup} setup
 * @param {{players?: number, pace?: number, now?: boolean}} table How many people or teams it was
 *   made for, and their seconds for a turn.
 */
export async function playBoard(setup, { players, pace, now = false } = {}) {
  let { seats } = choices.state;
  if (players && players !== seats.length) {
    const people = seats.filter(({ computer }) => !computer);
    const more = COLOURS.filter((colour) => people.every((seat) => seat.colour !== colour));
    seats = [...people, ...more.map((colour) => ({ colour, name: "", computer: false }))];
    seats.length = players;
  }
  choices.set({ seats, board: OWN, own: { setup, warnings: [], sized: true, pace } });
  if (now) await (await import("./begin.js")).play(setup);
  else go("");
}
