// Input that was meant for one step never acts on the next.
import type { Page } from "@playwright/test";
import { ALICE, BOB } from "../support/fleets.ts";
import { box, centre } from "../support/game.ts";
import { againstBob, duel, salvo, solo, SOLO_LOST, SOLO_MIDWAY } from "../support/saves.ts";
import { expect, PHONE, test } from "../support/test.ts";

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
      // Both halves carry their own times, so that a slow machine cannot pull them apart.
      const start = Date.now() / 1000;
      for (const [index, late] of (double === "click" ? [0, 0.08] : []).entries()) {
        const click = { x, y, button: "left", clickCount: index + 1 } as const;
        await touch.send("Input.dispatchMouseEvent", { ...click, type: "mousePressed", timestamp: start + late });
        await touch.send("Input.dispatchMouseEvent", { ...click, type: "mouseReleased", timestamp: start + late + 0.04 });
        await page.waitForTimeout(80);
      }
      for (const late of double === "tap" ? [0, 0.15] : []) {
        const touchPoints = [{ x, y }];
        await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp: start + late });
        await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: start + late + 0.03 });
        await page.waitForTimeout(100);
      }
      await game.outwaitDouble();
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
    await expect(game.button("OK")).toBeFocused();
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
async function pressRun(page: Page, key: keyof typeof KEYS, gapMs: number, presses = 2): Promise<void> {
  const keyboard = await page.context().newCDPSession(page);
  const start = Date.now();
  for (let time = start; time < start + presses * gapMs; time += gapMs) {
    await keyboard.send("Input.dispatchKeyEvent", { ...KEYS[key], type: "keyDown", timestamp: time / 1000 });
    await keyboard.send("Input.dispatchKeyEvent", { ...KEYS[key], type: "keyUp", timestamp: (time + 30) / 1000 });
    await page.waitForTimeout(gapMs);
  }
}

