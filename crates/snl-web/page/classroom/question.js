// The question card, which lies over the board while a roll waits for its answer.

import { h, pause } from "../base/dom.js";
import { speak, store } from "../base/store.js";
import { say } from "../base/words.js";
import { sayAloud, sounds } from "../game/sound.js";
import { View } from "../game/view.js";
import { mark, obeyShortcuts, own, shortcut, verdict } from "./marks.js";

/** @import {Answered, Event as GameEvent, Offer, Pending} from "../protocol.js" */
/** @typedef {Extract<Pending, {type: "question"}>} Asked */

/** How long the card shows a right answer, and a wrong one, before the token moves. */
const [RIGHT_HOLD, WRONG_HOLD] = [900, 2600];
/** The least share of their full size to which a projected card's words shrink. */
const SMALLEST = 0.3;
/** Digits would be taken for part of a sum's answer. N, O, P, S and Y have other uses. */
const CHOICE_KEYS = "ABCDEFGHIJKLM";

class Question extends View {
  /** What is known of the question on the card, and goes with it. */
  #card = blankCard("");

  start() {
    super.start();
    const { session, signal } = this;
    session.during("answer", (event) => this.#reveal(event), signal);
    session.during("shown", (event) => event.type === "pending" && this.#readOut(), signal);
    addEventListener("resize", () => this.update(), { signal });
    obeyShortcuts(this);
  }

  get #asked() {
    const { pending } = this.game;
    return pending?.type === "question" ? pending : undefined;
  }

  #readOut() {
    const asked = this.#asked;
    if (!asked) return;
    const text = [asked.text || say("class-ask-aloud"), ...asked.choices].join("\n");
    speak(text);
    if (this.session.little) sayAloud(text);
  }

  /** @param {GameEvent} event Its roll is not played until the card has shown how it went. */
  async #reveal(event) {
    const [card, answered] = [this.#card, "answered" in event && event.answered];
    if (!answered) return;
    card.answered = answered;
    this.update();
    (answered.right ? sounds.powerUp : sounds.setback)();
    speak(verdict(answered));
    const teaches = !answered.right && answered.answers.length > 0;
    if (teaches) speak(say("class-answer-is", { answer: answered.answers.join(" / ") }));
    const hold = document.hidden ? 0 : teaches ? WRONG_HOLD : RIGHT_HOLD;
    await pause(hold);
    card.gone = true;
    this.update();
  }

  render() {
    const [asked, { next, players }] = [this.#asked, this.game];
    const identity = JSON.stringify([next, asked]);
    if (identity !== this.#card.identity || (this.#card.gone && !this.session.state.busy)) {
      this.#card = blankCard(identity);
    }
    const { answered, gone } = this.#card;
    // Whoever was tapping Roll must not tap a choice.
    const steady = this.steady("question", identity, 0);
    if (!asked || gone) return [];
    const title = say("class-question-for", { name: this.nameOf(next) });
    const outcome = answered ? (answered.right ? "right" : "wrong") : "";
    return h(
      "section",
      {
        key: identity,
        class: `card asking ${players[next ?? 0]?.colour} ${outcome}`,
        tabindex: -1,
        "aria-label": title,
      },
      h("h2", {}, this.tokenOf(next), h("span", {}, title)),
      h(
        "p",
        { class: `asked ${lengthOf(asked.text)}`, dir: "auto" },
        asked.text || say("class-ask-aloud"),
      ),
      asked.form === "choices" && this.#choices(asked, steady),
      answered ? this.#outcome(asked, answered) : this.#controls(asked, steady),
    );
  }

  /**
   * @param {Asked} asked
   * @param {boolean} steady
   */
  #choices({ choices }, steady) {
    const { answered } = this.#card;
    const choice = (/** @type {string} */ text, /** @type {number} */ at) => {
      const right = answered?.answers.includes(text);
      const judged = answered && (right || answered.given === text.trim());
      const offer = !answered && this.#offer(`choice-${at}`);
      const keyed = shortcut(CHOICE_KEYS[at], own(text));
      if (offer) return this.button(offer, { steady, class: "reply", ...keyed });
      const state = judged ? (right ? "right" : "wrong") : answered ? "faded" : "";
      const content = judged ? [mark(Boolean(right)), own(text)] : keyed.content;
      return h("p", { class: `reply ${state}` }, content);
    };
    const wide = choices.some((text) => text.length > 18);
    return h("div", { class: wide ? "replies lengthy" : "replies" }, choices.map(choice));
  }

