// The server's picture, with tokens that move over it.

import { animate, byId, drawing, isStill, svg } from "./dom.js";
import { sounds } from "./sound.js";
import { counter } from "./token.js";

/** @import {Picture, Player, Roll} from "./api.js" */
/** @typedef {{x: number, y: number, scale: number}} Spot */

/** Below this many pixels a cell, the board starts zoomed in. */
const LEGIBLE_CELL = 26;

/** @param {Spot} spot */
const placed = ({ x, y, scale }) => `translate(${x}px,${y}px) scale(${scale})`;

export class Board {
  #window = byId("window");
  /** @type {Spot[]} */
  #spots = [];
  #watched = 0;

  /**
   * @param {Picture} picture
   * @param {Player[]} players
   */
  constructor(picture, players) {
    this.picture = picture;
    const token = (/** @type {Player} */ { colour }, /** @type {number} */ seat) =>
      svg(
        "g",
        { "data-seat": seat },
        svg("path", { class: "pointer", d: "M0-37-15-58h30z" }),
        counter(colour),
      );
    this.tokens = players.map(token);
    // Tokens have a layer of their own, so that moving them repaints no art.
    const viewBox = `0 0 ${picture.width} ${picture.height}`;
    this.layer = svg("svg", { id: "tokens", viewBox, "aria-hidden": "true" }, ...this.tokens);
    byId("board").replaceChildren(drawing(picture.svg), this.layer);

    const columns = picture.width / picture.cell_size;
    byId("game").style.setProperty("--shape", String(picture.width / picture.height));
    byId("game").style.setProperty("--columns", String(columns));
    byId("zoom").onclick = () => this.#zoom(!this.#window.classList.contains("zoomed"));
    this.#zoom(byId("board").clientWidth / columns < LEGIBLE_CELL);
    addEventListener("resize", () => this.#reveal(this.#spots[this.#watched], "instant"));
  }

  /** @param {number} seat */
  #raise(seat) {
    const token = this.tokens[seat];
    if (token?.nextSibling) this.layer.append(token);
  }

