// The reader's language, and the parts of the page that are loaded only when they are needed.

import { get } from "./api.js";
import { recall, recallJson, remember } from "./storage.js";
import { store } from "./store.js";
import { messages } from "./words.js";

/**
 * @typedef {{language: string, right_to_left: boolean, languages: {code: string, name: string}[],
 *   messages: typeof messages}} Words
 */

/** Each has a module, stylesheets that index.html links to, and words. */
const PARTS = {
  maker: () => import("../maker/maker.js"),
  classroom: () => import("../classroom/classroom.js"),
};

/** @type {Map<string, Promise<unknown>>} */
const loaded = new Map();

/** @param {keyof typeof PARTS} part */
export function loadPart(part) {
  const load = async () => {
    const links = [...document.querySelectorAll(`link[data-part=${part}][disabled]`)];
    // These are waited for, so the rest is asked of a back end that is there.
    const words = await fetchWords(store.state.language, part);
    Object.assign(messages, words.messages);
    const styled = links.map(
      (link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })),
    );
    for (const link of links) link.removeAttribute("disabled");
    await Promise.all([...styled, PARTS[part]()]);
  };
  if (!loaded.has(part)) loaded.set(part, load());
  return /** @type {Promise<unknown>} */ (loaded.get(part));
}

/**
 * @param {string} language One, or a list in order of preference.
 * @param {string} [part]
 * @returns {Promise<Words>}
 */
function fetchWords(language, part) {
  return get(`/words?language=${encodeURIComponent(language)}${part ? `&part=${part}` : ""}`);
}

/** @param {Words} words */
function adopt({ language, languages, right_to_left, messages: added }) {
  Object.assign(messages, added);
  document.documentElement.lang = language;
  document.dir = right_to_left ? "rtl" : "ltr";
  store.set({ language, languages });
}

/** Takes the language that was chosen here, or else the first of the browser's that there is. */
export async function loadWords() {
  // The last visit's words can say that the back end does not answer.
  const last = recallJson("words", /** @type {Words | null} */ (null));
  if (last) adopt(last);
  const words = await fetchWords([recall("language") ?? [], navigator.languages].flat().join());
  remember("words", words);
  adopt(words);
}

/** @param {string} language */
export async function switchLanguage(language) {
  remember("language", language);
  const parts = [...loaded.keys()].map((part) => fetchWords(language, part));
  const [words, ...more] = await Promise.all([fetchWords(language), ...parts]);
  if (recall("language") !== language) return;
  remember("words", words);
  Object.assign(messages, ...more.map((part) => part.messages));
  adopt(words);
}
