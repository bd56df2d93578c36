// One game as this device sees it. Events are shown one after another, and only they change it.

import { get, post, Refusal, report } from "./api.js";
import { byId, html, showScreen } from "./dom.js";
import { Game } from "./game.js";
import { History } from "./history.js";
import { Keys } from "./keys.js";
import { Lobby } from "./lobby.js";
import { setUpSound } from "./sound.js";
import { Stream } from "./stream.js";

/** @import {Described, GameEvent, Picture, Presence, Roll, State} from "./api.js" */

/** With more events than this waiting, they are shown at once to catch up. */
const MOST_TO_ANIMATE = 2;

/** @param {string} id */
export async function enterRoom(id) {
  const path = `/games/${id}`;
  try {
    /** @type {[State, Described, Picture]} */
    const parts = await Promise.all([get(path), get(`${path}/setup`), get(`${path}/picture`)]);
    setUpSound();
    new Room(id, ...parts).render();
  } catch (error) {
    if (!(error instanceof Refusal && error.code === "no_game")) throw error;
    showScreen("missing");
  }
}

export class Room {
  /** @type {GameEvent[]} */
  #queue = [];
  /** @type {Presence | undefined} */
  presence;
  /** @type {Lobby | undefined} */
  #lobby;
  /** @type {Game | undefined} */
  #game;
  history = new History();

  /**
   * @param {string} id
   * @param {State} state
   * @param {Described} described
   * @param {Picture} picture
   */
  constructor(id, state, described, picture) {
    this.path = `/games/${id}`;
    this.state = state;
    this.described = described;
    this.picture = picture;
    this.keys = new Keys(id);
    this.stream = new Stream(
      this.keys,
      (event) => this.#receive(event),
      (presence) => {
        this.presence = presence;
        this.render();
      },
    );
    addEventListener("storage", () => this.stream.hello());
  }

  /** Whether the screen is behind the game. */
  get busy() {
    return this.#queue.length > 0;
  }

  /** The seats that are played from this device. */
  get mine() {
    return [...this.state.players.keys()].filter((seat) => this.keyOf(seat));
  }

  /** @param {number | null | undefined} seat */
  keyOf(seat) {
    const player = this.state.players[seat ?? -1];
    return player?.control === "left" ? undefined : this.keys.of(player?.id);
  }

  /** The host's key, or else a seat's. */
  get anyKey() {
    return this.keys.of("host") ?? this.keyOf(this.mine[0]);
  }

  /** @param {number} seat */
  nameOf(seat) {
    return this.state.players[seat]?.name ?? "";
  }

  /** @param {number} seat */
  isAway(seat) {
    const player = this.state.players[seat];
    const absent =
      player?.control === "person" && this.presence?.players.includes(player.id) === false;
    return absent && !this.keyOf(seat);
  }

  /**
   * @template T
   * @param {string} action
   * @param {string | undefined} key
   * @param {object} body
   * @returns {Promise<T>}
   */
  async ask(action, key, body = {}) {
    /** @type {T & {seq?: number}} */
    const reply = await post(`${this.path}/${action}`, body, key);
    this.stream.expect(reply.seq ?? 0);
    return reply;
  }

  render() {
    if (this.state.status === "waiting") {
      this.#lobby ??= new Lobby(this);
      this.#lobby.render();
    } else {
      this.#game ??= new Game(this);
      this.#game.render();
    }
  }

  /** @param {GameEvent} event */
  async #receive(event) {
    if (event.seq <= this.state.seq) {
      this.history.add(event, this.state.players);
      if (event.seq === this.state.seq) this.render();
      return;
    }
    if (this.#queue.push(event) > 1) return;
    let skipped = false;
    for (let next = this.#queue[0]; next; next = this.#queue[0]) {
      const live = this.#queue.length <= MOST_TO_ANIMATE + 1;
      if (live && skipped) this.render();
      skipped = !live;
      if (live && !("state" in next)) await this.#game?.play(next).catch(report);
      this.state = "state" in next ? next.state : afterRoll(this.state, next);
      this.history.add(next, this.state.players);
      this.#queue.shift();
      if (!live) continue;
      this.render();
      speak(next.text, this.#game?.announce(next));
    }
  }
}

/**
 * @param {State} state
 * @param {Roll} roll
 * @returns {State}
 */
function afterRoll(state, { seq, status, next, positions, held, places, secret }) {
  return {
    ...state,
    seq,
    status,
    next,
    positions,
    held,
    places,
    undo: null,
    secret: secret ?? null,
  };
}

/**
 * Tells screen readers.
 * @param {...(string | undefined)} sentences
 */
function speak(...sentences) {
  const log = byId("spoken");
  log.append(html("p", {}, sentences.filter(Boolean).join(". ")));
  if (log.childElementCount > 4) log.firstElementChild?.remove();
}
