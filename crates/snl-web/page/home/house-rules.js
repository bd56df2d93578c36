// The house rules that are chosen, and what they come to in words.

import { h } from "../base/dom.js";
import { ruleFields } from "../base/rule-fields.js";
import { say } from "../base/words.js";
import { changeHouse, choices } from "./choices.js";

/** @import {Plan} from "./plan.js" */

/** @param {Plan} plan */
export function houseRules(plan) {
  const { offered, preview, current } = plan.state;
  const { board, house, open } = choices.state;
  const { dice = "1d6", rules } = plan.setup ?? house;
  const usual = Object.fromEntries(offered?.options.map((it) => [it.key, it.default]) ?? []);
  const own = plan.state.builtIn.find(({ name }) => name === board)?.setup.rules ?? {};
  const differs = (/** @type {string} */ key) =>
    String(rules[key] ?? usual[key] ?? "") !== String(own[key] ?? usual[key] ?? "");
  const count = Object.keys(usual).filter(differs).length + Number(dice !== "1d6");
  const reset = () => {
    changeHouse({ dice: "1d6", rules: usual });
    choices.set({ house: { rules: {} } });
  };
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    choices.set({ open: target.open ? ["rules"] : [] });
  return h(
    "div",
    { class: "card house", key: "rules" },
    h(
      "details",
      { open: open.includes("rules"), ontoggle },
      h(
        "summary",
        {},
        say("page-house-rules"),
        " ",
        count > 0 && h("small", {}, say("page-rules-changed", { count })),
      ),
      h(
        "div",
        { class: "fields" },
        offered && ruleFields(offered, { dice, rules }, changeHouse),
        h("button", { "aria-disabled": count === 0, onclick: reset }, say("page-usual-rules")),
      ),
    ),
    h(
      "ul",
      { class: current ? "rules" : "rules outdated" },
      plan.setup && !plan.state.fault && preview?.rules.map((rule) => h("li", {}, rule)),
    ),
  );
}
