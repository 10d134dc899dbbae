import type { Page } from "@playwright/test";
import { ALICE, CELLS, cellsOf, OTHER_TEN, TEN } from "../support/fleets.ts";
import { cutTexts, speak, TAGS } from "../support/languages.ts";
import { brokenWords, hiddenPart, overlap } from "../support/layout.ts";
import { againstBob, solo, SOLO_WON, tenShips } from "../support/saves.ts";
import { expect, ON_ITS_SIDE, test } from "../support/test.ts";

test.use({ viewport: { width: 360, height: 650 } });

/** Counts the tones and vibrations since it was last asked. */
async function listen(page: Page): Promise<() => Promise<number[]>> {
  await page.addInitScript(() => {
    const counts = [0, 0];
    const { createOscillator } = AudioContext.prototype;
    AudioContext.prototype.createOscillator = function () {
      counts[0]++;
      return createOscillator.call(this);
    };
    navigator.vibrate = () => Boolean(++counts[1]);
    Object.assign(window, { heard: () => counts.splice(0, 2, 0, 0) });
  });
  return () => page.evaluate("heard()");
}

const WINS = [
  { hasSound: true, reducedMotion: "no-preference", tones: 8, vibrations: 1 },
  { hasSound: true, reducedMotion: "reduce", tones: 8, vibrations: 0 },
  { hasSound: false, reducedMotion: "no-preference", tones: 0, vibrations: 0 },
] as const;

for (const { hasSound, reducedMotion, tones, vibrations } of WINS) {
  test(`the last ship and the winning shot, with sound ${hasSound ? "on" : "off"} and motion at ${reducedMotion}`, async ({ game, page }) => {
    const heard = await listen(page);
    await page.emulateMedia({ reducedMotion });
    await game.resume(solo(SOLO_WON.slice(0, -1)));
    await expect(page.locator(".last-ship").getByRole("grid")).toHaveAccessibleName("Enemy waters");
    const offer = game.button("Turn sound on");
    for (const words of [page.locator(".brand"), page.getByRole("heading", { level: 1 })]) expect(await overlap(offer, words)).toBe(false);
    if (hasSound) await game.press(offer);
    await heard();
    const releaseBanner = await game.holdBanners();
    await game.press(game.cell(game.enemy, "A10"));
    await expect(page.getByText("Final shot!")).toBeInViewport();
    const isMoving = await page.evaluate(() => document.getAnimations().length > 0);
    expect(isMoving).toBe(reducedMotion !== "reduce");
    await releaseBanner();
    await expect(page.getByText("Final shot!")).toHaveCount(0);
    expect(await heard()).toEqual([tones, vibrations]);
  });
}

test("Undo brings back what was cleared, and never the first player's fleet", async ({ game }) => {
  await game.open();
  await game.placement.fill(ALICE);
  await expect(game.button("Undo")).toHaveCount(0);
  for (const button of ["Shuffle", "Clear", "Undo", "Undo"]) await game.press(button);
  await expect(game.placement).toHaveValue(ALICE);
  for (const button of ["Shuffle", "Shuffle", "Ready"]) await game.press(button);
  await expect(game.placement).toHaveValue("");
  await expect(game.button("Undo")).toHaveCount(0);
});

test("a question is withdrawn by a tap elsewhere, and in time", async ({ game, page }) => {
  await page.clock.install();
  await game.resume(solo(SOLO_WON));
  await game.press("Past games");
  const consent = game.button("Yes, delete them all");
  for (const withdraw of [() => game.press(game.heading("Past games")), () => page.clock.runFor(8000)]) {
    await game.press("Delete past games");
    await expect(consent).toBeVisible();
    await withdraw();
    await expect(consent).toHaveCount(0, { timeout: 3000 });
  }
  for (const tag of ["de", "ru"]) {
    await speak(page, tag);
    expect(await brokenWords(page), tag).toEqual([]);
  }
});

test("after the wordiest salvos the instruction is whole, in every language", async ({ game, page }) => {
  const water = (fleet: string) => CELLS.filter((cell) => !cellsOf(fleet).includes(cell));
  // Alice sinks three classes, which are only counted, and the reply sinks two, which are listed.
  const salvo = (fleet: string, size: number) => {
    const ships = fleet.split(";").map(cellsOf);
    return (size === 10 ? [ships[0], ships[1], ships[3], ships[4].slice(1)] : [ships[0], ships[3], ships[4].slice(1)]).flat();
  };
  const saved = { ...tenShips([...salvo(OTHER_TEN, 10), ...salvo(TEN, 7)]), turns: "salvo" };
  const shared = { ...againstBob(tenShips()), turns: "salvo", screen: "shared", marks: water(OTHER_TEN).slice(0, 10).join(" ") };
  for (const battle of [saved, shared, { ...againstBob(saved), screen: "shared" }]) {
    await game.resume(battle);
    await expect(page.getByRole("grid")).toHaveCount(2);
    for (const size of [{ width: 360, height: 650 }, ON_ITS_SIDE]) {
      await page.setViewportSize(size);
      for (const tag of [...TAGS, "en"]) {
        await speak(page, tag);
        expect.soft(await cutTexts(page), `${tag} at ${size.width}px`).toEqual([]);
      }
    }
  }
});

test("a shared screen that has to scroll keeps the turn line and its refusals in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.resume({ ...againstBob(solo(["J10", "J9", "J8"])), screen: "shared" });
  await game.press(game.cell(game.grid("Bob's shots"), "J9"));
  await page.evaluate(() => scrollTo(0, 999));
  for (const line of [game.heading("Bob's turn"), page.getByText("You already fired at J9")]) await expect(line).toBeInViewport({ ratio: 1 });
  expect(await hiddenPart(game.grid("Bob's shots"))).toBeNull();
});
