// The frame of the page: its header, its notices, and the screen that the address asks for.

import { Component } from "./base/component.js";
import { CROSS, h, icon } from "./base/dom.js";
import { loadPart, loadWords, missPart, switchLanguage } from "./base/parts.js";
import { followRoutes, href } from "./base/routes.js";
import { remember } from "./base/storage.js";
import { report, store } from "./base/store.js";
import { say } from "./base/words.js";

const GLOBE = "M12 3a9 9 0 1 0 .1 0M3 12h18M12 3q-8 9 0 18 8-9 0-18";
const LENS = "M10 3a7 7 0 1 0 .1 0M15 15l6 6M7 10h6";
const SPEAKER = "M3 9v6h4l5 4V5L7 9z";
const [WAVES, MUTE] = ["M16 9q2 3 0 6m3-9q4 6 0 12", "M16 9l6 6m0-6-6 6"];

const SCREENS = {
  home: { tag: "snl-home", load: () => import("./home/home.js") },
  game: { tag: "snl-room", load: () => import("./game/room.js") },
  maker: { tag: "snl-maker", load: () => loadPart("maker") },
};

/**
 * @param {string} title
 * @param {boolean} on
 * @param {string} glyph
 * @param {() => void} onclick
 */
function toggle(title, on, glyph, onclick) {
  const named = { title, "aria-label": title, "aria-pressed": on };
  return h("button", { class: "icon", ...named, onclick }, icon(glyph));
}

class App extends Component {
  /** @type {Promise<unknown> | undefined} */
  #words;
  /** @type {string | undefined} The screen that the address asks for. */
  #wanted;
  /** @type {string | undefined} */
  #ready;

  /** Gives the focus to a new screen's heading, unless the screen has taken it. */
  #arriving = new MutationObserver(() => {
    const heading = this.querySelector("h1");
    if (!heading) return;
    this.#arriving.disconnect();
    if (!document.activeElement?.closest("main")) heading.focus({ preventScroll: true });
  });

  start() {
    this.#words = loadWords();
    followRoutes();
  }

  render() {
    const { route, problem, warning, offline, spoken } = store.state;
    const key = `${route.screen} ${route.id}`;
    if (key !== this.#wanted) this.#open(key).catch(missPart);
    const dismiss = h(
      "button",
      {
        class: "icon",
        "aria-label": say("page-dismiss"),
        onclick: () => store.set({ warning: "" }),
      },
      icon(CROSS),
    );
    return [
      say("page-title") && this.#header(),
      h(
        "main",
        {},
        h(
          "div",
          { class: "notices" },
          h("p", { role: "status" }, offline && say("page-reconnecting")),
          h("p", { role: "alert" }, problem),
          h("p", { role: "alert", class: "lasting" }, warning && [warning, dismiss]),
        ),
        h(
          "div",
          { class: "unseen spoken", role: "log" },
          spoken.map(({ id, text }) => h("p", { key: id }, text)),
        ),
        key === this.#ready
          ? h(SCREENS[route.screen].tag, { key, ".gameId": route.id })
          : h("div", { class: "loading" }),
      ),
    ];
  }

  /** @param {string} key */
  async #open(key) {
    const first = this.#wanted === undefined;
    this.#wanted = key;
    await Promise.all([this.#words, SCREENS[store.state.route.screen].load()]);
    if (key !== this.#wanted) return;
    this.#ready = key;
    this.update();
    if (first) return;
    scrollTo(0, 0);
    this.#arriving.observe(this, { childList: true, subtree: true });
  }

  rendered() {
    document.title = say("page-title") || document.title;
  }

  #header() {
    const { language, languages, sound, zoomed } = store.state;
    const toggleSound = () => {
      remember("sound", sound ? "off" : "on");
      store.set({ sound: !sound });
    };
    const pick = (/** @type {{target: HTMLSelectElement}} */ { target }) =>
      switchLanguage(target.value).catch(report);
    const languageName = say("page-language");
    return h(
      "header",
      {},
      h("a", { class: "brand", href: href("") }, say("page-title")),
      zoomed !== null && [
        toggle(say("page-zoom"), zoomed, LENS + (zoomed ? "" : "M10 7v6"), () =>
          store.set({ zoomed: !zoomed }),
        ),
        toggle(say("page-sound"), sound, SPEAKER + (sound ? WAVES : MUTE), toggleSound),
      ],
      h(
        "label",
        { class: "icon language", title: languageName },
        icon(GLOBE),
        h(
          "select",
          { "aria-label": languageName, value: language, onchange: pick },
          languages.map(({ code, name }) => h("option", { value: code, lang: code }, name)),
        ),
      ),
    );
  }
}

customElements.define("snl-app", App);
