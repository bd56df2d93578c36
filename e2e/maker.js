// A teacher at the board maker, on either back end.

import { readFileSync } from "node:fs";
import { Device } from "./device.js";
import { hostFor } from "./host.js";

export class Teacher {
  /** Opens the maker from the home page, as a first visit does. */
  static async open(t, options = {}) {
    const host = await hostFor(t);
    const device = await Device.open(t, host.url, options);
    await device.page.getByRole("link", { name: "Make a board" }).click();
    return Object.assign(new Teacher(device), { host });
  }

  constructor(device, page = device.page) {
    this.device = device;
    this.page = page;
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  menu(name) {
    return this.page.getByRole("combobox", { name, exact: true });
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** Unlike `fill`, which types a line at a time. */
  async paste(field, text) {
    await this.page.context().grantPermissions(["clipboard-write"]);
    await field.click();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.keys("ControlOrMeta+v");
  }

  /** Starts from a board file. */
  async upload(text, name = "board.toml") {
    const file = { name, mimeType: "text/plain", buffer: Buffer.from(text) };
    await this.field("Open a board file").setInputFiles(file);
    await this.settled();
  }

  /** Waits until the picture and the figures are of the board as it is. */
  settled() {
    return this.page.locator('snl-maker-figures [aria-busy="false"]').waitFor();
  }

  async minutes() {
    await this.settled();
    return Number(await this.page.locator("[data-minutes]").getAttribute("data-minutes"));
  }

  /** The board as the browser keeps it. */
  setup() {
    const kept = () => localStorage[`snl:board:${location.hash.split("/").at(-1)}`];
    return this.page.evaluate(kept).then((json) => JSON.parse(json).setup);
  }

  /** The middle of a cell on screen. */
  async spot(cell) {
    await this.settled();
    await this.page.locator(".sheet").scrollIntoViewIfNeeded();
    return this.page.locator("snl-maker-canvas").evaluate((canvas, cell) => {
      const { centres, width } = canvas.work.state.review.picture;
      const box = canvas.querySelector(".sheet").getBoundingClientRect();
      const [x, y] = centres[cell].map((length) => (length * box.width) / width);
      return { x: box.x + x, y: box.y + y };
    }, cell);
  }

  async click(cell) {
    const { x, y } = await this.spot(cell);
    await this.page.mouse.click(x, y);
  }

  async drag(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 5 });
    await this.page.mouse.up();
  }

  async dragByFinger(from, to) {
    const [start, end] = [await this.spot(from), await this.spot(to)];
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
    await touch("touchMove", end);
    await touch("touchEnd");
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a button that saves a file, and returns the file. */
  async download(button) {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.device.press(button),
    ]);
    return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
  }
}
