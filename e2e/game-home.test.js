// Choosing a game, on either back end.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, PHONE } from "./device.js";
import { hostFor } from "./host.js";
import { atHome, THREES } from "./table.js";

const finish = (page) => page.locator(".fields select:has(option[value='\"bounce\"'])");

/** The board that is previewed, in words. */
async function previewed({ page }) {
  return page.locator(".preview:not(.outdated) figcaption").textContent();
}

test("choices survive a reload and Back, and each unfinished game is offered", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  await device.press("Add a computer");
  await page.getByLabel("Name of player 1").fill("Ann");
  await device.press("Remove Blue");
  await page.getByText("House rules").click();
  await finish(page).selectOption('"bounce"');
  await page.getByLabel("Made to order").check();
  await device.ready("Play");
  const board = await previewed(device);
  await device.checkAccess();

  const unchanged = async () => {
    assert.equal(await previewed(device), board);
    assert.equal(await finish(page).inputValue(), '"bounce"');
    assert.equal(await page.getByLabel("Name of player 1").inputValue(), "Ann");
    assert.equal(await page.locator(".seats li").count(), 2);
  };
  await page.reload();
  await unchanged();
  await device.play();
  await device.roll();
  await page.goBack();
  await unchanged();
  await device.play();
  await page.goBack();
  const games = page.getByRole("link", { name: /^Continue Ann and Robot Green/ });
  await games.nth(1).waitFor();
  await device.checkAccess();
  await games.nth(1).click();
  await device.sees("Ann rolls", ".history");
  device.checkErrors();
});

test("a file is read afresh each time, under the house rules, and keeps its own to itself", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await page.getByText("House rules").click();
  await finish(page).selectOption('"bounce"');
  await device.upload("ladders = [[5, 20]]\ndice = '3d4'\n[rules]\nenter = [2, 3]");
  await device.sees(/2 or 3/, ".rules");
  assert.equal(await finish(page).inputValue(), '"bounce"');

  await device.sees("does not say how many cells");
  await page.getByLabel("Cells", { exact: true }).fill("30");
  await page.keyboard.press("Enter");
  await page.getByRole("img", { name: "30 cells, with 0 snakes and 1 ladder" }).waitFor();

  await device.upload("snakes = [[5, 50]]");
  await device.sees(/snake from 5 to 50/, ".fault");
  assert(await device.button("Play").isDisabled(), "no game is made from the earlier version");
  await device.checkAccess();
  await device.upload(["snakes.csv", "Snakes\n50,5\n"], ["ladders.csv", "Ladders\n3,22\n"]);
  await page.getByRole("img", { name: "with 1 snake and 1 ladder" }).waitFor();
  assert.equal(await page.locator(".fault:not(:empty)").count(), 0);

  await device.upload(`${THREES}[rules]\ncapture = true`);
  await device.sees("2 changed");
  await page.getByRole("radio").first().check();
  await device.sees("1 changed");
  device.checkErrors(/status of 400/);
});

test("an ordered board stays until another is asked for, and is seen before it is played", async (t) => {
  const device = await atHome(t, PHONE);
  const { page } = device;
  const minutes = page.getByRole("spinbutton", { name: "Minutes" });
  await page.getByLabel("Made to order").check();
  await device.ready("Play");
  await minutes.fill("7");
  await minutes.press("Enter");
  await device.sees("About 7 minutes");
  assert.equal(await page.locator("snl-room").count(), 0);
  const liked = await previewed(device);

  await page.getByText("House rules").click();
  await finish(page).selectOption('"overshoot"');
  assert.equal(await previewed(device), liked);
  await device.press("Make another");
  await device.until(async () => (await previewed(device)) !== liked);
  assert(await device.isInView(page.locator(".preview")), "the change can be seen");
  await device.press("The one before");
  await device.until(async () => (await previewed(device)) === liked);

  await minutes.fill("");
  await minutes.press("Enter");
  await device.sees("Type how many minutes");
  await page.getByRole("radio").first().check();
  await device.play();
  device.checkErrors();
});

test("Play covers no house rule, and a refusal is in the page's words", async (t) => {
  const device = await atHome(t, { viewport: { width: 1280, height: 800 } });
  const { page } = device;
  await page.getByText("House rules").click();
  for (const field of await page.locator(".fields select").all()) {
    await field.focus();
    assert(await device.isInView(field));
    assert(await device.isInView(device.button("Play")));
  }
  await page.locator(".fields select:has(option[value='\"doubles\"'])").selectOption('"doubles"');
  await device.sees("One die cannot roll a double", ".go .fault");
  assert.doesNotMatch(await page.locator(".go .fault").textContent(), /--|2d6/);
  assert(await device.button("Play").isDisabled());
  await device.checkAccess();
  await device.press("Use the usual rules");
  await device.ready("Play");
  device.checkErrors(/status of 400/);
});

test("the page follows the browser's language, and a switch changes it in mid-game", async (t) => {
  const device = await atHome(t, { ...PHONE, locale: "ar-EG" });
  const { page } = device;
  const direction = (selector) =>
    page.locator(selector).evaluate((it) => getComputedStyle(it).direction);
  await page.locator("snl-seats .row button").last().click();
  await page.locator(".go .primary").click();
  await page.locator(".act[aria-disabled=false]").click();
  await page.locator(".history .token").waitFor();
  assert.deepEqual([await direction(".panel"), await direction(".board")], ["rtl", "ltr"]);
  assert.doesNotMatch(await page.locator("snl-game").innerText(), /[a-z]/i);
  await device.checkAccess();
  await page.locator(".language select").selectOption("en");
  await device.sees(" rolls ", ".history");
  await page.reload();
  await device.ready();
  device.checkErrors();
});

test("a board with questions is timed at a slower pace", async (t) => {
  const device = await atHome(t);
  const minutes = async (board, picture) => {
    await device.upload(`cells = 200\n${board}`);
    await device.sees(picture, ".rules:not(.outdated)");
    return Number((await device.page.locator(".length b").textContent()).match(/\d+/));
  };
  const plain = await minutes("", /200/);
  const quiz = await minutes("skill = 1.0\n[rules]\nask = 'always'", /question/);
  assert(Math.abs(quiz - 2 * plain) <= 1, `${plain} and ${quiz} minutes`);
});

test("the rest of a double tap presses nothing on the next screen", async (t) => {
  const device = await atHome(t);
  const { page } = device;
  await device.play(THREES);
  await device.button("Roll").hover();
  const second = { clickCount: 2 };
  await page.mouse.down(second);
  await page.mouse.up(second);
  assert(await device.button("Roll").isEnabled());
  await device.roll();
  await device.seesTokensOn(7, 0);
});

test("a first visit that begins in the maker is in the browser's language", async (t) => {
  const { page } = await Device.open(t, `${(await hostFor(t)).url}#/make`, { locale: "hi" });
  assert.match(await page.locator("snl-maker h1").textContent(), /\p{Script=Devanagari}/u);
});
