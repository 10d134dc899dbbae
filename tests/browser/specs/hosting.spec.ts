import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page, TestInfo } from "@playwright/test";
import { box, Game } from "../support/game.ts";
import { follow } from "../support/modes.ts";
import { NEWER_LINK } from "../support/newer.ts";
import { solo, SOLO_MIDWAY } from "../support/saves.ts";
import { DIST, freePort, PROJECT } from "../support/server.ts";
import { expect, test } from "../support/test.ts";

const controlled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const build = (page: Page) => page.locator("meta[name=build]").getAttribute("content");
const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const workerCount = (page: Page) => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

/** The state in which an attempt to install the worker ends. */
const installation = (page: Page) =>
  page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    const worker = installing ?? waiting ?? active;
    while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state ?? "redundant";
  });

/** Runs `trunk serve`, which builds again whenever the watched file changes. */
async function withTrunkServe(info: TestInfo, flags: string[], use: (url: string, watched: string) => Promise<void>) {
  info.setTimeout(900_000);
  const watched = info.outputPath("watched.txt");
  writeFileSync(watched, "");
  const port = String(await freePort());
  const url = `http://127.0.0.1:${port}/`;
  const places = ["--dist", info.outputPath("dist"), "--address", "127.0.0.1", "--port", port, "--watch", watched];
  // The release's own wasm, without a minute of wasm-opt at every build.
  const trunk = spawn("trunk", ["serve", "--cargo-profile", "web", "--minify", "true", ...places, ...flags], { cwd: PROJECT });
  try {
    let output = "";
    for (const stream of [trunk.stdout, trunk.stderr]) stream.on("data", (text) => (output += text));
    await expect.poll(() => output, { timeout: 600_000 }).toContain(url);
    await use(url, watched);
  } finally {
    if (trunk.kill()) await once(trunk, "exit");
  }
}

