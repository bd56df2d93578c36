// Asking to take a roll back, and answering.

import { acting, actingOnce } from "./api.js";
import { byId, setText } from "./dom.js";

/** @import {State} from "./api.js" */
/** @import {Room} from "./room.js" */

/**
 * Who on this device rolled last.
 * @param {Room} room
 */
function asker(room) {
  const { mine } = room;
  return room.history.standing.findLast(({ seat }) => mine.includes(seat))?.seat;
}

/**
 * Agrees for every seat on this device.
 * @param {Room} room
 * @param {State["undo"]} request
 */
async function agree(room, request) {
  for (const key of request?.waiting.map((seat) => room.keyOf(seat)) ?? []) {
    if (key) await room.ask("vote", key, { seq: request?.seq, agree: true });
  }
}

/** @param {Room} room */
export function setUpUndo(room) {
  byId("undo").onclick = actingOnce(async () => {
    /** @type {State} */
    const state = await room.ask("undo", room.keyOf(asker(room)), { seq: room.stream.seq });
    await agree(room, state.undo);
  });
  byId("agree").onclick = acting(() => agree(room, room.state.undo));
  byId("refuse").onclick = acting(() => {
    const { seq, seat, waiting = [] } = room.state.undo ?? {};
    const key = [seat, ...waiting].map((voter) => room.keyOf(voter)).find(Boolean);
    return room.ask("vote", key, { seq, agree: false });
  });
}

/** @param {Room} room */
export function renderUndo(room) {
  const { undo, status } = room.state;
  byId("undo").hidden = status !== "in_progress" || undo !== null || asker(room) === undefined;
  const isNew = byId("vote").hidden;
  byId("vote").hidden = undo === null;
  if (!undo) return;
  const asked = Boolean(room.keyOf(undo.seat));
  const votes = !asked && undo.waiting.some((seat) => room.keyOf(seat));
  const rolls = undo.rolls === 1 ? "the last roll" : `the last ${undo.rolls} rolls`;
  const others = undo.waiting.map((seat) => room.nameOf(seat)).join(", ");
  const answer = votes ? "" : ` Waiting for ${others}.`;
  setText("question", `${room.nameOf(undo.seat)} asks to undo ${rolls}.${answer}`);
  setText("refuse", asked ? "Never mind" : "Refuse");
  byId("agree").hidden = !votes;
  byId("refuse").hidden = !votes && !asked;
  if (isNew) byId("vote").scrollIntoView({ block: "nearest" });
}
