// The board maker, from an empty page to paper and to play.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { Device, PHONE } from "./device.js";
import { Teacher } from "./maker.js";
import { SNL } from "./server.js";

const WORDS = Array.from({ length: 30 }, (_, index) => `palabra${index + 1}`);
const SMALL = 'name = "Garden"\ncells = 30\ncolumns = 6\nsnakes = [[27, 5]]\nladders = [[3, 22]]\n';
const LIST = "Paste your words or questions, one on each line (optional)";

function saveTemporarily(t, { name, text }) {
  const folder = mkdtempSync(join(tmpdir(), "snl-maker-"));
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** Prints what the print dialog offers, and returns the PDF's page size and each page's words. */
async function print({ page }) {
  const button = page.getByRole("button", { name: /^Print \d+ pages?$/, disabled: false });
  await button.waitFor();
  // The browser's own dialog cannot be driven, so the PDF is asked for in its place.
  await page.evaluate(() => Object.assign(window, { printed: 0, print: () => window.printed++ }));
  await button.click();
  assert.equal(await page.evaluate(() => window.printed), 1);
  const input = await page.pdf({ preferCSSPageSize: true });
  const poppler = (tool, ...flags) => execFileSync(tool, flags, { input, encoding: "utf8" });
  const pages = poppler("pdftotext", "-", "-").split("\f").slice(0, -1);
  assert.equal(
    await button.textContent(),
    `Print ${pages.length} page${pages[1] === undefined ? "" : "s"}`,
  );
  return { pages, paper: poppler("pdfinfo", "-").match(/Page size:.*\((\w+)\)/)?.[1] };
}

test("a pasted list becomes a printed kit that fits the lesson", async (t) => {
  const teacher = await Teacher.open(t);
  const { device } = teacher;
  await teacher.field("Title").fill("Vocabulario");
  await teacher.page.getByLabel(LIST).fill(WORDS.join("\n"));
  await teacher.field("Minutes").fill("8");
  await teacher.menu("Teams").selectOption("3");
  await device.checkAccess();
  await device.press("Make my board");
  await device.sees("About 8 minutes");
  assert.deepEqual(Object.values((await teacher.setup()).labels), WORDS);

  await device.press("Print");
  await teacher.menu("Paper").selectOption("A4");
  const kit = await print(teacher);
  assert.deepEqual([kit.paper, kit.pages.length], ["A4", 2]);
  for (const word of ["Vocabulario", ...WORDS]) assert(kit.pages[0].includes(word), word);
  await device.checkAccess();

  await teacher.menu("Paper").selectOption("Letter");
  await teacher.menu("Colours").selectOption("Black ink");
  await teacher.field("Counters and a die to fold").uncheck();
  assert.equal((await print(teacher)).paper, "letter");
  await teacher.menu("Paper").selectOption("A3");
  await teacher.menu("Board size").selectOption("Poster, 2 sheets wide");
  const poster = await print(teacher);
  assert(poster.paper === "A3" && poster.pages.length >= 2);
  device.checkErrors();
});

test("either end is dragged, the figures follow, and fitting leaves it there", async (t) => {
  const teacher = await Teacher.open(t);
  const { device } = teacher;
  await device.press("Snakes and Ladders");
  const before = await teacher.minutes();
  await teacher.drag(78, 2);
  assert.deepEqual((await teacher.setup()).snakes.at(-1), [98, 2]);
  const added = (await teacher.minutes()) - before;
  assert(added > 0.1);
  await device.sees(`+${Math.round(added * 10) / 10} min`);
  await teacher.drag(98, 99);
  await teacher.drag(12, 52);

  await teacher.field("Minutes").fill("6");
  await teacher.keys("Enter");
  await device.sees("About 6 minutes");
  const { snakes, ladders } = await teacher.setup();
  assert(snakes.some((it) => `${it}` === "99,2") && ladders.some((it) => `${it}` === "12,52"));

  await device.press("Heat map");
  await teacher.page.locator('.effect.longer[data-cell="99"]').waitFor();
  await device.checkAccess();
  device.checkErrors();
});

test("a finger drags and taps, and a fault is shown on its cell", async (t) => {
  const teacher = await Teacher.open(t, PHONE);
  const { device, page } = teacher;
  await teacher.upload(SMALL);
  await teacher.dragByFinger(22, 16);
  assert.deepEqual((await teacher.setup()).ladders, [[3, 16]]);

  const { x, y } = await teacher.spot(20);
  await page.touchscreen.tap(x, y);
  await device.press("miss a turn");
  await page.getByText("Add an emoji").tap();
  await device.press("🐈");
  const setup = await teacher.setup();
  assert.deepEqual([setup["miss-a-turn"], setup.labels], [[20], { 20: "🐈" }]);

  await teacher.dragByFinger(27, 20);
  await page.locator('.faulty[data-cell="20"]').waitFor();
  await device.press("Play");
  await device.sees("cannot be played yet");
  await device.checkAccess();
  await device.press("Undo");
  await page.locator(".faulty").waitFor({ state: "detached" });
  device.checkErrors();
});

test("the keyboard alone moves an end, draws a snake and writes labels", async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.upload(SMALL);
  const onBoard = () => teacher.page.evaluate(() => document.activeElement.matches(".sheet"));
  for (let tabs = 0; !(await onBoard()); tabs++) {
    assert(tabs < 20);
    await teacher.keys("Tab");
  }
  await teacher.keys("Home", "ArrowRight", "ArrowRight", "Space", "ArrowRight", "Space");
  await teacher.keys("Space", "ArrowUp", "Escape");
  assert.deepEqual((await teacher.setup()).ladders, [[4, 22]]);
  await teacher.keys("End", "ArrowLeft", "Space", "ArrowDown", "ArrowDown", "Space");
  assert.deepEqual((await teacher.setup()).snakes.at(-1), [29, 17]);
  await teacher.keys("Delete", "Home", "Enter");
  await teacher.page.locator(".cell-label:focus").waitFor();
  await teacher.keys("a", "b", "Enter", "c", "Escape");
  assert(await onBoard());
  const { labels, snakes } = await teacher.setup();
  assert.deepEqual([labels, snakes], [{ 1: "ab", 2: "c" }, [[27, 5]]]);
  await teacher.keys("Control+z", "Control+z");
  assert.equal((await teacher.setup()).labels, undefined);
  teacher.device.checkErrors();
});

