// Has sw.js keep the whole site, so that it opens with no network.

/** The first game's files come before all the others. */
const HEAD_START = 2000;

/** @type {number | undefined} */
let timer;

export function keepForOffline() {
  if (IS_SINGLE_PAGE) return;
  // A browser has no service workers on plain http or with storage blocked. The game still plays.
  const register = async () => navigator.serviceWorker.register("sw.js");
  timer ??= setTimeout(() => register().catch(() => {}), HEAD_START);
}
