// Making a game of the choices: one on this device, or a lobby for others to join.

import { get, postOnce } from "../base/api.js";
import { Kept } from "../base/kept.js";
import { previewed } from "../base/picture.js";
import { go } from "../base/routes.js";
import { choices, computerLevel } from "./choices.js";
import { nameOf } from "./seats.js";

/** @import {Created, Setup, Share} from "../protocol.js" */
/** @import {Picture} from "../base/picture.js" */

const LOOPBACK = /^(localhost|127\..*|\[::1\])$/;

/**
 * @param {Created} game
 * @param {Picture} [picture]
 */
function keep({ id, host_key }, picture) {
  if (picture) previewed.set(id, picture);
  const kept = new Kept(id);
  kept.keep("host", host_key ?? undefined);
  kept.note({ little: Boolean(choices.state.little) });
  return kept;
}

/**
 * @param {Setup} setup
 * @param {Picture} [picture]
 */
export async function play(setup, picture) {
  const players = choices.state.seats.map((seat) => ({
    ...seat,
    name: nameOf(seat),
    level: seat.computer ? computerLevel() : undefined,
  }));
  go(`g/${keep(await postOnce("/play", { setup, players }), picture).id}`);
}

/**
 * @param {Setup} setup
 * @param {Picture} [picture]
 */
export async function invite(setup, picture) {
  const { id, key } = keep(await postOnce("/games", setup), picture);
  /** @type {Share} */
  const share = await get(`/games/${id}/share`);
  go(`g/${id}`);
  // A browser keeps keys by address, so the host moves to the one that everyone else will use.
  if (LOOPBACK.test(location.hostname) && !share.loopback) {
    location.assign(`${share.url}#keys=${key}`);
  }
}
