import { test } from "node:test";
import { firefox } from "playwright-core";
import { findProgram } from "./device.js";
import { atHome } from "./table.js";

test("a whole game is played in Firefox", async (t) => {
  const executablePath = findProgram("FIREFOX", "firefox-esr", "firefox");
  // This channel drives Firefox as it is shipped, over WebDriver BiDi.
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath });
  try {
    const device = await atHome(t, { browser, reducedMotion: undefined });
    await device.play("cells = 9\nladders = [[3, 6]]\nweights = [0, 0, 1, 0, 0, 0]");
    for (let roll = 0; roll < 3; roll++) await device.roll();
    await device.sees("Red wins!", ".winner");
    await device.seesTokensOn(9, 6);
    device.checkErrors();
  } finally {
    await browser.close();
  }
});
