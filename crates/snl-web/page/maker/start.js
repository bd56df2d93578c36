// Where the maker starts: an order, my boards, the built-in ones, or a file.

import { get, post } from "../base/api.js";
import { Component } from "../base/component.js";
import { drawing, h, icon } from "../base/dom.js";
import { href } from "../base/routes.js";
import { report, store } from "../base/store.js";
import { say } from "../base/words.js";
import { button, failureOf, fault, upload } from "./fields.js";
import { dropBoard, keepBoard, listBoards } from "./shelf.js";
import { begin, planFor } from "./work.js";
import "./order.js";

/** @typedef {import("../studio.js").Setup} Setup */

const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5m4-5v5";

class Start extends Component {
  choices = /** @type {import("../studio.js").Choices} */ ({});
  /** Whether the address names a board that this browser lacks. */
  missing = false;
  /** @type {import("../studio.js").BoardEntry[]} */
  #builtIn = [];
  /** @type {Map<string, Node>} */
  #pictures = new Map();
  #language = "";
  #failure = "";
  /** @type {ReturnType<typeof listBoards>} These keep their rows, so that no other slides under a finger. */
  #removed = [];

  start() {
    addEventListener("storage", () => this.update(), { signal: this.signal });
  }

  render() {
    if (store.state.language !== this.#language) this.#fetchBoards().catch(report);
    const open = (/** @type {File[]} */ files) => this.#open(files);
    return [
      h(
        "div",
        { class: "lead" },
        h("h1", { tabindex: -1 }, say("maker-title")),
        h("p", {}, say("maker-lead")),
        this.missing && h("p", { class: "note" }, say("maker-missing")),
      ),
      h("snl-maker-order", { ".choices": this.choices }),
      h(
        "div",
        { class: "stack" },
        this.#mine(),
        h(
          "section",
          { class: "card stack", key: "ready" },
          h("h2", {}, say("maker-start-ready")),
          h(
            "ul",
            { class: "ready" },
            this.#builtIn.map((board) => this.#ready(board)),
          ),
          upload(this, say("maker-open-file"), open, true),
          fault(this.#failure),
        ),
      ),
    ];
  }

  /** @param {import("../studio.js").BoardEntry} board */
  #ready({ name, title, about, setup }) {
    const open = () => begin(planFor({ ...setup, name: title }, this.choices));
    const picture = h("span", { class: "thumb", dir: "ltr" }, this.#pictures.get(name));
    return h("li", { key: name }, button([picture, title], open, { title: about }));
  }

  #mine() {
    const kept = listBoards();
    const gone = this.#removed.filter(({ id }) => !kept.some((board) => board.id === id));
    const boards = [...kept, ...gone].sort((a, b) => b.changed - a.changed);
    const rows = boards.map((board) => this.#row(board, gone.includes(board)));
    return (
      rows.length > 0 &&
      h(
        "section",
        { class: "card stack", key: "mine" },
        h("h2", {}, say("maker-my-boards")),
        h("ul", { class: "mine" }, rows),
        h("small", {}, say("maker-my-boards-help")),
      )
    );
  }

  /**
   * @param {ReturnType<typeof listBoards>[number]} board
   * @param {boolean} gone
   */
  #row(board, gone) {
    const { id, setup, changed } = board;
    const name = setup.name || say("maker-untitled");
    const style = /** @type {const} */ ({ dateStyle: "medium", timeStyle: "short" });
    const date = new Date(changed).toLocaleString(store.state.language, style);
    const toggle = () => {
      if (gone) keepBoard(id, board, changed);
      else dropBoard(id);
      this.#removed = [board, ...this.#removed.filter((other) => other.id !== id)];
      this.update();
    };
    const unsteady = { "aria-disabled": !this.steady(id, String(gone)) };
    const remove = { class: "icon", "aria-label": say("maker-remove-board", { name }) };
    return h(
      "li",
      { key: id },
      gone
        ? h("span", { role: "status" }, say("maker-board-removed", { name }))
        : h(
            "a",
            { href: href(`make/${id}`) },
            h("bdi", {}, name),
            h("small", {}, say("maker-board-about", { cells: setup.cells, date })),
          ),
      gone
        ? button(say("maker-put-back"), toggle, unsteady)
        : button(icon(BIN), toggle, { ...remove, ...unsteady }),
    );
  }

  /** @param {File[]} files */
  async #open(files) {
    const query = files.map(({ name, size }) => `name=${encodeURIComponent(name)}&size=${size}`);
    this.#failure = await failureOf(async () => {
      /** @type {import("../studio.js").BoardRead} */
      const read = await post(`/read?${query.join("&")}`, new Blob(files), { signal: this.signal });
      const size = read.gives_size ? [] : [say("maker-size-assumed", { count: read.setup.cells })];
      begin(planFor(read.setup, this.choices), { notice: [...size, ...read.warnings].join("\n") });
    });
    setTimeout(() => this.querySelector("section .fault")?.scrollIntoView({ block: "nearest" }));
  }

  async #fetchBoards() {
    const { signal } = this;
    this.#language = store.state.language;
    this.#builtIn = await get("/boards", { signal });
    this.update();
    for (const { name } of this.#builtIn) {
      /** @type {import("../studio.js").Preview} */
      const { picture } = await post("/preview", { board: name }, { signal });
      this.#pictures.set(name, drawing(picture.svg));
      this.update();
    }
  }
}

customElements.define("snl-maker-start", Start);
