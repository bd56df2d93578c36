// How long the game takes and who wins it, and what the last change did to that.

import { h } from "../base/dom.js";
import { COLOURS, token } from "../base/token.js";
import { say } from "../base/words.js";
import { Part, signed } from "./fields.js";

class Figures extends Part {
  /** @type {unknown} The review whose figures set the height. */
  #measured;

  render() {
    const { review, earlier, behind } = this.work.state;
    const card = { class: "card", "aria-label": say("maker-figures"), "aria-busy": behind };
    if (!review?.length) {
      const why = review ? (review.note ?? say("maker-no-figures")) : say("maker-working");
      return h("section", card, h("p", { class: "small" }, why));
    }
    const { minutes, shortest, longest } = review.length;
    const whole = (/** @type {number} */ value) => Math.max(1, Math.round(value));
    const change = minutes - (earlier?.length?.minutes ?? minutes);
    const spread = { shortest: whole(shortest), longest: whole(longest) };
    return h(
      "section",
      card,
      h(
        "p",
        { class: "headline", role: "status", "data-minutes": minutes },
        h("b", {}, say("maker-about", { minutes: whole(minutes) })),
        Math.abs(change) >= 0.05 &&
          h(
            "span",
            { class: `change ${change > 0 ? "longer" : ""}` },
            say("maker-change", { minutes: signed(change) }),
          ),
      ),
      h("p", { class: "small" }, say("maker-spread", spread)),
      (review.shares?.length ?? 0) > 1 && this.#seats(review),
    );
  }

  /** @param {import("../studio.js").Review} review */
  #seats({ shares, win }) {
    const before = this.work.state.earlier?.win;
    const seats = (shares ?? []).map((share, seat) => {
      const comparable = before?.length === win?.length;
      const change = comparable ? 100 * ((win?.[seat] ?? 0) - (before?.[seat] ?? 0)) : 0;
      return h(
        "li",
        {},
        token(COLOURS[seat] ?? ""),
        h("b", { dir: "ltr" }, share),
        Math.abs(change) >= 0.1 && h("small", { dir: "ltr" }, signed(change)),
      );
    });
    return h("div", { class: "chances" }, h("small", {}, say("maker-chances")), h("ol", {}, seats));
  }

  /** The card does not shrink when a fault hides the figures: the board would move under a finger. */
  rendered() {
    const card = this.querySelector("section");
    const { review } = this.work.state;
    if (!card || !review?.length || review === this.#measured) return;
    this.#measured = review;
    card.style.removeProperty("--tallest");
    card.style.setProperty("--tallest", `${card.offsetHeight}px`);
  }
}

customElements.define("snl-maker-figures", Figures);