test("a board, its undo and a half-typed list outlive a reload", async (t) => {
  const teacher = await Teacher.open(t);
  const { device, page } = teacher;
  await teacher.upload(SMALL);
  await teacher.drag(22, 16);
  await teacher.tab("Words");
  await page.getByLabel("One line for each cell").fill(Array(40).fill("sol").join("\n"));
  await page.reload();
  await device.press("Undo");
  assert.deepEqual((await teacher.setup()).ladders, [[3, 22]]);
  await device.press("Redo");
  await teacher.tab("Words");
  await device.press("Fill the cells");
  await device.sees("The board has grown to 40 cells");

  await page.getByRole("link", { name: "My boards" }).click();
  await device.press("Remove Garden");
  await device.press("Put it back");
  await page.getByRole("link", { name: "Garden" }).click();
  const { ladders, labels } = await teacher.setup();
  assert.deepEqual([ladders, labels[40]], [[[3, 16]], "sol"]);
  device.checkErrors();
});

test("each board keeps its own half-typed list, and Undo keeps the minutes", async (t) => {
  const teacher = await Teacher.open(t);
  const { device, page } = teacher;
  const [box, shelf] = [page.getByLabel("Paste questions"), teacher.field("My boards")];
  for (const name of ["Garden", "Pond"]) {
    await teacher.upload(SMALL.replace("Garden", name));
    await teacher.tab("Questions");
    await box.fill(`${name}?`);
    await shelf.click();
  }
  await page.getByRole("link", { name: "Garden" }).click();
  await teacher.tab("Questions");
  assert.equal(await box.inputValue(), "Garden?");

  await teacher.drag(22, 16);
  await teacher.field("Minutes").fill("7");
  await teacher.keys("Tab");
  // Ctrl+Z on an Arabic keyboard.
  await page.dispatchEvent(".sheet", "keydown", { key: "ئ", code: "KeyZ", ctrlKey: true });
  assert.deepEqual((await teacher.setup()).ladders, [[3, 22]]);
  assert.equal(await teacher.field("Minutes").inputValue(), "7");
  await teacher.keys("Control+p");
  await device.sees("Counters and a die to fold", "dialog");
  device.checkErrors();
});

test("mending one line of the list changes no other label, and what was done is in view", async (t) => {
  const teacher = await Teacher.open(t, { viewport: { width: 1280, height: 600 } });
  const { device, page } = teacher;
  await teacher.upload(`${SMALL}[labels]\n1 = "el\\ngato"\n2 = "2. Mai"\n3 = "sol"`);
  const { labels } = await teacher.setup();
  await teacher.tab("Words");
  const box = page.getByLabel("One line for each cell");
  await box.fill((await box.inputValue()).replace("sol", "luna"));
  await device.press("Fill the cells");
  await device.sees("3 cells have labels");
  assert.deepEqual((await teacher.setup()).labels, { ...labels, 3: "luna" });
  for (const viewport of [page.viewportSize(), PHONE.viewport]) {
    await page.setViewportSize(viewport);
    assert(await device.isInView(page.locator(".notice")));
  }
});

