// What the components of a game share.

import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { token } from "../base/token.js";
import { say } from "../base/words.js";

/** @import {Offer} from "../protocol.js" */
/** @import {Attributes, Child} from "../base/dom.js" */

export class View extends Component {
  /** @type {import("./session.js").Session} Set before the element joins the page. */
  session = /** @type {any} */ (undefined);

  start() {
    this.follow(this.session);
  }

  get game() {
    return this.session.state.game;
  }

  /** @param {number | null | undefined} seat */
  nameOf(seat) {
    return this.game.players[seat ?? -1]?.name ?? "";
  }

  /** @param {number | null | undefined} seat */
  tokenOf(seat) {
    return token(this.game.players[seat ?? -1]?.colour ?? "", this.session.little);
  }

  /** @param {number | null} seat */
  isAway(seat) {
    const { id = -1, control } = this.game.players[seat ?? -1] ?? {};
    const absent = this.session.state.presence?.players.includes(id) === false;
    return control === "person" && absent && !this.game.on_device && !this.session.isMine(seat);
  }

  /** Whether the host has taken away a seat that this browser had. */
  get wasRemoved() {
    const joined = Object.keys(this.session.kept.held).filter((holder) =>
      /^\d{1,16}$/.test(holder),
    );
    const seated = this.game.players.some(({ id }) => joined.includes(String(id)));
    return joined.length > 0 && !seated && this.session.state.list?.you.players.length === 0;
  }

  /**
   * A player's token and name, with what there is to say about them.
   * @param {number} seat
   * @param {string[]} facts
   */
  player(seat, ...facts) {
    const { control, id = -1 } = this.game.players[seat] ?? {};
    const mine = this.game.on_device ? [] : (this.session.state.list?.you.players ?? []);
    const notes = [
      ...facts,
      mine.includes(id) && say("page-you", { count: mine.length }),
      control === "computer" && say("page-is-computer"),
      control === "stand_in" && say("page-has-stand-in"),
      control === "left" && say("page-has-left"),
      this.isAway(seat) && say("page-is-away"),
    ];
    const under = h("small", {}, notes.filter(Boolean).join(" · "));
    return [this.tokenOf(seat), h("div", {}, h("bdi", {}, this.nameOf(seat)), " ", under)];
  }

  /**
   * The button for one of the room's offers. It counts down to one that has to wait.
   * @param {Offer} offer
   * @param {{steady?: boolean, act?: () => unknown, content?: Child} & Attributes} how
   */
  button(offer, { steady = true, act = () => this.session.act(offer), content, ...more } = {}) {
    const seconds = this.session.waitFor(offer);
    const disabled = !steady || !this.session.allows(offer) || this.isRunning(offer.id);
    return h(
      "button",
      {
        key: offer.id,
        type: "button",
        "aria-disabled": disabled,
        onclick: this.acting(offer.id, act),
        ...more,
      },
      content ?? offer.label,
      seconds > 0 && !content && [" ", h("small", {}, say("page-in-seconds", { seconds }))],
    );
  }
}
