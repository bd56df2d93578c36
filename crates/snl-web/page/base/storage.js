// What this browser remembers. Where storage is blocked or full, it lasts as long as the page.

/** @type {Map<string, string | null>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.has(name) ? (unsaved.get(name) ?? null) : localStorage.getItem(`snl:${name}`);
  } catch {
    return null;
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function recallJson(name, otherwise) {
  try {
    return JSON.parse(recall(name) ?? "") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * @param {string} name
 * @param {string | object | null} value Text is kept as it is, an object as JSON; null forgets.
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(name, value) {
  const text = value && typeof value === "object" ? JSON.stringify(value) : value;
  try {
    if (text === null) localStorage.removeItem(`snl:${name}`);
    else localStorage.setItem(`snl:${name}`, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/**
 * What follows `prefix` in each name that is remembered.
 * @param {string} prefix
 */
export function namesAfter(prefix) {
  const names = [...unsaved.keys()].map((name) => `snl:${name}`);
  try {
    names.push(...Object.keys(localStorage));
  } catch {
    // Then the unsaved ones are all that there is.
  }
  return [...new Set(names)]
    .filter((name) => name.startsWith(`snl:${prefix}`) && recall(name.slice(4)) !== null)
    .map((name) => name.slice(4 + prefix.length));
}
