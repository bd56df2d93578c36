// The game as a whole: who plays, the board's size, the dice and the house rules.

import { h } from "../base/dom.js";
import { ruleFields, under } from "../base/rule-fields.js";
import { say } from "../base/words.js";
import { count, Part, teamMenus } from "./fields.js";
import { resized, withSetup } from "./items.js";

class Settings extends Part {
  render() {
    const { work } = this;
    const { plan, choices, review } = work.state;
    const { setup } = plan;
    const edit = (/** @type {Partial<import("../studio.js").Setup>} */ change) =>
      work.change(withSetup(plan, change));
    const resize = (/** @type {number} */ cells) => {
      const { plan: now, lost } = resized(plan, choices.kinds, cells);
      work.change(now, { notice: lost ? say("maker-shrunk", { count: lost }) : "" });
    };
    const skill = setup.skill ?? (review?.asks ? choices.skill : null);
    const columns = { min: 1, max: setup.cells, placeholder: say("maker-automatic") };
    return [
      h(
        "div",
        { class: "fields" },
        teamMenus({ ...plan, skill }, choices, ({ skill, ...table }) =>
          skill ? edit({ skill }) : work.change({ ...plan, ...table }),
        ),
        count(say("maker-cells"), setup.cells, { min: 2, max: choices.most_cells }, resize),
        count(say("maker-columns"), setup.columns ?? null, columns, (columns) =>
          edit({ columns: columns || undefined }),
        ),
      ),
      h("h2", {}, say("maker-rules")),
      h(
        "div",
        { class: "fields one-wide" },
        ruleFields(choices, setup, (change) => edit(under(setup, change))),
      ),
    ];
  }
}

customElements.define("snl-maker-settings", Settings);
