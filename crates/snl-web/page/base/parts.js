// The reader's language, and the parts of the page that are loaded only when they are needed.

import { get, send } from "./api.js";
import { recall, recallJson, remember } from "./storage.js";
import { store } from "./store.js";
import { messages, say } from "./words.js";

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
    // This waits for a back end that is away, which stylesheets and modules do not.
    const words = await fetchWords(preferred(), part);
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
 * Says that a part did not arrive. A browser asks for a module only once, so if the back end was
 * away the page reloads when it is back, unless that would lose keys that could not be stored.
 */
export async function missPart() {
  store.set({ warning: say("page-not-loaded") });
  await send("GET", "/words").catch(async () => {
    if (remember("words", await fetchWords(store.state.language))) location.reload();
  });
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

/** The language that was chosen here, and then the browser's. */
function preferred() {
  return [recall("language") ?? [], navigator.languages].flat().join();
}

export async function loadWords() {
  // The last visit's words can say that the back end does not answer.
  const last = recallJson("words", /** @type {Words | null} */ (null));
  if (last) adopt(last);
  const words = await fetchWords(preferred());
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
