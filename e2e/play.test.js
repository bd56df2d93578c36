import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Device, PHONE } from "./device.js";
import { Server, SNL } from "./server.js";
import { annAndBo, THREES } from "./table.js";

test("two browsers finish a game through a reload and a server restart", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url, { reducedMotion: "no-preference" });
  await ann.sees("rounds on average");
  await ann.checkAccess();
  const link = await ann.host(THREES);
  await ann.join("Ann");
  const bo = await Device.open(t, link, PHONE);
  await bo.join("Bo");
  await ann.checkAccess();
  await bo.checkAccess();
  await ann.press("Start the game");

  await ann.roll();
  await bo.sees("climbs a ladder to 7", "#spoken");
  await bo.sees("to win");
  await bo.page.reload();
  await bo.seesTokensOn(7, 0);
  await bo.sees("Ann rolls 3", "#history");
  await bo.roll();
  await ann.roll();
  await ann.checkAccess();
  await bo.checkAccess();
  ann.checkErrors();
  bo.checkErrors();

  await server.kill();
  await bo.sees("Reconnecting");
  await bo.press("Roll");
  await bo.sees("The server does not answer");
  await server.start();
  await bo.page.getByText("Reconnecting").waitFor({ state: "hidden" });
  await bo.seesTokensOn(9, 7);
  for (const player of [bo, ann, bo, ann]) await player.roll();

  const { commitment, secret, players } = await server.api(ann.game);
  for (const device of [ann, bo]) {
    await device.sees("Ann wins!", "#winner");
    await device.seesTokensOn(15, 12);
    assert.equal(await device.page.locator("#history .token").count(), 7);
    await device.page.getByText("Fair dice").click();
    await device.sees(commitment, "#game");
    await device.sees(secret);
    await device.checkAccess();
    device.checkErrors(/WebSocket connection|ERR_CONNECTION/);
  }
  assert.match(players[0].nonce, /^[0-9a-f]{32}$/);
  assert.notEqual(players[0].nonce, players[1].nonce);

  const download = bo.page.waitForEvent("download");
  await bo.page.getByRole("link", { name: "download its record" }).click();
  const record = join(server.folder, "record.jsonl");
  await (await download).saveAs(record);
  const [, , , ...seen] = (await bo.page.locator("#check").textContent()).split(" ");
  assert.deepEqual(seen, ["--commitment", commitment, "--nonce", players[1].nonce]);
  execFileSync(SNL, ["verify", record, ...seen]);

  await bo.press("Play again");
  await bo.sees("Not back yet: Ann");
  await ann.press("Join the rematch");
  await bo.sees("Ann", "#seats");
  await bo.press("Start the game");
  await ann.sees("Bo’s turn");
  assert.notEqual(ann.page.url(), link);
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
  await ann.sees("Tess", "#seats");
  await ann.press("Start the game");
  for (let turn = 1; turn <= 3; turn++) {
    await ann.roll();
    while (said.split("Ann rolls").length <= turn) await once(terminal.stdout, "data");
    terminal.stdin.write("\n");
  }
  await ann.roll();
  await ann.seesTokensOn(15, 12);
  assert.deepEqual(await closed, [0, null]);
  assert.match(said, /Tess rolls 3: 7 to 10, slides down a snake to 9/);
  assert.match(said, /Ann rolls 3: 12 to 15, and wins/);
  ann.checkErrors();
});

test("a double click on a six rolls once", async (t) => {
  const sixes =
    "cells = 60\nladders = [[1, 12]]\nweights = [0, 0, 0, 0, 0, 1]\n[rules]\nextra-roll = 'six'";
  const { server, ann } = await annAndBo(t, sixes);
  await ann.page.locator('#act[aria-disabled="false"]').waitFor();
  // One more click comes at once, and another as soon as the page has heard of the roll.
  const requests = await ann.page.evaluate(async () => {
    const [button, send] = [document.getElementById("act"), window.fetch];
    let rolls = 0;
    window.fetch = (url, options) => {
      rolls += url.endsWith("/roll");
      return send(url, options);
    };
    const heard = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.getElementById("latest"), { childList: true });
    });
    button.click();
    button.click();
    await heard;
    await new Promise((resolve) => setTimeout(resolve, 250));
    button.click();
    return rolls;
  });
  assert.equal(requests, 1);
  await ann.sees("and rolls again", "#history");
  assert.deepEqual((await server.api(ann.game)).positions, [6, 0]);
  ann.checkErrors();
});

