// Choosing a board: a built-in one, one made to order, or one's own.

import { h } from "../base/dom.js";
import { go, href } from "../base/routes.js";
import { remember } from "../base/storage.js";
import { say } from "../base/words.js";
import { listBoards } from "../maker/shelf.js";
import { choices, ORDERED, OWN } from "./choices.js";

/** @import {Plan} from "./plan.js" */
/** @typedef {{target: HTMLInputElement}} Typed */

/** @param {Plan} plan */
export function boardChooser(plan) {
  const { board, orders } = choices.state;
  const { setup } = plan;
  const choice = (/** @type {{name: string, title: string, about: string}} */ it) => {
    const onchange = () => {
      choices.set({ board: it.name });
      if (it.name === ORDERED && orders.length === 0) plan.order();
    };
    const radio = h("input", {
      type: "radio",
      name: "board",
      checked: board === it.name,
      onchange,
    });
    return h("label", { class: "choice", key: it.name, title: it.about }, radio, it.title);
  };
  const edit = () => {
    remember("to-edit", setup ?? null);
    go("make/edit");
  };
  const all = [
    ...plan.state.builtIn,
    { name: ORDERED, title: say("page-ordered"), about: say("page-ordered-about") },
    { name: OWN, title: say("page-own"), about: say("page-own-about") },
  ];
  return h(
    "form",
    { class: "card stack", key: "boards", novalidate: true, onsubmit: ignore },
    h(
      "fieldset",
      {},
      h("legend", {}, say("page-board")),
      h("div", { class: "boards" }, all.map(choice)),
      h(
        "p",
        { class: "about small", "aria-live": "polite" },
        all.find(({ name }) => name === board)?.about,
      ),
    ),
    board === ORDERED && orderFields(plan),
    board === OWN && ownFields(plan),
    h("p", { key: "refused", class: "fault", role: "alert" }, plan.state.refused[board]),
    h(
      "div",
      { class: "row minor", key: "maker" },
      h("a", { class: "button grow", href: href("make") }, say("page-make")),
      setup && h("button", { type: "button", class: "grow", onclick: edit }, say("page-edit")),
    ),
  );
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
}

/** @param {Plan} plan */
function orderFields(plan) {
  const { minutes, orders } = choices.state;
  const button = (/** @type {string} */ label, /** @type {object} */ more) =>
    h("button", { type: "button", class: "grow", ...more }, label);
  return h(
    "div",
    { class: "row order", key: "order" },
    numberField(say("page-minutes"), minutes, {
      oninput: (/** @type {Typed} */ { target }) => choices.set({ minutes: target.value }),
      onchange: () => plan.order(),
    }),
    button(say("page-another"), { onclick: () => plan.order() }),
    button(say("page-previous"), {
      "aria-disabled": orders.length < 2,
      onclick: () => choices.set({ orders: [...orders.slice(-1), ...orders.slice(0, -1)] }),
    }),
  );
}

/** @param {Plan} plan */
function ownFields(plan) {
  const { own } = choices.state;
  const onchange = (/** @type {Typed} */ { target }) => {
    if (target.files?.length) plan.read([...target.files]);
    // Or picking the same file again, once mended, would not count as a change.
    target.value = "";
  };
  const resize = (/** @type {Typed} */ { target }) => {
    const cells = Math.round(Number(target.value));
    if (own && cells) choices.set({ own: { ...own, setup: { ...own.setup, cells } } });
  };
  const shelved = listBoards().map(({ id, setup }) => {
    const onclick = () => choices.set({ own: { setup, warnings: [], sized: true } });
    return h("button", { type: "button", key: id, onclick }, setup.name || say("page-your-board"));
  });
  const names = plan.state.files.map(({ name }) => name).join(", ");
  return h(
    "div",
    { class: "stack", key: "own" },
    h(
      "div",
      { class: "row upload" },
      h(
        "label",
        { class: "button" },
        say("page-open-files"),
        h("input", { type: "file", multiple: true, class: "unseen", onchange }),
      ),
      h("bdi", { class: "grow" }, own?.setup.name ?? names),
    ),
    shelved.length > 0 && h("div", { class: "row minor", key: "shelf" }, shelved),
    own?.sized === false &&
      h(
        "div",
        { class: "row", key: "size" },
        numberField(say("page-cells"), own.setup.cells, { onchange: resize }),
        h("small", { class: "grow" }, say("page-no-size")),
      ),
    h(
      "div",
      { key: "warnings", role: "status", class: "stack" },
      own?.warnings.map((warning) => h("p", { class: "note" }, warning)),
    ),
  );
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {object} handlers
 */
function numberField(label, value, handlers) {
  const input = h("input", { type: "number", min: 1, step: "any", value, ...handlers });
  return h("label", { class: "number" }, label, input);
}
