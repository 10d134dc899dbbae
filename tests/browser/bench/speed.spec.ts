// Prints the figures in docs/performance.md, and fails on those that miss what targets.ts asks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import { CELLS, cellsOf, FIVE, OTHER_FIVE, OTHER_TEN, waterAround } from "../support/fleets.ts";
import { choose } from "../support/modes.ts";
import { duel, longestGame, type SavedGame, solo, TEN_MIDWAY, tenShips } from "../support/saves.ts";
import { PROJECT } from "../support/server.ts";
import { type Build, interleaved, offering, test } from "./builds.ts";

test.describe.configure({ timeout: 600_000 });

const upTo = (last: number) => Array.from({ length: last }, (_, n) => n + 1);

/** Has each page note how long each timer or answer from the worker kept the main thread, rendering included. */
async function timeSlices(builds: Build[]): Promise<void> {
  for (const { page } of builds) {
    await page.addInitScript(`
      window.slices = [];
      const timed = (callback) => (event) => {
        const start = performance.now();
        callback(event);
        scheduler.postTask(() => slices.push(performance.now() - start), { priority: "user-blocking" });
      };
      const later = setTimeout;
      window.setTimeout = (callback, delay) => later(timed(callback), delay);
      Object.defineProperty(Worker.prototype, "onmessage", { set(callback) { this.addEventListener("message", timed(callback)) } });`);
  }
}

/** The longest since the last call. */
const longestSlice = (build: Build) => build.page.evaluate<number>("Math.max(0, ...slices.splice(0))");

/** The time from a click until something matches a selector. */
function timeClick(control: Locator, done: string): Promise<number> {
  return control.evaluate((control: HTMLElement, done) => {
    const start = performance.now();
    control.click();
    return new Promise<number>((finished) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(done)) return;
        observer.disconnect();
        finished(performance.now() - start);
      });
      observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    });
  }, done, { timeout: 120_000 });
}

/** The summary comes first, and the par of the player's own fleet last. */
async function timeReview(build: Build, what: string): Promise<void> {
  const summary = await timeClick(build.button("Review"), ".review .commentary:not([aria-busy])");
  build.record(`${what}, to its summary`, summary);
  const rest = await timeClick(build.page.locator(".review h1"), "body:not(:has([aria-busy]))");
  build.record(`${what}, to its last figure`, summary + rest);
}

/** The time at which the game's first screen has been painted. */
const PLAYABLE = `(async () => {
  while (!document.querySelector("main:not(.loading)")) await new Promise(requestAnimationFrame);
  return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
})()`;

test("a first visit at 1.6 Mbit/s and 150 ms", async ({ builds }) => {
  for (const [build] of interleaved(builds, upTo(5))) {
    const { page } = build;
    const network = await page.context().newCDPSession(page);
    await network.send("Network.enable");
    await network.send("Network.clearBrowserCache");
    await network.send("Network.emulateNetworkConditions", { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: -1 });
    await page.goto("about:blank");
    await page.goto(build.url, { waitUntil: "commit" });
    // Where a build shows the modes only once it is playable, this is that time.
    const modes = await page.evaluate<number>(`(async () => {
      while (!document.querySelector("[role=radiogroup]")) await new Promise(requestAnimationFrame);
      await new Promise(requestAnimationFrame);
      return scheduler.postTask(() => performance.now(), { priority: "user-blocking" });
    })()`);
    build.record("Until the modes show", modes);
    build.record("Until playable", await page.evaluate<number>(PLAYABLE));
    await network.detach();
  }
});

test.describe("with the offline copy in place", () => {
  test.use({ serviceWorkers: "allow" });

  test("a returning player at 4x throttle", async ({ builds }) => {
    const sample = (name: string) => [`battleship.${name}`, readFileSync(join(PROJECT, `tests/cases/saved-v2/${name}.json`), "utf8")];
    for (const build of builds) {
      await build.openWith(Object.fromEntries(["daily", "game", "links", "records", "settings"].map(sample)));
      await build.page.waitForFunction(() => navigator.serviceWorker.controller);
      await build.page.addInitScript(`window.playable = ${PLAYABLE}`);
    }
    for (const [build] of interleaved(builds, upTo(9))) {
      const { page } = build;
      // On the same origin, so that the next page has the same process and its throttle.
      await page.goto(new URL("/elsewhere", build.url).href);
      const cpu = await page.context().newCDPSession(page);
      await cpu.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.goto(build.url, { waitUntil: "commit" });
      build.record("Until playable, on a return", await page.evaluate<number>("playable"));
      await cpu.send("Emulation.setCPUThrottlingRate", { rate: 1 });
      await cpu.detach();
    }
  });
});

