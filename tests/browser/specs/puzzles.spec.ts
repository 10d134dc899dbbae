import { violations } from "../support/axe.ts";
import { centre, type Game } from "../support/game.ts";
import { brokenWords, hiddenPart, sidewaysScroll } from "../support/layout.ts";
import { expect, LAPTOP, ON_ITS_SIDE, test } from "../support/test.ts";

const cell = (game: Game, name: string) => game.cell(game.grid("Puzzle"), name);
const line = (game: Game) => game.page.locator(".guidance").getByRole("status");

async function expectCells(game: Game, names: string, mark: string): Promise<void> {
  for (const name of names.split(" ")) await expect(cell(game, name)).toHaveAccessibleName(name + mark);
}

test("the first puzzle teaches taps and drags, outlasts a reload, and ends by itself", async ({ game, page }) => {
  await game.open();
  await game.press(game.radio("Puzzles"));
  await game.press("Row 3: 0 of 0 marked");
  await expect(line(game)).toContainText("Tap B4 twice");
  await cell(game, "B4").dblclick();
  await expect(line(game)).toContainText("Drag across A5, B5 and C5");
  const [from, to] = [await centre(cell(game, "A5")), await centre(cell(game, "C5"))];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y + 30, { steps: 2 });
  await page.mouse.up();
  await page.reload();
  await expectCells(game, "A5 B5 C5", ", water");
  await game.press("Undo");
  await expectCells(game, "A5 B5 C5", "");
  for (const name of "A1 C1 E1 C2 C4 F5 B6".split(" ")) await cell(game, name).click({ button: "right" });
  await expect(game.heading(/^Solved/)).toBeFocused();
  await game.press("Next");
  await expect(game.heading("Find the fleet")).toBeFocused();
  await expect(game.grid("Puzzle").getByRole("gridcell")).toHaveCount(36);
});

test("the keyboard does it all, and the daily's time stops while the page is hidden", async ({ game, page }) => {
  await page.clock.install({ time: new Date("2027-01-04T12:00") });
  await page.goto(`${game.url}#puzzle-322111-310312-223012-lA4-wC6-bF6`);
  await cell(game, "A1").focus();
  for (const key of ["s", "ArrowDown", "Space", "Shift+ArrowRight", "ArrowDown", "r"]) await page.keyboard.press(key);
  await expectCells(game, "A1", ", ship");
  await expectCells(game, "A2 B2 A3 F3", ", water");
  await expect(page.locator(".puzzle-grid :is(button, [tabindex]):not([tabindex='-1'])")).toHaveCount(1);

  await game.press("Today's puzzle");
  await expect(page.getByText("6 × 6, easy")).toBeVisible();
  await cell(game, "A1").focus();
  const hide = (hidden: boolean) => page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
  await page.clock.fastForward("05:00");
  await hide(true);
  await page.clock.fastForward("30:00");
  await hide(false);
  await expect(async () => {
    await page.keyboard.press("h");
    await expect(game.heading(/^Solved in [56]:/)).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await expect(page.getByRole("textbox", { name: "Text to share" })).toHaveValue(/^Battleship puzzle .*2027.*\n.*hints\n.*#puzzle-today$/);
});

// The puzzle is Moshe Rubin's, from CSPLib's problem 014 (CC BY 4.0).
test("a newspaper's puzzle is entered or refused, gets hints, and fits every window", async ({ game, page }) => {
  await page.goto(`${game.url}#puzzle-4332221111-2433241100-0502231322-wF1`);
  await expect(game.alert).toContainText("several solutions");
  await game.press("Correct it");
  await game.press(game.radio("whole ship"));
  await game.press(game.cell(game.grid("Given cells"), "J7"));
  expect(await violations(page)).toEqual([]);
  await game.press("Ready");
  await expectCells(game, "J7", ", ship, whole ship, given");
  await expect(page).toHaveURL(/#puzzle-4332221111-2433241100-0502231322-wF1-cJ7$/);
  await game.press("Hint");
  await expect(line(game)).toContainText("Look at row 7");
  await game.press("Hint");
  await expect(line(game)).toContainText("Row 7 has its 1 ship cell, so the rest is water.");
  expect(await violations(page)).toEqual([]);

  await game.open();
  await game.press(game.radio("Puzzles"));
  for (const size of [{ width: 320, height: 650 }, { width: 360, height: 650 }, ON_ITS_SIDE, LAPTOP]) {
    await page.setViewportSize(size);
    for (const part of [game.grid("Puzzle"), game.button("Hint")]) expect(await hiddenPart(part), `${size.width}`).toBeNull();
    expect([await sidewaysScroll(page), await brokenWords(page)]).toEqual([0, []]);
  }
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("offline, after a visit that opened no puzzle, one can be made", async ({ game, page, site }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await site.stop();
    await page.goto("about:blank");
    await page.goto(`${game.url}#puzzle-today`);
    await expect(game.grid("Puzzle")).toBeVisible();
  });
});
