// Playing from several devices.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { test } from "node:test";
import { Device } from "./device.js";
import { Server, SNL } from "./server.js";
import { annAndBo, THREES } from "./table.js";

test("two browsers finish a game through a reload and a restart, and verify it", async (t) => {
  const { server, link, ann, bo } = await annAndBo(t);
  await ann.roll();
  await bo.sees("climbs a ladder to 7", ".spoken");
  await bo.sees("to win");
  await bo.page.reload();
  await bo.seesTokensOn(7, 0);
  await bo.roll();
  await ann.roll();
  await bo.ready();
  await bo.checkAccess();

  await server.kill();
  await bo.sees("Reconnecting");
  assert(await bo.button("No connection").isDisabled());
  await server.start();
  await bo.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  for (const player of [bo, ann, bo, ann]) await player.roll();
  await bo.sees("Ann wins!", ".winner");
  await bo.seesTokensOn(15, 12);

  await bo.page.getByText("Fair dice").click();
  const downloading = bo.page.waitForEvent("download");
  await bo.press("Download the record");
  const download = await downloading;
  await download.saveAs(join(server.folder, download.suggestedFilename()));
  const command = await bo.page.locator(".command").textContent();
  assert.match(command, /--commitment \w+ --nonce \w+ --lineup \w+$/);
  const env = { ...process.env, PATH: dirname(SNL) + delimiter + process.env.PATH };
  assert.match(String(execSync(command, { cwd: server.folder, env })), /Verified/);
  await bo.checkAccess();

  await bo.press("Play again");
  await bo.sees("Not back yet: Ann");
  await ann.press("Join the next game");
  await bo.sees("Ann", ".players");
  await bo.press("Start");
  await ann.sees("Bo’s turn");
  assert.notEqual(ann.page.url(), link);
  for (const device of [ann, bo]) device.checkErrors(/WebSocket connection|ERR_CONNECTION/);
});

test("a terminal and a browser play one game", { timeout: 240_000 }, async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  const link = await ann.host(THREES);
  await ann.join("Ann");
  const env = { ...process.env, XDG_DATA_HOME: server.folder };
  const terminal = spawn(SNL, ["join", link, "--plain", "--name", "Tess"], { env });
  t.after(() => terminal.kill());
  const closed = once(terminal, "close");
  let said = "";
  terminal.stdout.on("data", (text) => {
    said += text;
  });
  await ann.sees("Tess", ".players");
  await ann.press("Start");
  for (let turn = 1; turn <= 3; turn++) {
    await ann.roll();
    while (said.split("Ann rolls").length <= turn) await once(terminal.stdout, "data");
    terminal.stdin.write("\n");
  }
  await ann.roll();
  await ann.seesTokensOn(15, 12);
  terminal.stdin.end();
  assert.deepEqual(await closed, [0, null]);
  assert.match(said, /Tess rolls 3: 7 to 10, slides down a snake to 9/);
  ann.checkErrors();
});

test("an open page follows a server that is restored from a backup", async (t) => {
  const { server, ann, bo } = await annAndBo(t);
  await ann.roll();
  await server.kill();
  const backup = mkdtempSync(`${server.folder}-backup-`);
  cpSync(server.folder, backup, { recursive: true });
  await server.start();
  await bo.roll();
  await ann.seesTokensOn(7, 7);
  await server.kill();
  rmSync(server.folder, { recursive: true });
  renameSync(backup, server.folder);
  await server.start();
  await ann.seesTokensOn(7, 0);
});

test("a connection that dies silently is noticed, and nothing of it stays on screen", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  await ann.play(THREES);
  server.process.kill("SIGSTOP");
  await ann.press("Roll");
  await ann.sees("Reconnecting");
  await ann.sees("No connection", ".act");
  server.process.kill("SIGCONT");
  await ann.ready();
  await ann.until(async () => (await ann.page.locator(".notices p:not(:empty)").count()) === 0);
});

