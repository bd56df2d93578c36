// Fitting the game to a length, and the heat map with what each snake and ladder does to it.

import { post } from "../base/api.js";
import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { button, count, failureOf, fault, Part, showBoard, signed } from "./fields.js";
import { withSetup } from "./items.js";

class Fit extends Part {
  /** @type {{text: string, setup: object} | undefined} It is shown until the board changes. */
  #failure;

  render() {
    const { work } = this;
    const { plan, heat, choices } = work.state;
    const onsubmit = this.acting("fit", async () => {
      this.update();
      const text = await failureOf(() => this.#fit());
      this.#failure = { text, setup: work.plan.setup };
    });
    const toggleHeat = () => {
      work.set({ heat: !heat });
      work.review();
      if (!heat) showBoard(this);
    };
    const busy = this.isRunning("fit");
    return h(
      "form",
      { class: "card stack", onsubmit },
      h(
        "div",
        { class: "row" },
        count(
          say("maker-minutes"),
          plan.minutes,
          { min: 1, max: choices.most_minutes },
          (minutes) => work.wish(minutes),
        ),
        h(
          "button",
          { class: "grow", "aria-disabled": busy },
          busy ? say("maker-working") : say("maker-fit", { minutes: plan.minutes }),
        ),
        button(say("maker-heat"), toggleHeat, { "aria-pressed": heat }),
      ),
      fault(this.#failure?.setup === plan.setup ? this.#failure.text : ""),
      heat && this.#effects(),
    );
  }

  async #fit() {
    const { work } = this;
    const { setup, minutes, players, pace, pinned } = work.plan;
    const order = { setup, minutes, players, pace, keep: pinned };
    /** @type {import("../studio.js").Described} */
    const fitted = await post("/fit", order, { signal: this.signal });
    if (work.plan.setup !== setup) throw new Error(say("maker-fit-overtaken"));
    const notice = pinned.length ? say("maker-fit-kept", { count: pinned.length }) : "";
    const { snakes, ladders } = fitted.setup;
    work.change(withSetup(work.plan, { snakes, ladders }), { notice });
    showBoard(this);
  }

  #effects() {
    const { review, choices } = this.work.state;
    const colours = review?.picture?.heat?.colours;
    const rows = (review?.effects ?? []).map(({ from, to, kind: name, turns }) => {
      const kind = choices.kinds.find((kind) => kind.name === name)?.title ?? name;
      const effect =
        turns === null ? say("maker-needed") : say("maker-turns", { turns: signed(turns) });
      return h("li", {}, h("span", {}, say("maker-jump", { kind, from, to })), h("b", {}, effect));
    });
    return [
      colours &&
        h(
          "p",
          { class: "scale small" },
          say("maker-heat-cold"),
          h(
            "span",
            {},
            colours.map((background) => h("i", { style: { background } })),
          ),
          say("maker-heat-hot"),
        ),
      review?.length && review.note && h("p", { class: "small" }, review.note),
      rows.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, say("maker-effects")),
          h("ul", { class: "effects" }, rows),
        ),
      h("small", {}, say("maker-effects-help")),
    ];
  }
}

customElements.define("snl-maker-fit", Fit);
