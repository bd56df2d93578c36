// The controls that the maker's forms are built from.

import { Refusal } from "../base/api.js";
import { Component } from "../base/component.js";
import { h, isStill } from "../base/dom.js";
import { number, say } from "../base/words.js";

/** @typedef {import("../base/dom.js").Child} Child */
/** @typedef {import("../studio.js").Fault} Fault */
/** @typedef {{target: HTMLInputElement}} Edit */

/** A part of the editor. It is given the work, and follows it. */
export class Part extends Component {
  work = /** @type {import("./work.js").Work} */ (/** @type {unknown} */ (null));

  start() {
    this.follow(this.work);
  }

  /** A hidden tab catches up when it is shown. */
  update() {
    if (!this.hidden) super.update();
  }
}

/**
 * A menu. A value that it does not list, as a file may have, is added.
 * @template T
 * @param {string} label
 * @param {T} value
 * @param {T[]} values
 * @param {(value: T) => string} name
 * @param {(value: T) => void} choose
 */
export function menu(label, value, values, name, choose) {
  const code = (/** @type {T} */ it) => JSON.stringify(it ?? null);
  const all = values.some((it) => code(it) === code(value)) ? values : [...values, value];
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
    choose(/** @type {T} */ (all[target.selectedIndex]));
  const options = all.map((it) => h("option", { value: code(it) }, name(it)));
  return h("label", { key: label }, label, h("select", { value: code(value), onchange }, options));
}

/**
 * A whole number, taken once it is typed to the end. One out of range is refused in place.
 * @param {string} label
 * @param {number | null} value
 * @param {{min: number, max: number, placeholder?: string}} range With a placeholder it may be empty.
 * @param {(value: number) => void} choose Gets 0 for an empty one.
 */
export function count(label, value, range, choose) {
  const onchange = (/** @type {Edit} */ { target }) => {
    if (target.checkValidity()) return choose(Number(target.value));
    target.setCustomValidity(say("maker-number-range", { least: range.min, most: range.max }));
    target.reportValidity();
  };
  const oninput = (/** @type {Edit} */ { target }) => target.setCustomValidity("");
  const input = { type: "number", required: !range.placeholder, value: value ?? "", ...range };
  return h("label", { key: label }, label, h("input", { ...input, onchange, oninput }));
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} choose
 */
export function tick(label, checked, choose) {
  const onchange = (/** @type {Edit} */ { target }) => choose(target.checked);
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("label", { class: "tick", key: label }, box, label);
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => void} write
 * @param {Record<string, unknown>} more
 */
export function lines(label, value, write, more = {}) {
  const oninput = (/** @type {Edit} */ { target }) => write(target.value);
  return h("label", {}, label, h("textarea", { dir: directionOf(value), value, oninput, ...more }));
}

/**
 * @param {Child} label
 * @param {unknown} onclick
 * @param {Record<string, unknown>} more
 */
export function button(label, onclick, more = {}) {
  return h("button", { type: "button", onclick, ...more }, label);
}

/**
 * A button that asks for files. The same file can be picked again after it is mended.
 * @param {Component} owner
 * @param {string} label
 * @param {(files: File[]) => unknown} take
 */
export function upload(owner, label, take, multiple = false) {
  const onchange = owner.acting("upload", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    // Read now: a file that cannot be read is then not mistaken for a back end that is away.
    const copy = async (/** @type {File} */ it) => new File([await it.arrayBuffer()], it.name);
    const picked = [...(input.files ?? [])];
    input.value = "";
    if (picked.length) await take(await Promise.all(picked.map(copy)));
  });
  const input = h("input", { type: "file", class: "unseen", multiple, onchange });
  return h("label", { class: "button file-button" }, label, input);
}

/**
 * Runs `action`, and gives what went wrong for showing beside its form.
 * @param {() => Promise<unknown>} action
 */
export function failureOf(action) {
  return action().then(
    () => "",
    (/** @type {Error} */ error) => {
      const faults = error instanceof Refusal && /** @type {Fault[]} */ (error.reply.faults);
      return faults ? faults.map(({ message }) => message).join("\n") : error.message;
    },
  );
}

/**
 * A field runs the way of its text. With none it runs the page's way, which "auto" would not.
 * @param {string | undefined} text
 */
export function directionOf(text) {
  return text ? "auto" : undefined;
}

/** @param {string} text */
export function fault(text) {
  return h("p", { class: "fault", role: "alert", key: "fault" }, text);
}

/** @param {number} value */
export function percent(value) {
  return number(value, { style: "percent" });
}

/**
 * With its sign, and one decimal at most.
 * @param {number} value
 */
export function signed(value) {
  return number(value, { signDisplay: "exceptZero", maximumFractionDigits: 1 });
}

/**
 * The menus for who plays and how, which an order and a board's own settings share.
 * @param {{players: number, pace: number, skill: number | null}} now `skill` only with questions.
 * @param {import("../studio.js").Choices} choices
 * @param {(change: {players?: number, pace?: number, skill?: number}) => void} choose
 */
export function teamMenus({ players, pace, skill }, choices, choose) {
  const teams = Array.from({ length: choices.most_players }, (_, index) => index + 1);
  const paces = [5, choices.seconds_a_turn, 15, 20, 30, 45, 60];
  const seconds = (/** @type {number} */ count) => say("maker-seconds", { count });
  const skills = [0.5, 0.6, choices.skill, 0.9, 1];
  return [
    menu(say("maker-teams"), players, teams, number, (players) => choose({ players })),
    menu(say("maker-pace"), pace, paces, seconds, (pace) => choose({ pace })),
    skill !== null &&
      menu(say("maker-skill"), skill, skills, percent, (skill) => choose({ skill })),
  ];
}

/**
 * Moves the focus to another part of the editor.
 * @param {Element} part
 * @param {string} selector
 */
export function focusOn(part, selector) {
  const target = part.closest("snl-maker-editor")?.querySelector(selector);
  if (target instanceof HTMLElement) target.focus();
}

/**
 * On a narrow screen, scrolls to where the figures, the board and the tabs are all in view.
 * @param {Element} part
 */
export function showBoard(part) {
  const figures = part.closest("snl-maker-editor")?.querySelector("snl-maker-figures");
  if (!figures || getComputedStyle(figures).position === "sticky") return;
  figures.scrollIntoView({ behavior: isStill() ? "instant" : "smooth" });
}
