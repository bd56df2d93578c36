// The list of players, in the lobby and in the game.

import { acting } from "./api.js";
import { html } from "./dom.js";
import { tokenIcon } from "./token.js";

/** @import {Room} from "./room.js" */
/** @import {Child} from "./dom.js" */

const CONTROLS = { person: "", computer: "computer", stand_in: "computer playing", left: "left" };
const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/**
 * @param {Room} room
 * @param {number} seat
 * @param {Child[]} facts What to say under the name.
 * @param {...Child} extras
 */
export function playerRow(room, seat, facts, ...extras) {
  const { name = "", colour = "", control = "person" } = room.state.players[seat] ?? {};
  const you = room.keyOf(seat) && (room.mine.length > 1 ? "this device" : "you");
  const notes = [...facts, you, CONTROLS[control], room.isAway(seat) && "away"].filter(Boolean);
  const who = html("div", {}, html("bdi", {}, name), " ", html("small", {}, notes.join(" · ")));
  const attributes = { class: colour, "aria-current": room.state.next === seat && "step" };
  return html("li", attributes, tokenIcon(colour), who, ...extras);
}

/**
 * A player during the game: where they are, how they stand, and what can be done if they are gone.
 * @param {Room} room
 * @param {number} seat
 * @param {number | undefined} chance
 */
export function playingRow(room, seat, chance) {
  const { positions, held, places, status } = room.state;
  const facts = [positions[seat] ? `on ${positions[seat]}` : "at the start", ...(held[seat] ?? [])];
  const place = PLACES[places.indexOf(seat)];
  const showChance = chance !== undefined && places.length === 0 && positions.length > 1;
  const standing = place
    ? html("p", { class: "standing" }, html("b", {}, place), " ", html("small", {}, "place"))
    : showChance &&
      html(
        "p",
        { class: "standing" },
        html("b", {}, percent(chance)),
        " ",
        html("small", {}, "to win"),
      );
  const row = playerRow(
    room,
    seat,
    facts,
    standing,
    status === "in_progress" && handOver(room, seat),
  );
  if (showChance) row.style.setProperty("--chance", String(chance));
  return row;
}

/** @param {number} chance */
function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/**
 * The button that lets the computer stand in for someone else, where the server would allow it.
 * @param {Room} room
 * @param {number} seat
 */
function handOver(room, seat) {
  const player = room.state.players[seat];
  if (player?.control !== "person" || room.keyOf(seat)) return false;
  const holdsUp = room.presence?.stalled && room.state.next === seat && room.anyKey;
  if (!holdsUp && !(room.keys.of("host") && room.isAway(seat))) return false;
  const attributes = { id: `hand-over-${player.id}`, class: "wide" };
  const button = html(
    "button",
    attributes,
    "Let the computer play for ",
    html("bdi", {}, player.name),
  );
  button.onclick = acting(() => room.ask("hand-over", room.anyKey, { player: player.id }));
  return button;
}
