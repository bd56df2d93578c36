// One person's browser, used as they would use it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** A name for 127.0.0.1 that the browser distrusts, as it does an address on a home network. */
export const LAN_NAME = "snl.test";

function findChromium() {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  assert(found, "install Chromium, or set CHROMIUM to its path");
  return found;
}

const browser = await chromium.launch({
  executablePath: findChromium(),
  args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
});
after(() => browser.close());

export class Device {
  /** Script errors and console errors, which include breaches of the content security policy. */
  errors = [];

  /** Opens `url` in a fresh profile that lasts as long as the test `t`. */
  static async open(t, url, options = {}) {
    const device = new Device();
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(60_000);
    device.page = await context.newPage();
    device.page.on("pageerror", (error) => device.errors.push(String(error)));
    device.page.on("console", (message) => {
      if (message.type() === "error") device.errors.push(message.text());
    });
    if (url) await device.page.goto(url);
    return device;
  }

  /** The API's path for the game on screen. */
  get game() {
    return `/games/${this.page.url().split("/").at(-1)}`;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  sees(text, where = "main") {
    const matches = this.page.locator(where).getByText(text).filter({ visible: true });
    return matches.first().waitFor();
  }

  async upload(text, name = "board.toml") {
    await this.page.getByLabel("Your own").check();
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.page.getByLabel("Board file").setInputFiles(file);
  }

  /** Creates a game from a board file, and returns the link that the lobby shows. */
  async host(board) {
    await this.upload(board);
    await this.press("Create the game");
    return this.link();
  }

  async link() {
    await this.page.waitForFunction(() => document.getElementById("link").value);
    return this.page.locator("#link").inputValue();
  }

  async join(name) {
    await this.page.locator("#name").fill(name);
    await this.page.locator("#name").press("Enter");
    await this.page.locator("#seats li", { hasText: name }).getByRole("button").waitFor();
    await this.page.waitForFunction(() => !document.getElementById("name").value);
  }

  /** Rolls, and waits until the roll has been shown. */
  async roll() {
    const rolls = this.page.locator("#history li:has(.token)");
    await this.page.locator('#act[aria-disabled="false"]', { hasText: "Roll" }).waitFor();
    const before = await rolls.count();
    await this.press("Roll");
    await rolls.nth(before).waitFor({ state: "attached" });
  }

  /** Waits until the tokens on the board are on these cells. */
  async seesTokensOn(...cells) {
    for (const [seat, cell] of cells.entries()) {
      await this.page.locator(`#tokens [data-seat="${seat}"][data-cell="${cell}"]`).waitFor();
    }
  }

  /** Fails on any finding of axe, in light or dark, and on a page wider than the screen. */
  async checkAccess() {
    await this.page.evaluate(axe.source);
    for (const colorScheme of ["dark", "light"]) {
      await this.page.emulateMedia({ colorScheme });
      const { violations } = await this.page.evaluate(() => window.axe.run());
      const findings = violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.target)}`);
      assert.deepEqual(findings, []);
    }
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= this.page.viewportSize().width, `the page is ${width} pixels wide`);
  }

  /** Fails on any error but those that match `expected`. */
  checkErrors(expected = /^$/) {
    assert.deepEqual(
      this.errors.filter((error) => !expected.test(error)),
      [],
    );
  }
}
