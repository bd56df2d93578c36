// One game as this device sees it. Events are shown one after another, and only they change it.

import { get, post, postOnce, Refusal, send } from "../base/api.js";
import { isStill, pause } from "../base/dom.js";
import { Kept } from "../base/kept.js";
import { previewed } from "../base/picture.js";
import { report, Store, store } from "../base/store.js";
import { History } from "./history.js";
import { Stream } from "./stream.js";

/** @import {Chances, Described, Event, Message, Offer, Offers, Presence, State} from "../protocol.js" */
/** @import {Picture} from "../base/picture.js" */
/**
 * @typedef {object} Shown
 * @property {State} game As far as it has been shown.
 * @property {Offers | null} list What the room offered in that state.
 * @property {boolean} busy Whether the screen is behind the game.
 * @property {Event[]} events All that have been shown.
 * @property {Presence | null} presence
 * @property {Chances | null} chances
 * @property {string} telling What to say of the roll that is being shown.
 * @property {{cell: number, count: number, hop(): void} | null} counting The step that a child is
 *   to tap out next.
 * @property {number} hinted The die that the hint names, from 1.
 * @property {boolean} lost Whether the connection is.
 * @property {boolean} outdated Whether the back end has gone back in time, as to a backup.
 *
 * @typedef {"throw" | "answer" | "move" | "shown"} Step
 * @typedef {(event: Event, before: State) => unknown} Performer
 */

/** With more events than this waiting, they are shown at once to catch up. */
const MOST_BEHIND = 12;
/** A roll takes this long without animations too, so that it can be read. */
const STILL_ROLL = 350;

let opened = 0;

/** @extends {Store<Shown>} */
export class Session extends Store {
  /** @type {Event[]} */
  #queue = [];
  /** @type {Offers[]} Those for states that are yet to be shown. */
  #lists = [];
  /** @type {Map<number, Chances>} */
  #chances = new Map();
  /** @type {WeakMap<Offer, number>} When each offer that has to wait is due. */
  #due = new WeakMap();
  /** @type {Set<{step: Step, perform: Performer}>} */
  #performers = new Set();
  /** The state from which a move has been sent. */
  #movedAt = -1;
  /** Aborted when the connection is lost, since a move that is on its way is lost with it. */
  #connection = new AbortController();
  history = new History();
  /** Tells it from other sessions of the same game. */
  serial = ++opened;

  /**
   * @param {string} id
   * @param {AbortSignal} signal Ends the session.
   */
  static async open(id, signal) {
    const kept = new Kept(id);
    const [path, options] = [`/games/${id}`, { signal, key: kept.key }];
    /** @type {[State, Described, Picture]} */
    const parts = await Promise.all([
      get(path, { signal }),
      get(`${path}/setup`, options),
      previewed.get(id) ?? get(`${path}/picture`, { signal }),
    ]);
    previewed.delete(id);
    return new Session(kept, signal, ...parts);
  }

