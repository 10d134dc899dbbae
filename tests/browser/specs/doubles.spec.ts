// A double click, a double tap, a held key or a key pressed twice never carries through to the next step.
import type { Page } from "@playwright/test";
import { ALICE, BOB } from "../support/fleets.ts";
import { centre } from "../support/game.ts";
import { duel } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test.use({ hasTouch: true });

/** Puts every step's control in one place, so that only the guard can stop the second half. */
const ALL_IN_ONE_PLACE = `
  .curtain button, .popup button, .submit button, .target [data-cell=E5] {
    position: fixed !important; z-index: 9; inset: 300px auto auto 600px; width: 80px !important; height: 80px; margin: 0 !important }
  .submit { position: static !important }`;

for (const double of ["click", "tap"]) {
  test(`a double ${double}`, async ({ game, page }) => {
    await game.open();
    await page.evaluate((css) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
      document.adoptedStyleSheets = [sheet];
    }, ALL_IN_ONE_PLACE);
    const { x, y } = await centre(game.button("Ready"));
    const touch = await page.context().newCDPSession(page);
    const twice = async () => {
      if (double === "click") await page.mouse.dblclick(x, y, { delay: 40 });
      // The taps carry their own times, so that a slow machine cannot pull them apart.
      const start = Date.now() / 1000;
      for (const late of double === "tap" ? [0, 0.15] : []) {
        const touchPoints = [{ x, y }];
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: start + late });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + late + 0.03 });
        await page.waitForTimeout(100);
      }
      await page.waitForTimeout(600);
    };

    await game.placement.fill(ALICE);
    await twice();
    await expect(game.heading("Player 2, hide your fleet")).toBeVisible();
    await expect(game.alert).toHaveCount(0);
    await game.placement.fill(BOB);
    await twice();
    await game.expectCurtain("Player 1");
    await twice();
    await expect(game.enemy).toBeVisible();
    await expect(game.shots).toHaveCount(0);
    await twice();
    await expect(game.prompt).toContainText("Player 1 missed at E5");
    await twice();
    await game.expectCurtain("Player 2");
    await expect(game.button("OK")).toBeFocused();
  });
}

for (const key of ["Enter", "Space"]) {
  test(`a held ${key}`, async ({ game, page }) => {
    const hold = async () => {
      for (let repeat = 0; repeat < 8; repeat++) {
        await page.keyboard.down(key);
        await page.waitForTimeout(30);
      }
      await page.keyboard.up(key);
      await game.outwaitDouble();
    };
    await game.resume(duel());
    await hold();
    await expect(game.cell(game.enemy, "A1")).toBeFocused();
    await expect(game.shots).toHaveCount(0);
    await hold();
    await expect(game.prompt).toContainText("Alice missed at A1");
    await hold();
    await game.expectCurtain("Bob");
  });
}

const KEYS = {
  Enter: { key: "Enter", code: "Enter", text: "\r", windowsVirtualKeyCode: 13 },
  Space: { key: " ", code: "Space", text: " ", windowsVirtualKeyCode: 32 },
};

/** The presses carry their own times, so that a slow machine cannot pull them apart. */
async function pressTwice(page: Page, key: keyof typeof KEYS, gapMs: number): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  const start = Date.now();
  for (const time of [start, start + gapMs]) {
    await keyboard.send("Input.dispatchKeyEvent", { ...KEYS[key], type: "keyDown", timestamp: time / 1000 });
    await keyboard.send("Input.dispatchKeyEvent", { ...KEYS[key], type: "keyUp", timestamp: (time + 30) / 1000 });
    await page.waitForTimeout(gapMs);
  }
}

for (const key of ["Enter", "Space"] as const) {
  for (const gap of [60, 150]) {
    test(`${key} twice, ${gap} ms apart`, async ({ game, page }) => {
      const twice = async () => {
        await pressTwice(page, key, gap);
        await game.outwaitDouble();
      };
      await game.open();
      await game.enter("Alice", ALICE);
      await game.placement.fill(BOB);
      // In the field, a space is only a space.
      if (key === "Space") await game.button("Ready").focus();
      await twice();
      await game.expectCurtain("Alice");
      await twice();
      await expect(game.cell(game.enemy, "A1")).toBeFocused();
      await expect(game.shots).toHaveCount(0);
      await twice();
      await expect(game.prompt).toContainText("Alice missed at A1");
      await twice();
      await game.expectCurtain("Player 2");
      await expect(game.button("OK")).toBeFocused();
    });
  }
}

test("on a slow device, a second Enter that comes as the curtain lifts fires no shot", async ({ game, page }) => {
  await game.resume(duel());
  await page.evaluate(() => {
    // Yew goes by this clock, and so lets events in at every chance.
    let now = Date.now();
    Date.now = () => (now += 20);
    const again = () => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    addEventListener("focusin", () => queueMicrotask(again), { once: true });
    // The first press may not be 400 ms old, however slow the machine.
    Object.defineProperty(Event.prototype, "timeStamp", { value: 0 });
  });
  await page.keyboard.press("Enter");
  await expect(game.cell(game.enemy, "A1")).toBeFocused();
  await game.outwaitDouble();
  await expect(game.shots).toHaveCount(0);
});
