// The editor's frame: its bar, the board, the figures and the tabs.

import { Component } from "../base/component.js";
import { h, icon } from "../base/dom.js";
import { href } from "../base/routes.js";
import { store } from "../base/store.js";
import { say } from "../base/words.js";
import { playBoard } from "../home/choices.js";
import { button, directionOf } from "./fields.js";
import { withSetup } from "./items.js";
import { findBoard } from "./shelf.js";
import { Work } from "./work.js";
import "./canvas.js";
import "./cell.js";
import "./faults.js";
import "./figures.js";
import "./fit.js";
import "./labels.js";
import "./print.js";
import "./questions.js";
import "./settings.js";
import "./share.js";

const UNDO = "M9 14 4 9l5-5M4 9h10a6 6 0 0 1 0 12h-3";
const REDO = "m15 14 5-5-5-5m5 5H10a6 6 0 0 0 0 12h3";
const SHELF = "M4 4h7v7H4zm9 0h7v7h-7zM4 13h7v7H4zm9 0h7v7h-7z";
const CLOSE = "M6 6l12 12M18 6 6 18";

/** @type {Record<string, string>} Each is shown by `<snl-maker-KEY>`. */
const TABS = {
  cell: "maker-tab-cell",
  labels: "maker-tab-labels",
  questions: "maker-tab-questions",
  settings: "maker-tab-settings",
};
/** @type {Record<string, string>} As the tabs. */
const DIALOGS = { print: "maker-print", share: "maker-share" };

class Editor extends Component {
  choices = /** @type {import("../studio.js").Choices} */ ({});
  #work = /** @type {Work} */ (/** @type {unknown} */ (null));
  #dialog = "";

