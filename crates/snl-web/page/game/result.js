// The end of a game: the winner, confetti, and the way to the next one. It lies over the board,
// well away from where Roll was.

import { animate, CROSS, h, icon, isStill } from "../base/dom.js";
import { Kept } from "../base/kept.js";
import { go, href } from "../base/routes.js";
import { remember } from "../base/storage.js";
import { report } from "../base/store.js";
import { COLOURS } from "../base/token.js";
import { say } from "../base/words.js";
import { sayAloud, sounds } from "./sound.js";
import { headline } from "./turn.js";
import { View } from "./view.js";

/** @import {Created, Offer} from "../protocol.js" */

class Result extends View {
  /** Whether it has been put aside, to see the board. */
  #aside = false;

  start() {
    super.start();
    this.steady("again", "playing");
    if (!this.session.justEnded) return;
    sounds.win();
    this.closest(".table")?.scrollIntoView({ block: "nearest" });
    if (this.session.little) sayAloud(headline(this));
    throwConfetti(this.signal);
  }

  render() {
    const { game, session } = this;
    const [again] = session.offered("rematch");
    const steady = this.steady("again", "over");
    const putAside = () => {
      this.#aside = true;
      this.update();
    };
    const next = again
      ? this.button(again, { steady, class: "primary", act: () => this.#rematch(again) })
      : game.rematch &&
        h(
          "a",
          { class: "button primary", href: href(`g/${game.rematch}`) },
          say("page-to-rematch"),
        );
    return h(
      "div",
      { class: this.#aside ? "card winner aside" : "card winner" },
      !this.#aside && [
        this.tokenOf(game.places[0]),
        h("h2", { tabindex: -1, "data-main": true }, headline(this)),
        h(
          "button",
          { class: "icon", key: "close", "aria-label": say("page-see-board"), onclick: putAside },
          icon(CROSS),
        ),
      ],
      h(
        "div",
        { class: "row" },
        next,
        h(
          "a",
          { class: "button", key: "new", href: href(""), "aria-disabled": !steady },
          say("page-new-game"),
        ),
      ),
    );
  }

  /** @param {Offer} offer */
  async #rematch(offer) {
    const { game, session } = this;
    /** @type {Created | undefined} */
    const created = await session.act(offer);
    if (!created) return;
    const kept = new Kept(created.id);
    const seating = !game.on_device && kept.keys.length === 0;
    if (created.host_key) kept.keep("host", created.host_key);
    kept.note({ little: session.little, projector: session.kept.notes.projector });
    if (created.expected) remember(`expected:${created.id}`, created.expected);
    let problem;
    for (const [seat, { name, colour }] of game.players.entries()) {
      if (seating && session.isMine(seat))
        await kept.join(name, colour).catch((error) => (problem = error));
    }
    go(`g/${created.id}`);
    if (problem) report(problem);
  }
}

/** @param {AbortSignal} signal */
async function throwConfetti(signal) {
  if (isStill()) return;
  const sky = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(sky);
  signal.addEventListener("abort", () => sky.remove());
  const falls = Array.from({ length: 80 }, (_, i) => {
    const piece = sky.appendChild(document.createElement("i"));
    piece.className = COLOURS[i % COLOURS.length] ?? "";
    const [from, drift, spin] = [Math.random() * 100, Math.random() * 30 - 15, 1 + (i % 5)];
    const frames = [
      { translate: `${from}vw ${-5 - Math.random() * 60}vh`, rotate: `1 1 ${i % 3} 0turn` },
      { translate: `${from + drift}vw 105vh`, rotate: `1 1 ${i % 3} ${spin}turn` },
    ];
    return animate(piece, frames, 2400 + Math.random() * 2200, "ease-in");
  });
  await Promise.all(falls);
  sky.remove();
}

customElements.define("snl-result", Result);
