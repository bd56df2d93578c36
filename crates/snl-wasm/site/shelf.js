// The games that this browser keeps, in IndexedDB: a head for each, and its entries in order.
// Where that is blocked, they last as long as the page.

/** @typedef {{id: string, setup: string, host: string, secret: string}} Head */

const VERSION = 1;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

class Stored {
  /** @param {IDBDatabase} database */
  constructor(database) {
    this.database = database;
    // A later release in another tab must not wait for this one to close.
    database.onversionchange = () => location.reload();
  }

  /**
   * @param {string} id
   * @returns {Promise<Head | undefined>}
   */
  head(id) {
    return result(this.database.transaction("heads").objectStore("heads").get(id));
  }

  /**
   * @param {string} id
   * @param {number} after
   * @returns {Promise<string[]>}
   */
  entries(id, after) {
    const range = IDBKeyRange.bound([id, after + 1], [id, Number.POSITIVE_INFINITY]);
    return result(this.database.transaction("entries").objectStore("entries").getAll(range));
  }

  /**
   * Adds entries after the first `after`, with the head if the game is new. It is all or nothing.
   * @param {string} id
   * @param {number} after
   * @param {string[]} entries
   * @param {Head} [head]
   * @returns {Promise<boolean>} False if another tab was first.
   */
  add(id, after, entries, head) {
    return new Promise((resolve, reject) => {
      const stores = ["heads", "entries"];
      const change = this.database.transaction(stores, "readwrite", { durability: "strict" });
      change.oncomplete = () => resolve(true);
      change.onabort = () =>
        change.error?.name === "ConstraintError" ? resolve(false) : reject(change.error);
      if (head) change.objectStore("heads").add(head, id);
      for (const [index, entry] of entries.entries()) {
        change.objectStore("entries").add(entry, [id, after + index + 1]);
      }
    });
  }
}

export class Unstored {
  /** @type {Map<string, {head: Head, entries: string[]}>} */
  #games = new Map();

  /** @type {Stored["head"]} */
  head = async (id) => this.#games.get(id)?.head;

  /** @type {Stored["entries"]} */
  entries = async (id, after) => this.#games.get(id)?.entries.slice(after) ?? [];

  /** @type {Stored["add"]} */
  add = async (id, after, entries, head) => {
    if (head && !this.#games.has(id)) this.#games.set(id, { head, entries: [] });
    const kept = this.#games.get(id)?.entries;
    return kept?.length === after && kept.push(...entries) > 0;
  };
}

/** @returns {Promise<Stored | Unstored>} */
export async function openShelf() {
  try {
    const opening = indexedDB.open("snl", VERSION);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("heads");
      opening.result.createObjectStore("entries");
    };
    return new Stored(await result(opening));
  } catch {
    return new Unstored();
  }
}
