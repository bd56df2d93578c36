// House rules: a field for the dice, and one for each option that the back end lists.

import { h } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {{key: string, title: string, help: string, default: unknown,
 *   values: {value: unknown, title: string}[]}} Option
 * @typedef {{dice?: string, rules: Record<string, unknown>}} House
 */

/** @param {string} dice Such as 2d6. */
function diceTitle(dice) {
  const [count = 1, faces = 6] = dice.split("d").map(Number);
  return faces === 6 ? say("page-dice", { count }) : say("page-dice-sided", { count, faces });
}

/**
 * @param {Pick<Option, "title" | "values"> & {help?: string}} option
 * @param {unknown} value
 * @param {(value: any) => void} choose
 */
function field({ title, help, values }, value, choose) {
  const json = JSON.stringify;
  // A file may have a value that is not on offer.
  const offered = values.some((it) => json(it.value) === json(value));
  const all = offered ? values : [...values, { value, title: [value].flat().join(", ") }];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    choose(JSON.parse(target.value));
  const options = all.map((it) => h("option", { value: json(it.value) }, it.title));
  return h("label", { title: help }, title, h("select", { value: json(value), onchange }, options));
}

/**
 * @param {{options: Option[], dice: string[]}} offered
 * @param {House} house
 * @param {(change: House) => void} change Gets only what was changed.
 */
export function ruleFields(offered, { dice = "1d6", rules }, change) {
  const values = [...new Set([...offered.dice, dice])].map((value) => ({
    value,
    title: diceTitle(value),
  }));
  return [
    field({ title: say("page-dice-label"), values }, dice, (dice) => change({ dice, rules: {} })),
    offered.options.map((option) =>
      field(option, rules[option.key] ?? option.default, (value) =>
        change({ rules: { [option.key]: value } }),
      ),
    ),
  ];
}

/** Seconds for a turn that has a word to read or a question in it. */
export const QUIZ_PACE = 20;

/**
 * The seconds that a turn takes, if that is longer than usual.
 * @param {House & {questions?: unknown[], labels?: object}} setup
 */
export function slowPace({ rules, questions, labels = {} }) {
  return rules.ask || questions?.length || Object.keys(labels).length > 0 ? QUIZ_PACE : undefined;
}

/**
 * @param {import("./api.js").Setup} setup
 * @param {House} house A rule that is null is left out.
 * @returns {import("./api.js").Setup}
 */
export function under(setup, { dice = setup.dice, rules }) {
  const chosen = Object.entries({ ...setup.rules, ...rules }).filter(([, value]) => value !== null);
  // Weights belong to the dice that they came with.
  const weights = dice === setup.dice ? setup.weights : undefined;
  return { ...setup, dice, weights, rules: Object.fromEntries(chosen) };
}
