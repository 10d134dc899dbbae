// Times the tightest named shape, and the custom one with the most ways to share its hits.
import { expect } from "@playwright/test";
import { CELLS } from "../support/fleets.ts";
import { offering, test } from "./builds.ts";

test.describe.configure({ timeout: 600_000 });

/** Notes how long the worker takes over each question. */
const TIME_ANSWERS = `
  window.answers = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (...message) {
    const start = performance.now();
    this.addEventListener("message", () => answers.push(performance.now() - start), { once: true });
    post.apply(this, message);
  };`;

for (const shape of ["german", "10x10:AABBCCSSDDPP"]) {
  test(`${shape}: Shuffle, the Admiral's moves and hints`, async ({ builds }) => {
    for (const build of await offering(builds, "German fleet")) {
      const answers = () => build.page.evaluate<number[]>("answers.splice(0)");
      await build.page.addInitScript(TIME_ANSWERS);
      const settings = { version: 4, revision: 9, mode: "computer", computer_fleet: shape, computer_hits: "unnamed" };
      await build.openWith({ "battleship.settings": JSON.stringify(settings) });
      for (let shuffles = 0; shuffles < 20; shuffles++) {
        const took = await build.button("Shuffle").evaluate(async (button: HTMLElement) => {
          const start = performance.now();
          button.click();
          return scheduler.postTask(() => performance.now() - start, { priority: "user-blocking" });
        });
        build.record(`${shape}: Shuffle`, took);
      }
      await build.press("Ready");
      const ships = await build.hiddenCells();
      for (const cell of CELLS.filter((it) => !ships.includes(it)).slice(0, 12)) await build.fireAll([cell]);
      build.record(`${shape}: a move`, ...(await answers()));
      // Scattered hits are the hardest to weigh.
      for (const cell of ships.filter((_, n) => n % 4 === 1)) {
        await build.fireAll([cell]);
        await answers();
        await build.press("Hint");
        await expect(build.enemy.getByRole("gridcell", { name: "best shot" })).toBeVisible();
        build.record(`${shape}: a hint`, ...(await answers()));
        await build.press("Hint");
      }
    }
  });
}
