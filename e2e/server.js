// A real `snl serve` on loopback, with a database of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const SNL =
  process.env.SNL ?? fileURLToPath(new URL("../target/debug/snl", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "snl-e2e-"));
  port = 0;

  /** Starts one that lasts as long as the test `t`. */
  static async for(t, ...flags) {
    const server = new Server();
    server.flags = flags;
    t.after(async () => {
      await server.kill();
      rmSync(server.folder, { recursive: true });
    });
    await server.start();
    return server;
  }

  get url() {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Starts it, on the same port as before if it has run. */
  async start() {
    const place = ["--bind", `127.0.0.1:${this.port}`, "--database", join(this.folder, "snl.db")];
    this.process = spawn(SNL, ["serve", ...place, "--computer-delay", "0.2", ...this.flags]);
    let said = "";
    this.port = await new Promise((resolve, reject) => {
      const listen = (text) => {
        said += text;
        const port = said.match(/http:\/\/[\w.]+:(\d+)\D/)?.[1];
        if (port) resolve(Number(port));
      };
      this.process.stdout.on("data", listen);
      this.process.stderr.on("data", listen);
      this.process.on("error", reject);
      this.process.on("close", () => reject(new Error(`the server stopped: ${said}`)));
    });
  }

  /** Ends it with no chance to tidy up. */
  async kill() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  async api(path, body, key) {
    const headers = { connection: "close", ...(key && { authorization: `Bearer ${key}` }) };
    const method = body ? "POST" : "GET";
    const options = { method, headers, body: body && JSON.stringify(body) };
    const response = await fetch(`${this.url}/api${path}`, options);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json();
  }
}
