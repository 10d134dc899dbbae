// Prints the puzzles' figures in docs/performance.md.
import { expect, type Locator } from "@playwright/test";
import { offering, test } from "./builds.ts";

test.describe.configure({ timeout: 600_000 });

/** The time from a click until the frame after the first in which something matches a selector. */
function timeToPaint(control: Locator, done: string): Promise<number> {
  return control.evaluate(async (control: HTMLElement, done) => {
    const start = performance.now();
    control.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(done));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  }, done);
}

test("puzzles at 4x throttle", async ({ builds }) => {
  for (const build of await offering(builds, "Puzzles")) {
    const { page } = build;
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await build.press(build.radio("Puzzles"));
    const cpu = await page.context().newCDPSession(page);
    await cpu.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    for (let puzzle = 0; puzzle < 10; puzzle++) {
      await build.press("More puzzles");
      await page.locator(".puzzle-grid").evaluate((old) => old.setAttribute("data-old", ""));
      build.record("A new hard 10 × 10", await timeToPaint(build.button("10 × 10, hard"), ".puzzle-grid:not([data-old])"));
      if (puzzle >= 3) continue;
      const open = build.grid("Puzzle").locator(".open").first();
      const tapped = build.cell(build.grid("Puzzle"), (await open.getAttribute("data-cell")) ?? "");
      for (let tap = 0; tap < 9; tap++) build.record("Tap to paint, in a puzzle", await timeToPaint(tapped, "main"));
      // No pause comes between presses, which gives the worker no head start on a step.
      while (!(await build.heading(/^Solved/).isVisible())) {
        build.record("A puzzle's hint", await timeToPaint(build.button("Hint"), ".aside .primary"));
        build.record("A hint's step to paint", await timeToPaint(build.button("Hint"), "main"));
      }
      await expect(build.button("Next")).toBeVisible();
    }
    await cpu.detach();
  }
});
