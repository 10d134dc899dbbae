// Keeps one whole build for offline play, in the languages that have been used. The build puts the
// constants of sw.d.ts above this.
/* global BUILD, FILES, TRANSLATIONS */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// The scope is in the name because other sites, and other copies of this one, share the origin.
const PREFIX = `battleship:${scope}:`;
const CACHE = PREFIX + BUILD;
const PAGE = "index.html";

/** @param {string} name */
const isHashed = (name) => /^(page|worker)-/.test(name);

/**
 * Fails unless the file belongs to this build, so a half-uploaded site is never kept.
 * @param {string} name
 * @param {string} integrity
 * @returns {Promise<[string, Response]>}
 */
async function download(name, integrity) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  if (response.headers.has("X-Trunk-Serve")) {
    // Not awaited: it queues behind this installation.
    void worker.registration.unregister();
    throw new Error("a build under development is never kept");
  }
  // Some hosts add to HTML, so the page is known by its build id and not by a hash.
  if (name === PAGE && !(await response.clone().text()).includes(BUILD)) {
    throw new Error(`${name} is from another build`);
  }
  // A copy, since a response that was redirected cannot answer a navigation.
  return [name, new Response(await response.blob(), { headers: response.headers })];
}

/** @param {[string, string][]} wanted */
async function fill(wanted) {
  const files = await Promise.all(wanted.map(([name, integrity]) => download(name, integrity)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

/** Any other app on the origin can empty the cache, and some do so whenever they update. */
async function refill() {
  const kept = await Promise.all(FILES.map(([name]) => caches.match(scope + name, { cacheName: CACHE })));
  // If it fails, this is offline or out of date: the next visit or the next worker fills it.
  if (!kept.every(Boolean)) await fill(FILES).catch(() => {});
}

/** @param {string} name a translation that this browser uses */
async function keep(name) {
  if (await caches.match(scope + name, { cacheName: CACHE })) return;
  // If it fails, the page gets whatever the host has, or plays in English.
  await fill(TRANSLATIONS.filter(([file]) => file === name)).catch(() => {});
}

async function install() {
  const used = await Promise.all(TRANSLATIONS.map(([name]) => caches.match(scope + name)));
  await fill([...FILES, ...TRANSLATIONS.filter((_, index) => used[index])]);
  // Safe during a game: a running page finds its code in the older cache, and can use any translations.
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} the other builds' caches, oldest first */
async function olderCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
}

async function activate() {
  // The build before stays, for a page that is still running it.
  await Promise.all((await olderCaches()).slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function respond(request, name) {
  for (const cacheName of [CACHE, ...(isHashed(name) ? await olderCaches() : [])]) {
    const cached = await caches.match(scope + name, { cacheName });
    if (cached) return cached;
  }
  return fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
// From register.js. The first visit's language was fetched before there was a worker, so it names that.
worker.addEventListener("message", (event) => event.waitUntil(event.data.takeOver ? worker.skipWaiting() : keep(event.data)));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const name = url.slice(scope.length).replace(/[?#].*/, "") || PAGE;
  if (isHashed(name) || FILES.some(([file]) => file === name)) {
    event.respondWith(respond(event.request, name));
  } else if (TRANSLATIONS.some(([file]) => file === name)) {
    event.respondWith(keep(name).then(() => respond(event.request, name)));
  }
  if (name === PAGE) event.waitUntil(refill());
});