test("undo is asked, refused, dropped and agreed, and each is said", async (t) => {
  const { ann, bo } = await annAndBo(t);
  const undo = ann.page.locator(".undo button");
  await ann.roll();
  await undo.click();
  await ann.sees("Waiting for Bo", ".vote");
  await bo.sees("Ann asks to undo the last roll. Do you agree?", "[role=alert]");
  assert(await bo.isInView(bo.button("Agree")));
  await bo.checkAccess();
  await bo.press("Agree");
  await ann.seesTokensOn(0, 0);
  await bo.sees("undone", ".history");

  await ann.roll();
  await undo.click();
  await bo.press("Refuse");
  await ann.page.locator(".vote").waitFor({ state: "hidden" });
  assert.equal(await undo.count(), 0, "it would be refused");
  await bo.roll();
  await undo.click();
  await bo.sees("Ann asks to undo the last 2 rolls");
  await ann.roll();
  await bo.sees(/undo/, ".latest");
  ann.checkErrors();
  bo.checkErrors();
});

test("the game goes on without someone, who comes back, and is waited for next time", async (t) => {
  const { server, link, ann, bo } = await annAndBo(t, THREES, "--patience", "2");
  await ann.page.goto("about:blank");
  const onward = bo.button("Let the computer play for Ann");
  await bo.ready("Let the computer play for Ann");
  assert(await bo.isInView(onward));
  await bo.keepTapping(onward, '[data-cell="7"]');
  await bo.ready();
  assert.deepEqual((await server.api(bo.game)).positions, [7, 0], "no tap became a roll");

  await ann.page.goto(link);
  await ann.press("Take my seat back");
  await bo.roll();
  await ann.ready();
  await ann.page.getByText("Step away or leave").click();
  await ann.press("Let the computer play for me");
  await bo.seesTokensOn(9, 7);
  await bo.roll();
  await bo.seesTokensOn(12, 9);
  await bo.roll();
  await bo.press("Play again");
  await bo.sees("Not back yet: Ann");
  await ann.press("Join the next game");
  await bo.sees("Ann", ".players");
});

test("a player can leave for good", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await bo.page.getByText("Step away or leave").click();
  await bo.page.getByRole("button", { name: /^Leave/ }).click();
  await bo.press("Press again to leave for good");
  await ann.sees("left", ".players");
  await ann.roll();
  await bo.seesTokensOn(7, 7);
});

test("a game that never had a lobby can move to another device", async (t) => {
  const here = await Device.open(t, (await Server.for(t)).url);
  await here.play();
  await here.page.getByText("Step away or leave").click();
  const there = await Device.open(t, await here.link("Open this link on another device"));
  await there.roll();
  here.checkErrors();
});

test("a screen that was asked for while the server was away comes when it is back", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, server.url);
  await device.play();
  await device.page.reload();
  await device.ready();
  await server.kill();
  await device.page.goBack();
  await device.sees("Reconnecting");
  await server.start();
  await device.ready("Play");
});

test("from the address to the first roll is under 100 KiB in every language, from one host", async (t) => {
  const server = await Server.for(t);
  for (const { code } of (await server.api("/words")).languages) {
    const { page } = await Device.open(t, null, { locale: code });
    const devtools = await page.context().newCDPSession(page);
    const addresses = [];
    let bytes = 0;
    devtools.on("Network.loadingFinished", ({ encodedDataLength }) => (bytes += encodedDataLength));
    page.on("request", (request) => addresses.push(request.url()));
    await devtools.send("Network.enable");
    await page.goto(server.url);
    await page.locator(`[lang=${code}] .length b`).waitFor();
    await page.locator(".go .primary").click();
    await page.locator(".act[aria-disabled=false]").click();
    await page.locator(".history .token").waitFor();
    t.diagnostic(`${code}: ${(bytes / 1024).toFixed(1)} KiB, headers and all`);
    assert(bytes > 40 * 1024 && bytes < 100 * 1024, `${code}: ${bytes} bytes`);
    assert(addresses.every((address) => address.startsWith(server.url)));
    await page.close();
  }
});
