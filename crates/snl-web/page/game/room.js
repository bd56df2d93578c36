// The screen of one game: its lobby, then the game itself.

import { Refusal } from "../base/api.js";
import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { Kept } from "../base/kept.js";
import { loadPart, missPart } from "../base/parts.js";
import { go, href } from "../base/routes.js";
import { report, store } from "../base/store.js";
import { say } from "../base/words.js";
import { Session } from "./session.js";
import "./game.js";

class Room extends Component {
  gameId = "";
  /** @type {Session | undefined} */
  #session;
  #ending = new AbortController();
  /** The language that the session was opened in. */
  #language = "";
  #missing = false;
  /** Whether the lobby has been on screen. */
  #waited = false;

  start() {
    this.#language = "";
  }

  async #open() {
    this.#language = store.state.language;
    this.#ending.abort();
    this.#ending = new AbortController();
    const signal = AbortSignal.any([this.signal, this.#ending.signal]);
    try {
      if (!this.gameId) throw new Refusal({ error: "no_game", message: "" });
      const session = await Session.open(this.gameId, signal);
      if (session.state.game.status === "waiting") await import("../lobby/lobby.js");
      if (session.isLesson) await loadPart("classroom");
      signal.throwIfAborted();
      this.#session = session;
      this.follow(session);
    } catch (error) {
      this.#missing = error instanceof Refusal && error.code === "no_game";
      if (error instanceof Refusal && !this.#missing) report(error);
      if (!(error instanceof Refusal || signal.aborted)) missPart();
    }
    this.update();
  }

  /** A link can bring a seat from another browser. Its keys must not stay in the address. */
  #takeKeys() {
    const keys = store.state.route.rest.match(/^keys=([\w.-]+)/)?.[1];
    if (!keys) return;
    const kept = new Kept(this.gameId);
    for (const key of keys.split(".")) if (key) kept.keep(key, key);
    go(`g/${this.gameId}`, { replace: true });
    this.#language = "";
  }

  render() {
    this.#takeKeys();
    if (this.#session?.state.outdated) [this.#session, this.#language] = [undefined, ""];
    if (this.#language !== store.state.language) this.#open();
    const session = this.#session;
    if (this.#missing) {
      return h(
        "section",
        { class: "lead missing" },
        h("h1", { tabindex: -1 }, say("page-no-game")),
        h("p", {}, say("page-no-game-why")),
        h("a", { class: "button primary", href: href("") }, say("page-new-game")),
      );
    }
    if (!session) return h("div", { class: "loading" });
    const waiting = session.state.game.status === "waiting";
    this.#waited ||= waiting;
    return [
      h(
        "div",
        { class: "notices" },
        h("p", { role: "status" }, session.state.lost && say("page-reconnecting")),
      ),
      h(waiting ? "snl-lobby" : "snl-game", {
        key: session.serial,
        ".session": session,
        ".waited": this.#waited,
      }),
    ];
  }
}

customElements.define("snl-room", Room);
