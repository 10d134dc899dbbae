// Prints the figures in docs/performance.md. It sets no limit, since machines are noisy.
import type { Page } from "@playwright/test";
import { CELLS, waterAround, OTHER_FIVE } from "../support/fleets.ts";
import { duel, longestGame, solo } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

function report(name: string, millis: number[]): void {
  const sorted = millis.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(0);
  console.log(`${name}: median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms, of ${sorted.length}`);
}

/** Collects how long each timer callback kept the main thread, thinking and rendering included. */
async function timeSlices(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(`
    window.slices = [];
    const later = setTimeout;
    window.setTimeout = (callback, delay) => later(() => {
      const start = performance.now();
      callback();
      scheduler.postTask(() => slices.push(performance.now() - start), { priority: "user-blocking" });
    }, delay);`);
  return () => page.evaluate("slices.splice(0)");
}

for (const [mode, saved] of Object.entries({ computer: solo(), "two players": duel() })) {
  test(`click to paint at 4x throttle: ${mode}`, async ({ game, page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await game.resume(saved);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.evaluate(`
      window.paints = { cell: [], popup: [] };
      let clicked;
      const timePaint = (times) => requestAnimationFrame(() =>
        scheduler.postTask(() => times.push(performance.now() - clicked), { priority: "user-blocking" }));
      addEventListener("click", ({ target, timeStamp }) => {
        clicked = timeStamp;
        if (target.dataset.cell) timePaint(paints.cell);
      }, true);
      addEventListener("focusin", ({ target }) => target.closest(".popup") && timePaint(paints.popup));`);
    for (const cell of CELLS.slice(40, 60)) {
      if (mode === "two players") await game.button("OK").click();
      await game.cell(game.enemy, cell).hover();
      await page.waitForTimeout(700);
      await page.mouse.down();
      await page.waitForTimeout(80);
      await page.mouse.up();
      await page.waitForTimeout(700);
      if (mode === "two players") await game.button("OK").click();
      else await expect(game.enemy).not.toHaveAttribute("aria-busy");
    }
    report(`Click to paint, ${mode}`, await page.evaluate("paints.cell"));
    if (mode === "two players") report("Click to pop-up", await page.evaluate("paints.popup"));
  });
}

test("the Admiral's moves", async ({ game, page }) => {
  test.slow();
  const slices = await timeSlices(page);
  const moves = [];
  for (let id = 1; id <= 10; id++) {
    await game.resume({ ...solo(), id: `${id}`, hits: id % 2 ? "named" : "unnamed" });
    for (const cell of waterAround(OTHER_FIVE)) {
      if (await game.heading("The computer wins").isVisible()) break;
      await game.fire(cell);
    }
    moves.push(...(await slices()));
  }
  report("Main thread held by a move", moves);
});

test("a 100-shot review", async ({ game, page }) => {
  const slices = await timeSlices(page);
  const [totals, held]: number[][] = [[], []];
  for (let id = 1; id <= 5; id++) {
    await game.resume({ ...longestGame(), id: `${id}` });
    totals.push(
      await game.button("Review").evaluate(async (button: HTMLElement) => {
        const start = performance.now();
        button.click();
        while (!document.querySelector(".measures:not([aria-busy])")) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      }),
    );
    held.push(...(await slices()));
  }
  report("100-shot review", totals);
  report("Main thread held by a review", held);
});

test("the first hint after a page loads", async ({ game, page }) => {
  const held = [];
  // Unnamed hits scattered over four ships are the hardest odds to work out.
  const scattered = ["G1", "J2", "B2", "J4", "E6", "J5", "I9", "J6"];
  for (const shots of [[], ["E4", "J2", "C6", "J4"], scattered.slice(0, 4), scattered]) {
    for (const hits of ["named", "unnamed"]) {
      await game.resume({ ...solo(shots), hits });
      await page.waitForTimeout(500);
      held.push(
        await game.button("Hint").evaluate(async (button: HTMLElement) => {
          const start = performance.now();
          button.click();
          while (!document.querySelector(".best")) await new Promise((later) => setTimeout(later));
          return performance.now() - start;
        }),
      );
    }
  }
  report("Click to hint", held);
});
