// Whose turn it is, the dice, the mover's cell, and the one big button.

import { get } from "../base/api.js";
import { h } from "../base/dom.js";
import { speak } from "../base/store.js";
import { say } from "../base/words.js";
import { die, side, tumble } from "./dice.js";
import { sounds } from "./sound.js";
import { View } from "./view.js";

/** @import {Event, Hint, Offer} from "../protocol.js" */

/** The way past a mover who is there but idle is shown for the last of the wait. */
const COUNT_DOWN_FROM = 30;

/** @param {View} view */
export function headline(view) {
  const { next, places, players, on_device } = view.game;
  if (next === null) return say("page-wins", { name: view.nameOf(places[0]) });
  const alone = !on_device && view.session.state.list?.you.players.length === 1;
  const yours = alone && view.session.isMine(next) && players[next]?.control === "person";
  return yours ? say("page-your-turn") : say("page-turn-of", { name: view.nameOf(next) });
}

class Turn extends View {
  /** @type {number[] | undefined} The faces of the roll that is being shown. */
  #thrown;
  /** @type {Hint | undefined} */
  #hint;

  start() {
    super.start();
    this.session.during("throw", (event) => this.#throw(event), this.signal);
    this.session.during("shown", () => (this.#thrown = undefined), this.signal);
  }

  /** @param {Event} event */
  async #throw(event) {
    const dice = "dice" in event ? event.dice : (event.state?.pending?.dice ?? []);
    const name = this.nameOf(this.game.next);
    this.#thrown = dice;
    this.update();
    sounds.dice();
    await tumble(this.querySelectorAll(".die"));
    // The whole sentence would give away where the token is going.
    this.session.set({ telling: say("page-rolls", { name, dice: dice.map(String) }) });
  }

  get #faces() {
    return Number(this.session.setup.dice.split("d")[1]);
  }

  render() {
    const { game, session } = this;
    const { latest } = session.history;
    const news = game.status === "finished" ? [] : latest?.news;
    const hint = this.#hint?.seq === game.seq && this.#hint.text;
    const colour = game.players[game.next ?? game.places[0] ?? 0]?.colour;
    this.className = `card turn ${colour}`;
    return [
      this.#label(),
      this.#dice(),
      h(
        "div",
        { class: "words" },
        h("h2", { class: "headline" }, headline(this)),
        h(
          "p",
          { class: "latest" },
          session.state.telling || hint || [latest?.text, news?.map((news) => h("b", {}, news))],
        ),
      ),
      game.status === "in_progress" && this.#action(),
    ];
  }

  #dice() {
    const { pending } = this.game;
    const { roll } = this.session.history;
    const count = Number.parseInt(this.session.setup.dice, 10);
    const thrown = this.#thrown ?? pending?.dice;
    const dice = thrown ?? roll?.dice ?? Array.from({ length: count }, () => this.#faces);
    const picked = !thrown && roll?.events.find(({ type }) => type === "pick");
    const onclick = () =>
      /** @type {HTMLElement | null} */ (this.querySelector("[data-space]"))?.click();
    return h(
      "div",
      { class: "dice", "aria-hidden": true, onclick },
      dice.map((face, at) => die(face, this.#faces, picked ? picked.die !== at + 1 : false)),
    );
  }

  /** The words on the cell where the last token to move stands, above whose turn is next. */
  #label() {
    const { labels } = this.session.setup;
    if (!labels) return undefined;
    const { pending, positions, next, players } = this.game;
    const asked = pending?.type === "question";
    const seat = asked ? next : this.session.history.roll?.seat;
    const cell = asked ? pending.cell : positions[seat ?? -1];
    const text = labels[cell ?? 0];
    return h(
      "p",
      { class: `label ${text ? players[seat ?? -1]?.colour : ""}`, "aria-live": "polite" },
      text && [
        this.tokenOf(seat),
        h("bdi", { key: cell, class: text.length > 14 && "long" }, text),
      ],
    );
  }

  #action() {
    const { game, session } = this;
    const { counting, list, lost } = session.state;
    const picks = session.offered("pick");
    const offer = session.offered("roll")[0] ?? this.#wayOn();
    const meaning = counting ? "hop" : picks.length > 0 ? "pick" : (offer?.id ?? "roll");
    const steady = this.steady("action", meaning, 0);
    if (picks.length > 0 && !counting) return this.#picks(picks, steady);
    const big = { key: "act", class: "primary act", "data-main": true };
    if (counting) {
      return h(
        "button",
        { ...big, "data-space": true, "aria-disabled": false, onclick: counting.hop },
        say("page-hop"),
      );
    }
    if (offer && !lost)
      return this.button(offer, { ...big, steady, "data-space": offer.id === "roll" });
    const waiting = lost ? say("page-no-connection") : game.undo ? "" : list?.note;
    return h("button", { ...big, "aria-disabled": true }, waiting || say("page-waiting"));
  }

  /** What this device can do when it cannot roll: come back, or go on without the mover. */
  #wayOn() {
    const { game, session } = this;
    const playing = game.players.some(
      ({ control }, seat) => control === "person" && session.isMine(seat),
    );
    const [back] = playing ? [] : session.offered("take-back");
    if (back || session.isMine(game.next)) return back;
    const mover = game.players[game.next ?? -1]?.id;
    const skip = session.offered("hand-over").find(({ player }) => player === mover);
    return skip && (this.isAway(game.next) || session.waitFor(skip) <= COUNT_DOWN_FROM)
      ? skip
      : undefined;
  }

  /**
   * @param {Offer[]} picks
   * @param {boolean} steady
   */
  #picks(picks, steady) {
    const { session, game } = this;
    const pick = (/** @type {Offer} */ offer, /** @type {number} */ at) => {
      const number = "die" in offer.body ? offer.body.die : 0;
      const { lands = null, to = 0 } = offer.landing ?? {};
      const where = lands === null ? say("page-pick-stays") : say("page-pick-to", { cell: to });
      const way = lands === null || to === lands ? "" : to > lands ? " up" : " down";
      return this.button(offer, {
        steady,
        class: `pick${way}${session.state.hinted === number ? " hinted" : ""}`,
        "data-die": number,
        "data-main": at === 0,
        content: [
          h("span", { class: "unseen" }, offer.label, ": "),
          h(
            "span",
            { "aria-hidden": true },
            side(game.pending?.dice[number - 1] ?? 0, this.#faces),
          ),
          h("span", {}, where),
        ],
      });
    };
    const hint = async () => {
      /** @type {Hint} */
      const hint = await get(`${session.path}/hint`, {
        signal: this.signal,
        key: session.kept.key,
      });
      if (hint.seq !== this.game.seq) return;
      this.#hint = hint;
      session.set({ hinted: hint.die });
      speak(hint.text);
    };
    const asking = {
      class: "hint",
      "aria-disabled": !steady || session.state.busy,
      onclick: this.acting("hint", hint),
    };
    return h(
      "div",
      { class: "picks", key: "picks", role: "group", "aria-label": say("page-pick") },
      picks.map(pick),
      h("button", asking, say("page-hint")),
    );
  }
}

customElements.define("snl-turn", Turn);
