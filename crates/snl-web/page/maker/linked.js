// The board that a link holds, ready to play or to change.

import { post, Refusal, retrying } from "../base/api.js";
import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { preview } from "../base/picture.js";
import { href } from "../base/routes.js";
import { store } from "../base/store.js";
import { say } from "../base/words.js";
import { playBoard } from "../home/choices.js";
import { button, fault } from "./fields.js";
import { fromFragment } from "./link.js";
import { begin, planFor } from "./work.js";

class Linked extends Component {
  choices = /** @type {import("../studio.js").Choices} */ ({});
  fragment = "";
  /** @type {import("../studio.js").Review | undefined} */
  #board;
  #failure = "";
  #language = "";

  render() {
    if (store.state.language !== this.#language) this.#open();
    if (this.#failure) {
      return h(
        "div",
        { class: "card stack" },
        h("h1", { tabindex: -1 }, say("maker-link-broken")),
        fault(this.#failure),
        h("a", { href: href("make") }, say("maker-title")),
      );
    }
    if (!this.#board) return h("div", { class: "loading" });
    const { setup, rules, words, picture, faults } = this.#board;
    const play = this.acting("play", () => playBoard(setup, planFor(setup, this.choices)));
    const edit = () => begin(planFor(setup, this.choices));
    return [
      picture && preview({ setup, words, picture }),
      h(
        "div",
        { class: "card stack" },
        h("h1", { tabindex: -1, dir: "auto" }, setup.name || say("maker-untitled")),
        faults.length > 0
          ? fault(faults.map(({ message }) => message).join("\n"))
          : button(say("maker-play"), play, { class: "primary" }),
        button(say("maker-edit-copy"), edit),
        h(
          "ul",
          {},
          rules.map((rule) => h("li", {}, rule)),
        ),
      ),
    ];
  }

  async #open() {
    this.#language = store.state.language;
    try {
      const setup = await fromFragment(this.fragment);
      this.#board = await retrying(() => post("/review", setup, { signal: this.signal }));
    } catch (error) {
      this.#failure = error instanceof Refusal ? error.message : say("maker-link-broken-help");
    }
    this.update();
  }
}

customElements.define("snl-maker-linked", Linked);