test("a keyboard alone sets up and plays a game for two on one device", async (t) => {
  const server = await Server.for(t);
  const device = await Device.open(t, server.url);
  const { keyboard } = device.page;
  const tabTo = async (id) => {
    for (let presses = 0; presses < 30; presses++) {
      if (await device.page.evaluate((id) => document.activeElement.id === id, id)) return;
      await keyboard.press("Tab");
    }
    assert.fail(`Tab never reaches #${id}`);
  };
  await device.sees("rounds on average");
  await tabTo("create");
  await keyboard.press("Enter");
  await device.link();
  await tabTo("name");
  for (const name of ["Ann", "Bo"]) {
    await keyboard.type(`${name}\n`);
    await device.sees(name, "#seats");
    await device.page.waitForFunction(() => !document.getElementById("name").value);
  }
  await tabTo("begin");
  await keyboard.press("Enter");
  for (const name of ["Ann", "Bo"]) {
    await device.sees(`${name}’s turn`, "#headline");
    await keyboard.press("Space");
    await device.sees(`${name} rolls`, "#spoken");
  }
  assert.equal(await device.page.evaluate(() => document.getAnimations().length), 0);
  device.checkErrors();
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

test("a double tap removes one player, and a remembered name takes no seat", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  await ann.page.evaluate(() => localStorage.setItem("snl:name", "Ann"));
  await ann.host(THREES);
  for (const name of ["Bo", "Cy", "Di"]) await server.api(`${ann.game}/players`, { name });
  await ann.sees("Di", "#seats");
  await ann.page.evaluate(async () => {
    const [seats, tap] = [document.getElementById("seats"), () => seats.querySelector("button")];
    const gone = new Promise((done) =>
      new MutationObserver(done).observe(seats, { childList: true }),
    );
    tap().click();
    await gone;
    tap().click();
  });
  await ann.press("Start the game");
  await ann.sees("Cy’s turn");
  const names = (await server.api(ann.game)).players.map(({ name }) => name);
  assert.deepEqual(names, ["Cy", "Di"]);
});

test("undo needs the other player's agreement", async (t) => {
  const { ann, bo } = await annAndBo(t);
  await ann.roll();
  await ann.press("Undo my roll");
  await ann.sees("Waiting for Bo");
  await bo.sees("Ann asks to undo the last roll", "#vote");
  await bo.checkAccess();
  await bo.press("Agree");
  await ann.seesTokensOn(0, 0);
  await bo.sees("undone", "#history");

  await ann.roll();
  await ann.press("Undo my roll");
  await bo.press("Refuse");
  await ann.page.locator("#vote").waitFor({ state: "hidden" });
  await bo.roll();
  await ann.seesTokensOn(7, 7);
  ann.checkErrors();
  bo.checkErrors();
});

test("the computer stands in for an absent player, who takes the seat back", async (t) => {
  const { link, ann, bo } = await annAndBo(t);
  await bo.page.goto("about:blank");
  await ann.roll();
  await ann.press("Let the computer play for Bo");
  await ann.seesTokensOn(7, 7);
  await bo.page.goto(link);
  await bo.press("Take my seat back");
  await bo.button("Let the computer play for me").waitFor();
  await ann.roll();
  await bo.roll();
  await ann.seesTokensOn(9, 9);
  ann.checkErrors();
});

test("a late visitor watches a game against the computer", async (t) => {
  const server = await Server.for(t);
  const ann = await Device.open(t, server.url);
  const link = await ann.host(THREES);
  await ann.join("Ann");
  await ann.press("Add a computer");
  await ann.page.locator("#seats li").nth(1).waitFor();
  await ann.press("Start the game");
  await ann.sees("Your turn");
  const watcher = await Device.open(t, link, PHONE);
  await watcher.sees("You are watching");
  await ann.roll();
  await watcher.seesTokensOn(7, 7);
  assert.equal(await watcher.page.locator("#game button:visible").count(), 1);
  watcher.checkErrors();
});

test("a guest can go on when the host stalls the game", async (t) => {
  const { bo } = await annAndBo(t, THREES, "--patience", "1");
  await bo.press("Let the computer play for Ann");
  await bo.roll();
  await bo.seesTokensOn(9, 7);
});

test("a token hops cell by cell, then follows the ladder", async (t) => {
  const { server, ann } = await annAndBo(t);
  await ann.page.emulateMedia({ reducedMotion: "no-preference" });
  await ann.page.evaluate(() => {
    window.stops = [];
    const token = document.querySelector('#tokens [data-seat="0"]');
    token.animate = (frames) => window.stops.push(new DOMMatrix(frames.at(-1).transform));
  });
  await ann.roll();
  const { centres } = await server.api(`${ann.game}/picture`);
  const stops = await ann.page.evaluate(() => window.stops.map(({ e, f }) => [e, f]));
  const cells = stops.map(([x, y]) =>
    centres.findIndex(([cx, cy]) => Math.hypot(x - cx, y - cy) < 30),
  );
  assert.deepEqual(cells.slice(0, 4), [1, 2, 3, 7]);
});
