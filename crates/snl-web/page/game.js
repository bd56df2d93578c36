// The game screen: whose turn it is, the one big button, and the end.

import { acting, get, report } from "./api.js";
import { Board } from "./board.js";
import { throwConfetti } from "./confetti.js";
import { rollDice, showDice } from "./dice.js";
import { byId, html, isStill, pause, refill, setText, showScreen } from "./dom.js";
import { Keys } from "./keys.js";
import { inWords, summary } from "./preview.js";
import { playingRow } from "./seats.js";
import { sounds } from "./sound.js";
import { remember } from "./storage.js";
import { tokenIcon } from "./token.js";
import { renderUndo, setUpUndo } from "./undo.js";

/** @import {GameEvent, Roll} from "./api.js" */
/** @import {Room} from "./room.js" */

/** A still roll takes this long too, or a double click on a six would roll twice. */
const STILL_ROLL = 600;

export class Game {
  #button = byId("act");
  /** @type {number[] | null} */
  #chances = null;
  #chancesAsked = -1;
  #playing = false;
  #diceShown = "";

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    const { setup, rules } = room.described;
    // The picture's ids must not be on the page twice.
    byId("lobby-preview").replaceChildren();
    const fromLobby = document.body.dataset.screen === "lobby";
    showScreen("game");
    scrollTo(0, 0);
    byId("zoom").hidden = false;
    byId("sound").hidden = false;
    this.board = new Board(room.picture, room.state.players);
    const [count = 1, faces = 6] = setup.dice.split("d").map(Number);
    this.faces = faces;
    this.restingDice = Array.from({ length: count }, () => faces);

    setText("title", setup.name ?? "Snakes and Ladders");
    setText("commitment", room.state.commitment);
    byId("window").setAttribute("aria-label", `The board: ${summary(setup)}`);
    byId("rules").append(...[...rules, ...inWords(setup)].map((line) => html("li", {}, line)));
    const record = byId("record", HTMLAnchorElement);
    record.href = `/api${room.path}/record`;
    record.download = `snl-${room.keys.game}.jsonl`;
    setText("check", `snl verify ${record.download} ${room.keys.seen}`);

    this.#button.onclick = acting(() => this.#offer().act?.());
    byId("dice").onclick = () => room.state.status === "finished" || this.#button.click();
    byId("rest").onclick = acting(() => this.#rest());
    byId("winner").onclick = () => byId("winner").classList.add("aside");
    addEventListener("keydown", (event) => this.#press(event));
    setUpUndo(room);
    if (fromLobby) this.#button.focus({ preventScroll: true });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { target, key, repeat } = event;
    // A key held down must not roll again and again.
    if (repeat && target === this.#button && key === "Enter") event.preventDefault();
    const idle = target === document.body || target === byId("title");
    if (key !== " " || !idle || this.room.state.status === "finished") return;
    event.preventDefault();
    if (!repeat) this.#button.click();
  }

  /**
   * What the big button says and does.
   * @returns {{label: string, act?: () => unknown}}
   */
  #offer() {
    const { room } = this;
    const { status, next, players, rematch, seq } = room.state;
    if (status === "finished") {
      if (!room.anyKey && !rematch) return { label: "New game", act: () => location.assign("/") };
      return { label: rematch ? "Join the rematch" : "Play again", act: () => this.#rematch() };
    }
    const key = players[next ?? -1]?.control === "person" && room.keyOf(next);
    if (key && !room.busy) return { label: "Roll", act: () => room.ask("roll", key, { seq }) };
    const resting = room.mine.find((seat) => players[seat]?.control === "stand_in");
    if (resting !== undefined && !key) {
      return { label: "Take my seat back", act: () => room.ask("take-back", room.keyOf(resting)) };
    }
    if (room.mine.length === 0) return { label: "You are watching" };
    return { label: this.#playing ? "Rolling…" : "Waiting…" };
  }

  /** The seat on this device that the computer could take: the mover's, or else the first. */
  #tired() {
    const { players, next } = this.room.state;
    const people = this.room.mine.filter((seat) => players[seat]?.control === "person");
    return people.find((seat) => seat === next) ?? people[0];
  }

  #rest() {
    const seat = this.#tired();
    const player = this.room.state.players[seat ?? -1]?.id;
    return this.room.ask("hand-over", this.room.keyOf(seat), { player });
  }

  async #rematch() {
    const { room } = this;
    /** @type {{id: string, host_key?: string}} */
    const next = room.state.rematch
      ? { id: room.state.rematch }
      : await room.ask("rematch", room.anyKey);
    const keys = new Keys(next.id);
    // Without storage, keys would be lost on the way to the next page.
    const seating = keys.all.length === 0 && remember("storage", "works");
    if (next.host_key) keys.keep("host", next.host_key);
    const people = room.state.players.filter(({ control }) => control === "person");
    remember(`expected:${next.id}`, JSON.stringify(people.map(({ name }) => name)));
    for (const [seat, { name, colour }] of room.state.players.entries()) {
      // If the seat is not to be had, the lobby or the game shows why.
      if (seating && room.keyOf(seat)) await keys.join(name, colour).catch(report);
    }
    location.assign(`/g/${next.id}`);
  }

