// What this browser remembers. Where storage is blocked, it lasts as long as the page.

/** @type {Map<string, string>} */
const unsaved = new Map();

/** @param {string} name */
export function recall(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`snl:${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} Whether it will outlast the page.
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`snl:${name}`, value);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
