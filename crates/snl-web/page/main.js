// Loads the part of the game that the address asks for.

import { report } from "./api.js";

async function route() {
  const id = location.pathname.match(/^\/g\/([^/]+)/)?.[1];
  if (id) return (await import("./room.js")).enterRoom(id);
  return (await import("./start.js")).showStart(goTo);
}

/**
 * Goes on without a new page, so that the host's key survives even where storage is blocked.
 * @param {string} path
 * @returns {Promise<void>}
 */
function goTo(path) {
  history.pushState(null, "", path);
  // The picture's ids must not be on the page twice.
  document.getElementById("preview")?.replaceChildren();
  return route();
}

addEventListener("popstate", () => location.reload());
route().catch(report);
