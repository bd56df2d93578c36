// What has happened since the start, and which rolls still stand.

/** @import {Event} from "../protocol.js" */
/** @typedef {{event: Event, undone: boolean}} Line */

export class History {
  /** @type {Line[]} */
  lines = [];
  /** @type {Line[]} */
  #standing = [];
  /** @type {Event | undefined} */
  latest;

  /** The last roll that stands. */
  get roll() {
    const event = this.#standing.at(-1)?.event;
    return event && "dice" in event ? event : undefined;
  }

  /** @param {Event} event */
  add(event) {
    if (!this.latest && event.type !== "start") return;
    this.latest = event;
    if (event.type === "pending") return;
    const undone = event.type === "undo" ? event.rolls : Number(event.type === "overrule");
    for (const line of undone > 0 ? this.#standing.splice(-undone) : []) line.undone = true;
    const line = { event, undone: false };
    this.lines.push(line);
    if ("dice" in event) this.#standing.push(line);
  }
}