  /** @param {boolean} zoomed */
  #zoom(zoomed) {
    byId("zoom").setAttribute("aria-pressed", String(zoomed));
    this.#window.classList.toggle("zoomed", zoomed);
    // A keyboard must be able to scroll it.
    this.#window.tabIndex = zoomed ? 0 : -1;
    this.#reveal(this.#spots[this.#watched], "instant");
  }

  /**
   * @param {Spot | undefined} spot
   * @param {ScrollBehavior} behavior
   */
  #reveal(spot, behavior = isStill() ? "instant" : "smooth") {
    if (!spot || !this.#window.classList.contains("zoomed")) return;
    const { clientWidth, clientHeight } = this.#window;
    const board = byId("board");
    const zoom = board.clientWidth / this.picture.width;
    const left = board.offsetLeft + spot.x * zoom - clientWidth / 2;
    this.#window.scrollTo({ left, top: spot.y * zoom - clientHeight / 2, behavior });
  }

  /**
   * Where the token of this `rank` stands, among `count` on `cell`.
   * @param {number} cell
   * @returns {Spot}
   */
  #spot(cell, rank = 0, count = 1) {
    const { bay, centres } = this.picture;
    if (cell === 0 && bay) {
      const step = Math.min(72, (bay[2] - 20) / count);
      const scale = Math.max(0.55, Math.min(1, step / 58));
      return { x: bay[0] + 10 + step * (rank + 0.5), y: bay[1] + bay[3] / 2 - 3, scale };
    }
    const [x, y] = centres[cell] ?? [0, 0];
    if (count === 1) return { x: x + 9, y: y + 11, scale: 1.08 };
    const angle = (rank / count + 0.42) * 2 * Math.PI;
    const scale = count > 4 ? 0.58 : 0.82;
    return { x: x + 3 + 25 * Math.cos(angle), y: y + 8 + 22 * Math.sin(angle), scale };
  }

  /**
   * Puts every token on its cell.
   * @param {number[]} positions
   * @param {number | null} mover
   */
  show(positions, mover) {
    const before = this.#spots[this.#watched];
    for (const [seat, cell] of positions.entries()) {
      const sharing = [...positions.keys()].filter((other) => positions[other] === cell);
      const spot = this.#spot(cell, sharing.indexOf(seat), sharing.length);
      const from = this.#spots[seat] ?? spot;
      this.#move(seat, placed(from) === placed(spot) ? [spot] : [from, spot], 260, "ease-out");
      this.tokens[seat]?.classList.toggle("mover", seat === mover);
      this.tokens[seat]?.setAttribute("data-cell", String(cell));
    }
    this.#watched = mover ?? this.#watched;
    this.#raise(this.#watched);
    const after = this.#spots[this.#watched];
    // Only a change scrolls, so that someone can look around in peace.
    if (!before) this.#reveal(after, "instant");
    else if (after && placed(after) !== placed(before)) this.#reveal(after);
  }

  /**
   * @param {number} seat
   * @param {Spot[]} spots
   * @param {number} duration
   * @param {string} easing
   */
  async #move(seat, spots, duration, easing = "linear") {
    const [token, end] = [this.tokens[seat], spots.at(-1)];
    if (!token || !end) return;
    this.#spots[seat] = end;
    token.style.transform = placed(end);
    const frames = spots.map((spot) => ({ transform: placed(spot) }));
    if (spots.length > 1) await animate(token, frames, duration, easing);
  }

  /**
   * @param {number} seat
   * @param {number} cell
   * @param {number} duration
   * @param {number} height
   */
  #hop(seat, cell, duration, height = 34) {
    const to = this.#spot(cell);
    const from = this.#spots[seat] ?? to;
    const arc = [0, 0.2, 0.4, 0.6, 0.8, 1].map((share) => {
      const lift = 4 * share * (1 - share);
      const [x, y] = [from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share];
      return { x, y: y - lift * height, scale: to.scale + lift * 0.18 };
    });
    this.#reveal(to);
    return this.#move(seat, arc, duration);
  }

  /**
   * @param {number} seat
   * @param {number} from
   * @param {number} to
   */
  #follow(seat, from, to) {
    const jump = this.picture.jumps.find((jump) => jump.from === from);
    if (!jump) return this.#hop(seat, to, 600, 90);
    const path = svg("path", { d: jump.path });
    const length = path.getTotalLength();
    const spots = Array.from({ length: 61 }, (_, i) => {
      const { x, y } = path.getPointAtLength((length * i) / 60);
      return { x, y, scale: 1.08 };
    });
    this.#reveal(spots.at(-1));
    return this.#move(seat, spots, Math.min(650 + length, 1500), "ease-in-out");
  }

  /**
   * Acts out a roll.
   * @param {Roll} roll
   */
  async play({ seat, hops, events }) {
    const token = this.tokens[seat];
    if (!token) return;
    this.#watched = seat;
    token.classList.remove("mover");
    this.#raise(seat);
    const pace = Math.min(190, 1700 / hops.length);
    for (const [count, cell] of hops.entries()) {
      if (!isStill()) sounds.hop(count);
      await this.#hop(seat, cell, pace);
    }
    for (const { type, from = 0, to = 0, seat: captured = seat } of events) {
      if (type === "ladder" || type === "snake" || type === "jump") {
        sounds[to > from ? "ladder" : "snake"]();
        await this.#follow(seat, from, to);
      } else if (type === "capture" || type === "void") {
        sounds.setback();
        await this.#hop(captured, to, 600, 90);
      } else if (type === "blocked") {
        sounds.setback();
        await this.#wiggle(token, "rotate", ["0deg", "-25deg", "25deg", "-15deg", "0deg"]);
      } else if (type === "pick_up" || type === "spend") {
        sounds.powerUp();
        await this.#wiggle(token, "scale", ["1", "1.6", "1"]);
      }
    }
  }

  /**
   * @param {Element} token
   * @param {string} property
   * @param {string[]} values
   */
  #wiggle(token, property, values) {
    const frames = values.map((value) => ({ [property]: value }));
    return animate(token.lastElementChild ?? token, frames, 450, "ease-in-out");
  }
}
