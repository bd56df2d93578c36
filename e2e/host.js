// What the game tests run against: `snl serve`, or with SITE=FOLDER a built site on a static host.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { Server } from "./server.js";

const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export class StaticHost {
  port = 0;

  /** Starts one that lasts as long as the test `t`. */
  static async for(t, site = process.env.SITE) {
    const host = new StaticHost();
    host.site = site;
    t.after(() => host.kill());
    await host.start();
    return host;
  }

  get url() {
    return `http://127.0.0.1:${this.port}${FOLDER}`;
  }

  async start() {
    this.server = createServer(async (request, response) => {
      const { pathname } = new URL(request.url, this.url);
      const name = pathname.slice(FOLDER.length) || "index.html";
      const file =
        pathname.startsWith(FOLDER) && (await readFile(join(this.site, name)).catch(() => null));
      response.writeHead(file ? 200 : 404, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      });
      response.end(file || undefined);
    });
    await once(this.server.listen(this.port, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
  }

  kill() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

export const hostFor = (t) => (process.env.SITE ? StaticHost.for(t) : Server.for(t));
