// snl.html, the whole site in one file, and copies of it that open with a board.

import { download } from "../../snl-web/page/base/dom.js";

const BOARD = /(<meta name="snl-board" content=")[^"]*/;

/** This page as it was loaded, since a page that was opened from a file cannot fetch itself. */
const source = IS_SINGLE_PAGE && `<!doctype html>${document.documentElement.outerHTML}`;

const board = document.querySelector("meta[name=snl-board]")?.getAttribute("content");
if (board && !location.hash) history.replaceState(null, "", `#/make/${board}`);

/** @param {{name?: string}} setup */
export async function saveAsPage(setup) {
  const { toFragment } = await import("../../snl-web/page/maker/link.js");
  const page = source || (await (await fetch("snl.html")).text());
  if (!BOARD.test(page)) throw new Error("snl.html");
  const text = page.replace(BOARD, `$1${await toFragment(setup)}`);
  download(`${setup.name || "snl"}.html`, new Blob([text], { type: "text/html" }));
}
