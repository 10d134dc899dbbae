// Added to hosted builds only. It waits for the game, so the worker finds its files cached.
addEventListener("TrunkApplicationStarted", async () => {
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    await registration.update();
  } catch {
    // Offline, or served without HTTPS: the game plays on with what it has.
  }
});
