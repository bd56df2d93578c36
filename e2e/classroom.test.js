// Questions in play: on one device, on a projector, and between a teacher and her teams.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { Device, PHONE } from "./device.js";
import { hostFor } from "./host.js";
import { Server } from "./server.js";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const MARKUP = `</script></text><img src=x onerror="document.title='ran'">`;

/** A board on which every roll moves one cell, and is asked this question. */
function quiz(question, more = {}) {
  const board = { version: 2, cells: 30, weights: [1, 0, 0, 0, 0, 0], rules: { ask: "always" } };
  return ["quiz.json", JSON.stringify({ ...board, questions: [question], ...more })];
}

async function playing(t, board, options) {
  const device = await Device.open(t, (await hostFor(t)).url, options);
  await device.play(board);
  return device;
}

/** Rolls, and waits until the card can be answered. */
async function draw(device) {
  await device.press("Roll");
  await device.ready("Pass");
}

async function type(device, answer) {
  await device.page.getByLabel("Your answer").fill(answer);
  await device.page.keyboard.press("Enter");
}

test("a quiz is played, overruled, ended at the bell and reported", async (t) => {
  const device = await playing(t, quiz({ text: "7 × 8?", answers: ["56"], wrong: ["54", "63"] }));
  const { page } = device;
  await draw(device);
  await device.checkAccess();
  await device.press("54");
  await device.sees("56", ".answered .solution");
  await device.seesTokensOn(0, 0);

  await device.ready("Count it as right");
  await page.keyboard.press("o");
  await device.seesTokensOn(1, 0);
  await draw(device);
  await page.keyboard.press(await device.button("63").getAttribute("aria-keyshortcuts"));
  await draw(device);
  await device.press("56");
  await device.seesTokensOn(2, 0);
  await draw(device);
  await device.press("Pass");
  await device.sees("56", ".answered .solution");

  await device.press("End the game");
  await device.press("Play on");
  await device.press("End the game");
  await device.press("End it now");
  await device.press("See what was missed");
  await device.sees("Nothing missed!", "dialog");
  const teams = await page.locator("dialog .team").allInnerTexts();
  assert.match(teams[0], /Red\s+2 of 2 right\s+Place 1/);
  assert.match(teams[1], /0 of 2 right\s+Place 2\s+7 × 8\?\s+63\s+56\s+7 × 8\?\s+Passed\s+56/);
  await device.checkAccess();

  const saved = page.waitForEvent("download");
  await device.press("Download for a spreadsheet");
  assert.match(await readFile(await (await saved).path(), "utf8"), /Blue,7 × 8\?,wrong,63,56/);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  device.checkErrors();
});

test("a question outlives a reload, and typing is judged kindly", async (t) => {
  const device = await playing(t, quiz({ text: "Capital of Peru?", answers: ["Lima"] }), PHONE);
  await draw(device);
  await device.page.reload();
  await device.sees("Capital of Peru?", "snl-question");
  await device.ready("Pass");
  assert(await device.isInView(device.page.getByLabel("Your answer")));
  await device.checkAccess();
  // An empty answer would be a pass, and the letters of the judge's keys are only letters here.
  await device.page.keyboard.press("Enter");
  await device.page.keyboard.type("nyp");
  assert.equal(await device.page.getByLabel("Your answer").inputValue(), "nyp");
  await type(device, " lima. ");
  await device.seesTokensOn(1, 0);
  device.checkErrors();
});

test("markup and control characters stay text everywhere", async (t) => {
  const question = {
    text: `Q\u001b\u202e${MARKUP}`,
    answers: [`A${MARKUP}`],
    wrong: [`W${MARKUP}`],
  };
  const device = await playing(t, quiz(question, { labels: { 1: `L${MARKUP}` } }));
  await draw(device);
  assert.doesNotMatch(await device.page.locator(".asked").innerText(), /[\p{Cc}\u202e]/u);
  await device.sees(MARKUP, ".asked");
  await device.press(`W${MARKUP}`);
  await device.sees(`A${MARKUP}`, ".answered");
  await device.press("End the game");
  await device.press("End it now");
  await device.press("See what was missed");
  await device.sees(`W${MARKUP}`, "dialog");
  assert.equal(await device.page.locator("main img, main script").count(), 0);
  assert.notEqual(await device.page.title(), "ran");
  device.checkErrors();
});

