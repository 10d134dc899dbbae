import { box } from "../support/game.ts";
import { duel, DUEL_WON, longestGame, solo, SOLO_WON } from "../support/saves.ts";
import { expect, test } from "../support/test.ts";

test("hints show the odds and the best shot until they are turned off", async ({ game, page }) => {
  await game.resume(solo(["J1", "J2", "I1", "J4"]));
  await game.button("Hint").click();
  await expect(page.getByText(/hints? .*no high score/i)).toBeVisible();
  await expect(game.enemy.getByRole("gridcell", { name: "best shot" })).toHaveAccessibleName(/^[FGH]1, 100% chance, best shot$/);
  await expect(game.enemy.getByRole("gridcell", { name: "% chance" })).toHaveCount(98);
  await expect(game.cell(game.enemy, "H1")).toHaveText("100");
  await expect(page.getByRole("status").filter({ hasText: "a sure hit" })).toBeVisible();
  await expect(page.getByText("% chance")).toBeVisible();
  await game.fire("H1");
  await expect(game.enemy.getByRole("gridcell", { name: "best shot" })).toHaveAccessibleName(/^[FG]1, 100% chance/);
  await page.reload();
  await expect(game.button("Hint")).toHaveAttribute("aria-pressed", "true");
  await expect(game.enemy.getByRole("gridcell", { name: "% chance" })).toHaveCount(97);
  await game.button("Hint").click();
  await expect(game.enemy.getByRole("gridcell", { name: "% chance" })).toHaveCount(0);
});

test("a hinted win is counted but sets no high score, even after a reload", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON.slice(0, -1)));
  await game.button("Hint").click();
  await game.button("Hint").click();
  await expect.poll(() => game.stored("battleship.game")).toContain('"hints":"used"');
  await page.reload();
  await game.fire("A10");
  await expect(page.getByText("Hints were used")).toBeVisible();
  await expect(page.getByText("Wins: 1")).toBeVisible();
  await expect(game.scores).toHaveCount(0);
  await game.press("Past games");
  await expect(game.panel("Past games").getByRole("listitem")).toContainText(/With hints.*\d+ shots? given away/);
  await expect(page.getByRole("img", { name: /^Aim over time/ })).toHaveCount(0);
});

test("a review steps by button, arrow key and chart, for either side", async ({ game, page }) => {
  const verdict = page.getByRole("status");
  await game.resume(solo(SOLO_WON));
  await game.button("Review").click();
  await expect(game.heading("Review")).toBeFocused();
  await game.settled();
  await expect(verdict).toContainText("You won in 19 shots");
  await expect(verdict).toContainText(/you gave away \d+ shots?, and the \w+ \d+\. You were luckier, by \d+ shots\./);
  await expect(verdict).toContainText(/19 shots: 44 expected, \d+ given away, \d+ saved by good luck\./);
  await expect(page.locator(".figure")).toHaveText([/^Par \d+$/]);
  await expect(page.getByText("Finish 2 more games without hints to get a rank.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Turning points" }).getByRole("button")).toHaveText(Array(3).fill(/Luck: from \d+% to \d+%$/));

  await page.keyboard.press("ArrowRight");
  await expect(game.heading("Review: shot 1 of 19")).toBeFocused();
  await expect(game.cell(game.enemy, "A1")).toHaveAccessibleName("A1, 8% chance");
  await page.keyboard.press("ArrowRight");
  await expect(verdict).toContainText("G1 was a hit");
  await game.button("Next").click();
  await expect(verdict).toContainText(/B4 was a miss.*B4: \d+%.*In shots: \d\.\d given away, luck −/);
  await expect(game.cell(game.enemy, "G1")).toHaveAccessibleName("G1, Aircraft Carrier, hit");
  await expect(game.cell(game.enemy, "A2")).not.toHaveAccessibleName(/Battleship/);
  await page.getByRole("checkbox", { name: "Show ships" }).check();
  await expect(game.cell(game.enemy, "A2")).toHaveAccessibleName(/^A2, Battleship, \d+% chance/);
  await game.button("Next").click();
  await game.button("Back").click();
  await expect(game.heading("Review: shot 3 of 19")).toBeVisible();

  const chart = await box(page.getByRole("img", { name: "Your chance to win" }));
  await page.mouse.click(chart.x + (chart.width * 19) / 37, chart.y + 20);
  await expect(game.heading("Review: shot 10 of 19")).toBeVisible();
  await page.getByText("The chart as a table").click();
  await expect(page.getByRole("table").locator("tbody tr")).toHaveCount(19);

  await game.press(game.radio("The computer"));
  await game.button("Next").click();
  await expect(game.heading("Review: shot 1 of 18")).toBeVisible();
  await expect(verdict).toContainText("I10 was a hit");
  await game.button("Next").click();
  await expect(verdict).toContainText("J10 sunk the Destroyer");
  await expect(game.own).toBeVisible();
  await expect(game.enemy).toHaveCount(0);
  await game.button("Close review").click();
  await expect(game.heading("Alice wins")).toBeFocused();
});

