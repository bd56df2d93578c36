// Playing on one device, on either back end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "./device.js";
import { atHome, THREES } from "./table.js";

const ALWAYS_3 = "weights = [0, 0, 1, 0, 0, 0]\n";
const rolls = ({ page }) => page.locator(".history li:not(.undone):has(.token)").count();

test("one tap starts a game, which the keyboard alone can play", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await device.checkAccess();
  await device.until(async () => {
    await page.keyboard.press("Tab");
    return device.button("Play").evaluate((play) => play === document.activeElement);
  });
  await page.keyboard.press("Enter");
  for (const name of ["Red", "Blue"]) {
    await device.sees(`${name}’s turn`, ".headline");
    await device.ready();
    await page.keyboard.press("Space");
    await device.sees(`${name} rolls`, ".spoken");
  }
  await device.sees("to win");
  assert.equal(await page.getByText(/seal|Fair dice/).count(), 0);
  assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  await device.checkAccess();
  device.checkErrors();
});

test("tapping on through the last turn leaves the result on screen", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  await device.play(THREES);
  const address = page.url();
  await device.keepTapping(device.button("Roll"), ".winner");
  await device.sees("Red wins!", ".winner");
  await device.seesTokensOn(15, 12);
  assert.equal(page.url(), address);
  await device.checkAccess();
  await device.press("Play again");
  await device.seesTokensOn(0, 0);
  await device.roll();
  await page.getByRole("link", { name: "Snakes and Ladders" }).click();
  await device.sees("Red and Blue");
  assert.equal(await page.getByRole("link", { name: "Continue" }).count(), 1);
  device.checkErrors();
});

test("Space rolls after a click on anything else, and Undo waits for the die", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await device.play(THREES);
  await device.roll();
  await device.roll();
  const undo = page.locator(".undo button");
  await undo.click();
  await device.seesTokensOn(7, 0);
  for (const [other, cells] of [
    [null, [7, 7]],
    [device.button("Sound"), [9, 7]],
    [page.locator(".board"), [9, 9]],
  ]) {
    await other?.click();
    await device.ready();
    await page.keyboard.press("Space");
    await device.seesTokensOn(...cells);
  }
  assert.equal(await device.button("Sound").getAttribute("aria-pressed"), "false");

  await device.ready();
  await page.evaluate(async () => {
    const [roll, undo, latest] = [".act", ".undo button", ".latest"].map((it) =>
      document.querySelector(it),
    );
    const watched = { subtree: true, characterData: true, childList: true };
    const tumbled = new Promise((done) => new MutationObserver(done).observe(latest, watched));
    roll.click();
    roll.click();
    await tumbled;
    undo.click();
  });
  await device.seesTokensOn(12, 9);
  await device.roll();
  assert.equal(await rolls(device), 6);
  device.checkErrors();
});

test("a pick shows where each die leads, has a hint, and outlives a reload", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  await page.getByLabel("Name of player 1").fill("Grandmother Josephine");
  // Of the faces 1 and 2, only 2 leads to the ladder.
  await device.play("cells = 40\ndice = '2d2'\nladders = [[2, 30]]\n[rules]\npick-die = true");
  const picks = page.locator(".pick");
  for (;;) {
    await device.press("Roll");
    await page.locator(".pick, .undo button[aria-disabled=false]").first().waitFor();
    if (await picks.count()) break;
    await page.locator(".undo button").click();
    await device.seesTokensOn(0, 0);
  }
  await page.reload();
  await device.press("Hint");
  await device.sees("to 30", ".pick.hinted");
  assert.equal(await page.locator(".mark").count(), 2);
  assert(await page.locator(".headline").evaluate((it) => it.scrollWidth <= it.clientWidth));
  await device.checkAccess();
  await page.locator(".mark.hinted").click();
  await device.seesTokensOn(30, 0);
  device.checkErrors();
});

test("the new cells are played, and labels and names stay text", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  const [name, label] = ["<img src=x onerror=alert(1)>", "</text><h5>&amp;"];
  await page.getByLabel("Name of player 1").fill(name);
  const cells = "moves = [[3, 2]]\nroll-again = [5]\nmiss-a-turn = [8]\nswaps = [11]";
  await device.play(`version = 2\ncells = 32\n${ALWAYS_3}${cells}\n[labels]\n5 = '${label}'`);
  await device.roll();
  await device.seesTokensOn(5, 0);
  await device.sees(label, ".label");
  await device.sees(`${name}’s turn`, ".headline");
  await device.roll();
  await device.sees("misses a turn", ".players");
  await page.locator('[data-seat="0"] .asleep').waitFor();
  await device.checkAccess();
  for (let roll = 0; roll < 3; roll++) await device.roll();
  await device.seesTokensOn(11, 8);
  assert.equal(await page.locator("h5, img").count(), 0);
  device.checkErrors();
});

