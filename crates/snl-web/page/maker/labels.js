// Filling the cells from a list.

import { h } from "../base/dom.js";
import { say } from "../base/words.js";
import { button, failureOf, fault, lines, Part, tick, upload } from "./fields.js";
import { lastLabel, oneLine, repeated, resized, withSetup } from "./items.js";
import { readLabels } from "./lists.js";

class Labels extends Part {
  #repeat = false;
  #failure = "";

  render() {
    const { work } = this;
    const { labels = {} } = work.plan.setup;
    const onBoard = Array.from({ length: lastLabel(labels) }, (_, index) => labels[index + 1]);
    const text = work.typed("labels") ?? onBoard.map(oneLine).join("\n");
    const fill = this.acting("fill", () => this.#fill(new File([text], ""), text));
    const repeat = (/** @type {boolean} */ repeat) => {
      this.#repeat = repeat;
      this.update();
    };
    const box = { class: "paste", rows: 8, placeholder: say("maker-list-example") };
    const write = (/** @type {string} */ text) => work.type("labels", text);
    const clear = () => {
      work.type("labels", null);
      work.change(withSetup(work.plan, { labels: {} }));
    };
    return [
      lines(say("maker-labels-list"), text, write, box),
      tick(say("maker-repeat"), this.#repeat, repeat),
      h(
        "div",
        { class: "row" },
        button(say("maker-fill"), fill, { class: "grow strong", "aria-disabled": !text.trim() }),
        upload(this, say("maker-from-file"), ([file]) => file && this.#fill(file)),
      ),
      fault(this.#failure),
      onBoard.length > 0 && button(say("maker-clear-labels"), clear, { class: "quiet" }),
    ];
  }

  /**
   * @param {File} file
   * @param {string} [typed] Its text, if it comes from the box.
   */
  async #fill(file, typed) {
    const { work } = this;
    this.#failure = await failureOf(async () => {
      const read = await readLabels(file, this.signal);
      // A line that was left alone keeps its label, with any line break or leading number.
      const lines = typed?.split("\n") ?? [];
      for (const [cell, label] of Object.entries(work.plan.setup.labels ?? {})) {
        if (lines[Number(cell) - 1] === oneLine(label)) read[cell] = label;
      }
      const cells = Math.max(lastLabel(read), work.plan.setup.cells);
      const grows = cells > work.plan.setup.cells;
      const plan = grows ? resized(work.plan, work.state.choices.kinds, cells).plan : work.plan;
      const labels = this.#repeat ? repeated(read, cells) : read;
      const notice = grows
        ? say("maker-grown", { count: cells })
        : say("maker-filled", { count: Object.keys(labels).length });
      work.used("labels", typed);
      work.change(withSetup(plan, { labels }), { notice });
    });
  }
}

customElements.define("snl-maker-labels", Labels);
