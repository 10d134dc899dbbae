import { box } from "../support/game.ts";
import { brokenWords, hiddenPart, sidewaysScroll } from "../support/layout.ts";
import { choose, rulesSummary } from "../support/modes.ts";
import { expect, PHONE, test } from "../support/test.ts";

test.use({ viewport: PHONE });

test("a quick game has larger cells, keeps to its grid, and has a score and a review", async ({ game, page }) => {
  await game.open();
  await choose(game, "Against the computer");
  const full = await box(game.cell(game.own, "A1"));
  await choose(game, "Against the computer", "Quick");
  await expect(game.own.getByRole("gridcell")).toHaveCount(36);
  expect((await box(game.cell(game.own, "A1"))).width).toBeGreaterThan(1.5 * full.width);

  await game.placement.fill("B:A4-A7; C:C2-E2; D:E5-F5");
  await game.press("Ready");
  await expect(game.alert).toContainText("A7 is off the grid, which runs from A1 to F6");
  await game.press("Shuffle");
  await game.press("Ready");

  await game.cell(game.enemy, "A1").focus();
  for (const key of ["Control+End", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await expect(game.cell(game.enemy, "F6")).toBeFocused();
  await game.fireAll(await game.hiddenCells());
  await expect(page.getByRole("table", { name: /^High scores.*quick game/ })).toBeVisible();
  await game.press("Review");
  await game.settled();
  await game.press("Next");
  await expect(game.enemy.getByRole("gridcell", { name: "% chance" })).toHaveCount(36);
});

test("only Custom opens the size and the counts, and it refuses a step with what would fit", async ({ game, page }) => {
  await game.open();
  await choose(game, "Against the computer");
  await game.press(rulesSummary(game));
  await expect(game.button("Smaller grid")).toHaveCount(0);
  await game.press(game.radio("Custom"));
  for (let side = 10; side > 6; side--) await game.press("Smaller grid");
  await expect(game.alert).toContainText(/17 cells.* 14 at most.*7\s×\s7/);
  await game.press("Patrol Boat: one more");
  await expect(game.alert).toHaveCount(0);
  await expect(page.getByRole("checkbox", { name: "Ships may not touch" })).toBeDisabled();
  expect([await sidewaysScroll(page), await brokenWords(page)]).toEqual([0, []]);
  await game.press(rulesSummary(game));
  await expect(rulesSummary(game)).toContainText(/6 ships on 7\s×\s7/);

  await game.press("Ready");
  await game.press("Hint");
  await expect(game.enemy.getByRole("gridcell", { name: "% chance" })).toHaveCount(49);
  for (const grid of [game.enemy, game.own]) expect(await hiddenPart(grid)).toBeNull();
  await page.reload();
  await game.fireAll(await game.hiddenCells());
  await expect(page.getByText(/^Score: /)).toBeVisible();
});
