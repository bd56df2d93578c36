// Games on this device, run as a server runs them: decide, store, then tell. Storing an entry is a
// compare-and-set on its number, so a tab that loses reads what it missed and decides again.

import { store } from "../../snl-web/page/base/store.js";
import { say } from "../../snl-web/page/base/words.js";
import { openShelf, Unstored } from "./shelf.js";

/** @import {Answer, Engine, NewGame, Reply} from "./engine.js" */
/** @typedef {{path: string, language: string}} Asked */

const shelf = openShelf();
/** Says which game has a new entry. A channel does not hear itself, so this tab has two. */
export const [telling, hearing] = [new BroadcastChannel("snl"), new BroadcastChannel("snl")];

/** Carries the reply to a request that cannot be carried out. */
export class Refused extends Error {
  /** @param {Reply} reply */
  constructor(reply) {
    super(reply.body);
    this.reply = reply;
  }

  /**
   * @param {number} status
   * @param {string} error
   * @param {string} message
   */
  static because(status, error, message) {
    const body = JSON.stringify({ error, message });
    return new Refused({ status, type: "application/json", name: null, body });
  }
}

/** @param {Answer} answer */
export function unlessRefused(answer) {
  if (answer.reply && answer.reply.status >= 400) throw new Refused(answer.reply);
  return answer;
}

/** @type {Awaited<typeof shelf>["add"]} */
async function keep(id, ...what) {
  if ((await shelf) instanceof Unstored) store.set({ warning: say("page-storage-blocked") });
  const added = await (await shelf).add(id, ...what).catch(() => {
    store.set({ warning: say("page-storage-full") });
    throw Refused.because(507, "storage_full", say("page-storage-full"));
  });
  if (store.state.warning === say("page-storage-full")) store.set({ warning: "" });
  telling.postMessage(id);
  return added;
}

/**
 * Stores a new game. If it is there already, this is a repeat of the request that made it.
 * @param {NewGame | undefined} game
 */
export async function keepNew(game) {
  if (game) await keep(game.head.id, 0, game.entries, game.head);
}

let opened = 0;

/** A stored game, open in the engine. Use it through `inTurn`. */
export class OpenGame {
  #name = String(opened++);
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  seq = 0;

  /**
   * @param {Engine} engine
   * @param {string} id
   */
  constructor(engine, id) {
    this.engine = engine;
    this.id = id;
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  inTurn(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /**
   * @param {unknown} job
   * @param {Parameters<Engine["call"]>[1]} [options]
   */
  async ask(job, options) {
    return unlessRefused(await this.engine.call({ game: { name: this.#name, job } }, options));
  }

  /** Applies what has been stored since, and returns the events that come after `after`. */
  async catchUp(after = 2 ** 31, language = "en") {
    if (!this.engine.games.has(this.#name)) {
      const head = await (await shelf).head(this.id);
      if (!head) throw Refused.because(404, "no_game", say("page-no-game"));
      unlessRefused(await this.engine.call({ open: { name: this.#name, head } }));
      this.engine.games.add(this.#name);
      this.seq = 0;
    }
    const entries = await (await shelf).entries(this.id, this.seq);
    if (entries.length === 0) return [];
    const { events = [] } = await this.ask({ follow: { entries, after, language } }, { language });
    this.seq += entries.length;
    return events;
  }

  /**
   * @param {Asked} asked
   * @param {AbortSignal} [signal]
   */
  async look(asked, signal) {
    await this.catchUp();
    return this.ask({ look: asked }, { language: asked.language, signal });
  }

  /**
   * @param {Asked} asked
   * @param {Uint8Array} body
   * @returns {Promise<Answer>}
   */
  async act(asked, body) {
    const options = { body, language: asked.language };
    await this.catchUp();
    const { entry, game } = await this.ask({ decide: asked }, options);
    await keepNew(game);
    if (entry) {
      if (!(await keep(this.id, this.seq, [entry]))) return this.act(asked, body);
      await this.ask({ follow: { entries: [entry], after: ++this.seq, language: "en" } });
    }
    return this.ask({ reply: { asked, stored: Boolean(entry) } }, options);
  }

  /** Stores the computer's move, unless another tab has moved the game on. */
  async moveComputer() {
    const { entry } = await this.ask("own_move");
    if (entry) await keep(this.id, this.seq, [entry]);
  }

  close() {
    if (this.engine.games.delete(this.#name)) this.engine.call({ close: { name: this.#name } });
  }
}