const TIME_PAINTS = `
  window.paints = { cell: [], popup: [] };
  let clicked, awaitsPopup;
  const timePaint = (times) => requestAnimationFrame(() =>
    scheduler.postTask(() => times.push(performance.now() - clicked), { priority: "user-blocking" }));
  addEventListener("click", ({ target, timeStamp }) => {
    if (!target.dataset.cell) return;
    [clicked, awaitsPopup] = [timeStamp, true];
    timePaint(paints.cell);
  }, true);
  // From when it is first shown, modal or not.
  new MutationObserver(() => {
    if (!awaitsPopup || !document.querySelector(".popup[open]")) return;
    awaitsPopup = false;
    timePaint(paints.popup);
  }).observe(document.body, { attributeFilter: ["open"], subtree: true });`;

async function timePaints(builds: Build[], mode: string, saved: SavedGame): Promise<void> {
  for (const build of builds) {
    await build.page.emulateMedia({ reducedMotion: "no-preference" });
    await build.resume(saved);
    await build.page.evaluate(TIME_PAINTS);
  }
  for (const [build, cell] of interleaved(builds, CELLS.slice(40, 60))) {
    const { page } = build;
    // Throttling keeps a core busy, so only the page being timed has it.
    const cpu = await page.context().newCDPSession(page);
    if (saved.opponent) await build.button("OK").click();
    await build.cell(build.enemy, cell).hover();
    await cpu.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(700);
    await page.mouse.down();
    await page.waitForTimeout(80);
    await page.mouse.up();
    await page.waitForTimeout(700);
    await cpu.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await cpu.detach();
    if (saved.opponent) await build.button("OK").click();
    else await expect(build.enemy).not.toHaveAttribute("aria-busy");
  }
  for (const build of builds) {
    build.record(`Click to paint, ${mode}`, ...(await build.page.evaluate<number[]>("paints.cell")));
    if (saved.opponent) build.record("Click to paint, the pop-up", ...(await build.page.evaluate<number[]>("paints.popup")));
  }
}

for (const [mode, saved] of Object.entries({ computer: solo(), "two players": duel() })) {
  test(`click to paint at 4x throttle: ${mode}`, async ({ builds }) => {
    // One game's median varies by more than the slack that is allowed beside a baseline.
    for (const id of upTo(4)) await timePaints(builds, mode, { ...saved, id: `${id}` });
  });
}

test("the Admiral's moves", async ({ builds }) => {
  await timeSlices(builds);
  for (const [build, id] of interleaved(builds, upTo(10))) {
    await build.resume({ ...solo(), id: `${id}`, hits: id % 2 ? "named" : "unnamed" });
    for (const cell of waterAround(OTHER_FIVE)) {
      const reply = await timeClick(build.cell(build.enemy, cell), "body:not(:has([aria-busy]))");
      if (await build.heading("The computer wins").isVisible()) break;
      build.record("A shot to the Admiral's reply", reply);
      build.record("Main thread held by a move", await longestSlice(build));
    }
  }
});

test("the Admiral's salvos", async ({ builds }) => {
  await timeSlices(builds);
  for (const [build, id] of interleaved(await offering(builds, "Salvo"), upTo(6))) {
    await build.resume({ ...solo(), id: `${id}`, turns: "salvo", hits: id % 2 ? "named" : "unnamed" });
    const [water, fire] = [waterAround(OTHER_FIVE), build.page.getByRole("button", { name: /^Fire/ })];
    while (await fire.isVisible()) {
      const size = Number((await fire.innerText()).match(/of\s(\d)/)?.[1]);
      for (const cell of water.splice(0, size)) await build.cell(build.enemy, cell).dispatchEvent("click");
      await longestSlice(build);
      build.record("A whole salvo", await timeClick(fire, "body:not(:has([aria-busy]))"));
      build.record("Main thread held by a salvo", await longestSlice(build));
    }
  }
});

test("a 100-shot review", async ({ builds }) => {
  await timeSlices(builds);
  for (const [build, id] of interleaved(builds, upTo(5))) {
    await build.resume({ ...longestGame(), id: `${id}` });
    // The end screen has thinking of its own to finish.
    await build.page.waitForTimeout(1500);
    await longestSlice(build);
    await timeReview(build, "100-shot review");
    build.record("Main thread held by a review", await longestSlice(build));
  }
});

test("a position to try", async ({ builds }) => {
  for (const [build, id] of interleaved(builds, upTo(5))) {
    await build.resume({ ...longestGame(), id: `${id}` });
    await build.press("Review");
    await expect(build.heading("Review")).toBeVisible();
    await build.settled();
    // A baseline may be from before there were any.
    if (!(await build.button("Retry my mistakes").isVisible())) continue;
    build.record("Click to a position to try", await timeClick(build.button("Retry my mistakes"), ".practice"));
    const pick = build.enemy.getByRole("gridcell", { name: /^[A-J]\d+$/ }).last();
    await build.outwaitDouble();
    build.record("Click to its verdict", await timeClick(pick, ".commentary b"));
  }
});

