// Prints how fast the page is with the processor slowed four times:
//   SNL=target/release/snl node e2e/speed.bench.js     (or SITE=target/site)

import { test } from "node:test";
import { PHONE } from "./device.js";
import { atHome } from "./table.js";

const [GAMES, ROLLS] = [5, 8];

test("speed", async (t) => {
  const device = await atHome(t, { ...PHONE, reducedMotion: "no-preference" });
  const { page } = device;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const worked = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };

  const [times, work] = [[], []];
  for (let game = 0; game < GAMES; game++) {
    if (game > 0) await page.goBack();
    await page.locator(".preview:not(.outdated) svg").first().waitFor();
    const play = await device.button("Play").elementHandle();
    const before = await worked();
    const time = await play.evaluate(async (play) => {
      const pressed = performance.now();
      play.click();
      do await new Promise(requestAnimationFrame);
      while (!document.querySelector(".act[aria-disabled=false]"));
      await new Promise(setTimeout);
      return performance.now() - pressed;
    });
    times.push(Math.round(time));
    work.push(Math.round((await worked()) - before));
  }
  t.diagnostic(`Play to a painted, ready board: ${times.join(", ")} ms`);
  t.diagnostic(`Of that, the page's own processor time: ${work.join(", ")} ms`);

  // The compositor moves the tokens, so only its own account of each frame shows what was seen.
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.frame"] });
  for (let roll = 0; roll < ROLLS; roll++) {
    await page.evaluate(async () => {
      const act = document.querySelector(".act");
      act.click();
      do await new Promise((wake) => setTimeout(wake, 200));
      while (act.ariaDisabled === "true");
    });
  }
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = traceEvents.flatMap(
    ({ args }) => args?.frame_reporter ?? args?.chrome_frame_reporter ?? [],
  );
  const moving = frames.filter((frame) => frame.has_compositor_animation);
  const dropped = moving.filter(
    (frame) => frame.state === "STATE_DROPPED" && frame.affects_smoothness,
  );
  t.diagnostic(`${dropped.length} of ${moving.length} frames dropped in ${ROLLS} rolls`);
});
