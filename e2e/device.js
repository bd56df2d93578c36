// One person's browser, used as they would use it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

export const PATIENCE = Number(process.env.PATIENCE ?? 60_000);

/** A name for 127.0.0.1 that the browser distrusts, as it does an address on a home network. */
export const LAN_NAME = "snl.test";

/** A browser's program: the one that `variable` names, or the first of `names` on the path. */
export function findProgram(variable, ...names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const found = process.env[variable] ?? places.find(existsSync);
  assert(found, `install ${names[0]}, or set ${variable} to its path`);
  return found;
}

let launched;
after(async () => (await launched)?.close());

function sharedChromium() {
  launched ??= chromium.launch({
    executablePath: findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome"),
    args: [`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`],
  });
  return launched;
}

export class Device {
  /** Script errors and console errors, which include breaches of the content security policy. */
  errors = [];

  /** Opens `url` in a fresh profile that lasts as long as the test `t`. */
  static async open(t, url, options = {}) {
    const device = new Device();
    const browser = await sharedChromium();
    const context = await browser.newContext({ reducedMotion: "reduce", ...options });
    t.after(() => context.close());
    context.setDefaultTimeout(PATIENCE);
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

  /** Picks board files, each given as its text or as `[name, text]`. */
  async upload(...files) {
    await this.page.getByLabel("Your own").check();
    const named = files.map((file) => (Array.isArray(file) ? file : ["board.toml", file]));
    const picked = named.map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    await this.page.getByLabel("Open board files").setInputFiles(picked);
  }

  /** Starts a game on this device, from a board file if one is given. */
  async play(board) {
    if (board) await this.upload(board);
    await this.press("Play");
    await this.ready();
  }

  /** Opens a lobby for a board file, and returns the link that it shows. */
  async host(board) {
    if (board) await this.upload(board);
    await this.press("Invite others");
    return this.link();
  }

  async link(label = "Send this link") {
    const field = this.page.getByLabel(label);
    await this.until(async () => await field.inputValue());
    return field.inputValue();
  }

  async join(name) {
    const field = this.page.locator("snl-lobby form input").first();
    await field.fill(name);
    await field.press("Enter");
    await this.page
      .locator(".players li", { hasText: name })
      .getByText(/^(you|this device)$/)
      .waitFor();
  }

  /** Waits until a button can be pressed. */
  ready(name = "Roll") {
    return this.page.getByRole("button", { name, exact: true, disabled: false }).waitFor();
  }

  /** Rolls, and waits until the roll has been shown. */
  async roll() {
    const rolls = this.page.locator(".history li:has(.token)");
    await this.ready();
    const before = await rolls.count();
    await this.press("Roll");
    await rolls.nth(before).waitFor({ state: "attached" });
  }

  /** Waits until the tokens on the board are on these cells. */
  async seesTokensOn(...cells) {
    for (const [seat, cell] of cells.entries()) {
      await this.page.locator(`.piece[data-seat="${seat}"][data-cell="${cell}"]`).waitFor();
    }
  }

  async until(holds) {
    for (const end = Date.now() + PATIENCE; !(await holds()); await this.page.waitForTimeout(50)) {
      assert(Date.now() < end, `never came true: ${holds}`);
    }
  }

  /** Whether all of an element is on screen, with nothing over its middle. */
  isInView(locator) {
    return locator.evaluate((element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
      const inside = top > -1 && left > -1 && bottom < innerHeight + 1 && right < innerWidth + 1;
      return inside && element.contains(hit);
    });
  }

  /**
   * Taps one spot again and again, whatever comes to lie there, until `selector` has matched for a
   * second. It runs in the page, so a slow machine cannot stretch the gaps between taps.
   */
  keepTapping(locator, selector) {
    return locator.evaluate(
      async (element, [selector, patience]) => {
        const end = Date.now() + patience;
        element.scrollIntoView({ block: "center" });
        const { x, y, width, height } = element.getBoundingClientRect();
        for (let left = 10; left > 0; left -= document.querySelector(selector) ? 1 : 0) {
          if (Date.now() > end) throw new Error(`${selector} never came`);
          const under = document.elementFromPoint(x + width / 2, y + height / 2);
          under.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
          await new Promise((resolve) => setTimeout(resolve, 100));
        }
      },
      [selector, PATIENCE],
    );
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
