// Playwright drives only its own build of Firefox, so this test has Puppeteer drive the real one.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findProgram, PATIENCE } from "./device.js";
import { hostFor } from "./host.js";

test("a whole game is played in Firefox", async (t) => {
  const { url } = await hostFor(t);
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  const extraPrefsFirefox = { "ui.prefersReducedMotion": 1 };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox,
    timeout: 2 * PATIENCE,
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width: 1280, height: 800 });
  const setup = {
    cells: 9,
    ladders: [[3, 6]],
    snakes: [],
    dice: "1d6",
    weights: [0, 0, 1, 0, 0, 0],
    rules: {},
  };
  const choices = JSON.stringify({ board: "+own", own: { setup, warnings: [] } });
  await page.evaluateOnNewDocument(
    (choices) => localStorage.setItem("snl:choices", choices),
    choices,
  );
  await page.goto(url);

  await page.locator(".go .primary[aria-disabled=false]").click();
  for (const [seat, cell] of [
    [0, 6],
    [1, 6],
    [0, 9],
  ]) {
    await page.locator(".act[aria-disabled=false]").click();
    await page.waitForSelector(`[data-seat="${seat}"][data-cell="${cell}"]`);
  }
  const winner = await page.waitForSelector(".winner h2");
  assert.equal(await winner.evaluate((it) => it.textContent), "Red wins!");
  const onFinish = await page.evaluate(() => {
    const [token, board] = ['[data-seat="0"]', ".board"].map((it) =>
      document.querySelector(it).getBoundingClientRect(),
    );
    return token.top > board.top && token.bottom < board.top + board.height / 2;
  });
  assert(onFinish, "the winner's token is drawn in the top row");
  assert.deepEqual(errors, []);
});
