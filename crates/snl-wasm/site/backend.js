// The static site's back end. The build puts it in place of the page's own backend.js.

import { Engine } from "./engine.js";
import { keepNew, OpenGame, Refused, unlessRefused } from "./games.js";
import { keepForOffline } from "./offline.js";
import { watchIn } from "./watch.js";

export { saveAsPage } from "./single-page.js";
export const canInvite = false;
export const hasGamePaths = false;

const engines = { play: new Engine("play"), light: new Engine("full"), heavy: new Engine("full") };
/** @type {Record<string, keyof typeof engines> | undefined} Which engine each path is for. */
let routes;
/** @type {Map<string, OpenGame>} */
const games = new Map();

/** @type {typeof import("../../snl-web/page/backend.js").request} */
export async function request(method, address, { body = "", key = "", headers, signal }) {
  const { pathname, search, searchParams } = new URL(address, "snl://api");
  const [, first = "", id = "", rest = ""] = pathname.split("/");
  const wanted = searchParams.get("language")?.split(",") ?? [];
  /** @type {string} */
  const language = await engines.play.call({ language: wanted });
  const asked = {
    path: first === "games" ? rest : first,
    query: search.slice(1),
    key,
    idempotency: headers?.["Idempotency-Key"],
    language,
    random: [...crypto.getRandomValues(new Uint8Array(32))],
  };
  const options = { body: new Uint8Array(await new Blob([body]).arrayBuffer()), language, signal };

  async function answer() {
    if (first === "games") {
      const game = games.get(id) ?? new OpenGame(engines.play, id);
      games.set(id, game);
      const isLook = method === "GET";
      return game.inTurn(() => (isLook ? game.look(asked, signal) : game.act(asked, options.body)));
    }
    if (first === "play") {
      const created = unlessRefused(await engines.play.call({ create: asked }, options));
      await keepNew(created.game);
      return created;
    }
    routes ??= await engines.play.call("routes");
    return engines[routes?.[first] ?? "play"].call({ studio: asked }, options);
  }

  const { reply } = await answer().catch((error) => {
    if (error instanceof Refused) return error;
    throw error;
  });
  keepForOffline();
  const { status, type = "", name, body: text } = reply ?? {};
  const saved = name ? { "Content-Disposition": `attachment; filename="${name}"` } : undefined;
  return new Response(text, { status, headers: { "Content-Type": type, ...saved } });
}

/** @type {typeof import("../../snl-web/page/backend.js").watch} */
export function watch(...watched) {
  return watchIn(engines.play, ...watched);
}
