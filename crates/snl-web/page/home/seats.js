// Who will play on this device. Nobody has to type: a player without a name goes by their token.

import { Component } from "../base/component.js";
import { CROSS, h, icon } from "../base/dom.js";
import { COLOURS, token, tokenName } from "../base/token.js";
import { say } from "../base/words.js";
import { choices, computerName, toggleLittle } from "./choices.js";

/** @import {Seat} from "./choices.js" */

/** @param {Seat} seat */
export function nameOf({ name, colour, computer }) {
  const byToken = tokenName(colour, choices.state.little ? "animal" : "colour");
  return name.trim() || (computer ? computerName(byToken) : byToken);
}

/**
 * The first colour after this one that nobody has.
 * @param {string} after
 */
function freeColour(after = "") {
  const from = COLOURS.indexOf(after) + 1;
  const turned = [...COLOURS.slice(from), ...COLOURS.slice(0, from)];
  return turned.find((free) => choices.state.seats.every(({ colour }) => colour !== free));
}

/**
 * @param {string} label
 * @param {string} about
 * @param {boolean} checked
 * @param {() => void} onchange
 */
export function toggle(label, about, checked, onchange) {
  return h(
    "label",
    { class: "toggle", key: label },
    h("span", {}, h("b", {}, label), " ", h("small", {}, about)),
    h("input", { type: "checkbox", role: "switch", checked, onchange }),
  );
}

class Seats extends Component {
  /** Whether the game has decisions, which computers can take well or badly. */
  skilled = false;
  #removals = 0;

  start() {
    this.follow(choices);
  }

  render() {
    const { seats, little, easy } = choices.state;
    const add = (/** @type {boolean} */ computer, /** @type {string} */ label) => {
      const colour = freeColour() ?? "";
      const onclick = () => choices.set({ seats: [...seats, { colour, name: "", computer }] });
      return h("button", { class: "grow", "aria-disabled": !colour, onclick }, label);
    };
    return [
      // Above the list, so that they stay under the finger as it grows.
      h(
        "div",
        { class: "row minor" },
        add(false, say("page-add-player")),
        add(true, say("page-add-computer")),
      ),
      h(
        "ol",
        { class: "seats", "aria-label": say("page-players") },
        seats.map((seat, at) => this.#row(seat, at)),
      ),
      this.skilled &&
        seats.some(({ computer }) => computer) &&
        toggle(say("page-easy"), say("page-easy-about"), easy, () => choices.set({ easy: !easy })),
      toggle(say("page-little"), say("page-little-about"), Boolean(little), toggleLittle),
    ];
  }

  /**
   * @param {Seat} seat
   * @param {number} at
   */
  #row(seat, at) {
    const { seats, little } = choices.state;
    const name = nameOf(seat);
    const change = (/** @type {Partial<Seat>} */ to) =>
      choices.set({ seats: choices.state.seats.with(at, { ...seat, ...to }) });
    const remove = () => {
      this.#removals++;
      choices.set({ seats: seats.toSpliced(at, 1) });
      if (at === seats.length - 1) this.querySelector("button")?.focus({ preventScroll: true });
    };
    return h(
      "li",
      { class: seat.colour },
      h(
        "button",
        {
          class: "bare",
          "aria-label": say("page-change-token", { name }),
          onclick: () => change({ colour: freeColour(seat.colour) ?? seat.colour }),
        },
        token(seat.colour, Boolean(little)),
      ),
      h("input", {
        "aria-label": say("page-name-of", { number: at + 1 }),
        placeholder: nameOf({ ...seat, name: "" }),
        value: seat.name,
        maxlength: 40,
        autocomplete: "off",
        autocapitalize: "words",
        oninput: (/** @type {{target: HTMLInputElement}} */ e) => change({ name: e.target.value }),
      }),
      h(
        "button",
        {
          class: "icon",
          "aria-label": say("page-remove-name", { name }),
          "aria-disabled": !this.steady("rows", String(this.#removals)) || seats.length === 1,
          onclick: remove,
        },
        icon(CROSS),
      ),
    );
  }
}

customElements.define("snl-seats", Seats);
