// What a game's socket does, without one.

import { hearing, OpenGame } from "./games.js";

/** Milliseconds in one of a computer's pauses. */
const BEAT = 1500;

/**
 * @param {import("./engine.js").Engine} engine
 * @param {Parameters<typeof import("../../snl-web/page/backend.js").watch>} watched
 */
export function watchIn(engine, ...[id, after, { language, onOpen, onMessage, onClose }]) {
  const game = new OpenGame(engine, id);
  const closed = new AbortController();
  /** @type {string[]} */
  let keys = [];
  /** @type {number | undefined} */
  let timer;
  let timedAt = -1;

  /** @param {() => Promise<void>} work */
  const run = (work) =>
    game.inTurn(async () => closed.signal.aborted || work()).catch(() => close(onClose));

  async function tell() {
    const events = await game.catchUp(Math.max(after, game.seq), language);
    const { notices = [], beats } = await game.ask({ greet: { keys, language } }, { language });
    for (const message of [...events, ...notices]) closed.signal.aborted || onMessage(message);
    if (timedAt === game.seq) return;
    timedAt = game.seq;
    clearTimeout(timer);
    if (typeof beats === "number") timer = setTimeout(run, beats * BEAT, () => game.moveComputer());
  }

  function close(then = () => {}) {
    if (closed.signal.aborted) return;
    closed.abort();
    game.inTurn(async () => game.close());
    then();
  }

  hearing.addEventListener("message", ({ data }) => data === id && run(tell), closed);
  run(async () => onOpen());
  return {
    /** @param {{type?: string, keys?: string[]}} message */
    send(message) {
      if (message.type !== "hello") return;
      keys = message.keys ?? [];
      run(tell);
    },
    close: () => close(),
  };
}
