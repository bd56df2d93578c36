// The back end's picture, with tokens that move over it. Each token is a layer of its own and
// each stretch of its way one animation, so that the compositor moves it and no art is repainted.

import { animate, drawing, h, isStill } from "../base/dom.js";
import { boardName } from "../base/picture.js";
import { store } from "../base/store.js";
import { actOut } from "./acting-out.js";
import { along, arc, spotOn } from "./spots.js";
import { View } from "./view.js";

/** @import {Spot} from "./spots.js" */

/** Below this many pixels a cell, the board starts zoomed in. */
const LEGIBLE_CELL = 26;
/** How long the view stays on a token that has moved, before it goes to this device's next. */
const LINGER = 1500;

export class Board extends View {
  /** @type {Spot[]} */
  #spots = [];
  /** @type {Node | undefined} */
  #art;
  /** The seat that the view follows. */
  #watched = -1;
  /** @type {number | undefined} */
  #lingering;
  #moving = false;
  #zoomed = false;

  start() {
    super.start();
    const { session, signal } = this;
    this.#art = drawing(session.picture.svg);
    const columns = session.picture.width / session.picture.cell_size;
    const room = Math.min(
      innerWidth,
      (innerHeight * session.picture.width) / session.picture.height,
    );
    store.set({ zoomed: room / columns < LEGIBLE_CELL });
    session.during("throw", () => this.#watch(this.game.next), signal);
    session.during(
      "move",
      async (event, before) => {
        this.#moving = true;
        this.#watch(before.next);
        await actOut(this, event, before);
      },
      signal,
    );
    session.during("shown", () => this.#rest(), signal);
    addEventListener("resize", () => this.#reveal(true), { signal });
    signal.addEventListener("abort", () => {
      if (!document.querySelector("snl-board")) store.set({ zoomed: null });
    });
  }

  #rest() {
    this.#moving = false;
    this.update();
    clearTimeout(this.#lingering);
    const { next } = this.game;
    if (this.session.isMine(next)) this.#lingering = setTimeout(() => this.#watch(next), LINGER);
  }

  render() {
    const { game, session } = this;
    const { width, height } = session.picture;
    const { zoomed } = store.state;
    const piece = (/** @type {unknown} */ _, /** @type {number} */ seat) =>
      h(
        "div",
        {
          class: "piece",
          "data-seat": seat,
          "data-mover": seat === game.next && !session.state.busy,
          "data-watched": seat === (game.next ?? game.places[0]),
        },
        h(
          "div",
          {},
          this.tokenOf(seat),
          h(
            "span",
            { class: "held" },
            game.held[seat]?.map((name) => this.sign(name)),
          ),
          game.owing.includes(seat) && h("span", { class: "asleep" }, "💤"),
        ),
        h("snl-bubble"),
      );
    return h(
      "div",
      {
        class: zoomed ? "window zoomed" : "window",
        role: "img",
        "aria-label": boardName(session.setup),
        tabindex: zoomed ? 0 : null,
      },
      h(
        "div",
        {
          class: "board",
          style: { "--unit": `${100 / width}cqw`, "aspect-ratio": `${width} / ${height}` },
          onclick: () => session.state.counting?.hop(),
        },
        this.#art,
        h("div", { class: "pieces" }, this.#marks(), game.players.map(piece)),
      ),
    );
  }

  /** @param {string} kind The badge that the board has for a kind of cell. */
  sign(kind) {
    const markup = this.session.picture.legend.find((it) => it.kind === kind)?.svg;
    return markup && h("snl-picture", { key: kind, ".markup": markup });
  }

  /** Rings round the cell that a child hops to next, or those that the dice on offer lead to. */
  #marks() {
    const { game, session } = this;
    const { counting, hinted, busy } = session.state;
    /** @type {(cell: number, kind: string, text: number, onclick?: () => void) => import("../base/dom.js").Tag} */
    const mark = (cell, kind, text, onclick) => {
      const [x, y] = session.picture.centres[cell] ?? [];
      return h(
        "div",
        { key: kind + cell, class: `mark ${kind}`, style: { "--x": x, "--y": y }, onclick },
        h("b", {}, text),
      );
    };
    if (counting) return mark(counting.cell, "count", counting.count);
    return (busy ? [] : session.offered("pick")).map((offer) => {
      const die = "die" in offer.body ? offer.body.die : 0;
      const pick = () =>
        /** @type {HTMLElement | null | undefined} */ (
          this.closest("snl-game")?.querySelector(`[data-die="${die}"]`)
        )?.click();
      const cell = offer.landing?.lands;
      return cell
        ? mark(
            cell,
            die === hinted ? "hinted" : "choice-of",
            game.pending?.dice[die - 1] ?? 0,
            pick,
          )
        : false;
    });
  }

  rendered() {
    if (this.#zoomed !== store.state.zoomed) {
      this.#zoomed = Boolean(store.state.zoomed);
      this.#reveal(true);
    }
    if (this.#moving) return;
    const { positions, pending, next } = this.game;
    const cells = positions.map((cell, seat) =>
      pending?.type === "question" && seat === next ? pending.cell : cell,
    );
    for (const [seat, cell] of cells.entries()) {
      const sharing = [...cells.keys()].filter((other) => cells[other] === cell);
      const [from, to] = [
        this.#spots[seat],
        this.#spot(cell, sharing.indexOf(seat), sharing.length),
      ];
      this.piece(seat)?.setAttribute("data-cell", String(cell));
      if (!from || from.x !== to.x || from.y !== to.y)
        this.#move(seat, [to], from ? 260 : 0, "ease-out");
    }
    if (this.#watched < 0 && this.session.state.list) {
      const mine = [next, ...cells.keys()].find((seat) => this.session.isMine(seat));
      this.#watched = mine ?? next ?? 0;
      this.#reveal(true);
    }
  }

  /** @param {number} seat */
  piece(seat) {
    return /** @type {HTMLElement | null} */ (this.querySelector(`[data-seat="${seat}"]`));
  }

  /** @param {number} cell */
  #spot(cell, rank = 0, count = 1) {
    return spotOn(
      this.session.picture,
      cell,
      Boolean(this.session.setup.labels?.[cell]),
      rank,
      count,
    );
  }

  /** @param {number | null} seat */
  #watch(seat) {
    clearTimeout(this.#lingering);
    this.#watched = seat ?? this.#watched;
    this.#reveal();
  }

  #reveal(atOnce = false) {
    const spot = this.#spots[this.#watched];
    const view = this.querySelector(".zoomed");
    const board = view?.firstElementChild;
    if (!spot || !view || !(board instanceof HTMLElement)) return;
    const zoom = board.clientWidth / this.session.picture.width;
    const left = board.offsetLeft + spot.x * zoom - view.clientWidth / 2;
    const behavior = atOnce || isStill() ? "instant" : "smooth";
    view.scrollTo({ left, top: spot.y * zoom - view.clientHeight / 2, behavior });
  }

  /**
   * @param {number} seat
   * @param {Spot[]} way From wherever the token is.
   * @param {number} duration
   */
  async #move(seat, way, duration, easing = "linear") {
    const [piece, start, end] = [this.piece(seat), this.#spots[seat], way.at(-1)];
    if (!piece || !end) return;
    const unit = 100 / this.session.picture.width;
    const placed = (/** @type {Spot} */ { x, y, scale }) => ({
      transform: `translate(${x * unit}cqw, ${y * unit}cqw) scale(${scale})`,
    });
    this.#spots[seat] = end;
    piece.style.transform = placed(end).transform;
    if (seat === this.#watched) this.#reveal();
    if (start) await animate(piece, [start, ...way].map(placed), duration, easing);
  }

  /**
   * Hops from cell to cell.
   * @param {number} seat
   * @param {number[]} cells
   * @param {number} pace The time for each.
   */
  hop(seat, cells, pace, height = 34) {
    const stops = cells.map((cell) => this.#spot(cell));
    const way = stops.flatMap((to, at) =>
      arc(stops[at - 1] ?? this.#spots[seat] ?? to, to, height),
    );
    return this.#move(seat, way, pace * cells.length);
  }

  /**
   * Follows the snake, ladder or arrow that the picture has from a cell, or else flies.
   * @param {number} seat
   * @param {number} from
   * @param {number} to
   */
  jump(seat, from, to) {
    const jump = this.session.picture.jumps.find((jump) => jump.from === from);
    if (!jump) return this.hop(seat, [to], 600, 90);
    const { spots, length } = along(jump.path, this.#spot(to).scale);
    return this.#move(seat, spots, Math.min(650 + length, 1500), "ease-in-out");
  }
}

customElements.define("snl-board", Board);
