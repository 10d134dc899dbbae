// The worker that answers for the computer, the hints and the review.
import { Game } from "../support/game.ts";
import { solo, SOLO_MIDWAY, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("it is fetched only once the first screen is up", async ({ game, page }) => {
  const fetched = page.waitForRequest(/worker-.*\.js$/).then(() => page.getByRole("grid").count());
  await game.open();
  expect(await fetched).toBeGreaterThan(0);
});

for (const file of ["js", "wasm"]) {
  test(`if its ${file} does not load the page says so, and the game goes on when it does`, async ({ page, site, context }) => {
    const game = new Game(page, site.url);
    await context.route(`**/worker-*.${file}`, (route) => route.abort());
    await game.resume(solo(SOLO_MIDWAY));
    await game.cell(game.enemy, "A7").click();
    await expect(game.alert).toContainText("has not loaded yet");
    await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 1);
    await context.unrouteAll();
    await expect(game.shots).toHaveCount(SOLO_MIDWAY.length + 2, { timeout: 40_000 });
    await expect(page.getByText("has not loaded yet")).toHaveCount(0);
  });
}

test("a trap in it is reported", async ({ page, site, context }) => {
  const trap = "setTimeout(() => { throw new WebAssembly.RuntimeError() })";
  await context.route("**/worker-*.js", (route) => route.fulfill({ contentType: "text/javascript", body: trap }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Something went wrong");
});

test("a rating that never ends holds up neither a review nor the computer's move", async ({ game, page }) => {
  // Questions for the second thread to start, which is the one that rates a finished game, get no answer.
  await page.addInitScript(() => {
    let started = 0;
    window.Worker = class extends Worker {
      constructor(script: string | URL) {
        super(script);
        const post = this.postMessage.bind(this);
        if (++started === 2) this.postMessage = (bytes: Uint8Array) => (bytes.length < 100 ? post(bytes) : void Object.assign(window, { isHeld: true }));
      }
    };
  });
  await game.resume(solo(SOLO_WON.slice(0, -1)));
  await game.fire("A10");
  await page.waitForFunction(() => "isHeld" in window);
  await game.press("Review");
  await expect(page.getByText("19 shots: 44 expected")).toBeVisible();
  await game.press("Close review");
  await game.press("Play again");
  await game.press("Ready");
  await game.fire("E5");
  await expect(game.shots).toHaveCount(2);
});
