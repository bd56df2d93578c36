// The board maker. Its address says whether it shows the start, one of my boards, or a link's.

import { get } from "../base/api.js";
import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { recallJson, remember } from "../base/storage.js";
import { report, store } from "../base/store.js";
import { LINK_PREFIX } from "./link.js";
import { findBoard } from "./shelf.js";
import { begin, planFor } from "./work.js";
import "./editor.js";
import "./linked.js";
import "./start.js";

class Maker extends Component {
  /** @type {import("../studio.js").Choices | undefined} */
  #choices;
  #language = "";
  /** @type {string | undefined} */
  #shown;

  render() {
    const { language, route } = store.state;
    if (language !== this.#language) this.#fetchChoices(language).catch(report);
    const choices = this.#choices;
    if (!choices || route.screen !== "maker") return h("div", { class: "loading" });

    const given = { key: route.rest, ".choices": choices };
    if (route.rest.startsWith(LINK_PREFIX)) {
      return h("snl-maker-linked", { ...given, ".fragment": route.rest });
    }
    if (route.rest === "edit" && this.#takeBoardFromHome(choices)) return [];
    if (findBoard(route.rest) || this.#isEditing(route.rest)) {
      return h("snl-maker-editor", { ...given, "data-board": route.rest });
    }
    return h("snl-maker-start", { ...given, ".missing": route.rest !== "" });
  }

  rendered() {
    const { rest } = store.state.route;
    if (!this.#choices || rest === this.#shown) return;
    if (this.#shown !== undefined) {
      scrollTo(0, 0);
      setTimeout(() => this.querySelector("h1")?.focus({ preventScroll: true }));
    }
    this.#shown = rest;
  }

  /** @param {string} id */
  #isEditing(id) {
    return this.firstElementChild?.getAttribute("data-board") === id;
  }

  /** @param {import("../studio.js").Choices} choices */
  #takeBoardFromHome(choices) {
    const setup = recallJson("to-edit", /** @type {import("../studio.js").Setup | null} */ (null));
    remember("to-edit", null);
    if (setup) begin(planFor(setup, choices), { replace: true });
    return Boolean(setup);
  }

  /** @param {string} language */
  async #fetchChoices(language) {
    this.#language = language;
    const choices = await get("/choices", { signal: this.signal });
    if (language === this.#language) this.#choices = choices;
    this.update();
  }
}

customElements.define("snl-maker", Maker);
