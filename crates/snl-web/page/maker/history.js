// Undo and redo. They belong to one tab, so they wait out a reload in its session storage.

/** @typedef {import("./shelf.js").Plan} Plan */

const MOST_STEPS = 200;
/** Of the steps each way that outlive a reload. */
const MOST_KEPT_LENGTH = 1_000_000;
const NAME = "snl:maker-history";

export class History {
  /** @type {Plan[]} The nearest last. */
  past = [];
  /** @type {Plan[]} The nearest last. */
  future = [];

  /** @param {Plan} plan What a change is about to replace. */
  add(plan) {
    this.past = [...this.past.slice(1 - MOST_STEPS), plan];
    this.future = [];
  }

  /**
   * @param {"past" | "future"} way
   * @param {Plan} present
   */
  step(way, present) {
    const plan = this[way].pop();
    if (plan) this[way === "past" ? "future" : "past"].push(present);
    return plan;
  }

  /** @param {string} id */
  keep(id) {
    try {
      const [past, future] = [this.past, this.future].map(nearest);
      sessionStorage.setItem(NAME, JSON.stringify({ id, past, future }));
    } catch {
      // Only the steps are lost, and the board's own storage says if it fails.
    }
  }

  /** @param {string} id */
  static of(id) {
    const history = new History();
    try {
      const { id: kept, past, future } = JSON.parse(sessionStorage.getItem(NAME) ?? "{}");
      if (kept === id) Object.assign(history, { past, future });
    } catch {
      // As above.
    }
    return history;
  }
}

/** @param {Plan[]} plans */
function nearest(plans) {
  let length = 0;
  const first = plans.findLastIndex((plan) => {
    length += JSON.stringify(plan).length;
    return length > MOST_KEPT_LENGTH;
  });
  return plans.slice(first + 1);
}
