// What a token does for each thing that a roll tells of.

import { animate, isStill, patch } from "../base/dom.js";
import { speak } from "../base/store.js";
import { sayAloud, sounds } from "./sound.js";

/** @import {Event, RollEvent, State} from "../protocol.js" */
/** @import {Board} from "./board.js" */

/** A child is asked to tap out no more steps than this. */
const MOST_TO_COUNT = 20;

/**
 * @param {Board} board
 * @param {Event} event
 * @param {State} before
 */
export async function actOut(board, event, before) {
  if (!("hops" in event)) return;
  const { seat } = event;
  const { session } = board;
  // A token that was asked a question has walked already.
  const hops = before.pending?.type === "question" ? [] : event.hops;
  const hers = session.little && session.isMine(seat) && before.players[seat]?.control === "person";
  if (hers && hops.length <= MOST_TO_COUNT) await countOut(board, seat, hops);
  else if (hops.length > 0) {
    const pace = Math.min(session.little ? 380 : 190, 2300 / hops.length);
    if (!isStill()) for (const count of hops.keys()) sounds.hop(count, (count * pace) / 1000);
    await board.hop(seat, hops, pace);
  }
  for (const happened of "events" in event ? event.events : []) {
    if (!board.signal.aborted) await show(board, seat, happened);
  }
}

/**
 * Waits for a tap before each step, and counts it aloud.
 * @param {Board} board
 * @param {number} seat
 * @param {number[]} hops
 */
async function countOut(board, seat, hops) {
  const { session } = board;
  for (const [done, cell] of hops.entries()) {
    const count = done + 1;
    await new Promise((tapped) => session.set({ counting: { cell, count, hop: () => tapped(0) } }));
    sayAloud(String(count));
    speak(String(count));
    sounds.hop(done);
    const hop = board.hop(seat, [cell], 280);
    if (count === hops.length) session.set({ counting: null });
    await hop;
  }
}

/**
 * @param {Board} board
 * @param {number} seat
 * @param {RollEvent} happened
 */
async function show(board, seat, happened) {
  const { type, from = 0, to = 0, seat: other = seat, power_up } = happened;
  switch (type) {
    case "capture":
    case "void":
    case "back":
      sounds.setback();
      return board.hop(other, [to], 600, 90);
    case "swap":
      sounds.swap();
      await rise(board, seat, board.sign("swap"));
      return Promise.all([board.hop(seat, [to], 900, 140), board.hop(other, [from], 900, -140)]);
    case "blocked":
    case "nobody_ahead":
      sounds.setback();
      return wiggle(board, seat);
    case "pick_up":
    case "spend":
      sounds.powerUp();
      return rise(board, seat, board.sign(String(power_up)));
    case "boost":
      return sounds.powerUp();
    case "miss_turn":
      sounds.nap();
      return rise(board, seat, board.sign("miss-a-turn"));
    case "passed_over":
      return wiggle(board, other);
    case "extra_roll":
      sounds.powerUp();
      return rise(board, seat, board.sign("roll-again") || "🎲");
    case "bounce":
      return undefined;
    default:
      // Any kind of cell that moves a token, also one that another crate has added.
      if (happened.to === undefined) return undefined;
      sounds[to > from ? "ladder" : "snake"]();
      return board.jump(seat, from, to);
  }
}

/**
 * @param {Board} board
 * @param {number} seat
 */
async function wiggle(board, seat) {
  const token = board.piece(seat)?.firstElementChild;
  const frames = [0, -25, 25, -15, 0].map((turn) => ({ rotate: `${turn}deg` }));
  if (token) await animate(token, frames, 450, "ease-in-out");
}

/**
 * Has a sign swell up out of a token and fade.
 * @param {Board} board
 * @param {number} seat
 * @param {import("../base/dom.js").Child} sign
 */
async function rise(board, seat, sign) {
  const bubble = board.piece(seat)?.querySelector("snl-bubble");
  if (!bubble) return;
  patch(bubble, sign);
  const frames = [
    { opacity: 1, transform: "scale(.3)" },
    { opacity: 1, transform: "translateY(-85%) scale(1.25)", offset: 0.3 },
    { opacity: 1, transform: "translateY(-85%) scale(1.15)", offset: 0.75 },
    { opacity: 0, transform: "translateY(-120%) scale(1.15)" },
  ];
  await animate(bubble, frames, 850, "ease-out");
}
