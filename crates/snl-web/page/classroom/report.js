// After the game: which questions each team missed, to read and to download.

import { get } from "../base/api.js";
import { CROSS, download, h, icon } from "../base/dom.js";
import { report as complain } from "../base/store.js";
import { number, say } from "../base/words.js";
import { View } from "../game/view.js";
import { own } from "./marks.js";

/** @import {Miss, QuestionReport, Report, TeamReport} from "../protocol.js" */

/** How many of the most missed questions are picked out. */
const HARDEST = 5;

/** A dialog, which sends `close` when it is closed. */
class ReportDialog extends View {
  /** @type {Report | undefined} */
  #report;

  start() {
    super.start();
    this.#fetch("report", "json")
      .then((report) => {
        this.#report = report;
        this.update();
      })
      .catch((problem) => {
        complain(problem);
        this.#closed();
      });
  }

  /**
   * @param {string} name
   * @param {"json" | "blob"} as
   * @returns {Promise<any>}
   */
  #fetch(name, as) {
    const { path, kept } = this.session;
    return get(`${path}/${name}`, { key: kept.key, signal: this.signal, as });
  }

  #closed() {
    this.dispatchEvent(new Event("close"));
  }

  render() {
    if (!this.#report) return [];
    const { teams, questions } = this.#report;
    const hardest = questions.filter(({ missed }) => missed > 0).slice(0, HARDEST);
    const file = `snl-${this.session.kept.id.slice(0, 8)}-report.csv`;
    const save = async () => download(file, await this.#fetch("report.csv", "blob"));
    const close = () => this.querySelector("dialog")?.close();
    return h(
      "dialog",
      { class: "card", "aria-label": say("class-report"), onclose: () => this.#closed() },
      h(
        "div",
        { class: "heading" },
        h("h2", {}, say("class-report")),
        h("button", { onclick: this.acting("save", save) }, say("class-download")),
        h(
          "button",
          { class: "icon", "aria-label": say("class-close"), onclick: close },
          icon(CROSS),
        ),
      ),
      h(
        "div",
        { class: "sheet", tabindex: 0, role: "group", "aria-label": say("class-report") },
        h(
          "div",
          { class: "teams" },
          teams.map((team) => this.#team(team)),
        ),
        teams.length > 1 &&
          hardest.length > 0 &&
          h("section", {}, h("h3", {}, say("class-hardest")), h("ul", {}, hardest.map(hard))),
      ),
    );
  }

  /** @param {TeamReport} team */
  #team({ seat, name, colour, place, asked, right, missed }) {
    const score = asked > 0 ? say("class-score", { right, asked }) : say("class-not-asked");
    return h(
      "section",
      { class: `team ${colour}`, style: { "--share": asked > 0 ? right / asked : 0 } },
      h(
        "h3",
        {},
        this.tokenOf(seat),
        h("span", {}, own(name), " ", h("small", {}, score)),
        place && h("b", {}, say("class-place", { place: number(place) })),
      ),
      missed.length > 0
        ? h("ul", {}, missed.map(miss))
        : asked > 0 && h("p", { class: "flawless" }, say("class-missed-none")),
    );
  }

  rendered() {
    const dialog = this.querySelector("dialog");
    if (!dialog || dialog.dataset.shown) return;
    dialog.dataset.shown = "yes";
    dialog.showModal();
  }
}

/** @param {Miss} miss */
function miss({ text, answers, given, passed }) {
  const said = given ? h("s", {}, own(given)) : passed && h("small", {}, say("class-passed"));
  return row(text, said, answers);
}

/** @param {QuestionReport} question */
function hard({ text, answers, asked, missed }) {
  return row(text, h("small", {}, say("class-missed-times", { missed, asked })), answers);
}

/**
 * @param {string} text
 * @param {import("../base/dom.js").Child} remark
 * @param {string[]} answers
 */
function row(text, remark, answers) {
  const solution = answers.length > 0 && h("span", { class: "solution" }, own(...answers));
  return h("li", {}, h("span", { class: "was" }, own(text)), h("span", {}, remark, solution));
}

customElements.define("snl-report", ReportDialog);
