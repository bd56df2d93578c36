// What has happened, latest first.

import { byId, html } from "./dom.js";
import { tokenIcon } from "./token.js";

/** @import {GameEvent, Player} from "./api.js" */

/** The record has the rest. */
const MOST_LINES = 300;

export class History {
  /** @type {{seat: number, dice: number[], line: WeakRef<HTMLElement>}[]} */
  standing = [];
  latest = "";
  #started = false;

  /**
   * @param {GameEvent} event
   * @param {Player[]} players
   */
  add(event, players) {
    this.#started ||= event.type === "start";
    if (!this.#started) return;
    this.latest = event.text;
    const line = html("li", {}, html("span", {}, event.text));
    if (!("state" in event)) {
      const icon = tokenIcon(players[event.seat]?.colour ?? "");
      icon.setAttribute("aria-hidden", "true");
      line.prepend(icon);
      this.standing.push({ seat: event.seat, dice: event.dice, line: new WeakRef(line) });
    } else if (event.type === "undo" && event.rolls) {
      for (const undone of this.standing.splice(-event.rolls)) {
        undone.line.deref()?.classList.add("undone");
        undone.line.deref()?.append(html("small", {}, "undone"));
      }
    }
    const list = byId("history");
    list.prepend(line);
    list.children[MOST_LINES]?.remove();
  }
}
