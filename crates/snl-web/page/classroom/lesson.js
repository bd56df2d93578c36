// The panel of a lesson: the last answer, and what the teacher can do.

import { h } from "../base/dom.js";
import { store } from "../base/store.js";
import { say } from "../base/words.js";
import { View } from "../game/view.js";
import { mark, obeyShortcuts, own, shortcut, verdict } from "./marks.js";
import "./report.js";

/** @import {Answered, Offer} from "../protocol.js" */

class Lesson extends View {
  /** Whether the teacher is being asked if the game is really to end. */
  #ending = false;
  #reporting = false;

  start() {
    super.start();
    obeyShortcuts(this);
    store.set({ projector: Boolean(this.session.kept.notes.projector) });
  }

  render() {
    const { game, session } = this;
    const [end] = session.offered("end");
    const judged = session.described.asks && session.state.list?.you.host;
    const reports = judged && game.status === "finished";
    const onclose = () => this.#report(false);
    return [
      game.answered && this.#answer(game.answered),
      h(
        "div",
        { class: "teaching minor", key: "teaching" },
        end && this.#ending
          ? this.#confirmation(end)
          : [
              reports &&
                h(
                  "button",
                  { key: "report", class: "primary", onclick: () => this.#report(true) },
                  say("class-see-report"),
                ),
              this.#projector(),
              end && this.button(end, { steady: this.#steady, act: () => (this.#ending = true) }),
            ],
      ),
      this.#reporting && h("snl-report", { ".session": session, onclose }),
    ];
  }

  get #steady() {
    return this.steady("end", String(this.#ending), 0);
  }

  /** @param {boolean} open */
  #report(open) {
    this.#reporting = open;
    this.update();
  }

  /** @param {Answered} answered It stays until the next roll, and so does the right to overrule. */
  #answer(answered) {
    const { right, text, answers, given } = answered;
    const [overrule] = this.session.offered("overrule");
    const steady = this.steady("overrule", String(right), 0);
    return h(
      "div",
      { class: `card answered ${right ? "right" : "wrong"}`, key: "answered" },
      mark(right),
      h(
        "p",
        {},
        h("b", { class: "unseen" }, verdict(answered)),
        h("span", { class: "was", dir: "auto" }, text || verdict(answered)),
        !right && given && h("s", {}, own(given)),
        answers.length > 0 && h("span", { class: "solution" }, own(...answers)),
      ),
      overrule && this.button(overrule, { steady, ...shortcut("O", overrule.label) }),
    );
  }

  /** @param {Offer} end */
  #confirmation(end) {
    const steady = this.#steady;
    const goOn = () => {
      this.#ending = false;
      this.update();
    };
    return [
      h("p", { role: "alert" }, say("class-end-sure")),
      this.button(end, { steady, class: "danger", content: say("class-end-now") }),
      h("button", { key: "on", "aria-disabled": !steady, onclick: goOn }, say("class-play-on")),
    ];
  }

  #projector() {
    const projector = !store.state.projector;
    const onclick = () => {
      this.session.kept.note({ projector });
      store.set({ projector });
    };
    const label = projector ? say("class-projector") : say("class-leave-projector");
    return h("button", { key: "projector", class: "projecting", onclick }, label);
  }
}

customElements.define("snl-lesson", Lesson);
