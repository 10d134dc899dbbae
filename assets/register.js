// Added to hosted builds only. It waits for the game, so the worker finds its files cached.
addEventListener("battleship-started", async () => {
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
