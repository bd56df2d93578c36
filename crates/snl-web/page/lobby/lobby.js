// The lobby: taking seats, inviting others, and starting. The list of players comes after the
// controls, so that someone who joins moves none of them.

import { h } from "../base/dom.js";
import { preview } from "../base/picture.js";
import { recall, recallJson, remember } from "../base/storage.js";
import { Store, speak } from "../base/store.js";
import { COLOURS, token } from "../base/token.js";
import { say } from "../base/words.js";
import { View } from "../game/view.js";
import { computerLevel, computerName } from "../home/choices.js";
import "./link.js";

/** @import {Offer} from "../protocol.js" */

/** A host who touches the page says so this often, and so is not taken for idle. */
const HELLO_EVERY = 5000;

class Lobby extends View {
  /** A name that is undefined has not been typed, and may be the one from last time. */
  #form = new Store({ name: /** @type {string | undefined} */ (undefined), colour: "" });
  #greeted = 0;
  /** The number in the next computer's name. */
  #computer = 1;

  start() {
    super.start();
    const { session, signal } = this;
    this.follow(this.#form);
    session.during("shown", ({ text }) => speak(text), signal);
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => this.#stir(), { signal });
  }

  #stir() {
    if (!this.session.state.list?.you.host || Date.now() - this.#greeted < HELLO_EVERY) return;
    this.#greeted = Date.now();
    this.session.stream.hello();
  }

  get #seated() {
    return Boolean(this.session.state.list?.you.players.length);
  }

  get #name() {
    return this.#form.state.name ?? (this.#seated ? "" : (recall("name") ?? ""));
  }

  get #free() {
    return COLOURS.filter((free) => this.game.players.every(({ colour }) => colour !== free));
  }

  /** @param {Offer} offer A try that failed keeps its name, so that repeating it acts once. */
  async #addComputer(offer) {
    const taken = this.game.players.map(({ name }) => name);
    while (taken.includes(computerName(this.#computer))) this.#computer++;
    await this.session.act(offer, { name: computerName(this.#computer), level: computerLevel() });
    this.#computer++;
  }

  async #join() {
    const [name, first, { colour }] = [this.#name, !this.#seated, this.#form.state];
    // With no pick the room chooses, so two people who join at once do not clash.
    await this.session.kept.join(name, this.#free.includes(colour) ? colour : undefined);
    if (first) remember("name", name);
    this.#form.set({ name: "", colour: "" });
    this.session.stream.hello();
  }

  render() {
    const { game, session } = this;
    const { described, picture } = session;
    const seats = game.players.map((_, seat) => this.#row(seat));
    return h(
      "section",
      { class: "prepare lobby" },
      h(
        "div",
        { class: "lead" },
        h("h1", { tabindex: -1 }, say("page-who-plays")),
        h("p", { role: "status" }, this.#hint()),
      ),
      h(
        "div",
        { class: "choices" },
        h(
          "div",
          { class: "card stack seating" },
          session.offered("players").length > 0 && this.#joining(),
          this.#hosting(),
          h("ol", { class: "players", "aria-label": say("page-players") }, seats),
        ),
        session.kept.keys.length > 0 &&
          h(
            "details",
            { class: "card fold" },
            h("summary", {}, say("page-move-seat")),
            h("snl-link", { ".session": session, ".withKeys": true }),
          ),
        h(
          "p",
          { class: "small" },
          say("page-sealed"),
          " ",
          h("code", { dir: "ltr" }, game.commitment),
        ),
      ),
      h(
        "div",
        { class: "showcase" },
        h(
          "div",
          { class: "card stack inviting" },
          h("h2", {}, say("page-invite-others")),
          h("snl-link", { class: "invite", ".session": session }),
        ),
        preview({ ...described, picture }),
        h(
          "ul",
          { class: "rules" },
          described.rules.map((rule) => h("li", {}, rule)),
        ),
      ),
    );
  }

  #hint() {
    const { game, session } = this;
    const { list } = session.state;
    if (this.wasRemoved) return say("page-removed");
    const expected = recallJson(`expected:${session.kept.id}`, /** @type {string[]} */ ([]));
    const names = expected.filter((name) => game.players.every((player) => player.name !== name));
    if (names.length > 0 && list?.you.host) return say("page-not-back", { names });
    return list?.note;
  }

  #joining() {
    const [free, picked] = [this.#free, this.#form.state.colour];
    const chosen = free.includes(picked) ? picked : free[0];
    const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) =>
      this.#form.set({ name: target.value });
    const choice = (/** @type {string} */ colour) =>
      h(
        "label",
        {},
        h("input", {
          type: "radio",
          name: "colour",
          disabled: !free.includes(colour),
          checked: colour === chosen,
          onchange: () => this.#form.set({ colour }),
        }),
        token(colour, this.session.little),
      );
    const field = {
      value: this.#name,
      oninput,
      required: true,
      autocomplete: "off",
      autocapitalize: "words",
      enterkeyhint: "go",
    };
    return h(
      "form",
      { class: "stack", onsubmit: this.acting("seat", () => this.#join()) },
      h(
        "div",
        { class: "row" },
        h(
          "label",
          { class: "grow" },
          this.#seated ? say("page-other-name") : say("page-your-name"),
          h("input", field),
        ),
        h(
          "button",
          { class: !this.#seated && "primary" },
          this.#seated ? say("page-add") : say("page-join"),
        ),
      ),
      h(
        "fieldset",
        { class: "colours" },
        h("legend", { class: "unseen" }, say("page-token")),
        COLOURS.map(choice),
      ),
    );
  }

  #hosting() {
    const { session } = this;
    const [[computer], [shuffle], [start]] = [
      session.offered("computers"),
      session.offered("shuffle"),
      session.offered("start"),
    ];
    const name = session.offered("players").length > 0 ? this.#name.trim() : "";
    const begin = async (/** @type {Offer} */ offer) => {
      if (name) await this.#join();
      await session.act(offer);
    };
    // A guest is shown only the wait for the start; the rest comes with it.
    const minor = [
      computer &&
        !computer.wait &&
        this.button(computer, {
          class: "grow",
          act: () => this.#addComputer(computer),
        }),
      shuffle && !shuffle.wait && this.button(shuffle, { class: "grow" }),
    ];
    const steady = this.steady("start", String(Boolean(start)), 0) && !this.isRunning("seat");
    return h(
      "div",
      { class: "stack hosting", key: "hosting" },
      minor.some(Boolean) && h("div", { class: "row minor" }, minor),
      start && this.button(start, { class: "primary", steady, act: () => begin(start) }),
      start && !start.wait && name && h("p", { class: "small" }, say("page-starts-with", { name })),
    );
  }

  /** @param {number} seat */
  #row(seat) {
    const { game, session } = this;
    const { id = -1, colour, name = "" } = game.players[seat] ?? {};
    const offer = [...session.offered("leave"), ...session.offered("remove")].find(
      ({ player, wait }) => player === id && !wait,
    );
    const remove = async (/** @type {Offer} */ offer) => {
      await session.act(offer);
      session.kept.keep(id, undefined);
      this.querySelector("h1")?.focus({ preventScroll: true });
    };
    // Any change to the list may have moved this row, or the controls above it.
    const steady = this.steady("rows", game.players.map(({ id }) => id).join());
    return h(
      "li",
      { key: id, class: colour },
      this.player(seat),
      offer &&
        this.button(offer, {
          steady,
          content: say("page-remove"),
          "aria-label": say("page-remove-name", { name }),
          act: () => remove(offer),
        }),
    );
  }
}

customElements.define("snl-lobby", Lobby);
