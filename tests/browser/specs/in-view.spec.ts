// Nothing that a player needs is covered, or out of the window.
import { join } from "node:path";
import { OTHER_FIVE } from "../support/fleets.ts";
import { hiddenPart, overlap, sidewaysScroll } from "../support/layout.ts";
import { againstBob, duel, DUEL_WON, salvo, solo } from "../support/saves.ts";
import { PROJECT } from "../support/server.ts";
import { expect, LAPTOP, ON_ITS_SIDE, PHONE, test } from "../support/test.ts";

const LONG_NAMES = { name: "Maria Magdalena von Habsburg-Lothringen", opponent: "Wolfeschlegelsteinhausenbergerdorff1" };

for (const size of [PHONE, ON_ITS_SIDE]) {
  test(`a refusal is seen together with what it is about, at ${size.width} x ${size.height}`, async ({ game, page }) => {
    await page.setViewportSize(size);
    await game.open();
    const expectInView = async (text: string, ...parts: (typeof game.alert)[]) => {
      await expect(game.alert).toContainText(text);
      for (const part of [game.alert, ...parts]) await expect.poll(() => hiddenPart(part), `${part}`).toBeNull();
    };
    await game.enter("Alice", "A:A1-A4;B:B6-E6;S:H3-J3");
    await expectInView("needs 5 cells", game.placement, game.button("Ready"));
    await game.press("Clear");
    await game.press("Ready");
    await expectInView("Shuffle", game.button("Shuffle"));
    await game.enter("x".repeat(41), "");
    await expectInView("too long", game.name);
  });
}

for (const size of [LAPTOP, PHONE]) {
  test(`with Rules open, Tab never leaves the focus behind Ready, at ${size.width} x ${size.height}`, async ({ game, page }) => {
    await page.setViewportSize(size);
    await game.open();
    await game.radio("Against the computer").check();
    await game.effectsDone();
    await page.getByText(/^Rules:/).press("Enter");
    const focused = page.locator(":focus");
    while ((await focused.textContent()) !== "Ready") {
      expect(await overlap(focused, game.button("Ready")), await focused.evaluate((it) => it.outerHTML)).toBe(false);
      await expect(focused).toBeInViewport();
      await page.keyboard.press("Tab");
    }
  });
}

test("Fire is in view in shared Salvo at 375 x 553", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.resume({ ...againstBob(salvo()), screen: "shared" });
  expect(await hiddenPart(page.getByRole("button", { name: /^Fire/ }))).toBeNull();
});

test("on its side, a phone shows a salvo's OK with long names, and a panel's Close once it scrolls", async ({ game, page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await game.resume({ ...againstBob(solo()), ...LONG_NAMES, turns: "salvo", marks: "A9 A10 H9 I9 J9" });
  await game.press("OK");
  await game.press(page.getByRole("button", { name: /^Fire/ }));
  await expect(game.button("OK")).toBeFocused();
  expect(await hiddenPart(game.button("OK"))).toBeNull();
  await game.press("OK");

  await game.press("How to play");
  expect(await game.panel("How to play").evaluate((panel) => ((panel.scrollTop = panel.scrollHeight), panel.scrollTop))).toBeGreaterThan(100);
  await expect(game.button("Close")).toBeInViewport({ ratio: 1 });
  await game.button("Close").click({ trial: true });
});

test("on its side, a phone shows the question that Restore asks", async ({ game, page }) => {
  await page.setViewportSize(ON_ITS_SIDE);
  await game.open();
  await game.press("Settings");
  const choosing = page.waitForEvent("filechooser");
  await game.press("Restore");
  await (await choosing).setFiles(join(PROJECT, "tests/cases/saved-v2/backup.json"));
  for (const part of [game.button("No, cancel"), game.panel("Settings").getByRole("status")]) {
    await expect.poll(() => hiddenPart(part), `${part}`).toBeNull();
  }
});

test("the caption of two house rules keeps off the grids and their titles", async ({ game, page }) => {
  await game.resume({ ...solo(), turns: "shoot-again", touching: "forbidden", fleets: [OTHER_FIVE, OTHER_FIVE] });
  for (const size of [{ width: 360, height: 650 }, PHONE, ON_ITS_SIDE, LAPTOP]) {
    await page.setViewportSize(size);
    const caption = page.getByText("Shoot again on a hit · Ships may not touch");
    expect(await hiddenPart(caption), `${size.width}`).toBeNull();
    for (const part of [game.heading("Enemy waters"), game.heading("Your fleet"), game.enemy, game.own]) {
      expect(await overlap(caption, part), `${part} at ${size.width}`).toBe(false);
    }
  }
});

test("a name of 36 characters does not widen the end screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 360, height: 650 });
  await game.resume({ ...duel(DUEL_WON), name: "W".repeat(36), opponent: LONG_NAMES.opponent });
  await expect(game.button("Play again")).toBeVisible();
  expect(await sidewaysScroll(page)).toBe(0);
});
