// Times a change in the maker, from the key that moves a snake's tail to the new figures and
// picture being in the page. Run it with SNL=target/release/snl, or with SITE=target/site:
//
//     node e2e/maker.bench.js

import { test } from "node:test";
import { Teacher } from "./maker.js";

const CHANGES = 40;
const labels = Array.from({ length: 100 }, (_, index) => `${index + 1} = "word ${index}"`);

/** Each is added to the classic board. */
const BOARDS = {
  plain: "",
  "100 labels, all asked": `[rules]\nask = "always"\n[labels]\n${labels.join("\n")}`,
  "capture, swaps and missed turns": "swaps = [30]\nmiss-a-turn = [50]\n[rules]\ncapture = true",
};

async function timeChanges(count) {
  const [board, figures] = [".sheet", "snl-maker-figures"].map((it) => document.querySelector(it));
  const times = [];
  for (let step = 0; step < count; step++) {
    await new Promise((resolve) => setTimeout(resolve, 50));
    const start = performance.now();
    const key = step % 16 < 8 ? "ArrowRight" : "ArrowLeft";
    board.dispatchEvent(new KeyboardEvent("keydown", { key }));
    await new Promise((resolve) => {
      const watcher = new MutationObserver(() => {
        if (figures.querySelector("[aria-busy=false]")) resolve(watcher.disconnect());
      });
      watcher.observe(figures, { subtree: true, attributeFilter: ["aria-busy"] });
    });
    board.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b);
}

/** Processor time, which a busy machine does not stretch. A site's worker is part of it. */
async function rendererSeconds(page) {
  const session = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer");
  return renderers.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

for (const [name, more] of Object.entries(BOARDS)) {
  test(name, async (t) => {
    const teacher = await Teacher.open(t);
    await teacher.upload(`board = "classic"\n${more}`);
    await teacher.tab("Game");
    await teacher.menu("Teams").selectOption("4");
    await teacher.click(78);
    await teacher.keys("Space", "ArrowLeft", "ArrowLeft", "ArrowDown", "ArrowDown");
    await teacher.settled();
    const before = await rendererSeconds(teacher.page);
    const times = await teacher.page.evaluate(timeChanges, CHANGES);
    const used = ((await rendererSeconds(teacher.page)) - before) / CHANGES;
    const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
    t.diagnostic(`4 teams, ${name}: median ${at(0.5)} ms, nine in ten within ${at(0.9)} ms`);
    t.diagnostic(`the page's process, painting included: ${(1000 * used).toFixed(1)} ms of CPU`);
  });
}
