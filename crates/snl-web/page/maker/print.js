// Printing the kit. The back end draws the pages, and the browser prints them.

import { post } from "../base/api.js";
import { drawing, h } from "../base/dom.js";
import { store } from "../base/store.js";
import { say } from "../base/words.js";
import { smallLabels } from "./faults.js";
import { button, failureOf, fault, menu, Part, tick } from "./fields.js";
import { withSetup } from "./items.js";

/** @typedef {import("../studio.js").Kit} Kit */

/** @type {Record<string, string>} */
const PAPERS = { a4: "maker-a4", letter: "maker-letter", a3: "maker-a3" };
/** @type {Record<string, string>} */
const STYLES = { colour: "maker-colour", ink: "maker-ink" };
/** @type {Record<string, string>} */
const PARTS = {
  board: "maker-part-board",
  pieces: "maker-part-pieces",
  cards: "maker-part-cards",
  answers: "maker-part-answers",
};
const MOST_THUMBNAILS = 12;

class Print extends Part {
  /** @type {Kit | undefined} */
  #kit;
  /** @type {object[]} What the latest request was made from. */
  #asked = [];
  #failure = "";
  #fresh = false;
  /** @type {Set<string>} */
  #leftOut = new Set();
  /** @type {Node[]} */
  #thumbnails = [];
  /** While this dialog is open, these pages are all that the browser prints. */
  #printout = Object.assign(document.createElement("div"), { className: "printout", dir: "ltr" });
  #paper = new CSSStyleSheet();

  start() {
    super.start();
    document.body.append(this.#printout);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, this.#paper];
    this.signal.addEventListener("abort", () => {
      this.#printout.remove();
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((it) => it !== this.#paper);
    });
  }

  get #pages() {
    return (this.#kit?.pages ?? []).filter(({ part }) => !this.#leftOut.has(part));
  }

  render() {
    const { plan, printing } = this.work.state;
    if (this.#asked[0] !== plan.setup || this.#asked[1] !== printing) this.#fetch();
    const { length } = this.#pages;
    const small = this.#kit?.small_labels ?? [];
    const more = length - MOST_THUMBNAILS;
    const label = this.#fresh ? say("maker-print-pages", { count: length }) : say("maker-working");
    return [
      h(
        "div",
        { class: "stack" },
        h("div", { class: "fields" }, this.#menus()),
        h("div", {}, this.#parts()),
        h("p", { class: "caution", role: "status" }, small.length > 0 && smallLabels(small)),
        fault(this.#failure),
        !this.#failure &&
          button(label, () => print(), {
            class: "primary",
            "aria-disabled": !this.#fresh || !length,
          }),
        h("small", {}, say("maker-print-help")),
      ),
      h(
        "div",
        { class: "thumbnails", "aria-busy": !this.#fresh },
        this.#thumbnails.map((page) => h("div", { dir: "ltr" }, page)),
        more > 0 && h("p", { class: "small" }, say("maker-more-pages", { count: more })),
      ),
    ];
  }

  #menus() {
    const { work } = this;
    const { printing, plan, choices } = work.state;
    /** @type {(label: string, key: "paper" | "style", names: Record<string, string>) => import("../base/dom.js").Child} */
    const named = (label, key, names) =>
      menu(
        label,
        printing[key],
        Object.keys(names),
        (it) => say(names[it] ?? ""),
        (value) => work.setPrinting({ [key]: value }),
      );
    const posters = Array.from({ length: choices.most_poster }, (_, index) => index + 1);
    const { language, languages } = store.state;
    const languageName = (/** @type {string} */ code) =>
      languages.find((it) => it.code === code)?.name ?? code;
    return [
      named(say("maker-paper"), "paper", PAPERS),
      named(say("maker-style"), "style", STYLES),
      menu(
        say("maker-size"),
        printing.poster,
        posters,
        (count) => say("maker-poster", { count }),
        (poster) => work.setPrinting({ poster }),
      ),
      menu(
        say("maker-sheet-language"),
        plan.setup.language ?? language,
        languages.map(({ code }) => code),
        languageName,
        (language) => work.change(withSetup(plan, { language })),
      ),
    ];
  }

  #parts() {
    return [...new Set(this.#kit?.pages.map(({ part }) => part))].map((part) =>
      tick(say(PARTS[part] ?? ""), !this.#leftOut.has(part), (wanted) => {
        this.#leftOut[wanted ? "delete" : "add"](part);
        this.#layOut();
      }),
    );
  }

  async #fetch() {
    const { plan, printing } = this.work.state;
    const asked = [plan.setup, printing];
    [this.#asked, this.#fresh] = [asked, false];
    const query = `paper=${printing.paper}&style=${printing.style}&poster=${printing.poster}`;
    /** @type {Kit | undefined} */
    let kit;
    const failure = await failureOf(async () => {
      kit = await post(`/kit?${query}`, plan.setup, { signal: this.signal });
    });
    if (asked !== this.#asked) return;
    [this.#kit, this.#failure, this.#fresh] = [kit, failure, true];
    this.#layOut();
  }

  #layOut() {
    const pages = this.#pages.map(({ svg }) => drawing(svg));
    this.#printout.replaceChildren(...pages);
    this.#thumbnails = pages.slice(0, MOST_THUMBNAILS).map((page) => page.cloneNode(true));
    const size = `${this.#kit?.width_mm}mm ${this.#kit?.height_mm}mm`;
    this.#paper.replaceSync(`@page { size: ${size}; margin: 0 }`);
    this.update();
  }
}

customElements.define("snl-maker-print", Print);
