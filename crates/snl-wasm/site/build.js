// `npm run site`: builds the game that needs no server into target/site.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "esbuild";

const HERE = dirname(fileURLToPath(import.meta.url));
const ROOT = resolve(HERE, "../../..");
const PAGE = join(ROOT, "crates/snl-web/page");
const LANGUAGES = join(ROOT, "crates/snl-words/languages");
const WORK = join(ROOT, "target/site-work");
const SITE = join(ROOT, "target/site");
const TARGET = "wasm32-unknown-unknown";

/** @param {string | Uint8Array} bytes */
const sha256 = (bytes) => createHash("sha256").update(bytes);
/** @param {string} path */
const text = (path) => readFileSync(path, "utf8");

/** @param {string[]} words */
function cargo(...words) {
  const options = ["--locked", "--quiet", "-p", "snl-wasm", "--target-dir", WORK];
  execFileSync("cargo", words.toSpliced(1, 0, ...options), { cwd: ROOT, stdio: "inherit" });
}

/**
 * Builds a module, and leaves its glue in a folder of the same name.
 * @param {"play" | "full"} feature
 * @param {"z" | "s"} level The smallest code, or small code that is quicker.
 */
function wasm(feature, level) {
  const how = ["--profile", "site", "--config", `build.rustflags = ["-Copt-level=${level}"]`];
  cargo("build", "--lib", ...how, "--target", TARGET, "--features", feature);
  const built = join(WORK, TARGET, "site/snl_wasm.wasm");
  cargo("run", "--features", "glue", "--", built, join(WORK, feature));
  return readFileSync(join(WORK, feature, "snl_wasm_bg.wasm"));
}

/**
 * @param {string[]} entryPoints
 * @param {Record<string, unknown>} constants The values of those in built.d.ts.
 * @param {import("esbuild").BuildOptions} options
 */
async function bundle(entryPoints, constants = {}, options = {}) {
  const swaps = new Map([
    [join(PAGE, "backend.js"), join(HERE, "backend.js")],
    [join(HERE, "glue.js"), join(WORK, "play/snl_wasm.js")],
  ]);
  /** @param {import("esbuild").PluginBuild} plugin */
  const setup = (plugin) =>
    plugin.onResolve({ filter: /(backend|glue)\.js$/ }, ({ resolveDir, path }) => ({
      path: swaps.get(resolve(resolveDir, path)),
    }));
  const { outputFiles = [] } = await build({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
    charset: "utf8",
    outdir: SITE,
    define: Object.fromEntries(Object.entries(constants).map(([k, v]) => [k, JSON.stringify(v)])),
    plugins: [{ name: "swaps", setup }],
    ...options,
  });
  return outputFiles;
}

/** @type {Map<string, string | Uint8Array>} The site, by path. */
const files = new Map();

/**
 * Adds a file that the page unpacks itself, and returns its name and its path.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function addPacked(name, bytes) {
  const path = `parts/${name}-${sha256(bytes).digest("hex").slice(0, 8)}.bin`;
  // Zopfli writes gzip that is 5% smaller than zlib's.
  files.set(path, await gzipAsync(bytes, { numiterations: 2 }));
  return [name, path];
}

const [play, full] = [wasm("play", "z"), wasm("full", "s")];
if (text(join(WORK, "play/snl_wasm.js")) !== text(join(WORK, "full/snl_wasm.js"))) {
  throw new Error("The two modules share one worker, so they must need the same glue.");
}
const translations = readdirSync(LANGUAGES).filter((name) => !name.startsWith("en."));
const packed = [await addPacked("play", play), await addPacked("full", full)];
for (const name of translations)
  packed.push(await addPacked(name, readFileSync(join(LANGUAGES, name))));
const FILES = Object.fromEntries(packed);
const WORKER = (await bundle([join(HERE, "worker.js")]))[0]?.text;

const served = text(join(PAGE, "index.html"));
const sheets = [...served.matchAll(/stylesheet" href="\/web\/([^"]+)/g)].map((match) => match[1]);
const imports = sheets.map((sheet) => `@import ${JSON.stringify(join(PAGE, String(sheet)))};`);
writeFileSync(join(WORK, "page.css"), imports.join("\n"));
const entries = [join(PAGE, "main.js"), join(WORK, "page.css")];

/**
 * The served page with other links and scripts.
 * @param {string} policy What it may load besides what both pages may.
 * @param {string} head
 */
