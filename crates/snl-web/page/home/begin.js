// Making a game of the choices: one on this device, or a lobby for others to join.

import { get, postOnce } from "../base/api.js";
import { Kept } from "../base/kept.js";
import { go } from "../base/routes.js";
import { choices, computerLevel } from "./choices.js";
import { nameOf } from "./seats.js";

/** @import {Created, Setup, Share} from "../protocol.js" */

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/** @param {Created} game */
function keep({ id, host_key }) {
  const kept = new Kept(id);
  kept.keep("host", host_key ?? undefined);
  kept.note({ little: Boolean(choices.state.little) });
  return kept;
}

/** @param {Setup} setup */
export async function play(setup) {
  const players = choices.state.seats.map((seat) => ({
    ...seat,
    name: nameOf(seat),
    level: seat.computer ? computerLevel() : undefined,
  }));
  go(`g/${keep(await postOnce("/play", { setup, players })).id}`);
}

/** @param {Setup} setup */
export async function invite(setup) {
  const { id, key } = keep(await postOnce("/games", setup));
  /** @type {Share} */
  const share = await get(`/games/${id}/share`);
  go(`g/${id}`);
  // A browser keeps keys by address, so the host moves to the one that everyone else will use.
  if (LOOPBACK.test(location.hostname) && !share.loopback) {
    location.assign(`${share.url}#keys=${key}`);
  }
}