  start() {
    const id = this.dataset.board ?? "";
    const kept = /** @type {import("./shelf.js").Kept} */ (findBoard(id));
    this.#work = new Work(id, kept, this.choices, this.signal);
    this.follow(this.#work);
    addEventListener("keydown", (event) => this.#shortcut(event), { signal: this.signal });
  }

  render() {
    const work = this.#work;
    // New choices come with a new language.
    if (work.state.choices !== this.choices) {
      work.set({ choices: this.choices, notice: "" });
      work.review();
    }
    const part = (/** @type {string} */ name, more = {}) =>
      h(`snl-maker-${name}`, { ".work": work, ...more });
    const { tab } = work.state;
    const panels = Object.entries(TABS).map(([name, title]) =>
      part(name, { role: "tabpanel", "aria-label": say(title), hidden: name !== tab }),
    );
    return [
      h("h1", { class: "unseen", tabindex: -1 }, say("maker-title")),
      this.#bar(),
      part("canvas"),
      h(
        "div",
        { class: "sidebar" },
        part("figures"),
        part("faults"),
        part("fit"),
        h("div", { class: "card tools" }, this.#tabs(), panels),
        h("div", { class: "news" }, this.#notices()),
      ),
      this.#dialog && this.#modal(part(this.#dialog)),
    ];
  }

  rendered() {
    const dialog = this.querySelector("dialog");
    if (dialog && !dialog.open) dialog.showModal();
  }

  #bar() {
    const work = this.#work;
    const { setup, players, pace } = work.plan;
    const rename = (/** @type {import("./fields.js").Edit} */ { target }) =>
      work.change(withSetup(work.plan, { name: target.value || undefined }), { gesture: "name" });
    const step = (/** @type {"past" | "future"} */ way, /** @type {string} */ name, path = "") =>
      button(icon(path), () => work.step(way), {
        class: "icon turns",
        title: name,
        "aria-label": name,
        "aria-disabled": work.history[way].length === 0,
      });
    const open = (/** @type {string} */ dialog) =>
      button(say(DIALOGS[dialog] ?? ""), this.#opening(dialog));
    const play = this.#ifSound(() => playBoard(setup, { players, pace }));
    const shelf = say("maker-my-boards");
    return h(
      "div",
      { class: "bar" },
      h("a", { class: "icon", href: href("make"), title: shelf, "aria-label": shelf }, icon(SHELF)),
      h("input", {
        class: "name",
        dir: directionOf(setup.name),
        value: setup.name ?? "",
        placeholder: say("maker-untitled"),
        "aria-label": say("maker-name"),
        oninput: rename,
      }),
      step("past", say("maker-undo"), UNDO),
      step("future", say("maker-redo"), REDO),
      h(
        "div",
        { class: "ways-out" },
        open("share"),
        open("print"),
        button(say("maker-play"), play, { class: "primary" }),
      ),
    );
  }

  /** @param {string} dialog */
  #opening(dialog) {
    return this.#ifSound(() => {
      this.#dialog = dialog;
    });
  }

  /**
   * A handler for what needs a board with no faults.
   * @param {() => unknown} action
   */
  #ifSound(action) {
    return this.acting("leave", async () => {
      await this.#work.reviewed();
      if (!this.#work.faulty) return action();
      store.set({ problem: say("maker-mend-first") });
      this.querySelector("snl-maker-faults")?.scrollIntoView({ block: "nearest" });
    });
  }

  #notices() {
    const { notice, kept, failure } = this.#work.state;
    const dismiss = button(icon(CLOSE), () => this.#work.set({ notice: "" }), {
      class: "icon",
      "aria-label": say("maker-close"),
    });
    return [
      h("p", { class: "alert", role: "alert" }, kept ? failure : say("maker-not-kept")),
      h(
        "div",
        { class: "notice", role: "status" },
        notice && [h("p", { tabindex: 0 }, notice), dismiss],
      ),
    ];
  }

  #tabs() {
    const [work, names] = [this.#work, Object.keys(TABS)];
    const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
      const way = { ArrowLeft: -1, ArrowRight: 1 }[key];
      if (!way) return;
      const from = names.indexOf(work.state.tab) + (document.dir === "rtl" ? -way : way);
      const index = (from + names.length) % names.length;
      work.set({ tab: names[index] });
      /** @type {HTMLElement} */ (this.querySelectorAll("[role=tab]")[index]).focus();
    };
    const tabs = Object.entries(TABS).map(([tab, title]) => {
      const selected = tab === work.state.tab;
      const state = { role: "tab", "aria-selected": selected, tabindex: selected ? 0 : -1 };
      return button(say(title), () => work.set({ tab }), state);
    });
    return h("div", { role: "tablist", onkeydown }, tabs);
  }

  /** @param {import("../base/dom.js").Child} content */
  #modal(content) {
    const title = say(DIALOGS[this.#dialog] ?? "");
    const onclose = () => {
      this.#dialog = "";
      this.update();
    };
    const close = button(icon(CLOSE), () => this.querySelector("dialog")?.close(), {
      class: "icon",
      "aria-label": say("maker-close"),
    });
    const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
    return h(
      "dialog",
      { class: `card ${this.#dialog}`, "aria-label": title, onclose },
      heading,
      content,
    );
  }

  /** @param {KeyboardEvent} event */
  #shortcut(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || this.#dialog) return;
    // On a keyboard of another script, such as Arabic, the key's place says which it is.
    const isLatin = /^[ -~]$/.test(event.key);
    const key = (isLatin ? event.key : event.code.replace("Key", "")).toLowerCase();
    // The browser would print the editor rather than the kit.
    if (key === "p" && !event.shiftKey) return void this.#opening("print")(event);
    // A list that is being typed is not part of the board yet, and has the browser's own undo.
    const typing = event.target instanceof Element && event.target.matches(".paste");
    if (typing || !["z", "y"].includes(key)) return;
    event.preventDefault();
    this.#work.step(key === "y" || event.shiftKey ? "future" : "past");
  }
}

customElements.define("snl-maker-editor", Editor);
