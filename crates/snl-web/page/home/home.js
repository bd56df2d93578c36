// The home screen: games to go on with, and everything about the next one, which Play begins.

import { canInvite } from "../backend.js";
import { Component } from "../base/component.js";
import { h } from "../base/dom.js";
import { preview } from "../base/picture.js";
import { say } from "../base/words.js";
import { invite, play } from "./begin.js";
import { boardChooser } from "./boards.js";
import { choices, OWN } from "./choices.js";
import { houseRules } from "./house-rules.js";
import { Plan } from "./plan.js";
import "./seats.js";
import "./unfinished.js";

class Home extends Component {
  /** @type {Plan | undefined} */
  #plan;

  start() {
    this.#plan = new Plan(this.signal);
    this.follow(this.#plan);
    this.follow(choices);
    // So that Play waits for nothing. A failure is told when the game is opened.
    import("../game/room.js").catch(() => {});
  }

  render() {
    const plan = this.#plan;
    if (!plan?.state.offered) return h("div", { class: "loading" });
    const { preview: shown, current, making } = plan.state;
    return h(
      "section",
      { class: "prepare" },
      h("div", { class: "lead" }, h("h1", { tabindex: -1 }, say("page-welcome"))),
      h(
        "div",
        { class: "showcase" },
        shown ? preview(shown, current && !making) : h("div", { class: "preview" }),
        this.#go(plan),
      ),
      h(
        "div",
        { class: "choices" },
        h("snl-unfinished"),
        h("snl-seats", { class: "card stack", ".skilled": Boolean(plan.setup?.rules["pick-die"]) }),
        boardChooser(plan),
        houseRules(plan),
      ),
    );
  }

  /** @param {Plan} plan */
  #go(plan) {
    const { setup } = plan;
    const { fault, making, current, preview } = plan.state;
    const awaited = making === choices.state.board;
    // A board that has only just come has not been seen.
    const ready = this.steady("go", String(awaited)) && !awaited && !fault && setup;
    const button = (/** @type {typeof play} */ begin, /** @type {string} */ label) =>
      h(
        "button",
        {
          class: begin === play && "primary",
          "aria-disabled": !ready || this.isRunning("begin"),
          onclick: this.acting(
            "begin",
            () => setup && begin(setup, current ? preview?.picture : undefined),
          ),
        },
        label,
      );
    return h(
      "div",
      { class: "card go", key: "go" },
      h("p", { class: "length", role: "status" }, !fault && this.#length(plan, awaited)),
      h("p", { class: "fault", role: "alert", tabindex: fault ? 0 : null }, fault),
      button(play, say("page-play")),
      canInvite && button(invite, say("page-invite")),
    );
  }

  /**
   * @param {Plan} plan
   * @param {boolean} awaited
   */
  #length({ setup, state: { preview } }, awaited) {
    const own = choices.state.board === OWN;
    if (awaited) return h("b", {}, say(own ? "page-reading" : "page-ordering"));
    if (!setup) return h("b", {}, say(own ? "page-file-wanted" : "page-order-wanted"));
    if (!preview?.length) return preview?.note;
    const whole = (/** @type {number} */ minutes) => Math.max(1, Math.round(minutes));
    const { minutes, shortest, longest } = preview.length;
    const spread = { shortest: whole(shortest), longest: whole(longest) };
    return [
      h("b", {}, say("page-length", { minutes: whole(minutes) })),
      " ",
      spread.longest > spread.shortest && h("small", {}, say("page-spread", spread)),
    ];
  }
}

customElements.define("snl-home", Home);
