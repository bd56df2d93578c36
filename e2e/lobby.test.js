// Getting a seat in an online game, and keeping it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Device, LAN_NAME, PHONE } from "./device.js";
import { Server } from "./server.js";
import { annAndBo, THREES } from "./table.js";

const names = async (server, { game }) => (await server.api(game)).players.map(({ name }) => name);

test("a returning host plays under the name in the box, and nobody is left wondering", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  await ann.page.evaluate(() => localStorage.setItem("snl:name", "Ann"));
  const link = await ann.host();
  const bo = await Device.open(t, link, PHONE);
  await bo.join("Bo");
  for (const name of ["Cy", "Di"]) await server.api(`${ann.game}/players`, { name });
  await ann.ready("Remove Di");
  await ann.keepTapping(ann.button("Remove Bo"), ".players:not(:has(.red))");
  await bo.sees("You were removed");
  await bo.page.reload();
  await bo.sees("You were removed");
  assert.deepEqual(await names(server, ann), ["Cy", "Di"]);
  await bo.checkAccess();

  await ann.page.getByRole("button", { name: "Shuffle" }).click();
  await ann.sees(/order/i, ".spoken");
  const eve = await Device.open(t, `${link}.`);
  await eve.page.getByLabel("Your name").fill("Ev");
  await ann.checkAccess();
  await ann.press("Start");
  await eve.sees("The game started before you joined");
  await bo.sees("You were removed before the game started");
  assert.deepEqual((await names(server, ann)).sort(), ["Ann", "Cy", "Di"]);
  assert.equal(await eve.page.locator("main button[aria-disabled=false]").count(), 0);
  ann.checkErrors();
});

test("a request whose reply is lost makes one game and one seat", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  const [lost, made] = [new Set(), new Set()];
  await ann.page.route(/\/(games|players|computers)\?/, async (route) => {
    const [url, response] = [route.request().url(), await route.fetch()];
    if (url.includes("games?")) made.add((await response.json()).id);
    await (lost.has(url) ? route.fulfill({ response }) : route.abort());
    lost.add(url);
  });
  await ann.host();
  await ann.join("Ann");
  await ann.press("Add a computer");
  await ann.until(() => lost.size === 3);
  await ann.ready("Add a computer");
  assert.equal(made.size, 1);
  assert.equal((await names(server, ann)).length, 2);
});

test("guests are told when they may start without the host, and then can", async (t) => {
  const server = await Server.for(t, "--patience", "600");
  const { id } = await server.api("/games", {});
  const bo = await Device.open(t, `${server.url}/g/${id}`, PHONE);
  await bo.join("Bo");
  await bo.page
    .getByRole("button", { name: /Start \(possible in \d+ seconds/, disabled: true })
    .waitFor();
  await server.kill();
  server.flags = ["--patience", "1"];
  await server.start();
  await bo.press("Start");
  await bo.roll();
});

test("a seat moves to another browser, and keys that the first release stored still work", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await ann.page.getByText("Step away or leave").click();
  const tablet = await Device.open(t, await ann.link("Open this link on another device"));
  await tablet.roll();
  assert.doesNotMatch(tablet.page.url(), /keys/);

  const id = bo.game.split("/").at(-1);
  const keys = await bo.page.evaluate((id) => localStorage.getItem(`snl:keys:${id}`), id);
  assert.match(keys, /^\{"\d+":"\w+"\}$/);
  const old = await Device.open(t, server.url);
  await old.page.evaluate(([id, keys]) => localStorage.setItem(`snl:keys:${id}`, keys), [id, keys]);
  await old.page.reload();
  await old.page.getByRole("link", { name: "Continue Ann and Bo" }).click();
  await old.roll();
  await ann.seesTokensOn(7, 7);
});

test("the host is still the host at the shared address, over plain http", async (t) => {
  const server = await Server.for(t);
  await server.kill();
  server.flags = ["--public-url", `http://${LAN_NAME}:${server.port}`];
  await server.start();
  const ann = await Device.open(t, server.url);
  await ann.press("Invite others");
  await ann.page.waitForURL(/snl\.test.*\/g\/\w+$/);
  await ann.page.goto(await ann.link());
  assert.equal(await ann.page.evaluate(() => isSecureContext), false);
  await ann.press("Copy the link");
  await ann.sees("Copied");
  await ann.join("Ann");
  await ann.press("Start");
  await ann.roll();
  ann.checkErrors();
});

test("a game can be played with storage blocked", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t);
  await device.page.addInitScript(() => delete window.localStorage);
  await device.page.goto(server.url);
  await device.host(THREES);
  await device.join("Ann");
  await device.sees("does not let the page keep anything");
  await device.press("Start");
  await device.roll();
  await device.seesTokensOn(7);
  device.checkErrors();
});

test("a wrong link and a failing server are both explained", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t);
  for (const path of ["/g/nothing", "/g/"]) {
    await device.page.goto(server.url + path);
    await device.sees("No game here");
  }
  await device.checkAccess();
  const { id } = await server.api("/games", {});
  await device.page.route("**/api/**", (route) => route.abort());
  await device.page.goto(`${server.url}/g/${id}`);
  await device.sees("Reconnecting");
  await device.page.unrouteAll();
  await device.sees("Who’s playing?");
  await device.page.getByText("Reconnecting").waitFor({ state: "hidden" });
});
