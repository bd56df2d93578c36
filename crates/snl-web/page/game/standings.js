// The players: where they are, how they stand, and what can be done about their seats.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { View } from "./view.js";

class Standings extends View {
  render() {
    const { game, session } = this;
    const [undo] = session.offered("undo");
    const undos = session.history.lines.findLast(({ event }) => event.type === "undo");
    const steady = this.steady("undo", String(undos?.event.seq));
    return [
      h(
        "ol",
        { class: "players", "aria-label": say("page-players") },
        game.players.map((_, seat) => this.#row(seat)),
      ),
      undo && h("div", { class: "row minor undo" }, this.button(undo, { steady, class: "grow" })),
    ];
  }

  /** @param {number} seat */
  #row(seat) {
    const { game, session } = this;
    const { id, colour } = game.players[seat] ?? {};
    const cell = game.positions[seat] ?? 0;
    const facts = [
      cell > 0 ? say("page-on-cell", { cell }) : say("page-at-start"),
      ...(game.held[seat] ?? []).map((name) => say("page-holds", { name })),
      game.owing.includes(seat) ? say("page-misses-turn") : "",
    ];
    const place = game.places.indexOf(seat) + 1;
    const chances = game.places.length === 0 ? session.state.chances : null;
    const [figure, caption] =
      place > 0
        ? [say("page-place", { place }), say("page-place-caption")]
        : [chances?.text[seat], say("page-to-win")];
    // The mover's seat is seen to by the big button, and one's own under "Seats".
    const about = [
      ...(this.isAway(seat) && seat !== game.next ? session.offers("hand-over") : []),
      ...(game.players.some(({ control }, other) => control === "person" && session.isMine(other))
        ? session.offered("take-back")
        : []),
    ].filter(({ player }) => player === id);
    const steady = this.steady(`seat ${seat}`, game.players.map(({ control }) => control).join());
    return h(
      "li",
      {
        class: colour,
        "aria-current": game.next === seat ? "step" : undefined,
        style: { "--chance": chances?.win?.[seat] ?? 0 },
      },
      this.player(seat, ...facts),
      figure && h("p", { class: "standing" }, h("b", {}, figure), " ", h("small", {}, caption)),
      about.map((offer) => this.button(offer, { steady, class: "wide" })),
    );
  }
}

customElements.define("snl-standings", Standings);
