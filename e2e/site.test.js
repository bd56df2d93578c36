// What only the static site does. `npm run test:site` runs these with the game's own tests.

import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as anyTest } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { Device } from "./device.js";
import { StaticHost } from "./host.js";

const { SITE } = process.env;
const test = SITE ? anyTest : () => {};
const SHORT = 'cells = 6\nsnakes = []\nladders = [[2, 5]]\n[rules]\nfinish = "overshoot"';

async function copyOfSite(t) {
  const folder = await mkdtemp(join(tmpdir(), "snl-site-"));
  t.after(() => rm(folder, { recursive: true }));
  await cp(SITE, folder, { recursive: true });
  return folder;
}

function keptForOffline(device) {
  return device.until(() => device.page.evaluate(() => !!navigator.serviceWorker.controller));
}

async function playToTheEnd(device) {
  const [roll, result] = [{ name: "Roll", exact: true, disabled: false }, "snl-result h2"];
  const next = device.page.getByRole("button", roll).or(device.page.locator(result));
  for (;;) {
    await next.first().waitFor();
    if (await device.page.locator(result).count()) return;
    await device.roll();
  }
}

const rolls = (device) => device.page.locator(".history li:has(.token)").allTextContents();

test("the first roll needs under 600 KiB, and nothing from another host", async (t) => {
  const host = await StaticHost.for(t);
  const device = await Device.open(t, null, { locale: "hi", serviceWorkers: "block" });
  const asked = [];
  device.page.on("request", (request) => asked.push(request.url()));
  await device.page.goto(host.url);
  await device.page.locator("snl-home button.primary").first().click();
  await device.page.locator("snl-board .piece").first().waitFor();

  const fetched = new Set(asked.filter((url) => !/^(blob|data):/.test(url)));
  let bytes = 0;
  for (const url of fetched) {
    assert(url.startsWith(host.url), url);
    bytes += gzipSync(
      await readFile(join(SITE, url.slice(host.url.length) || "index.html")),
    ).length;
  }
  t.diagnostic(`${Math.round(bytes / 1024)} KiB`);
  assert(bytes < 600 * 1024, `${bytes} bytes`);
});

test("after one visit a file is read and a game is finished with the host stopped", async (t) => {
  const host = await StaticHost.for(t);
  const device = await Device.open(t, host.url);
  await keptForOffline(device);
  const browser = await device.page.context().newCDPSession(device.page);
  assert.deepEqual((await browser.send("Page.getAppManifest")).errors, []);
  host.kill();
  await device.page.reload();
  await device.play(SHORT);
  await playToTheEnd(device);
  device.checkErrors();
});

test("a new release is taken up, and the game goes on", async (t) => {
  const folder = await copyOfSite(t);
  const host = await StaticHost.for(t, folder);
  const device = await Device.open(t, host.url);
  await device.play();
  await device.roll();
  await keptForOffline(device);
  const before = await rolls(device);

  const change = async (name, from, to) =>
    writeFile(join(folder, name), (await readFile(join(folder, name), "utf8")).replace(from, to));
  await change("index.html", "<body>", '<body class="newer">');
  await change("sw.js", /[0-9a-f]{64}/, "newer");
  await device.until(async () => {
    await device.page.reload();
    await device.ready();
    await device.page.evaluate(async () => (await navigator.serviceWorker.ready).update());
    return device.page.locator("body.newer").count();
  });
  assert.deepEqual(await rolls(device), before);
  await device.roll();
});

test("the single file plays a game, and keeps it through a reload", async (t) => {
  const device = await Device.open(t, pathToFileURL(join(SITE, "snl.html")).href, {
    offline: true,
  });
  await device.play("cells = 9\nsnakes = []\nladders = [[2, 5]]");
  await device.roll();
  const before = await rolls(device);
  await device.page.reload();
  await device.ready();
  assert.deepEqual(await rolls(device), before);
  await playToTheEnd(device);
  device.checkErrors();
});

test("two tabs that roll at once make one game", async (t) => {
  const host = await StaticHost.for(t);
  const first = await Device.open(t, host.url);
  await first.play("cells = 500\nsnakes = []\nladders = []");
  const second = new Device();
  second.page = await first.page.context().newPage();
  await second.page.goto(first.page.url());
  const tabs = [first, second];
  const press = (tab) => tab.button("Roll").dispatchEvent("click");
  for (let round = 1; round <= 6; round++) {
    await Promise.all(tabs.map((tab) => tab.ready()));
    await Promise.all(tabs.map(press));
    await first.until(async () => (await rolls(first)).length >= round);
  }
  await first.until(async () => `${await rolls(first)}` === `${await rolls(second)}`);
  const shown = await rolls(first);
  await second.page.reload();
  await second.ready();
  assert.deepEqual((await rolls(second)).slice(-shown.length), shown);
});

test("with storage blocked the page says so, and plays", async (t) => {
  const device = await Device.open(t, null);
  await device.page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await device.page.goto((await StaticHost.for(t)).url);
  await device.play();
  await device.sees("does not let the page keep anything");
  await device.roll();
});

test("with storage full a roll is not shown, and can be made once there is room", async (t) => {
  const device = await Device.open(t, (await StaticHost.for(t)).url);
  await device.play();
  await device.page.evaluate(() => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = () => {
      IDBObjectStore.prototype.add = add;
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await device.press("Roll");
  await device.sees("no room left");
  assert.deepEqual(await rolls(device), []);
  await device.roll();
  assert.equal(await device.page.getByText("no room left").count(), 0);
});
