// The ways in which a board leaves this browser: a link, a file, and one web page.

import { saveAsPage } from "../backend.js";
import { post } from "../base/api.js";
import { download, h } from "../base/dom.js";
import { href } from "../base/routes.js";
import { say } from "../base/words.js";
import { button, failureOf, fault, Part } from "./fields.js";
import { MOST_LINK_LENGTH, toFragment } from "./link.js";

class Share extends Part {
  /** @type {URL | undefined} */
  #link;
  #copied = false;
  #failure = "";

  async start() {
    super.start();
    const fragment = await toFragment(this.work.plan.setup);
    this.#link = new URL(href(`make/${fragment}`), location.href);
    this.update();
  }

  render() {
    const { setup } = this.work.plan;
    const save = (/** @type {string} */ name, /** @type {() => Promise<unknown>} */ action) =>
      button(
        name,
        this.acting(name, async () => {
          this.#failure = await failureOf(action);
        }),
      );
    const saveFile = async () => {
      /** @type {import("../studio.js").BoardFile} */
      const { name, text } = await post("/write", setup, { signal: this.signal });
      download(name, new Blob([text], { type: "application/toml" }));
    };
    const [savePage, hasAnswers] = [saveAsPage, setup.questions?.some((it) => it.answers?.length)];
    return [
      hasAnswers && h("p", { class: "caution" }, say("maker-holds-answers")),
      this.#link && this.#linkSection(this.#link),
      h(
        "section",
        { key: "file" },
        save(say("maker-save-file"), saveFile),
        h("small", {}, say("maker-save-file-help")),
      ),
      savePage &&
        h(
          "section",
          { key: "page" },
          save(say("maker-save-page"), () => savePage(setup)),
          h("small", {}, say("maker-save-page-help")),
        ),
      fault(this.#failure),
    ];
  }

  /** @param {URL} link */
  #linkSection({ href: value, protocol, hostname }) {
    const lengths = { length: value.length, most: MOST_LINK_LENGTH };
    if (value.length > MOST_LINK_LENGTH) {
      return h("p", { class: "note" }, say("maker-link-too-long", lengths));
    }
    const select = () => this.querySelector("input")?.select();
    const copy = () => {
      select();
      // Unlike the newer clipboard, this also works on a school's plain http.
      this.#copied = document.execCommand("copy");
      this.update();
    };
    const local = protocol === "file:" || /^(localhost|127\.|\[::1\])/.test(hostname);
    const box = { readonly: true, dir: "ltr", value, onfocus: select };
    return h(
      "section",
      { key: "link" },
      h(
        "div",
        { class: "row" },
        h("label", { class: "grow" }, say("maker-link"), h("input", box)),
        button(say("maker-copy"), copy, { class: "strong" }),
      ),
      h("b", { role: "status" }, this.#copied && say("maker-copied")),
      h("small", {}, say("maker-link-help", { most: MOST_LINK_LENGTH })),
      local && h("small", {}, say("maker-link-local")),
    );
  }
}

customElements.define("snl-maker-share", Share);
