// The games that this browser has a part in and that are not over.

import { get, Refusal } from "../base/api.js";
import { Component } from "../base/component.js";
import { CROSS, h, icon } from "../base/dom.js";
import { Kept } from "../base/kept.js";
import { href } from "../base/routes.js";
import { token } from "../base/token.js";
import { say } from "../base/words.js";

/** @import {State} from "../protocol.js" */

/** The rest are folded away. */
const MOST_SHOWN = 2;

class Unfinished extends Component {
  /** @type {{kept: Kept, game?: State}[]} */
  #games = [];

  start() {
    // The rows are there at once, so that nothing moves under a finger when their states come.
    this.#games = Kept.all().flatMap((kept) => (kept.notes.done ? [] : [{ kept }]));
    this.#load();
  }

  async #load() {
    for (const row of [...this.#games]) {
      try {
        row.game = await get(`/games/${row.kept.id}`, { signal: this.signal });
        if (row.game?.status === "finished") this.#drop(row.kept);
      } catch (error) {
        if (error instanceof Refusal && error.code === "no_game") this.#drop(row.kept);
      }
      this.update();
    }
  }

  /** @param {Kept} kept Its keys stay, so its link still works. */
  #drop(kept) {
    kept.note({ done: true });
    this.#games = this.#games.filter((row) => row.kept !== kept);
    this.update();
  }

  render() {
    const rows = this.#games.map(({ kept, game }, at) => {
      const { name = say("page-title"), little } = kept.notes;
      const players = game?.players ?? [];
      const who =
        players.length > 0
          ? say("page-continue-with", { board: name, names: players.map((it) => it.name) })
          : name;
      const forget = {
        class: "icon",
        "aria-label": say("page-forget"),
        "aria-disabled": !this.steady(`row ${at}`, kept.id),
        onclick: () => this.#drop(kept),
      };
      return h(
        "li",
        { key: kept.id },
        h(
          "a",
          { href: href(`g/${kept.id}`) },
          h(
            "span",
            { class: "crowd", "aria-hidden": true },
            players.slice(0, 3).map(({ colour }) => token(colour, little)),
          ),
          h("span", {}, h("b", {}, say("page-continue")), " ", h("small", {}, who)),
        ),
        h("button", forget, icon(CROSS)),
      );
    });
    const count = rows.length - MOST_SHOWN;
    const list = (/** @type {typeof rows} */ some) => h("ul", { class: "unfinished" }, some);
    return (
      rows.length > 0 &&
      h(
        "div",
        { class: "card" },
        list(rows.slice(0, MOST_SHOWN)),
        count > 0 &&
          h(
            "details",
            {},
            h("summary", {}, say("page-more-games", { count })),
            list(rows.slice(MOST_SHOWN)),
          ),
      )
    );
  }
}

customElements.define("snl-unfinished", Unfinished);