function html(policy, head) {
  const both = "default-src 'none'; base-uri 'none'; form-action 'none'; worker-src 'self' blob:";
  const meta = `<meta http-equiv="Content-Security-Policy" content="${both}; ${policy}">`;
  return served
    .replace(/<(link|script).*\n/g, "")
    .replace("</head>", () => `${meta}\n${head}\n</head>`);
}

async function addIndex() {
  const parts = await bundle(
    entries,
    { WORKER, FILES, IS_SINGLE_PAGE: false },
    {
      format: "esm",
      splitting: true,
      outdir: join(SITE, "parts"),
      entryNames: "[name]-[hash]",
      loader: { ".woff2": "file", ".svg": "file" },
    },
  );
  for (const part of parts) files.set(relative(SITE, part.path).replace("\\", "/"), part.contents);
  const path = (/** @type {RegExp} */ name) => [...files.keys()].find((it) => name.test(it));
  const policy =
    "script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; " +
    "img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'";
  const head = `<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.json">
<link rel="preload" href="${FILES.play}" as="fetch" crossorigin>
<link rel="stylesheet" href="${path(/page-\w+\.css$/)}">
<script type="module" src="${path(/main-\w+\.js$/)}"></script>`;
  files.set("index.html", html(policy, head));
}

async function addSinglePage() {
  const constants = { WORKER, FILES: {}, IS_SINGLE_PAGE: true };
  const loader = /** @type {const} */ ({ ".woff2": "dataurl", ".svg": "dataurl" });
  const parts = await bundle(entries, constants, { format: "esm", loader });
  const [script = "", style = ""] = parts.map((part) => part.text);
  const hash = (/** @type {string} */ source) => `'sha256-${sha256(source).digest("base64")}'`;
  const policy =
    `script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; font-src data:; ` +
    "img-src data: blob:; connect-src data:";
  const base64 = (/** @type {string} */ path) =>
    Buffer.from(files.get(path) ?? "").toString("base64");
  const head = `<meta name="snl-board" content="">
<link rel="icon" href="data:image/svg+xml;base64,${base64("icon.svg")}">
<style>${style}</style>
<script type="text/plain" id="full">${base64(FILES.full)}</script>
<script type="module">${script}</script>
<!--\n${files.get("licences.txt")?.toString().replaceAll("--", "")}\n-->`;
  files.set("snl.html", html(policy, head));
}

for (const path of [
  join(PAGE, "icon.svg"),
  ...["icon-192.png", "icon-512.png", "manifest.json"].map((it) => join(HERE, it)),
]) {
  files.set(basename(path), readFileSync(path));
}
files.set(
  "licences.txt",
  [join(ROOT, "LICENSE-MIT"), join(PAGE, "nunito-licence.txt")].map(text).join("\n\n"),
);
await addIndex();
await addSinglePage();

const name = [...files.values()].reduce((all, it) => all.update(it), sha256("")).digest("hex");
const [keeper] = await bundle([join(HERE, "sw.js")], {
  RELEASE: { name, files: [...files.keys()] },
});
files.set("sw.js", keeper?.text ?? "");

rmSync(SITE, { recursive: true, force: true });
mkdirSync(join(SITE, "parts"), { recursive: true });
for (const [path, bytes] of files) writeFileSync(join(SITE, path), bytes);
console.log(`Built ${relative(ROOT, SITE)}: open snl.html, or put the folder on any static host.`);
