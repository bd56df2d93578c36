// The start page: choose a board and house rules, see the result, and create the game.

import { acting, get, post } from "./api.js";
import { byId, html, setText, showScreen } from "./dom.js";
import { Keys } from "./keys.js";
import { showPreview, summary } from "./preview.js";

/** @import {Described, Picture, Setup} from "./api.js" */
/**
 * @typedef {{name: string, about: string, setup: Setup}} BuiltIn
 * @typedef {Described & {picture: Picture, note?: string,
 *   length: {rounds: number, minutes: number} | null}} Preview
 */

const form = byId("choices", HTMLFormElement);
const freshSeed = () => Math.floor(Math.random() * 2 ** 32);

/** @type {BuiltIn[]} */
let builtIn = [];
/** @type {Promise<Described> | undefined} */
let upload;
let seed = freshSeed();
/** @type {Promise<Setup | undefined> | undefined} What the preview is about to show. */
let chosen;
let latest = 0;

/** @param {string} name */
const field = (name) => /** @type {HTMLSelectElement} */ (form.elements.namedItem(name));

/** @param {(path: string) => unknown} goTo */
export async function showStart(goTo) {
  builtIn = await get("/boards");
  const choice = (/** @type {BuiltIn} */ { name, about, setup }, /** @type {number} */ i) =>
    html(
      "label",
      { class: "choice" },
      html("input", { type: "radio", name: "board", value: name, checked: i === 0 }),
      html(
        "b",
        {},
        name.replace(/^./, (first) => first.toUpperCase()),
      ),
      html("small", {}, about || summary(setup)),
    );
  byId("boards").prepend(...builtIn.map(choice));

  const file = byId("file", HTMLInputElement);
  file.addEventListener("change", () => {
    const [picked] = file.files ?? [];
    upload = picked && read(picked);
  });
  form.addEventListener("change", update);
  byId("boards").addEventListener("change", () => {
    // What a choice asks for next may be hidden behind the big button.
    requestAnimationFrame(() => {
      for (const id of ["order", "upload"]) byId(id).scrollIntoView({ block: "nearest" });
    });
  });
  byId("another").addEventListener("click", () => {
    seed = freshSeed();
    update();
  });
  const create = async () => {
    const setup = (await chosen) ?? (await update());
    if (!setup) return;
    /** @type {{id: string, host_key: string}} */
    const game = await post("/games", setup);
    new Keys(game.id).keep("host", game.host_key);
    await goTo(`/g/${game.id}`);
  };
  form.addEventListener("submit", acting(create));
  showScreen("start");
  update();
}

/**
 * Has the server read a board file, and sets the form to its dice and rules.
 * @param {File} file
 */
async function read(file) {
  /** @type {Described} */
  const described = await post(`/read?name=${encodeURIComponent(file.name)}`, file);
  const { dice, rules } = described.setup;
  for (const [name, value] of Object.entries({ dice, ...rules })) {
    const [select, text] = [field(name), String(value)];
    select.value = text;
    if (select.value !== text) select.append(new Option(text, text, false, true));
  }
  return described;
}

function houseRules() {
  const value = (/** @type {string} */ name) => field(name).value;
  const extraRolls = value("extra-roll") !== "none";
  field("third-extra").disabled = !extraRolls;
  const rules = {
    start: Number(value("start")),
    enter: value("enter").split(",").filter(Boolean).map(Number),
    finish: value("finish"),
    jumps: value("jumps"),
    "extra-roll": value("extra-roll"),
    "third-extra": extraRolls ? value("third-extra") : "allow",
    capture: value("capture") === "true",
    until: value("until"),
  };
  return { dice: value("dice"), rules };
}

/**
 * The set-up that the form describes, or nothing while a file is awaited.
 * @param {string} board
 * @param {number} players
 * @returns {Promise<{setup: Setup, warnings?: string[]} | undefined>}
 */
async function compose(board, players) {
  if (board === "+design") {
    const minutes = Number(field("minutes").value);
    return post("/design", { minutes, players, seed, ...houseRules() });
  }
  const base = board === "+file" ? await upload : builtIn.find(({ name }) => name === board);
  if (!base) return undefined;
  const { dice, rules } = houseRules();
  // A file's weights belong to its own dice.
  const weights = dice === base.setup.dice ? base.setup.weights : undefined;
  return { ...base, setup: { ...base.setup, dice, rules, weights } };
}

function update() {
  chosen = preview(++latest);
  return chosen;
}

/** @param {number} ticket An answer is dropped if the form has changed since. */
async function preview(ticket) {
  const [board, players] = [field("board").value, Number(field("players").value)];
  byId("order").hidden = board !== "+design";
  byId("upload").hidden = board !== "+file";
  byId("preview").classList.add("outdated");
  try {
    const composed = await compose(board, players);
    if (!composed) throw new Error("Choose a board file.");
    /** @type {Preview} */
    const shown = await post(`/preview?players=${players}`, composed.setup);
    if (ticket !== latest) return undefined;
    showPreview(byId("preview"), shown, shown.picture);
    byId("preview").classList.remove("outdated");
    setText("fault", composed.warnings?.join("\n") ?? "");
    showLength(shown);
    return shown.setup;
  } catch (error) {
    if (ticket !== latest) return undefined;
    setText("fault", error instanceof Error ? error.message : String(error));
    setText("length", "");
    return undefined;
  }
}

/** @param {Preview} preview */
function showLength({ length, note }) {
  if (!length) return setText("length", note ?? "");
  const whole = (/** @type {number} */ n) => Math.round(n).toLocaleString("en");
  const time = length.minutes < 1.5 ? "a minute" : `${whole(length.minutes)} minutes`;
  const rounds = `${whole(length.rounds)} round${length.rounds < 1.5 ? "" : "s"} on average`;
  byId("length").replaceChildren(html("b", {}, `About ${time}`), " ", html("small", {}, rounds));
}
