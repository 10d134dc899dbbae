// Served as sw.js under `trunk serve`. If a hosted build once ran at the same address, its worker
// updates to this one, which steps aside and shows the page being developed.
const retiring = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await retiring.registration.unregister();
  const pages = await retiring.clients.matchAll({ type: "window" });
  // Not awaited: a navigation waits for this activation to end.
  for (const page of pages) void page.navigate(page.url);
}

retiring.addEventListener("install", () => retiring.skipWaiting());
retiring.addEventListener("activate", (event) => event.waitUntil(retire()));