  #isMyTurn() {
    const { next, players } = this.room.state;
    return players[next ?? -1]?.control === "person" && Boolean(this.room.keyOf(next));
  }

  #headline() {
    const { room } = this;
    const { next, places } = room.state;
    if (next === null) return `${room.nameOf(places[0] ?? 0)} wins!`;
    return this.#isMyTurn() && room.mine.length === 1 ? "Your turn" : `${room.nameOf(next)}’s turn`;
  }

  /** @param {Roll} roll */
  async play(roll) {
    this.#playing = true;
    this.#renderButton();
    try {
      sounds.dice();
      this.#diceShown = String(roll.dice);
      await rollDice(roll.dice, this.faces);
      // The rest of the sentence would give away where the token is going.
      setText("latest", `${this.room.nameOf(roll.seat)} rolls ${roll.dice.join(" and ")}`);
      await this.board.play(roll);
      if (isStill()) await pause(STILL_ROLL);
    } finally {
      this.#playing = false;
    }
  }

  /**
   * Marks an event that has just been shown, and returns what a screen reader should add.
   * @param {GameEvent} event
   */
  announce(event) {
    if (!["roll", "start", "undo"].includes(event.type)) return undefined;
    if (this.room.state.status === "finished") {
      sounds.win();
      throwConfetti();
    } else if (this.#isMyTurn() && !("seat" in event && this.room.keyOf(event.seat))) {
      sounds.turn();
    }
    return this.#headline();
  }

  #renderButton() {
    const { label, act } = this.#offer();
    setText("act", label);
    // Unlike `disabled`, this keeps the focus, so a keyboard is ready for the next turn.
    this.#button.setAttribute("aria-disabled", String(!act));
  }

  render() {
    const { room } = this;
    const { players, positions, next, places, status, secret } = room.state;
    const focused = document.activeElement;
    const headline = this.#headline();
    document.title = `${headline} · Snakes and Ladders`;
    setText("headline", headline);
    byId("turn").className = `card ${players[next ?? places[0] ?? 0]?.colour}`;
    this.#renderButton();
    if (!this.#playing) {
      this.board.show(positions, next);
      setText("latest", room.history.latest);
      const dice = room.history.standing.at(-1)?.dice ?? this.restingDice;
      if (String(dice) !== this.#diceShown) showDice(dice, this.faces);
      this.#diceShown = String(dice);
    }
    refill(
      byId("players"),
      players.map((_, seat) => playingRow(room, seat, this.#chances?.[seat])),
    );
    renderUndo(room);

    const tired = this.#tired();
    byId("rest").hidden = status !== "in_progress" || tired === undefined;
    const whom = room.mine.length > 1 ? room.nameOf(tired ?? 0) : "me";
    setText("rest", `Let the computer play for ${whom}`);
    byId("revealed").hidden = !secret;
    setText("secret", secret ?? "");
    if (status === "finished") this.#showWinner(headline);
    else this.#updateChances().catch(report);

    // When the control in use goes away, the big button takes over.
    const gone = focused && (!focused.isConnected || focused.closest("[hidden]"));
    const refocused =
      document.activeElement !== focused && document.activeElement !== document.body;
    if (gone && !refocused) this.#button.focus({ preventScroll: true });
  }

  /** @param {string} headline */
  #showWinner(headline) {
    const card = byId("winner");
    if (!card.hidden) return;
    const { players, places } = this.room.state;
    card.append(tokenIcon(players[places[0] ?? 0]?.colour ?? ""), html("p", {}, headline));
    card.hidden = false;
  }

  async #updateChances() {
    const { room } = this;
    const { seq } = room.state;
    if (seq === this.#chancesAsked || room.busy) return;
    this.#chancesAsked = seq;
    /** @type {{seq: number, win: number[] | null}} */
    const chances = await get(`${room.path}/chances`);
    // Later chances would give away a roll that is still being shown.
    if (chances.seq !== room.state.seq) return;
    this.#chances = chances.win;
    this.render();
  }
}