test("a 100-shot game is reviewed to its end, with its impossible shots", async ({ game, page }) => {
  await game.resume(longestGame());
  await game.button("Review").click();
  await game.settled();
  await game.button("Next").click();
  await page.getByRole("slider").fill("20");
  await expect(page.getByRole("status")).toContainText(/Mistake.*No ship that is left has room on/);
  await page.getByRole("slider").press("End");
  await expect(game.heading("Review: the final board")).toBeVisible();
  await expect(game.button("Next mistake")).toBeDisabled();
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("status")).toContainText("J10 sunk the Destroyer");
});

test("a review's keys work after Settings has been opened and closed", async ({ game, page }) => {
  await game.resume(solo(SOLO_WON));
  await game.press("Review");
  for (const [shot, close] of [() => game.press("Close"), () => page.keyboard.press("Escape")].entries()) {
    await game.press("Settings");
    await expect(game.panel("Settings")).toBeVisible();
    await page.keyboard.press("ArrowRight");
    await close();
    await expect(game.panel("Settings")).toHaveCount(0);
    await page.keyboard.press("ArrowRight");
    await expect(game.heading(`Review: shot ${shot + 1} of 19`)).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await expect(game.heading("Alice wins")).toBeFocused();
});

test("past games can be reviewed later, and deleted without touching the rest", async ({ game, page }) => {
  await game.resume(duel(DUEL_WON));
  await game.resume({ ...solo(SOLO_WON), id: "2" });
  await game.button("Play again").click();
  await game.press("Past games");
  await expect(page.getByRole("img", { name: /^Aim over time, oldest first: [\w ]+, [\w ]+$/ })).toBeVisible();
  await page.getByRole("combobox").selectOption("Bob");
  await expect(page.getByRole("img", { name: /oldest first: [\w ]+$/ })).toBeVisible();
  await expect(game.panel("Past games").getByRole("listitem")).toHaveText([/^Bob lost to Alice.*\d:\d\d/]);
  await game.press(page.getByRole("button", { name: /^Review: Bob/ }));
  await expect(game.heading("Review")).toBeFocused();
  await expect(page.getByRole("status")).toContainText("Alice won in 12 shots");
  await game.press("Close review");

  await game.press("Delete past games");
  await game.press("Yes, delete them all");
  await page.reload();
  await expect(page.getByText("No finished games yet")).toBeVisible();
  await game.button("Close").click();
  await expect(page.getByText("remembers 1 game")).toBeVisible();
  await game.button("High scores").click();
  await expect(game.scores).toHaveCount(1);
});

test("a review opened during a two-player game closes onto the curtain", async ({ game, page }) => {
  await game.resume(duel(DUEL_WON));
  await game.resume({ ...duel(), id: "2" });
  await game.button("OK").click();
  await game.press("Past games");
  await page.getByRole("button", { name: "Review: Alice beat Bob" }).click();
  await game.press(game.radio("Bob"));
  await page.keyboard.press("ArrowRight");
  await expect(game.heading("Review: shot 1 of 11")).toBeVisible();
  await page.keyboard.press("Escape");
  await game.expectCurtain("Alice");
});
