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

  /** @param {Event} event */
  function failIfLoading(event) {
    if (!root.hasAttribute("data-loading") || event.target instanceof HTMLLinkElement) return;
    // An error from elsewhere, such as a browser extension, is no reason to give up.
    if (event instanceof ErrorEvent && /extension:/.test(event.filename)) return;
    if (typeof WebAssembly === "object") {
      fail("The game could not be loaded", "Check your connection, then reload the page.");
    } else {
      fail("Battleship needs WebAssembly", "Turn it on in this browser, or try another one.");
    }
  }

  // Captured, because a script's failure to download does not bubble.
  addEventListener("error", failIfLoading, true);
  addEventListener("battleship-crash", () => {
    root.removeAttribute("data-loading");
    fail("Something went wrong", "Reload the page to carry on from the last saved move.");
  });
})();