test("after many changes the picture is the one that was drawn", async (t) => {
  const teacher = await Teacher.open(t);
  const isAsDrawn = async () => {
    await teacher.settled();
    return teacher.page.locator("snl-maker-canvas").evaluate((canvas) => {
      const { svg } = canvas.work.state.review.picture;
      const drawn = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
      const parts = (root) => [...root.children].map((part) => part.cloneNode(true));
      const [shown, wanted] = [canvas.querySelector("svg"), drawn].map(parts);
      return shown.length === wanted.length && shown.every((it, at) => it.isEqualNode(wanted[at]));
    });
  };
  await teacher.upload(`${SMALL}[labels]\n5 = "sol"\n16 = "luna"`);
  await teacher.drag(22, 16);
  assert(await isAsDrawn());
  await teacher.drag(20, 8);
  await teacher.device.press("Heat map");
  assert(await isAsDrawn());
  await teacher.keys("Control+z");
  assert(await isAsDrawn());
});

test("another tab's change is shown, and Undo reaches the version before it", async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.upload(SMALL);
  const other = new Teacher(teacher.device, await teacher.page.context().newPage());
  await other.page.goto(teacher.page.url());
  await other.drag(22, 16);
  await teacher.device.sees("changed in another tab");
  await teacher.drag(5, 7);
  const { snakes, ladders } = await teacher.setup();
  assert.deepEqual([snakes, ladders], [[[27, 7]], [[3, 16]]]);
  await teacher.keys("Control+z", "Control+z");
  assert.deepEqual((await teacher.setup()).ladders, [[3, 22]]);
});

test("with full storage the maker says so, and the board can still be saved", async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.upload(SMALL);
  await teacher.page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await teacher.drag(22, 16);
  await teacher.device.sees("This browser cannot keep your board");
  await teacher.device.press("Share");
  assert.match((await teacher.download("Save as a file")).text, /\[3, 16\]/);
});

test("with storage blocked a board can be made, and the maker says that it will not last", async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await teacher.page.reload();
  await teacher.page.getByLabel(LIST).fill("uno\ndos\ntres");
  await teacher.device.press("Make my board");
  await teacher.device.sees("the list is repeated");
  await teacher.device.sees("This browser cannot keep your board");
  teacher.device.checkErrors(/400/);
});

test("a label that will print too small is pointed out until the paper is larger", async (t) => {
  const teacher = await Teacher.open(t);
  const { device, page } = teacher;
  await device.press("Snakes and Ladders");
  await teacher.click(33);
  await page
    .getByLabel("Label of cell 33")
    .fill("Tell us about the best day that you have ever had at school");
  await page.locator('.unreadable[data-cell="33"]').waitFor();
  await device.press("Print");
  await device.sees("The label on cell 33 will print too small", "dialog");
  await teacher.menu("Board size").selectOption("Poster, 3 sheets wide");
  await page.locator(".unreadable").waitFor({ state: "detached" });
});

test("markup and control characters stay text on screen, on paper, in a file and in a link", async (t) => {
  const teacher = await Teacher.open(t);
  const { device, page } = teacher;
  const [label, question] = ["</text><a>", "</script><img src=x onerror=alert(1)>"];
  await teacher.upload(SMALL);
  await teacher.field("Title").fill("</title>&amp;");
  await teacher.click(8);
  await page.getByLabel("Label of cell 8").fill(`\u001b${label}\u0007`);
  await teacher.tab("Questions");
  await page.getByLabel("Paste questions").fill(`${question}\t]]>\n2 + 2?\t5`);
  await device.press("Add questions");
  await page.getByRole("button", { name: "2 + 2?" }).click();
  await page.getByLabel("Right answers, one on each line").fill("4\nfo\u009bur");
  await device.sees(label, "snl-maker-canvas");
  await device.checkAccess();

  await device.press("Print");
  const printed = (await print(teacher)).pages.join("").replace(/\s/g, "");
  for (const text of [label, question, "]]>", "</title>&amp;"]) {
    assert(printed.includes(text.replace(/\s/g, "")), text);
  }
  assert.equal(await page.locator("snl-maker img, svg a, .printout script").count(), 0);
  await teacher.keys("Escape");

  await device.press("Share");
  await device.sees("holds the answers");
  await device.checkAccess();
  const [link, file] = [
    await device.link("Link to this board"),
    await teacher.download("Save as a file"),
  ];
  const checked = JSON.parse(execFileSync(SNL, ["check", saveTemporarily(t, file), "--json"]));
  const { snakes, ladders, labels, questions } = checked;
  assert.deepEqual(
    { snakes, ladders, labels, questions },
    {
      snakes: [[27, 5]],
      ladders: [[3, 22]],
      labels: { 8: label },
      questions: [
        { text: question, answers: ["]]>"], wrong: [] },
        { text: "2 + 2?", answers: ["4", "four"], wrong: [] },
      ],
    },
  );

  const colleague = new Teacher(await Device.open(t, `${link}.`));
  await colleague.device.ready("Play");
  await colleague.device.checkAccess();
  await colleague.device.press("Edit a copy");
  await colleague.device.press("Share");
  assert.deepEqual(await colleague.download("Save as a file"), file);
  await colleague.page.goto(link.slice(0, -20));
  await colleague.device.sees("Part of the link is missing");
  device.checkErrors();
  colleague.device.checkErrors();
});

