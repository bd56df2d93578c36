// Games to test with.

import { Device, PHONE } from "./device.js";
import { hostFor } from "./host.js";
import { Server } from "./server.js";

/** The die always shows 3, so each token goes 3 up to 7, 10 down to 9, 12, 15. */
export const THREES = `
name = "Threes"
cells = 15
ladders = [[3, 7]]
snakes = [[10, 9]]
weights = [0, 0, 1, 0, 0, 0]
`;

/** A fresh browser at the home screen of whichever back end is under test. */
export async function atHome(t, options) {
  const device = await Device.open(t, (await hostFor(t)).url, options);
  await device.page.locator(".preview svg").first().waitFor();
  return device;
}

/** Ann hosts at a desk and Bo joins by phone; the game has started. */
export async function annAndBo(t, board = THREES, ...flags) {
  const server = await Server.for(t, ...flags);
  const ann = await Device.open(t, server.url);
  const link = await ann.host(board);
  await ann.join("Ann");
  const bo = await Device.open(t, link, PHONE);
  await bo.join("Bo");
  await ann.press("Start");
  await bo.sees("Ann’s turn");
  return { server, link, ann, bo };
}