for (const key of ["Enter", "Space"] as const) {
  for (const gap of [60, 150]) {
    test(`${key} twice, ${gap} ms apart`, async ({ game, page }) => {
      const twice = async () => {
        await pressRun(page, key, gap);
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
  await expect(game.button("OK")).toBeFocused();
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

test("three presses of Enter, 230 ms apart, stop at the pop-up", async ({ game, page }) => {
  await game.resume(duel());
  await game.press("OK");
  await game.outwaitDouble();
  await pressRun(page, "Enter", 230, 4);
  await expect(game.prompt).toContainText("Alice missed at A1");
  await game.outwaitDouble();
  await pressRun(page, "Enter", 230, 3);
  await game.expectCurtain("Bob");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE });

  /** The taps carry their own times, so that a slow machine cannot pull them apart. */
  async function tapRun(page: Page, points: { x: number; y: number }[], gapMs: number): Promise<void> {
    const [touch, start] = [await page.context().newCDPSession(page), Date.now()];
    for (const [index, point] of points.entries()) {
      const timestamp = (start + index * gapMs) / 1000;
      await page.waitForTimeout(Math.max(0, start + index * gapMs - Date.now()));
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
    }
  }

  test("tapping on quickly as the computer wins leaves the result on show", async ({ game, page }) => {
    await page.setViewportSize({ width: 390, height: 720 });
    await game.resume(solo(SOLO_LOST));
    const buttons = [await centre(game.button("Play again")), await centre(game.button("Stop playing"))];
    // J10 is the only cell that the Admiral can fire at next.
    await game.resume({ ...solo([...SOLO_LOST.slice(0, -2), "A8", "H10", "A7", "I9"]), id: "00000000000000bb" });
    const cell = await centre(game.cell(game.enemy, "E10"));
    const grid = await box(game.enemy);
    for (const { y } of buttons) expect(y).toBeLessThan(grid.y + grid.height);
    await tapRun(page, [cell, ...buttons, ...buttons], 390);
    await expect(game.heading("The computer wins")).toBeVisible();
    await game.outwaitDouble();
    await game.button("Play again").tap();
    await expect(game.heading("Hide your fleet")).toBeVisible();
  });

  test("the curtain's OK is clear of Enemy waters, and a second tap there would not fire anyway", async ({ game, page }) => {
    await game.resume(duel());
    const ok = await box(game.button("OK"));
    await game.press("OK");
    const grid = await box(game.enemy);
    expect(ok.y).toBeGreaterThan(grid.y + grid.height);

    for (const [gapMs, offset] of [[450, 0], [150, 24]]) {
      await game.resume(duel());
      await game.button("OK").evaluate((it) => (it.style.translate = "0 -250px"));
      const { x, y } = await centre(game.button("OK"));
      await tapRun(page, [{ x, y }, { x: x + offset, y }], gapMs);
      await game.outwaitDouble();
      await expect(game.enemy).toBeVisible();
      await expect(game.shots).toHaveCount(0);
      await page.touchscreen.tap(x + offset, y);
      await expect(game.shots).toHaveCount(1);
    }
  });

  test("on a shared screen, the next player's first tap fires, right beside the last shot", async ({ game, page }) => {
    await page.setViewportSize({ width: 360, height: 650 });
    await game.resume({ ...duel(["J9"]), screen: "shared" });
    const [bobs, alices] = [game.cell(game.grid("Bob's shots"), "E1"), game.cell(game.grid("Alice's shots"), "E10")];
    await bobs.tap();
    await expect(game.shots).toHaveCount(2);
    await game.outwaitDouble();
    const { x, y } = await centre(alices);
    await tapRun(page, [{ x, y }], 0);
    await expect(game.shots).toHaveCount(3);
  });

  test("taps half a second apart get through an OK that appears under Fire", async ({ game, page }) => {
    await game.resume(againstBob(salvo()));
    await game.press("OK");
    for (const cell of ["A7", "B7", "C7"]) await game.press(game.cell(game.enemy, cell));
    const fire = await centre(page.getByRole("button", { name: /^Fire/ }));
    await page.evaluate(({ x, y }) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(`.popup button { position: fixed; left: ${x - 20}px; top: ${y - 20}px } .curtain button { pointer-events: none }`);
      document.adoptedStyleSheets = [sheet];
    }, fire);
    await game.outwaitDouble();
    await tapRun(page, [fire], 0);
    await game.prompt.waitFor();
    await tapRun(page, [fire, fire], 530);
    await game.expectCurtain("Bob");
  });

  test("with Shoot again, a double tap that slips onto the next cell fires once", async ({ game, page }) => {
    await game.resume({ ...solo(), turns: "shoot-again" });
    const { x, y, width, height } = await box(game.cell(game.enemy, "E5"));
    await tapRun(page, [-3, 4].map((slip) => ({ x: x + width + slip, y: y + height / 2 })), 150);
    await game.outwaitDouble();
    await expect(game.shots).toHaveCount(1);
  });

  for (const opener of ["Log", "Menu"]) {
    test(`a tap on the grid closes the ${opener}, and fires no shot`, async ({ game }) => {
      await game.resume(solo(SOLO_MIDWAY));
      await game.button(opener).tap();
      await expect(game.button(opener)).toHaveAttribute("aria-expanded", "true");
      await game.cell(game.enemy, "A7").tap();
      await expect(game.button(opener)).toHaveAttribute("aria-expanded", "false");
      await game.outwaitDouble();
      await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
      await game.fire("A7", (cell) => cell.tap());
    });
  }

  test("a double tap on an untouched form's Ready leaves the dealt fleet on show", async ({ game, page }) => {
    await game.open();
    const ready = await centre(game.button("Ready"));
    await tapRun(page, [ready, ready], 150);
    await game.outwaitDouble();
    await expect(game.heading("Player 1, hide your fleet")).toBeVisible();
    await expect(game.placement).not.toHaveValue("");
  });
});
