// The game screen: the board, and beside it the turn, the players and the rest.

import { h } from "../base/dom.js";
import { speak, store } from "../base/store.js";
import { say } from "../base/words.js";
import { sounds } from "./sound.js";
import { headline } from "./turn.js";
import { View } from "./view.js";
import "./board.js";
import "./more.js";
import "./result.js";
import "./standings.js";

/** @import {Event as GameEvent} from "../protocol.js" */

const TYPING = "input, select, textarea";

class Game extends View {
  /** Whether this page was in the lobby when the game started. */
  waited = false;
  /** @type {Element | null} The control that has the focus, or had it until it went away. */
  #focused = null;
  /** Whether a click or a tap gave it the focus, so that Space is not meant for it. */
  #pointed = false;
  #welcomed = false;

  start() {
    super.start();
    const { session, signal } = this;
    session.during("shown", (event) => this.#announce(event), signal);
    addEventListener("keydown", (event) => this.#press(event), { signal });
    addEventListener("pointerdown", () => (this.#pointed = true), { signal });
    this.addEventListener("focusin", () => (this.#focused = document.activeElement), { signal });
    scrollTo(0, 0);
  }

  /** The control that carries the game on. */
  get #main() {
    return /** @type {HTMLElement | null} */ (this.querySelector("[data-main]"));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, repeat, ctrlKey, altKey, metaKey } = event;
    const target = /** @type {Element} */ (event.target);
    if (key === "Tab") this.#pointed = false;
    if (ctrlKey || altKey || metaKey || target.matches(TYPING)) return;
    // A key held down must not roll again and again.
    if (repeat && key === "Enter" && target === this.#main) event.preventDefault();
    const { status, pending } = this.game;
    if (pending?.type === "pick" && /^\d$/.test(key)) {
      /** @type {HTMLElement | null} */ (this.querySelector(`[data-die="${key}"]`))?.click();
    }
    const idle = this.#pointed || !target.matches("button, summary, a");
    if (key !== " " || !idle || status === "finished" || pending || event.defaultPrevented) return;
    event.preventDefault();
    const roll = /** @type {HTMLElement | null} */ (this.querySelector(".act[data-space]"));
    this.#main?.focus({ preventScroll: true });
    if (!repeat) roll?.click();
  }

  /** @param {GameEvent} event */
  #announce(event) {
    const { game, session } = this;
    const moved = ["roll", "start", "undo", "overrule", "end"].includes(event.type);
    const mine = session.isMine(game.next) && game.players[game.next ?? -1]?.control === "person";
    if (moved && mine && !("seat" in event && session.isMine(event.seat))) sounds.turn();
    const next = moved && game.status !== "finished" ? [headline(this)] : [];
    for (const sentence of [event.text, ...(event.news ?? []), ...next]) speak(sentence);
  }

  render() {
    const { session } = this;
    const { width, height, cell_size } = session.picture;
    const part = (/** @type {string} */ tag, more = {}) => h(tag, { ".session": session, ...more });
    this.classList.toggle("projector", store.state.projector && session.isLesson);
    this.classList.toggle("little", session.little);
    this.style.setProperty("--shape", String(width / height));
    this.style.setProperty("--columns", String(width / cell_size));
    return [
      h("h1", { class: "unseen", tabindex: -1 }, session.setup.name ?? say("page-title")),
      h(
        "div",
        { class: "table" },
        part("snl-board", { dir: "ltr" }),
        session.isLesson && part("snl-question"),
        this.#vote(),
        this.game.status === "finished" && part("snl-result"),
      ),
      h(
        "div",
        { class: "panel" },
        part("snl-turn", { class: "card turn" }),
        h("p", { class: "card unseated", role: "status" }, this.#whyNoSeat()),
        session.isLesson && part("snl-lesson"),
        part("snl-standings", { class: "card stack standings" }),
        part("snl-more", { class: "card more" }),
      ),
    ];
  }

  #whyNoSeat() {
    const you = this.session.state.list?.you;
    if (!you || you.host || you.players.length > 0) return "";
    if (this.wasRemoved) return say("page-removed-watching");
    return this.waited ? say("page-started-without") : "";
  }

  /** It lies over the board, where it is in view and moves nothing. */
  #vote() {
    const { undo } = this.game;
    if (!undo) return false;
    const votes = this.session.offered("vote");
    const asks = { name: this.nameOf(undo.seat), rolls: undo.rolls };
    const names = undo.waiting.map((seat) => this.nameOf(seat));
    const wanted = votes.some(({ id }) => id === "agree");
    const steady = this.steady("vote", String(undo.seq));
    return h(
      "div",
      { class: "card row vote", key: "vote" },
      h(
        "p",
        { role: "alert" },
        say("page-undo-asked", asks),
        " ",
        wanted ? say("page-answer-wanted") : say("page-waiting-for", { names }),
      ),
      votes.map((offer) =>
        this.button(offer, { steady, class: offer.id === "agree" && "primary" }),
      ),
    );
  }

  rendered() {
    document.title = `${headline(this)} · ${say("page-title")}`;
    // Once the parts have drawn themselves, the main control takes over from one that went away.
    queueMicrotask(() => {
      const main = this.#main;
      const lost = this.#welcomed ? this.#focused?.isConnected === false : true;
      if (!main || !lost || !document.activeElement?.matches("body, h1")) return;
      this.#welcomed = true;
      main.focus({ preventScroll: true });
    });
  }
}

customElements.define("snl-game", Game);
