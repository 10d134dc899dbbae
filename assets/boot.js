// What has to work without the wasm: the first paint, loading the game, the update, and a message on failure.
(() => {
  const root = document.documentElement;
  const { say } = window.battleshipLanguage;
  const RELOADED = "battleship.reloaded";
  let isStarting = true;

  /**
   * @param {string} name
   * @returns {{ theme?: string, mode?: string, game?: object, setup?: { first?: object } }}
   */
  function stored(name) {
    try {
      return JSON.parse(localStorage.getItem(`battleship.${name}`) ?? "") ?? {};
    } catch {
      // The game says so if storage is blocked or damaged.
      return {};
    }
  }

  const [{ theme, mode }, { game, setup }] = [stored("settings"), stored("game")];
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  root.toggleAttribute("data-resuming", Boolean(location.hash || game || setup?.first));

  function offerModes() {
    for (const radio of document.querySelector(".loading")?.querySelectorAll("input") ?? []) {
      if (radio.value === mode) radio.checked = true;
      // The game reads this as it starts.
      radio.onchange = () => (root.dataset.earlyMode = radio.value);
    }
    document.querySelector(".loading .learn")?.addEventListener("click", () => root.toggleAttribute("data-early-learn", true));
  }

  /** Takes the site's latest build, which a plain reload would only start to download. */
  async function update() {
    // Offline, or served without HTTPS, there is only the reload.
    const registration = await navigator.serviceWorker?.getRegistration().catch(() => undefined);
    await registration?.update().catch(() => {});
    const worker = registration?.installing ?? registration?.waiting ?? registration?.active;
    while (worker && worker.state !== "activated" && worker.state !== "redundant") {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    location.reload();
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
    const reload = element("button", { className: "button primary", textContent: say("Reload") });
    reload.onclick = () => location.reload();
    const main = element("main", { className: "message" });
    main.append(message, reload);
    document.body.replaceChildren(main);
    reload.focus();
  }

  function crash() {
    fail(say("Something went wrong"), say("Reload the page to carry on from the last saved move."));
  }

  /** WebKit's engine now and then traps as the game starts, and does not on the next load. */
  function onTrap() {
    try {
      if (isStarting && !sessionStorage.getItem(RELOADED)) {
        sessionStorage.setItem(RELOADED, "yes");
        isStarting = false;
        return location.reload();
      }
    } catch {
      // With nowhere to note the reload, it might never end.
    }
    isStarting = false;
    crash();
  }

  function onFirstPaint() {
    dispatchEvent(new Event("battleship-painted"));
    if (!isStarting) return;
    isStarting = false;
    try {
      sessionStorage.removeItem(RELOADED);
    } catch {
      // Then nothing was noted.
    }
  }

  /** @param {unknown} error */
  const isTrap = (error) => typeof WebAssembly === "object" && error instanceof WebAssembly.RuntimeError;

  /** @param {string} name of an attribute that Trunk.toml gives the page */
  const gameFile = (name) => new URL(document.querySelector("meta[name=game]")?.getAttribute(name) ?? "", location.href).href;

  /** The game's files are fetched while the rest of the page is read. */
  async function start() {
    const pageIsReady = Promise.all([window.battleshipLanguage.ready, new Promise((parsed) => addEventListener("DOMContentLoaded", parsed))]);
    try {
      const [game, wasm] = await Promise.all([import(gameFile("data-script")), fetch(gameFile("data-wasm")), pageIsReady]);
      await game.default({ module_or_path: wasm });
      dispatchEvent(new Event("battleship-started"));
      requestAnimationFrame(() => setTimeout(onFirstPaint));
    } catch (error) {
      console.error(error);
      await pageIsReady;
      if (isTrap(error)) {
        onTrap();
      } else if (typeof WebAssembly !== "object") {
        fail(say("Battleship needs WebAssembly"), say("Turn it on in this browser, or try another one."));
      } else {
        fail(say("The game could not be loaded"), say("Check your connection, then reload the page."));
      }
    }
  }

  /**
   * Hosts and browser extensions add scripts, whose errors are no reason to give up.
   * @param {ErrorEvent} event
   */
  function onError({ error, filename, message }) {
    // An error in the worker comes with no object.
    const isWorkers = !error && /\/worker-[0-9a-f]{16}\.|RuntimeError/.test(`${filename} ${message}`);
    if (isTrap(error)) onTrap();
    else if (isWorkers || `${filename} ${error?.stack}`.includes(gameFile("data-script"))) crash();
  }

  addEventListener("DOMContentLoaded", offerModes);
  addEventListener("battleship-update", update);
  addEventListener("error", onError);
  addEventListener("battleship-crash", crash);
  void start();
})();
