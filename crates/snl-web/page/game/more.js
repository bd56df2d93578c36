// The folds under the game: its history, its rules, its seats, and the proof of its dice.

import { canInvite } from "../backend.js";
import { get } from "../base/api.js";
import { download, h } from "../base/dom.js";
import { missPart } from "../base/parts.js";
import { say } from "../base/words.js";
import { View } from "./view.js";

/** @import {Child, Tag} from "../base/dom.js" */
/** @import {Line} from "./history.js" */
/** @import {Offer} from "../protocol.js" */

/** The record has the rest. */
const MOST_LINES = 200;

class More extends View {
  #open = new Set(["history"]);
  /** @type {WeakMap<Line, {undone: boolean, tag: Tag}>} Lines that have not changed are skipped. */
  #drawn = new WeakMap();
  /** The offer to leave that has been pressed once. */
  #leaving = "";

  render() {
    const { game, session } = this;
    const { rules, words } = session.described;
    const seated = game.status === "in_progress" && session.kept.keys.length > 0;
    const named = { class: "history", tabindex: 0, "aria-label": say("page-history-order") };
    return [
      this.#fold("history", say("page-history"), () =>
        h(
          "ol",
          named,
          session.history.lines
            .slice(-MOST_LINES)
            .reverse()
            .map((line) => this.#line(line)),
        ),
      ),
      this.#fold("rules", say("page-rules"), () =>
        h(
          "ul",
          { class: "rules" },
          [...rules, ...words].map((line) => h("li", {}, line)),
        ),
      ),
      seated && this.#fold("seats", say("page-seats"), () => this.#seats()),
      !game.on_device && this.#fold("dice", say("page-fair-dice"), () => this.#proof()),
    ];
  }

  /**
   * @param {string} key
   * @param {string} title
   * @param {() => Child} content Made only while it is open.
   */
  #fold(key, title, content) {
    const open = this.#open.has(key);
    const onclick = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!this.#open.delete(key)) this.#open.add(key);
      if (key === "seats" && canInvite)
        import("../lobby/link.js").then(() => this.update(), missPart);
      this.update();
    };
    return h("details", { key, open }, h("summary", { onclick }, title), open && content());
  }

  /** @param {Line} line */
  #line(line) {
    const { event, undone } = line;
    const drawn = this.#drawn.get(line);
    if (drawn?.undone === undone) return drawn.tag;
    const tag = h(
      "li",
      { key: event.seq, class: undone && "undone" },
      h("i", { "aria-hidden": true }, "dice" in event && this.tokenOf(event.seat)),
      h(
        "span",
        {},
        event.text,
        event.news?.map((news) => h("b", {}, news)),
      ),
      undone && h("small", {}, say("page-undone")),
    );
    this.#drawn.set(line, { undone, tag });
    return tag;
  }

  #seats() {
    const { game, session } = this;
    const isMine = (/** @type {Offer} */ { player }) =>
      session.state.list?.you.players.includes(player ?? -1);
    const steady = this.steady("seats", this.#leaving + game.players.map(({ control }) => control));
    const leave = (/** @type {Offer} */ offer) => {
      if (offer.id !== this.#leaving)
        return this.button(offer, { steady, act: () => (this.#leaving = offer.id) });
      const act = async () => {
        await session.act(offer);
        session.kept.keep(offer.player ?? "", undefined);
      };
      return this.button(offer, {
        steady,
        act,
        class: "danger",
        content: offer.action === "end" ? say("page-end-sure") : say("page-leave-sure"),
      });
    };
    return h(
      "div",
      { class: "stack minor" },
      session
        .offered("hand-over")
        .filter(isMine)
        .map((offer) => this.button(offer, { steady })),
      session.offered("leave").map(leave),
      !session.isLesson && session.offered("end").map(leave),
      // An element that is defined late loses the properties that it was given.
      customElements.get("snl-link") && h("snl-link", { ".session": session, ".withKeys": true }),
    );
  }

  #proof() {
    const { game, session } = this;
    const file = `snl-${session.kept.id.slice(0, 8)}.jsonl`;
    const save = async () =>
      download(file, await get(`${session.path}/record`, { as: "blob", signal: this.signal }));
    const fact = (/** @type {string} */ name, /** @type {string} */ value, more = {}) =>
      h("p", {}, name, " ", h("code", { dir: "ltr", ...more }, value));
    return h(
      "div",
      { class: "stack small" },
      h("p", {}, say("page-fair-dice-about")),
      fact(say("page-seal"), game.commitment),
      // An earlier download would take the name that the command has.
      game.secret
        ? [
            fact(say("page-secret"), game.secret),
            h("button", { onclick: this.acting("record", save) }, say("page-download-record")),
            fact(say("page-check-with"), `snl verify ${file} ${session.kept.seen}`.trim(), {
              class: "command",
            }),
          ]
        : h("p", {}, say("page-check-later")),
    );
  }
}

customElements.define("snl-more", More);
