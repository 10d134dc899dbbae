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
    fail("Something went wrong", "Reload the page to carry on from the last saved move.");
  }

  /** @param {Event} event from the loader in Trunk.toml */
  function onNotLoaded(event) {
    console.error(/** @type {ErrorEvent} */ (event).error);
    if (typeof WebAssembly !== "object") {
      fail("Battleship needs WebAssembly", "Turn it on in this browser, or try another one.");
    } else {
      fail("The game could not be loaded", "Check your connection, then reload the page.");
    }
  }

  /**
   * Hosts and browser extensions add scripts, whose errors are no reason to give up.
   * @param {ErrorEvent} event
   */
  function onError({ error, filename }) {
    // The game's script and its wasm share this much of their names.
    const stem = document.querySelector("[data-game]")?.getAttribute("data-game")?.replace(/\.js$/, "");
    if (stem && `${filename} ${error?.stack}`.includes(stem)) crash();
  }

  addEventListener("error", onError);
  addEventListener("battleship-not-loaded", onNotLoaded);
  addEventListener("battleship-crash", crash);
})();