/** A release in which the page, the script and the wasm all differ, finished by the build's hook. */
function anotherBuild(folder: string, mark: string): string {
  cpSync(DIST, folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.startsWith("page-"))) {
    cpSync(join(folder, name), join(folder, name.replace("page-", `page-${mark}`)));
    rmSync(join(folder, name));
  }
  const page = join(folder, "index.html");
  const unfinished = readFileSync(page, "utf8").replace(/<meta http-equiv.*?<\/script>/s, "");
  writeFileSync(page, unfinished.replaceAll("./page-", `./page-${mark}`));
  execFileSync("cargo", ["run", "--quiet", "--bin", "finish_site"], { cwd: PROJECT, env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}

test("the policy blocks a script that is not the page's own", async ({ page, site }) => {
  await new Game(page, site.url).open();
  expect(await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content")).not.toContain("unsafe-inline");
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" })));
  await expect(page).toHaveTitle(/^Battleship/);
});

test("scripts that a host adds cannot replace the game", async ({ page, site }, info) => {
  site.root = info.outputPath("site");
  cpSync(DIST, site.root, { recursive: true });
  writeFileSync(join(site.root, "counter.wasm.js"), "window.count = () => setTimeout(() => missing()); count()");
  const added = [
    "<script>count()</script>",
    `<script src="${site.url.replace("127.0.0.1", "localhost")}counter.wasm.js"></script>`,
    '<script src="gone.js"></script><img src="gone.png" alt="">',
    '<script src="counter.wasm.js"></script>',
  ];
  appendFileSync(join(site.root, "index.html"), added.join(""));
  const game = new Game(page, site.url);
  await Promise.all([page.waitForEvent("pageerror"), game.open()]);
  await Promise.all([page.waitForEvent("pageerror"), page.evaluate("count()")]);
  await expect(game.button("Ready")).toBeVisible();
});

test("the frame paints before the wasm arrives, and nothing jumps after", async ({ game, page }) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(game.url, { waitUntil: "commit" });
  await expect(page.getByText("Loading the game")).toBeVisible();
  const before = await box(page.locator(".brand"));
  release();
  await expect(game.button("Ready")).toBeVisible();
  expect(await box(page.locator(".brand"))).toEqual(before);
  const shifts = await page.evaluate(async () => {
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    return observer.takeRecords().length;
  });
  expect(shifts).toBe(0);
});

test.describe("a plain message, not a blank page", () => {
  for (const file of ["wasm", "js"]) {
    test(`when the ${file} fails to download`, async ({ page, site }) => {
      await page.route(`**/page-*.${file}`, (route) => route.abort());
      await page.goto(site.url);
      await expect(page.getByRole("alert")).toContainText("could not be loaded");
      await page.unrouteAll();
      await page.getByRole("button", { name: "Reload" }).click();
      await expect(page.getByRole("button", { name: "Ready" })).toBeVisible();
    });
  }

  for (const [traps, outcome] of [[1, "the game starts"], [Infinity, "it says so"]] as const) {
    test(`after a trap at the start the page reloads once, and ${outcome}`, async ({ page, site }) => {
      let loads = 0;
      await page.route("**/page-*.js", (route) => {
        if (++loads > traps) return route.continue();
        return route.fulfill({ contentType: "text/javascript", body: "export default () => { throw new WebAssembly.RuntimeError() }" });
      });
      await page.goto(site.url, { waitUntil: "commit" });
      if (traps === 1) await expect(page.getByRole("button", { name: "Ready" })).toBeVisible();
      else await expect(page.getByRole("alert")).toContainText("Something went wrong");
      expect(loads).toBe(2);
    });
  }

  test("without WebAssembly", async ({ page, site }) => {
    await page.addInitScript("delete window.WebAssembly");
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("needs WebAssembly");
  });

  test("without JavaScript", async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(site.url);
    await expect(page.getByRole("heading")).toContainText("needs JavaScript");
    await expect(page.getByText("Loading the game")).toBeHidden();
    await page.close();
  });

  test("after an error that the game's own code does not catch", async ({ page, site }) => {
    const game = new Game(page, site.url);
    await game.open();
    await page.evaluate(() => {
      Object.defineProperty(Event.prototype, "cancelBubble", {
        get() {
          throw new Error("refused");
        },
      });
    });
    await game.button("Settings").dispatchEvent("click");
    await expect(game.alert).toContainText("Something went wrong");
  });

  test("after a panic", async ({ page, site }) => {
    const game = new Game(page, site.url);
    await game.resume(solo(SOLO_MIDWAY));
    // Yew panics if the DOM refuses it an element.
    await page.evaluate(() => {
      Node.prototype.insertBefore = Node.prototype.appendChild = () => {
        throw new Error("refused");
      };
    });
    const logged = page.waitForEvent("console", (message) => message.text().includes("panicked at"));
    await game.button("Settings").click();
    await logged;
    await expect(game.alert).toContainText("Something went wrong");
    await game.button("Reload").click();
    await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
  });
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it is installable, and plays offline after one visit", async ({ game, site, playwright, launchOptions }, info) => {
    // Chromium offers to install nothing in a private window, so this needs a profile.
    const profile = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), launchOptions);
    const visit = new Game(await profile.newPage(), game.url);
    await visit.open();
    await controlled(visit.page);
    const session = await profile.newCDPSession(visit.page);
    expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    await session.send("Network.clearBrowserCache");

    await site.stop();
    await visit.page.goto(`${game.url}?from=home`);
    await visit.startSolo();
    await visit.fire("E5");
    await expect(visit.shots).toHaveCount(2);
    await profile.close();
  });

  test("offline, it opens at an address with a query and a fragment", async ({ game, page, site }) => {
    await game.open();
    await controlled(page);
    await site.stop();
    for (const rest of ["#a/b?c", "?utm_source=a/b&fbclid=c#d", "index.html?a#b"]) {
      await page.goto("about:blank");
      const response = await page.goto(game.url + rest);
      expect(response?.fromServiceWorker(), rest).toBe(true);
      await expect(game.button("Settings")).toBeVisible();
    }
  });

  test("after a neighbour deletes every cache, one visit brings offline play back", async ({ game, page, site }) => {
    await game.open();
    await controlled(page);
    await page.goto(new URL("/elsewhere", game.url).href);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await game.open();
    const files = readdirSync(DIST).filter((name) => !/^(sw\.js|relays\.json|words-.*)$/.test(name));
    const isKept = (name: string) => page.evaluate(async (name) => Boolean(await caches.match(name)), name);
    for (const name of files) await expect.poll(() => isKept(name), name).toBe(true);
    await site.stop();
    await game.open();
  });

  test("a new deployment arrives whole, and the game goes on", async ({ game, page, site }, info) => {
    test.slow();
    const [second, third] = ["second", "third"].map((mark) => anotherBuild(info.outputPath(mark), mark));
    await game.resume(solo(SOLO_MIDWAY));
    await controlled(page);
    const first = await build(page);
    await page.evaluate(() => caches.open("a neighbour's").then(() => null));

    for (const [round, folder] of [second, third].entries()) {
      const previous = await build(page);
      // A check for updates that is still under way would stand in for the next visit's.
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      site.root = folder;
      await page.addInitScript("navigator.serviceWorker.oncontrollerchange = () => (window.updated = true)");
      await game.open();
      expect(await build(page)).toBe(previous);
      await page.waitForFunction(() => "updated" in window);
      await game.fire(`J${7 + round}`);
      await game.open();
      expect(await build(page)).not.toBe(previous);
      await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 2 * (round + 1));
      const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname.split("/").pop()));
      expect(readdirSync(folder)).toEqual(expect.arrayContaining(loaded));
    }
    expect(await cacheNames(page)).toHaveLength(3);
    expect(await cacheNames(page)).toContain("a neighbour's");
    expect((await cacheNames(page)).join()).not.toContain(first);
  });

  test("a new deployment takes over although the page fetches files at that moment", async ({ game, page, site }, info) => {
    test.slow();
    await game.open();
    await controlled(page);
    const first = await build(page);
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    site.root = anotherBuild(info.outputPath("newer"), "newer");
    await page.evaluate(async () => {
      navigator.serviceWorker.oncontrollerchange = () => Object.assign(window, { updated: true });
      const registration = await navigator.serviceWorker.ready;
      const fetchFiles = () => [0, 2, 5, 10, 20].forEach((ms) => setTimeout(() => fetch("icon.svg"), ms));
      registration.onupdatefound = () => registration.installing?.addEventListener("statechange", fetchFiles, { once: true });
      await registration.update();
    });
    await page.waitForFunction(() => "updated" in window);
    await game.open();
    expect(await build(page)).not.toBe(first);
  });

  test("one button takes the new deployment, and opens the link that needed it", async ({ game, page, site }, info) => {
    test.slow();
    await game.open();
    await controlled(page);
    const first = await build(page);
    await follow(game, `${game.url}#${NEWER_LINK}`);
    await expect(game.alert).toContainText("newer version");
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    site.root = anotherBuild(info.outputPath("newer"), "newer");
    // That build is no newer at reading, so the link is swapped for one that it can read.
    await page.evaluate(() => history.replaceState(history.state, "", "#daily"));
    await game.press("Update and open");
    await expect(game.heading("Today's fleet")).toBeVisible();
    expect(await build(page)).not.toBe(first);
  });

  test("a half-uploaded deployment is not taken", async ({ game, page, site }, info) => {
    test.slow();
    const broken = anotherBuild(info.outputPath("broken"), "broken");
    writeFileSync(join(broken, readdirSync(broken).filter((name) => name.endsWith(".wasm"))[0]), "cut short");
    await game.open();
    await controlled(page);
    const first = await build(page);
    site.root = broken;
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing;
      while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
      return worker?.state ?? "redundant";
    });
    expect(outcome).toBe("redundant");
    await game.open();
    expect(await build(page)).toBe(first);
  });
});

test.describe("under trunk serve", () => {
  // One at a time, since they build in the same folder.
  test.describe.configure({ mode: "default" });
  test.use({ serviceWorkers: "allow" });

  test("it works, reloads, and has no worker", async ({ page }, info) => {
    await withTrunkServe(info, [], async (url, watched) => {
      const game = new Game(page, url);
      await game.open();
      await game.startSolo();

      const reloaded = page.waitForEvent("load", { timeout: 240_000 });
      // Trunk ignores changes for a second after a build.
      await page.waitForTimeout(2000);
      writeFileSync(watched, "changed");
      await reloaded;
      await expect(game.enemy).toBeVisible();
      expect(await workerCount(page)).toBe(0);
    });
  });

  test("with --no-autoreload it keeps no worker and no cache", async ({ page }, info) => {
    await withTrunkServe(info, ["--no-autoreload"], async (url) => {
      await new Game(page, url).open();
      expect(await installation(page)).toBe("redundant");
      await expect.poll(() => workerCount(page)).toBe(0);
      expect(await cacheNames(page)).toEqual([]);
    });
  });
});
