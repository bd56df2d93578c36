// The lobby: taking seats, inviting others, and starting.

import { acting, actingOnce, get, report } from "./api.js";
import { byId, html, refill, setText, showScreen } from "./dom.js";
import { showPreview } from "./preview.js";
import { playerRow } from "./seats.js";
import { recall, remember } from "./storage.js";
import { COLOURS, tokenIcon } from "./token.js";

/** @import {Room} from "./room.js" */

export class Lobby {
  #name = byId("name", HTMLInputElement);
  #colours = COLOURS.map((value) => html("input", { type: "radio", name: "colour", value }));
  /** @type {EventTarget | null} */
  #picked = null;

  /** @param {Room} room */
  constructor(room) {
    this.room = room;
    showPreview(byId("lobby-preview"), room.described, room.picture);
    setText("lobby-commitment", room.state.commitment);
    const choices = this.#colours.map((input) => html("label", {}, input, tokenIcon(input.value)));
    byId("colours").append(...choices);
    byId("colours").onchange = ({ target }) => {
      this.#picked = target;
    };
    this.#name.defaultValue = room.mine.length === 0 ? (recall("name") ?? "") : "";

    byId("join").onsubmit = acting(() => this.#join());
    byId("add-computer").onclick = acting(() => room.ask("computers", room.anyKey));
    byId("begin").onclick = acting(async () => {
      // Someone who typed a name means to play. One that was only remembered may be just hosting.
      const { value, defaultValue } = this.#name;
      const alone = room.state.players.every(({ control }) => control === "computer");
      const plays = value.trim() && (value !== defaultValue || alone);
      if (plays && !byId("join").hidden) await this.#join();
      await room.ask("start", room.anyKey);
    });
    byId("copy").onclick = acting(copyLink);
    showInvitation(room.path).catch(report);
  }

  async #join() {
    const { room } = this;
    const [name, first] = [this.#name.value, room.mine.length === 0];
    // With no pick the server chooses, so two people who join at once do not clash.
    const picked = this.#colours.find((input) => input.checked && input === this.#picked);
    await room.keys.join(name, picked?.value);
    if (first) remember("name", name);
    this.#name.value = "";
    room.stream.hello();
    room.render();
  }

  render() {
    const { room } = this;
    const { players } = room.state;
    const seated = room.mine.length > 0;
    const hostGone = room.presence?.stalled && !room.presence.host;
    const hosting = Boolean(room.keys.of("host") || (seated && hostGone));
    showScreen("lobby");

    const row = (/** @type {import("./api.js").Player} */ player, /** @type {number} */ seat) => {
      const key = room.keyOf(seat);
      const label = { id: `remove-${player.id}`, "aria-label": `Remove ${player.name}` };
      const remove = html("button", label, "Remove");
      remove.onclick = actingOnce(async () => {
        await (key
          ? room.ask("leave", key)
          : room.ask("remove", room.anyKey, { player: player.id }));
        byId("lobby").querySelector("h1")?.focus();
      });
      return playerRow(room, seat, [], (key || hosting) && remove);
    };
    refill(byId("seats"), players.map(row));

    for (const input of this.#colours) {
      input.disabled = players.some(({ colour }) => colour === input.value);
      input.checked &&= !input.disabled;
    }
    const free = this.#colours.filter((input) => !input.disabled);
    if (free[0] && !free.some((input) => input.checked)) free[0].checked = true;
    byId("join").hidden = free.length === 0;
    byId("add-computer").hidden = free.length === 0;
    byId("hosting").hidden = !hosting;
    byId("sit").classList.toggle("primary", !seated);
    byId("begin").classList.toggle("primary", players.length > 0);
    setText("name-label", seated ? "Someone else on this device" : "Your name");
    setText("sit", seated ? "Add" : "Join");

    let hint = "Type your name and pick a token.";
    /** @type {string[]} */
    const expected = JSON.parse(recall(`expected:${room.keys.game}`) ?? "[]");
    const missing = expected.filter((name) => players.every((player) => player.name !== name));
    if (hosting && missing.length > 0) hint = `Not back yet: ${missing.join(", ")}.`;
    else if (hosting && players.length > 0) hint = "Start when everyone is here.";
    else if (seated) hint = "You’re in! The host will start the game.";
    else if (free.length === 0) hint = "Every seat is taken. Stay here to watch.";
    setText("lobby-hint", hint);
  }
}

/** @param {string} path */
async function showInvitation(path) {
  byId("qr", HTMLImageElement).src = `/api${path}/qr.svg`;
  /** @type {{url: string, loopback: boolean}} */
  const { url, loopback } = await get(`${path}/share`);
  byId("link", HTMLInputElement).value = url;
  byId("loopback").hidden = !loopback;
}

async function copyLink() {
  const link = byId("link", HTMLInputElement);
  link.select();
  // Plain http on a home network has no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
  else if (!document.execCommand("copy")) throw new Error("The link is selected: copy it by hand.");
  setText("copy", "Copied");
  setTimeout(() => setText("copy", "Copy the link"), 2500);
}
