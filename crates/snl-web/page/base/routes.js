// Addresses. Routes are in the fragment, as a static host needs, but for a server's /g/ID.

import { hasGamePaths } from "../backend.js";
import { store } from "./store.js";

/**
 * "" is home, "g/ID" a game and "make" the maker. `rest` is what follows, after a slash.
 * @typedef {{screen: "home" | "game" | "maker", id: string, rest: string}} Route
 */

/**
 * The address of a route, for a link.
 * @param {string} route
 */
export function href(route) {
  if (!hasGamePaths) return `#/${route}`;
  const [, game = "", rest] = route.match(/^(g\/[^/]*)?\/?(.*)$/) ?? [];
  return `/${game}${rest ? `#/${rest}` : ""}`;
}

/**
 * @param {string} route
 * @param {{replace?: boolean}} how Whether Back should skip the present address.
 */
export function go(route, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", href(route));
  readRoute();
}

function readRoute() {
  const path = hasGamePaths ? location.pathname : "";
  const [first, ...rest] = `${path}/${location.hash.slice(1)}`.split("/").filter(Boolean);
  const screen = first === "g" ? "game" : first === "make" ? "maker" : "home";
  // A link at the end of a sentence often brings the full stop with it.
  const id = screen === "game" ? (rest.shift()?.match(/^[\w-]*/)?.[0] ?? "") : "";
  store.set({ route: { screen, id, rest: rest.join("/") } });
}

/** Follows the address. Links within the page load nothing, so keys that are not stored survive. */
export function followRoutes() {
  addEventListener("popstate", readRoute);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a:not([download])");
    const address = link ? link.getAttribute("href") : null;
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented;
    if (!address?.match(/^#?\//) || elsewhere) return;
    event.preventDefault();
    history.pushState(null, "", address);
    readRoute();
  });
  readRoute();
}
