// Added to hosted builds only. It waits for the game, so the worker finds its files cached.
addEventListener("battleship-started", async () => {
  try {
    const isFirstVisit = !navigator.serviceWorker.controller;
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    // Never later: in Chromium, a message to a worker that is being replaced can stall the update.
    if (isFirstVisit) {
      void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage(`words-${window.battleshipLanguage.current.tag}.json`));
    }
    await registration.update();
  } catch {
    // Offline, or served without HTTPS: the game plays on with what it has.
  }
});
