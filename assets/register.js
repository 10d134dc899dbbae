// Added to hosted builds only. It waits for the game's first screen, which it would slow down, and
// the worker then finds its files cached.
addEventListener("battleship-painted", async () => {
  try {
    const isFirstVisit = !navigator.serviceWorker.controller;
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    void navigator.serviceWorker.ready.then((workers) => {
      // Only then: in Chromium, any work for a worker that is being replaced leaves the new one waiting.
      if (isFirstVisit) workers.active?.postMessage(`words-${window.battleshipLanguage.current.tag}.json`);
      // The page's own fetches can do that too, so a waiting worker is asked again.
      setInterval(() => workers.waiting?.postMessage({ takeOver: true }), 2000);
    });
    await registration.update();
  } catch {
    // Offline, or served without HTTPS: the game plays on with what it has.
  }
});