test("a kept board and a link of version 1 still open", async (t) => {
  const teacher = await Teacher.open(t);
  const { device, page } = teacher;
  await page.evaluate(() => {
    localStorage["snl:board:0a1b"] = `{"version":1,"changed":1799000000000,"pinned":[17],
      "players":3,"pace":20,"minutes":9,"setup":{"name":"Kept","cells":20,"snakes":[[17,4]],
      "ladders":[],"dice":"1d6","rules":{}}}`;
  });
  await page.reload();
  await page.getByRole("link", { name: "Kept" }).click();
  await page.locator('.pinned[data-cell="17"]').waitFor();
  await device.ready("Fit to 9 minutes");

  const link =
    "eJyrVspLzE1VslIKTs0rUdJRSk7NySlWsjIy0FEqzkvMTgWyo6MNzXVMYmN1lHISk1JBstVKRkAdKfnFSrW1AI4AE8s";
  await page.goto(`${teacher.host.url}#/make/board=${link}`);
  await device.press("Edit a copy");
  const { name, snakes, labels } = await teacher.setup();
  assert.deepEqual([name, snakes, labels], ["Sent", [[17, 4]], { 2: "dos" }]);
});

test("a board is saved as one web page that plays it", { skip: !process.env.SITE }, async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.upload(`${SMALL}[labels]\n8 = "</script><!--"`);
  await teacher.device.press("Share");
  const saved = saveTemporarily(t, await teacher.download("Save as one web page"));
  const device = await Device.open(t, pathToFileURL(saved).href);
  await device.sees("</script><!--");
  await device.press("Play");
  await device.page.locator("snl-home").waitFor();
  await device.play();
  await device.roll();
  device.checkErrors();
});

test("a board that is too large for a link says so", async (t) => {
  const teacher = await Teacher.open(t);
  await teacher.upload(SMALL);
  await teacher.tab("Questions");
  const sums = Array.from({ length: 2000 }, (_, n) => `${n * 7919} + ${n}?\t${n * 7920}`);
  await teacher.paste(teacher.page.getByLabel("Paste questions"), sums.join("\n"));
  await teacher.device.press("Add questions");
  await teacher.device.sees("2000 questions were added");
  await teacher.device.press("Share");
  await teacher.device.sees("too large for a link");
});

test("a pasted quiz is played to its end, and says what was missed", async (t) => {
  const teacher = await Teacher.open(t, { viewport: { width: 1280, height: 720 } });
  const { device, page } = teacher;
  const answers = { "7 × 8?": "56", "</script> or </text>?": "<b>", "¿Gato?": "cat" };
  const list = Object.entries(answers).map((pair) => pair.join("\t"));
  await page.getByLabel(LIST).fill(list.join("\n"));
  await teacher.menu("What to do with the list").selectOption("Ask these questions on every cell");
  await teacher.menu("Teams").selectOption("1");
  await teacher.menu("Right answers").selectOption("100%");
  await teacher.field("Minutes").fill("2");
  await teacher.field("Cells").fill("20");
  await device.press("Make my board");
  await device.sees("3 questions were added");
  await device.press("Play");
  await page.locator("snl-home").waitFor();
  await device.play();

  const enabled = (name) => page.getByRole("button", { name, exact: true, disabled: false });
  const [roll, report] = [enabled("Roll"), enabled("See what was missed")];
  const field = page.getByLabel("Your answer");
  let missed;
  for (;;) {
    await roll.or(report).or(field).first().waitFor();
    if (await report.isVisible()) break;
    if (await field.isVisible()) {
      const asked = await page.locator(".asked").textContent();
      await field.fill(missed ? answers[asked] : "no idea");
      missed ??= asked;
      await page.locator(".typing button[aria-disabled=false]").click();
      await field.waitFor({ state: "detached" });
    } else if (await roll.isVisible()) {
      const heard = await page.locator(".history li").count();
      await roll.click();
      await field.or(page.locator(".history li").nth(heard)).first().waitFor({ state: "attached" });
    }
  }
  await report.click();
  await device.sees(missed, "snl-report");
  device.checkErrors();
});