test("working out the daily's par", async ({ builds }) => {
  await timeSlices(builds);
  for (const [build] of interleaved(await offering(builds, "Daily fleet"), upTo(5))) {
    await build.page.evaluate(() => localStorage.clear());
    await build.open();
    await build.radio("Daily fleet").check();
    await build.press("Ready");
    await expect.poll(() => build.stored("battleship.daily")).toContain('"fleets"');
    const [last, ...others] = cellsOf((await build.stored("battleship.daily")) ?? "");
    await build.fireAll(others);
    await longestSlice(build);
    build.record("Last shot to par", await timeClick(build.cell(build.enemy, last), "[aria-label='Text to share']"));
    build.record("Main thread held by par", await longestSlice(build));
  }
});

test("the first hint after a page loads", async ({ builds }) => {
  const after = (fleet: string, shots: string) => {
    const replies = waterAround(FIVE);
    return { ...solo(shots.split(" ").filter(Boolean).flatMap((cell, n) => [cell, replies[n]])), fleets: [FIVE, fleet] };
  };
  // Unnamed hits on several ships, scattered or clustered, are the hardest odds to work out.
  const usual = ["", "E4 C6", "G1 B2", "G1 B2 E6 I9"].map((shots) => after(OTHER_FIVE, shots));
  const clustered = { ...after("A:D1-D5;B:G5-G8;C:E6-E8;S:A7-C7;D:I10-J10", "D5 G5 E6 G6 C7"), hits: "unnamed" };
  // Where ships may not touch, misses that crowd all five are harder still.
  const misses = "B2 B4 B5 F7 B6 B8 J9 J3 B10 A8 C7 B1 C1 A6 G4 C4 F4 I10 J8 J7";
  const apart = "A:E1-I1;B:D6-G6;C:E3-G3;S:D8-F8;D:D10-E10";
  const crowded = { ...solo(misses.split(" ").flatMap((cell) => [cell, cell])), fleets: [apart, apart], hits: "unnamed", touching: "forbidden" };
  const cases = [
    ...["named", "unnamed"].flatMap((hits) => usual.map((game) => ({ what: "Click to hint", game: { ...game, hits } }))),
    ...upTo(3).map(() => ({ what: "Click to hint, after five clustered unnamed hits", game: clustered })),
  ];
  const withHouseRules = await offering(builds, "Salvo");
  for (const [build, { what, game }] of interleaved(builds, cases)) {
    await build.resume(game);
    await build.page.waitForTimeout(500);
    build.record(what, await timeClick(build.button("Hint"), ".best"));
  }
  for (const [build] of interleaved(withHouseRules, upTo(3))) {
    await build.resume(crowded);
    await build.page.waitForTimeout(500);
    build.record("Click to hint, crowded and with no touching", await timeClick(build.button("Hint"), ".best"));
  }
});

test("ten ships: the Admiral's moves, then the review", async ({ builds }) => {
  await timeSlices(builds);
  for (const [build, id] of interleaved(await offering(builds, "Ten ships"), upTo(4))) {
    // An Admiral that remembered this fleet would end the game in 20 shots.
    await build.page.evaluate(() => localStorage.clear());
    await build.resume({ ...tenShips(), id: `${id}`, turns: "alternate" });
    // Alice never hits, so all ten ships stay afloat in every position that her review weighs.
    for (const cell of waterAround(OTHER_TEN)) {
      await timeClick(build.cell(build.enemy, cell), "body:not(:has([aria-busy]))");
      if (await build.heading("The computer wins").isVisible()) break;
      build.record("Ten ships: main thread held by a move", await longestSlice(build));
    }
    await build.page.reload();
    await timeReview(build, "Ten ships: a review");
    build.record("Ten ships: main thread held by a review", await longestSlice(build));
  }
});

test("ten ships: the first hint after a page loads, and Shuffle", async ({ builds }) => {
  const able = await offering(builds, "Ten ships");
  const scattered = "C9 H2 B4 E1 G5 J8".split(" ");
  for (const [build, shots] of interleaved(able, [[], TEN_MIDWAY, scattered].flatMap((shots) => [shots, shots]))) {
    await build.resume(tenShips(shots));
    await build.page.waitForTimeout(500);
    build.record("Ten ships: click to hint", await timeClick(build.button("Hint"), ".best"));
  }
  for (const build of able) {
    await build.page.evaluate(() => localStorage.clear());
    await build.open();
    await choose(build, "Two players", "Ten ships");
  }
  for (const [build] of interleaved(able, upTo(20))) {
    build.record("Ten ships: Shuffle", await timeClick(build.button("Shuffle"), "body"));
  }
});