test("a swap moves both tokens", async (t) => {
  const device = await atHome(t);
  const swaps = Array.from({ length: 199 }, (_, at) => at + 1);
  await device.play(`version = 2\ncells = 200\nswaps = [${swaps}]`);
  const cells = async () =>
    (await device.page.locator(".standings li > div small").allTextContents()).map((it) =>
      Number(it.match(/\d+/) ?? 0),
    );
  // Only a swap moves the token of someone who did not roll.
  for (let waiting = 1, swapped = false; !swapped; waiting = 1 - waiting) {
    const before = await cells();
    await device.roll();
    swapped = (await cells())[waiting] !== before[waiting];
  }
  await device.seesTokensOn(...(await cells()));
  device.checkErrors();
});

test("a five-year-old taps out each step while the page counts", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  await page.evaluate(() => {
    window.said = [];
    speechSynthesis.speak = ({ text, lang }) => window.said.push(`${lang} ${text}`);
  });
  await page.getByRole("switch", { name: "For a five-year-old" }).check();
  await page.getByRole("img", { name: "48 cells" }).waitFor();
  await device.sees("1 changed");
  await device.play(THREES);
  await device.sees("Ladybird’s turn");
  await device.press("Roll");
  for (const count of ["1", "2", "3"]) {
    await device.sees(count, ".mark");
    await device.seesTokensOn(0, 0);
    await (count === "2" ? page.locator(".board").tap() : device.press("Hop!"));
  }
  await device.seesTokensOn(7, 0);
  assert.deepEqual(await page.evaluate(() => window.said), ["en 1", "en 2", "en 3"]);
  assert.doesNotMatch(await page.locator(".panel").innerText(), /%/);
  await device.checkAccess();
  device.checkErrors();
});

test("chances follow the computers' rolls, and a winner is named on her own roll", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await device.press("Remove Blue");
  for (let added = 0; added < 5; added++) await device.press("Add a computer");
  await device.play();
  await device.sees("to win");
  await page.evaluate(() => {
    window.chances = new Set();
    const note = () =>
      window.chances.add(
        [...document.querySelectorAll(".standings li")].map((it) => it.style.cssText).join(),
      );
    new MutationObserver(note).observe(document.querySelector(".standings"), {
      subtree: true,
      attributes: true,
    });
  });
  await device.roll();
  await device.until(async () => (await rolls(device)) === 6);
  await device.until(() => page.evaluate(() => window.chances.size > 3));

  await page.goBack();
  for (let removed = 0; removed < 3; removed++) await page.locator(".seats .icon").last().click();
  await device.play(`cells = 3\n${ALWAYS_3}[rules]\nuntil = 'all'\nfinish = 'overshoot'`);
  await device.roll();
  await device.sees(/Red.* (wins|first)/, ".history li:has(.token.red)");
  await device.sees("Red wins!", ".winner");
  await device.sees("3rd");
  assert.doesNotMatch(await page.locator(".spoken p").last().textContent(), /Red wins/);
  device.checkErrors();
});

test("on a large board the view stays with the token that moved, which is never tiny", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  await device.press("Remove Blue");
  await device.play(`cells = 999\nladders = [[3, 852]]\n${ALWAYS_3}`);
  await device.roll();
  await device.seesTokensOn(852);
  const box = () => page.locator(".piece").boundingBox();
  const [token, view] = [await box(), await page.locator(".window").boundingBox()];
  assert(token.x > view.x && token.x + token.width < view.x + view.width);
  assert(token.y > view.y && token.y + token.height < view.y + view.height);
  await device.checkAccess();
  await device.press("Zoom in on the board");
  assert((await box()).width > 20);
});

test("a token hops cell by cell and then climbs, with sound unless that is off", async (t) => {
  const device = await atHome(t, { reducedMotion: "no-preference" });
  const { page } = device;
  await device.play(THREES);
  const watch = () =>
    page.evaluate(() => {
      Object.assign(window, { ways: [], tones: 0 });
      document.querySelector('[data-seat="0"]').animate = (frames) =>
        window.ways.push(frames.length);
      OscillatorNode.prototype.start = function (when) {
        window.tones++;
        AudioScheduledSourceNode.prototype.start.call(this, when);
      };
    });
  await watch();
  await device.roll();
  const [hops, climb] = await page.evaluate(() => window.ways);
  assert.equal(hops, 1 + 3 * 6, "a start, and six frames for each of three hops");
  assert(climb > 10);
  assert((await page.evaluate(() => window.tones)) > 0);
  await device.press("Sound");
  await page.reload();
  await device.ready();
  await watch();
  await device.roll();
  assert.equal(await page.evaluate(() => window.tones), 0);
});

test("a game can be on the page twice, and either can be taken away", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await device.play(THREES);
  await page.evaluate(() => {
    const { gameId } = document.querySelector("snl-room");
    window.second = Object.assign(document.createElement("snl-room"), { gameId });
    document.body.append(window.second);
  });
  await device.button("Roll").nth(1).click();
  await page.locator('[data-cell="7"]').nth(1).waitFor();
  await page.evaluate(() => window.second.remove());
  await device.roll();
  await device.seesTokensOn(7, 7);
  assert.equal(
    await page.evaluate(() => window.second.querySelectorAll('[data-cell="7"]').length),
    1,
  );
  await device.button("Sound").waitFor();
  device.checkErrors();
});
