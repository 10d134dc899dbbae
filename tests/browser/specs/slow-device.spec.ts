// Yew leaves a slow render's effects to a timer. Input that comes before them must still count.
import { solo, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

/** From now on, every render seems to Yew to have taken too long. */
function slowDown(): void {
  let now = Date.now();
  Date.now = () => (now += 20);
}

test("a second key steps on from where the first led", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Review");
  await game.settled();
  await game.effectsDone();
  await page.evaluate(slowDown);
  await page.evaluate(async () => {
    const press = () => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    press();
    await new Promise((drawn) => new MutationObserver(drawn).observe(document.body, { childList: true, subtree: true }));
    press();
  });
  await expect(game.heading("Review: shot 2 of 19")).toBeVisible();
});

test("a ship can be dragged as soon as the form is drawn", async ({ game, page }) => {
  await game.open();
  await game.press(game.radio("Puzzles"));
  await expect(game.own).toHaveCount(0);
  await game.effectsDone();
  await page.evaluate(slowDown);
  await game.radio("Two players").evaluate(async (mode: HTMLElement) => {
    const point = (type: string, selector: string) => {
      const target = document.querySelector(selector);
      const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
      target?.dispatchEvent(new PointerEvent(type, { clientX: x + width / 2, clientY: y + height / 2, isPrimary: true, bubbles: true }));
    };
    mode.click();
    await new Promise((drawn) => new MutationObserver(drawn).observe(document.body, { childList: true, subtree: true }));
    point("pointerdown", ".berth");
    point("pointermove", "[data-cell=C3]");
    point("pointerup", "[data-cell=C3]");
  });
  await expect(game.placement).toHaveValue(/^A:[A-C]3-[E-G]3$/);
});