  /**
   * @param {Asked} asked
   * @param {boolean} steady
   */
  #controls({ form }, steady) {
    const [typed, pass] = [this.#offer("answer"), this.#offer("pass")];
    const [right, wrong] = [this.#offer("right"), this.#offer("wrong")];
    // A device that can answer for itself needs a judge only now and then.
    const judges = form === "spoken" || !pass || store.state.projector;
    const judge = (/** @type {Offer} */ offer, /** @type {string} */ key, isRight = false) =>
      this.button(offer, {
        steady,
        class: `judge ${offer.id}`,
        ...shortcut(key, h("span", {}, offer.label), mark(isRight)),
      });
    return [
      typed && this.#typing(typed, steady),
      form === "spoken" && pass && !right && h("p", { class: "aside" }, this.#howToAnswer()),
      !pass && !right && this.#waiting(),
      (pass || right) &&
        h(
          "div",
          { class: judges ? "judging" : "judging quiet", key: "judging" },
          right && wrong && [judge(right, "Y", true), judge(wrong, "N")],
          pass && this.button(pass, { steady, ...shortcut("P", pass.label) }),
          judges && this.#peek(),
        ),
    ];
  }

  #howToAnswer() {
    const { presence, list } = this.session.state;
    return presence?.host === false ? list?.note : say("class-say-it");
  }

  /** The card would hide the panel's way past a player who is away. */
  #waiting() {
    const { next, players } = this.game;
    const skip = this.#offer(`hand-over-${players[next ?? 0]?.id}`);
    const back = this.#offer(`take-back-${players[next ?? 0]?.id}`);
    const offer = back ?? (skip && (this.isAway(next) || !skip.wait) ? skip : undefined);
    return [
      h("p", { class: "aside" }, say("class-waiting", { name: this.nameOf(next) })),
      offer && h("div", { class: "judging quiet" }, this.button(offer)),
    ];
  }

  /**
   * @param {Offer} offer
   * @param {boolean} steady
   */
  #typing(offer, steady) {
    const card = this.#card;
    const ready = () => card.typed.trim() !== "" && this.session.allows(offer);
    const send = () => ready() && this.session.act(offer, { answer: card.typed });
    const oninput = (/** @type {Event} */ { target }) => {
      card.typed = /** @type {HTMLInputElement} */ (target).value;
      this.update();
    };
    return h(
      "form",
      { key: "typing", class: "typing", onsubmit: this.acting(offer.id, send) },
      h("input", {
        dir: "auto",
        value: card.typed,
        oninput,
        placeholder: say("class-your-answer"),
        "aria-label": say("class-your-answer"),
        enterkeyhint: "send",
        // Each of these could give the answer away.
        autocomplete: "off",
        autocorrect: "off",
        autocapitalize: "none",
        spellcheck: "false",
      }),
      h("button", { class: "primary", "aria-disabled": !steady || !ready() }, offer.label),
    );
  }

  /** The judge's look at the answer, which a whole class may be able to see too. */
  #peek() {
    const [card, answers] = [this.#card, this.session.state.list?.answers];
    if (!answers) return false;
    const onclick = () => {
      card.peeking = !card.peeking;
      this.update();
    };
    const { content, ...keyed } = shortcut("S", card.peeking ? own(...answers) : say("class-peek"));
    const attributes = { key: "peek", class: "peek", "aria-expanded": card.peeking, onclick };
    return h("button", { ...attributes, ...keyed }, content);
  }

  /**
   * @param {Asked} asked
   * @param {Answered} answered
   */
  #outcome({ form }, answered) {
    const { right, answers, given } = answered;
    const shown = form !== "choices" && answers.length > 0;
    return h(
      "p",
      { class: "outcome", key: "outcome" },
      mark(right),
      h("b", {}, verdict(answered)),
      shown && !right && given && h("s", {}, own(given)),
      shown && h("span", { class: "solution" }, own(...answers)),
    );
  }

  /** @param {string} id */
  #offer(id) {
    return this.session.offered().find((offer) => offer.id === id);
  }

  rendered() {
    const card = this.querySelector("section");
    if (!card) return;
    shrinkToFit(card);
    if (this.#card.focused || !card.querySelector("button")) return;
    this.#card.focused = true;
    // In front of a class answers are spoken, and a field would swallow the teacher's keys.
    const field = store.state.projector ? null : card.querySelector("input");
    (field ?? card).focus({ preventScroll: true });
    card.scrollIntoView({ block: "nearest" });
  }
}

/** @param {string} identity */
function blankCard(identity) {
  const answered = /** @type {Answered | undefined} */ (undefined);
  return { identity, typed: "", peeking: false, focused: false, answered, gone: false };
}

/** @param {string} text */
function lengthOf(text) {
  const { length } = [...text];
  if (length === 0 || length > 140) return "long";
  return length > 24 ? "middling" : "short";
}

/** @param {HTMLElement} card A projected one cannot be scrolled from the back of the room. */
function shrinkToFit(card) {
  const overflows = () => store.state.projector && card.scrollHeight > card.clientHeight + 1;
  let share = 1;
  card.style.setProperty("--fit", "1");
  while (share > SMALLEST && overflows()) {
    share *= 0.92;
    card.style.setProperty("--fit", String(share));
  }
}

customElements.define("snl-question", Question);
