import type { Locator } from "@playwright/test";
import { box, type Game } from "../support/game.ts";
import { cutTexts, everyText, speak } from "../support/languages.ts";
import { brokenWords, hiddenPart, overlap, sidewaysScroll } from "../support/layout.ts";
import { againstBob, duel, salvo, solo, SOLO_LOST, SOLO_MIDWAY } from "../support/saves.ts";
import { tourIn } from "../support/screens.ts";
import { expect, LAPTOP, ON_ITS_SIDE, PHONE, test } from "../support/test.ts";

const WINDOWS = [{ width: 360, height: 650 }, { width: 375, height: 635 }, PHONE, ON_ITS_SIDE, LAPTOP];
const LONG_NAMES = { name: "Maria Magdalena von Habsburg-Lothringen", opponent: "Wolfeschlegelsteinhausenbergerdorff Sr." };

/** The grids in play and the buttons for the next step, on each screen of the tour. */
function essentials(game: Game, stackMayScroll: boolean): Record<string, Locator[]> {
  const { page, enemy, own } = game;
  const buttons = (...names: string[]) => names.map((name) => game.button(name));
  const form = [own, ...buttons("Shuffle", "Rotate", "Clear", "Ready")];
  const stack = stackMayScroll ? [enemy] : [enemy, own];
  const fire = page.getByRole("button", { name: /^Fire/ });
  return {
    "first visit": form,
    "second player": form,
    refusal: [game.alert, ...buttons("Ready")],
    curtain: buttons("OK"),
    "two players": stack,
    "pop-up": buttons("OK"),
    "two players, end": buttons("Play again"),
    "computer, placement": form,
    computer: [enemy, own, ...buttons("Hint")],
    hint: [enemy, own, ...buttons("Hint")],
    "new game": buttons("Keep playing", "Abandon game"),
    "computer, lost": buttons("Play again"),
    "computer, won": buttons("Play again"),
    "review, summary": [page.getByRole("status"), ...buttons("Next")],
    "review, shot": [enemy, page.getByRole("status"), ...buttons("Next")],
    retry: [enemy, ...buttons("See the answer")],
    "retry, answer": [enemy, ...buttons("Next")],
    lesson: [enemy, ...buttons("See the answer")],
    "ten ships, placement": form,
    "ten ships": [enemy, own, ...buttons("Hint")],
    quick: [enemy, own, ...buttons("Hint")],
    "puzzle, first": [game.grid("Puzzle"), ...buttons("Hint")],
    puzzle: [game.grid("Puzzle"), ...buttons("Hint")],
    "seventh visit": [page.getByRole("button", { name: /^Today's fleet/ }), ...buttons("Ready")],
    anyone: buttons("Ready"),
    share: buttons("Copy"),
    "final count": buttons("Play again"),
    "computer, again": form,
    salvo: [enemy, own, fire, ...buttons("Hint")],
    "salvo, two players": [...stack, fire],
    "salvo, pop-up": buttons("OK"),
    "shared screen": [game.grid("Alice's shots"), game.grid("Bob's shots")],
    "daily, lobby": buttons("Ready"),
    daily: [enemy],
    "daily, result": buttons("Copy"),
    "friend, placement": form,
    invitation: buttons("Copy"),
    invited: form,
    guest: [enemy],
    reply: buttons("Copy"),
    inviter: [enemy, own],
    result: buttons("Copy"),
    "whose reply": buttons("I am Alice"),
    "live, invited": form,
    "live, invitation": buttons("Copy"),
    "live, waiting": [enemy, own],
    live: [enemy, own, ...buttons("Resign")],
    "live, end": buttons("Rematch"),
  };
}

test("in every window, the grids in play and the next step are in view", async ({ game }) => {
  test.slow();
  const unvisited = new Set(Object.keys(essentials(game, false)));
  await tourIn(game, WINDOWS, async (screen, size) => {
    for (const part of essentials(game, size === ON_ITS_SIDE)[screen] ?? []) {
      expect.soft(await hiddenPart(part), `${screen} at ${size.width}px: ${part}`).toBeNull();
    }
    unvisited.delete(screen);
  });
  expect([...unvisited]).toEqual([]);
});

for (const size of [WINDOWS[0], ON_ITS_SIDE]) {
  test(`every screen changes to German and Russian at once, and holds, at ${size.width} x ${size.height}`, async ({ game, page }, info) => {
    test.slow();
    await tourIn(game, [size], async (screen) => {
      // Found by their English names, before those change.
      const parts = await Promise.all((essentials(game, size === ON_ITS_SIDE)[screen] ?? []).map((part) => part.elementHandle()));
      for (const tag of ["de", "ru"]) {
        await speak(page, tag);
        const where = `${screen} in ${tag}`;
        if (process.env.SCREENSHOTS) await page.screenshot({ path: info.outputPath(`${where}.png`) });
        for (const part of parts) expect.soft(part && (await hiddenPart(part)), `${where}: ${await part?.textContent()}`).toBeNull();
        expect.soft(await sidewaysScroll(page), where).toBe(0);
        expect.soft([...(await brokenWords(page)), ...(await cutTexts(page))], where).toEqual([]);
      }
      const latin = (await everyText(page)).filter((text) => /[a-z]{2}|[{}]/.test(text.replace(/Alice|Bob|Safari|Shift|Tab|Home|End|Enter|Esc|Delete|https?:\S+/g, "")));
      expect.soft(latin, `${screen} in ru`).toEqual([]);
      await speak(page, "en");
    });
  });
}

test("in a narrow window, nothing scrolls sideways and no word breaks", async ({ game, page }) => {
  test.slow();
  // The last two are a laptop and a phone at 200% zoom.
  const windows = [{ width: 320, height: 568 }, ON_ITS_SIDE, { width: 683, height: 325 }, { width: 180, height: 325 }];
  await tourIn(game, windows, async (screen, { width }) => {
    expect.soft(await sidewaysScroll(page), `${screen} at ${width}px`).toBe(0);
    expect.soft(await brokenWords(page), `${screen} at ${width}px`).toEqual([]);
  });
});

for (const size of WINDOWS) {
  test.describe(`at ${size.width} x ${size.height}`, () => {
    test.use({ viewport: size });

    test("long names push no grid out of the window", async ({ game, page }) => {
      const games = [
        { ...solo(SOLO_MIDWAY), name: LONG_NAMES.name, hints: "on" },
        { ...againstBob(solo(SOLO_LOST.slice(0, 10))), ...LONG_NAMES },
        { ...againstBob(solo(SOLO_LOST.slice(0, 10))), ...LONG_NAMES, screen: "shared" },
      ];
      for (const saved of games) {
        await game.resume(saved);
        const isStacked = await game.button("OK").isVisible();
        if (isStacked) await game.press("OK");
        await expect(page.getByRole("grid")).toHaveCount(2);
        if (isStacked && size === ON_ITS_SIDE) continue;
        for (const grid of await page.getByRole("grid").all()) expect.soft(await hiddenPart(grid)).toBeNull();
        expect.soft(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(size.height);
        expect.soft((await box(page.getByRole("gridcell").first())).width).toBeGreaterThanOrEqual(24);
      }
    });

    test("the grids never move during a battle", async ({ game, page }) => {
      const places = async () => Promise.all((await page.getByRole("grid").all()).map(box));
      for (const saved of [solo(), { ...salvo(), shots: "", marks: "" }]) {
        await game.resume(saved);
        const first = await places();
        const fireOrHint = saved.turns ? page.getByRole("button", { name: /^Fire/ }) : game.button("Hint");
        const cells = (...cells: string[]) => cells.map((cell) => game.cell(game.enemy, cell));
        for (const control of [...cells("A1", "A1"), fireOrHint, ...cells("F1", "G1", "H1", "I1", "J1", "C5"), fireOrHint]) {
          await game.press(control);
          await game.settled();
          expect(await places(), `${control}`).toEqual(first);
        }
      }

      await game.resume({ ...duel("F1 A1 G1 A2 H1 A3 I1 A4".split(" ")), ...LONG_NAMES });
      const seen: object[] = [];
      for (const cell of ["J1", "A5", "C5"]) {
        for (const control of ["OK", game.cell(game.enemy, cell)]) {
          await game.press(control);
          seen.push(await places());
        }
        await game.press("OK");
      }
      expect(seen).toEqual(seen.map(() => seen[0]));
    });
  });
}

for (const size of [...WINDOWS, { width: 844, height: 390 }, { width: 320, height: 568 }]) {
  test(`the pop-up never covers the cell, and the grids are stacked, at ${size.width} x ${size.height}`, async ({ game, page }) => {
    await page.setViewportSize(size);
    for (const cell of ["A1", "J5", "A6", "J10"]) {
      await game.resume({ ...duel(), name: "W".repeat(40), fleets: ["A:A1-A5;B:B6-E6;S:H3-J3", "A:B2-F2;B:B3-E3;S:B4-D4"] });
      await game.press("OK");
      const [enemy, own] = [await box(game.enemy), await box(game.own)];
      expect(own.y).toBeGreaterThan(enemy.y + enemy.height);
      await game.press(game.cell(game.enemy, cell));
      await expect(game.button("OK")).toBeFocused();
      for (const part of size === LAPTOP ? [game.enemy, game.own] : [game.cell(game.enemy, cell)]) {
        expect(await overlap(game.prompt, part), `${cell}: ${part}`).toBe(false);
      }
      await expect(game.cell(game.enemy, cell)).toHaveCSS("background-color", "rgb(255, 255, 255)");
    }
  });
}