  /**
   * @param {Kept} kept
   * @param {AbortSignal} signal
   * @param {State} game
   * @param {Described} described
   * @param {Picture} picture
   */
  constructor(kept, signal, game, described, picture) {
    const nothing = { list: null, presence: null, chances: null, counting: null, telling: "" };
    super({ game, events: [], busy: false, lost: false, outdated: false, hinted: 0, ...nothing });
    this.kept = kept;
    this.signal = signal;
    this.path = `/games/${kept.id}`;
    this.described = described;
    this.setup = described.setup;
    this.picture = picture;
    this.little = Boolean(kept.notes.little);
    /** Whether the end, if it has come, came while the page was open. */
    this.justEnded = game.status !== "finished";
    const [onMessage, onLost] = [this.#receive.bind(this), this.#lose.bind(this)];
    this.stream = new Stream(kept, { signal, onMessage, onLost });
    const ticking = setInterval(
      () => this.offered().some(({ wait }) => wait) && this.set({}),
      1000,
    );
    signal.addEventListener("abort", () => clearInterval(ticking));
    this.#keepNotes();
    this.#askChances();
  }

  /** Whether the board has questions or words of its own, and so gets the classroom's parts. */
  get isLesson() {
    return this.described.asks || Boolean(this.setup.labels);
  }

  /** @param {number | null | undefined} seat Whether it is played from this device. */
  isMine(seat) {
    const { game, list } = this.state;
    return Boolean(list?.you.players.includes(game.players[seat ?? -1]?.id ?? -1));
  }

  /** @param {string} [action] The room's offers, whether or not they can be taken up just now. */
  offered(action) {
    return this.state.list?.offers.filter((it) => !action || it.action === action) ?? [];
  }

  /** @param {string} [action] Those that can be taken up now. */
  offers(action) {
    return this.offered(action).filter((offer) => this.allows(offer));
  }

  /** @param {Offer} offer A move must be made in the very state that is on screen. */
  allows(offer) {
    const { game, list, busy, lost } = this.state;
    const seen = !busy && list?.at === game.seq && this.#movedAt !== game.seq;
    return !lost && !offer.wait && (seen || !("seq" in offer.body));
  }

  /** @param {Offer} offer The seconds until it is allowed. */
  waitFor(offer) {
    const due = this.#due.get(offer);
    return due ? Math.max(1, Math.ceil((due - performance.now()) / 1000)) : 0;
  }

  /**
   * Takes up an offer.
   * @template T
   * @param {Offer} offer
   * @param {object} more For its body.
   * @returns {Promise<T | undefined>} Nothing if the game had moved on, as its events will show.
   */
  async act({ action, body }, more = {}) {
    if ("seq" in body) this.#movedAt = this.state.game.seq;
    this.set({});
    this.stream.probe();
    const [path, whole, { key }] = [`${this.path}/${action}`, { ...body, ...more }, this.kept];
    try {
      if (action === "computers" || action === "rematch")
        return await postOnce(path, whole, { key });
      return await post(path, whole, { key, signal: this.#connection.signal });
    } catch (error) {
      this.#movedAt = -1;
      this.set({});
      if (error instanceof Refusal && error.code === "stale") return undefined;
      throw error;
    }
  }

  /**
   * Has `perform` take part in showing each event, which waits for it.
   * @param {Step} step
   * @param {Performer} perform
   * @param {AbortSignal} signal
   */
  during(step, perform, signal) {
    const performer = { step, perform };
    this.#performers.add(performer);
    signal.addEventListener("abort", () => this.#performers.delete(performer));
  }

  /**
   * @param {Step} step
   * @param {Event} event
   */
  async #perform(step, event, before = this.state.game) {
    const parts = [...this.#performers].filter((performer) => performer.step === step);
    await Promise.all(parts.map(({ perform }) => perform(event, before))).catch(report);
  }

  /** @param {Message} message */
  #receive(message) {
    if (this.state.lost) {
      store.set({ problem: "" });
      this.#movedAt = -1;
      this.set({ lost: false });
    }
    if (message.type === "presence") this.set({ presence: message });
    else if (message.type === "offers") {
      for (const offer of message.offers) {
        if (offer.wait) this.#due.set(offer, performance.now() + 1000 * offer.wait);
      }
      this.#lists.push(message);
      this.#show({});
    } else if (!("seq" in message)) return;
    else if (message.seq <= this.state.game.seq) {
      this.#record(message);
      if (message.seq === this.state.game.seq) this.set({});
    } else {
      if (this.#queue.push(message) === 1) this.#work();
      if (this.#queue.length <= MOST_BEHIND) this.#askChances(message);
    }
  }

  /** A server that is restored from a backup refuses a socket that knows more than it does. */
  async #lose() {
    this.#connection.abort();
    this.#connection = new AbortController();
    this.set({ lost: true });
    const seen = this.stream.seq;
    /** @type {State | Refusal} */
    const now = await send("GET", this.path, { signal: this.signal }).catch((error) => error);
    if ("seq" in now ? now.seq < seen : now.code === "no_game") this.set({ outdated: true });
  }

  async #work() {
    this.set({ busy: true });
    for (let event = this.#queue[0]; event && !this.signal.aborted; event = this.#queue[0]) {
      const before = this.state.game;
      const live = this.#queue.length <= MOST_BEHIND;
      if (live && (event.type === "roll" || event.type === "pending")) {
        if (!before.pending) await this.#perform("throw", event);
        await this.#perform("answer", event);
        await this.#perform("move", event);
        if (isStill() && !document.hidden) await pause(STILL_ROLL);
      }
      this.#record(event);
      this.#queue.shift();
      this.#show({
        game: after(before, event),
        busy: this.#queue.length > 0,
        telling: "",
        hinted: 0,
      });
      this.#keepNotes();
      if (live) this.#perform("shown", event, before);
    }
  }

  /** @param {Event} event */
  #record(event) {
    this.state.events.push(event);
    this.history.add(event);
  }

  /**
   * Changes what is shown, along with the offers and chances that belong to it.
   * @param {Partial<Shown>} change
   */
  #show(change) {
    let { game, list, chances } = { ...this.state, ...change };
    while (this.#lists[0] && this.#lists[0].at <= game.seq) list = this.#lists.shift() ?? null;
    // Later chances would give away a roll that is still to be shown.
    for (const [seq, later] of this.#chances) {
      if (seq > game.seq) continue;
      if (seq >= (chances?.seq ?? 0)) chances = later;
      this.#chances.delete(seq);
    }
    this.set({ ...change, list, chances });
  }

  /** @param {Event} [event] */
  async #askChances(event) {
    const { status, players } = event?.state ?? this.state.game;
    if (this.little || status !== "in_progress" || players.length < 2) return;
    /** @type {Chances | undefined} */
    const chances = await send("GET", `${this.path}/chances`, { signal: this.signal }).catch(
      () => undefined,
    );
    if (chances) this.#chances.set(chances.seq, chances);
    this.#show({});
  }

  #keepNotes() {
    const { status, lineup } = this.state.game;
    if (this.kept.keys.length === 0) return;
    const first = this.kept.notes.lineup ?? (status === "in_progress" ? lineup : null);
    this.kept.note({
      at: Date.now(),
      name: this.setup.name,
      done: status === "finished",
      lineup: first ?? undefined,
    });
  }
}

/**
 * @param {State} game
 * @param {Event} event
 * @returns {State}
 */
function after(game, event) {
  if (event.type !== "roll") return event.state ?? game;
  const { seq, status, next, positions, held, places, owing = [] } = event;
  const [secret, answered] = [event.secret ?? null, event.answered ?? null];
  return {
    ...game,
    seq,
    status,
    next,
    positions,
    held,
    places,
    owing,
    secret,
    answered,
    undo: null,
    pending: null,
  };
}
