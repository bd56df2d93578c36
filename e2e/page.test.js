import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, LAN_NAME, PHONE } from "./device.js";
import { Server } from "./server.js";
import { THREES } from "./table.js";

test("the start page previews boards and house rules, and explains what it refuses", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, server.url, PHONE);
  const { page } = device;
  await device.sees("26 rounds on average");
  await page.getByText("House rules").click();
  await page.getByLabel("Rolling past the end").selectOption("Bounce back");
  await device.sees("bounce back", "#preview");
  await page.getByLabel("Roll again").selectOption("After doubles");
  await device.sees("doubles", "#fault");
  await device.checkAccess();

  await device.upload("snakes = [[5, 50]]");
  await device.sees("the snake from 5 to 50", "#fault");
  await device.upload("dice = '3d4'\nladders = [[5, 50]]\n[rules]\nenter = [2, 3]");
  await device.sees("Roll 2 or 3 to leave the start", "#preview");
  assert.equal(await page.locator("[name=dice]").inputValue(), "3d4");
  await device.upload("Ladders\n3,22\nSnakes\n17,4\n", "sheet.csv");
  await page.getByRole("img", { name: "100 cells, 1 snake and 1 ladder" }).waitFor();

  await page.getByLabel("Made to order").check();
  await page.getByRole("spinbutton").fill("7");
  await page.getByRole("spinbutton").blur();
  await device.sees("About 7 minutes");
  const previewed = await page.locator("#preview .unseen").textContent();
  await device.press("Create the game");
  await device.sees("snl serve --lan");
  assert.equal(await page.locator("#lobby-preview .unseen").textContent(), previewed);
  device.checkErrors(/status of 400/);
});

test("hostile names stay text", async (t) => {
  const names = ["<img src=x onerror=alert(1)>", `"'></bdi><h5>&lt;`, "W".repeat(40)];
  const server = await Server.for(t);
  const device = await Device.open(t, server.url, PHONE);
  await device.host(THREES.replace("Threes", "</svg><h5>&amp;</h5>"));
  await device.sees("</svg><h5>&amp;</h5>", "#lobby-preview");
  for (const name of names) await device.join(name);
  await device.checkAccess();
  await device.press("Start the game");
  for (const name of names) {
    await device.sees(`${name}’s turn`, "#headline");
    await device.roll();
    await device.sees(`${name} rolls 3`, "#history");
  }
  assert.deepEqual(await device.page.locator("#players bdi").allTextContents(), names);
  assert.equal(await device.page.locator("h5, img[src=x]").count(), 0);
  await device.checkAccess();
  device.checkErrors();
});

test("it works over plain http, and with storage blocked", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t);
  await device.page.addInitScript(() => delete window.localStorage);
  await device.page.goto(`http://${LAN_NAME}:${server.port}`);
  assert.equal(await device.page.evaluate(() => isSecureContext), false);
  await device.host(THREES);
  await device.press("Copy the link");
  await device.sees("Copied");
  await device.join("Ann");
  await device.press("Start the game");
  await device.roll();
  await device.seesTokensOn(7);
  device.checkErrors();
});

test("the sound stays off once muted", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, server.url);
  const { page } = device;
  await device.host(THREES);
  await device.join("Ann");
  await device.press("Start the game");
  const tonesOfARoll = async () => {
    await page.evaluate(() => {
      window.tones = 0;
      OscillatorNode.prototype.start = function (when) {
        window.tones++;
        AudioScheduledSourceNode.prototype.start.call(this, when);
      };
    });
    await device.roll();
    return page.evaluate(() => window.tones);
  };
  assert((await tonesOfARoll()) > 0);
  await device.press("Sound");
  await page.reload();
  await device.sees("Ann rolls", "#history");
  assert.equal(await tonesOfARoll(), 0);
});

test("a large board follows the token on a phone", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, server.url, PHONE);
  await device.host("cells = 900\nladders = [[3, 852]]\nweights = [0, 0, 1, 0, 0, 0]");
  await device.join("Ann");
  await device.press("Start the game");
  await device.roll();
  await device.seesTokensOn(852);
  const token = await device.page.locator("#tokens .counter").boundingBox();
  const view = await device.page.locator("#window").boundingBox();
  assert(token.width > 24, "it is large enough to see");
  assert(token.x > view.x && token.x + token.width < view.x + view.width);
  assert(token.y > view.y && token.y + token.height < view.y + view.height);
  await device.checkAccess();
});

test("a wrong link says so", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, `${server.url}/g/nothing`);
  await device.sees("No game here");
  await device.checkAccess();
});

test("each page is under 150 KiB before compression, and all from one host", async (t) => {
  const server = await Server.for(t);
  const { id } = await server.api("/games", {});
  for (const [path, last] of [
    ["/", "rounds on average"],
    [`/g/${id}`, "snl serve --lan"],
  ]) {
    const device = await Device.open(t);
    const responses = [];
    device.page.on("response", (response) => responses.push(response));
    await device.page.goto(server.url + path);
    await device.sees(last);
    await device.page.waitForLoadState("networkidle");
    const bodies = await Promise.all(responses.map((response) => response.body()));
    const bytes = bodies.reduce((sum, body) => sum + body.length, 0);
    t.diagnostic(`${path.slice(0, 3)}: ${(bytes / 1024).toFixed(1)} KiB`);
    assert(bytes > 50 * 1024 && bytes < 150 * 1024, `${bytes} bytes`);
    assert(responses.every((response) => response.url().startsWith(server.url)));
  }
});
