// Keeps every file of the site, and serves them with no network.
//
// A new release is fetched whole before it is used, from the next load on. The one before it stays,
// because a page that is open may still load its parts. Games are kept elsewhere, and not touched.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const current = `${scope} ${RELEASE.name}`;

async function install() {
  const cache = await caches.open(current);
  // A name with a hash in it always means the same bytes, so only the others need fetching afresh.
  const fresh = (/** @type {string} */ name) => (name.includes("/") ? "default" : "no-cache");
  await cache.addAll(RELEASE.files.map((name) => new Request(name, { cache: fresh(name) })));
  await worker.skipWaiting();
}

async function activate() {
  const others = (await caches.keys()).filter((it) => it.startsWith(`${scope} `) && it !== current);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.split(/[?#]/)[0] ?? "";
  const name = address === scope ? `${scope}index.html` : address;
  const kept = (await caches.match(name, { cacheName: current })) ?? (await caches.match(name));
  // Some hosts redirect index.html to its folder, and a browser shows no page that was redirected.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(respond(event.request));
});
