// Confetti for the winner.

import { animate, html, isStill } from "./dom.js";
import { COLOURS } from "./token.js";

export function throwConfetti() {
  if (isStill()) return;
  const sky = html("div", { class: "confetti" });
  document.body.append(sky);
  const falls = Array.from({ length: 110 }, (_, i) => {
    const piece = sky.appendChild(html("i", { class: COLOURS[i % COLOURS.length] }));
    const [from, drift, spin] = [Math.random() * 100, Math.random() * 30 - 15, 1 + (i % 5)];
    const frames = [
      { translate: `${from}vw ${-5 - Math.random() * 60}vh`, rotate: `1 1 ${i % 3} 0turn` },
      { translate: `${from + drift}vw 105vh`, rotate: `1 1 ${i % 3} ${spin}turn` },
    ];
    return animate(piece, frames, 2400 + Math.random() * 2200, "ease-in");
  });
  Promise.all(falls).then(() => sky.remove());
}
