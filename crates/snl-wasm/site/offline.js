// Has sw.js keep the whole site, so that it opens with no network.

/** The first game's files come before all the others. */
const HEAD_START = 2000;

let isAsked = false;

export function keepForOffline() {
  if (IS_SINGLE_PAGE || isAsked) return;
  isAsked = true;
  // A browser has no service workers on plain http or with storage blocked. The game still plays.
  const register = async () => navigator.serviceWorker.register("sw.js");
  setTimeout(() => register().catch(() => {}), HEAD_START);
}
