// A worker that holds the engine. Its first message is the module, and each later one a call.

import { Engine, initSync } from "./glue.js";

/** @type {Engine | undefined} */
let engine;

addEventListener("message", ({ data }) => {
  if (engine) return postMessage(engine.call(data.call, data.body));
  initSync({ module: data });
  engine = new Engine();
});
