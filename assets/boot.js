// What has to work without the wasm: the theme of the first paint, and a message on failure.
(() => {
  const root = document.documentElement;

  try {
    const { theme } = JSON.parse(localStorage.getItem("battleship.settings") ?? "{}");
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  } catch {
    // The game says so if storage is blocked or damaged.
  }

  /**
   * @param {string} title
   * @param {string} advice
   */
  function fail(title, advice) {
    /** @type {(tag: string, properties: object) => HTMLElement} */
    const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const message = element("div", { role: "alert" });
    message.append(element("h1", { textContent: title }), element("p", { textContent: advice }));
    const reload = element("button", { className: "button primary", textContent: "Reload" });
    reload.onclick = () => location.reload();
    const main = element("main", { className: "message" });
    main.append(message, reload);
    document.body.replaceChildren(main);
    reload.focus();
  }

  function crash() {
    root.removeAttribute("data-loading");
    fail("Something went wrong", "Reload the page to carry on from the last saved move.");
  }

  /** @param {Event} event */
  function onError(event) {
    const { error, filename = "" } = /** @type {Partial<ErrorEvent>} */ (event);
    // A missing icon, or an error in a browser extension, is no reason to give up.
    if (event.target instanceof HTMLLinkElement || filename.includes("extension:")) return;
    if (!root.hasAttribute("data-loading")) {
      if (/wasm/.test(error?.stack)) crash();
    } else if (typeof WebAssembly === "object") {
      fail("The game could not be loaded", "Check your connection, then reload the page.");
    } else {
      fail("Battleship needs WebAssembly", "Turn it on in this browser, or try another one.");
    }
  }

  // Captured, because a script's failure to download does not bubble.
  addEventListener("error", onError, true);
  addEventListener("battleship-crash", crash);
})();