test("a projector shows all of it large, and one key judges", async (t) => {
  const long = "Which of these is the longest river that lies wholly within one country? ";
  const wrong = ["The Amazon, in Brazil", "The Nile, in Egypt", "The Danube, in Austria"];
  for (const [question, least] of [
    [{ text: "7 × 8?", answers: ["56"] }, 120],
    [{ text: long.repeat(2), answers: ["The Yangtze, in China"], wrong }, 40],
  ]) {
    const device = await playing(t, quiz(question), PROJECTOR);
    const { page } = device;
    const sizeOf = (selector) =>
      page.$eval(selector, (element) => Number.parseFloat(getComputedStyle(element).fontSize));
    await device.press("Projector view");
    await page.reload();
    await device.ready();
    await page.keyboard.press("Space");
    await device.ready("Right");
    assert((await sizeOf(".asked")) >= least);
    for (const part of await page.locator(".asking :is(.asked, button)").all()) {
      assert(await device.isInView(part), await part.innerText());
    }
    assert(await device.isInView(device.button("End the game")));
    await device.checkAccess();
    await page.keyboard.press("s");
    await device.sees(question.answers[0], ".peek");
    await page.keyboard.press("y");
    await device.seesTokensOn(1, 0);
    await draw(device);
    await page.keyboard.press("n");
    await device.ready("Count it as right");
    assert((await sizeOf(".answered .solution")) >= 32);
    for (const part of await page.locator("snl-board, .turn, .players li, .answered").all()) {
      assert(await device.isInView(part), await part.innerText());
    }
    device.checkErrors();
  }
});

test("a board of words without questions can be projected and ended too", async (t) => {
  const labels = { 1: "Tell us about the best meal that you have ever had" };
  const device = await playing(t, quiz({}, { questions: [], rules: {}, labels }), PROJECTOR);
  await device.press("Projector view");
  await device.press("Roll");
  await device.sees(labels[1], ".label");
  const size = await device.page.$eval(".label bdi", (it) => getComputedStyle(it).fontSize);
  assert(Number.parseFloat(size) >= 32, size);
  await device.press("End the game");
  await device.press("End it now");
  await device.page.locator(".winner").waitFor();
  assert.equal(await device.button("See what was missed").count(), 0);
  device.checkErrors();
});

test("online, the answer stays with the teacher until it is given", async (t) => {
  const server = await Server.for(t);
  const teacher = await Device.open(t, server.url);
  const link = await teacher.host(quiz({ text: "Capital of Peru?", answers: ["Lima"] }));
  const team = await Device.open(t, undefined, PHONE);
  const heard = [];
  team.page.on("websocket", (it) => it.on("framereceived", ({ payload }) => heard.push(payload)));
  team.page.on("response", (response) => heard.push(response.text().catch(() => "")));
  await team.page.goto(link);
  await team.join("Owls");
  await teacher.sees("Owls");
  await teacher.press("Start");

  await draw(team);
  await teacher.ready("Right");
  const known = (await Promise.all(heard)).join();
  assert(known.includes("Capital of Peru?") && !known.includes("Lima"));
  assert.equal(await team.button("Right").count(), 0);
  await type(team, "Leema");
  await team.sees("Lima", ".answered");
  assert.equal(await team.button("Count it as right").count(), 0);
  await teacher.press("Count it as right");
  await team.seesTokensOn(1);

  await draw(team);
  await teacher.ready("Right");
  await teacher.page.keyboard.press("y");
  await team.seesTokensOn(2);
  await teacher.press("End the game");
  await teacher.press("End it now");
  await teacher.press("See what was missed");
  await teacher.sees("2 of 2 right", "dialog");
  await team.page.locator(".winner").waitFor();
  assert.equal(await team.button("See what was missed").count(), 0);
  for (const device of [teacher, team]) device.checkErrors();
});
