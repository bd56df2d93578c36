// A link to a game, to copy: the one for everyone, or one that carries this browser's seats.

import { get } from "../base/api.js";
import { drawing, h } from "../base/dom.js";
import { report } from "../base/store.js";
import { say } from "../base/words.js";
import { View } from "../game/view.js";

/** @import {Share} from "../protocol.js" */

class Link extends View {
  withKeys = false;
  /** @type {Share | undefined} */
  #share;
  /** @type {Node | undefined} */
  #code;
  #copied = false;

  start() {
    super.start();
    this.#load().catch(report);
  }

  async #load() {
    const { session, signal } = this;
    this.#share = await get(`${session.path}/share`, { signal });
    this.update();
    if (this.withKeys) return;
    /** @type {Blob} */
    const code = await get(`${session.path}/qr.svg`, { signal, as: "blob" });
    this.#code = drawing(await code.text());
    this.update();
  }

  render() {
    const { url, loopback } = this.#share ?? {};
    const value = url && (this.withKeys ? `${url}#keys=${this.session.kept.key}` : url);
    const [label, copy] = this.withKeys
      ? [say("page-seat-link"), say("page-copy-seat-link")]
      : [say("page-link"), say("page-copy-link")];
    return [
      !this.withKeys &&
        h("div", { class: "qr", key: "qr", role: "img", "aria-label": say("page-qr") }, this.#code),
      h(
        "div",
        { class: "stack" },
        h("label", {}, label, h("input", { readonly: true, dir: "ltr", value: value ?? "" })),
        h(
          "button",
          { onclick: this.acting("copy", () => this.#copy()) },
          this.#copied ? say("page-copied") : copy,
        ),
      ),
      loopback &&
        !this.withKeys &&
        h(
          "p",
          { class: "note" },
          h("b", {}, say("page-loopback")),
          " ",
          say("page-loopback-fix"),
          " ",
          h("code", { dir: "ltr" }, "snl serve --lan"),
        ),
    ];
  }

  async #copy() {
    const field = this.querySelector("input");
    field?.select();
    // Plain http on a home network has no clipboard API.
    if (navigator.clipboard) await navigator.clipboard.writeText(field?.value ?? "");
    else if (!document.execCommand("copy")) throw new Error(say("page-copy-by-hand"));
    this.#copied = true;
    setTimeout(() => {
      this.#copied = false;
      this.update();
    }, 2500);
  }
}

customElements.define("snl-link", Link);
