// The engine, in workers. src/call.rs describes the calls.

/**
 * @typedef {{status: number, type: string, name: string | null, body: string}} Reply
 * @typedef {{head: import("./shelf.js").Head, entries: string[]}} NewGame
 * @typedef {{reply?: Reply, game?: NewGame, entry?: string, events?: object[], notices?: object[],
 *   beats?: number | null}} Answer
 */

/**
 * A file of the site, which is packed because not every host compresses.
 * @param {string} name
 */
async function unpacked(name) {
  const held = document.getElementById(name)?.textContent;
  const response = await fetch(held ? `data:;base64,${held}` : String(FILES[name]));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();

/** @param {string} name */
function compiled(name) {
  const compile = async () => WebAssembly.compile(await (await unpacked(name)).arrayBuffer());
  const module = modules.get(name) ?? compile();
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/** One worker, which is started when it is first needed and takes one call at a time. */
export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #languages = new Set();
  /** The names of the games that the worker has open. A new worker has none. */
  games = new Set();

  /** @param {"play" | "full"} module */
  constructor(module) {
    this.module = IS_SINGLE_PAGE ? "full" : module;
  }

  /**
   * @template [T=Answer]
   * @param {unknown} call
   * @param {{body?: Uint8Array, language?: string, signal?: AbortSignal}} options
   * @returns {Promise<T>}
   */
  call(call, { body, language, signal } = {}) {
    const answer = this.#queue.then(async () => {
      signal?.throwIfAborted();
      await this.#start();
      await this.#learn(language);
      return this.#send(call, body);
    });
    this.#queue = answer.catch(() => {});
    return answer;
  }

  async #start() {
    if (this.#worker) return;
    const module = await compiled(this.module);
    this.#worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
    this.#worker.postMessage(module);
  }

  /** @param {string | undefined} language */
  async #learn(language) {
    const name = `${language}.ftl`;
    if (this.module === "full" || !FILES[name] || this.#languages.has(name)) return;
    await this.#send({ words: { language, source: await (await unpacked(name)).text() } });
    this.#languages.add(name);
  }

  /**
   * @param {unknown} call
   * @param {Uint8Array} body
   */
  #send(call, body = new Uint8Array()) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(JSON.parse(data));
      // A module that has trapped cannot be trusted, so the next call starts another.
      worker.onerror = ({ message }) => {
        worker.terminate();
        this.#worker = undefined;
        this.#languages.clear();
        this.games.clear();
        reject(new Error(message));
      };
      worker.postMessage({ call: JSON.stringify(call), body });
    });
  }
}
