import type { Page } from "@playwright/test";
import { violations } from "../support/axe.ts";
import { cellsOf, OTHER_FIVE, FIVE, alternate, waterAround } from "../support/fleets.ts";
import type { Game } from "../support/game.ts";
import { hiddenPart, sidewaysScroll } from "../support/layout.ts";
import { expect, follow, test } from "../support/modes.ts";
import { salvo, solo, SOLO_MIDWAY, SOLO_SLOPPY, SOLO_WON } from "../support/saves.ts";

test.use({ viewport: { width: 360, height: 650 }, timezoneId: "Europe/London", locale: "en-GB" });

const verdict = (game: Game) => game.page.getByRole("main").getByRole("status");
const ways = (game: Game) => game.page.locator(".hull.through-best");

async function expectAccessible(page: Page): Promise<void> {
  expect(await violations(page)).toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
}

async function expectInView(game: Game): Promise<void> {
  for (const part of [verdict(game), game.enemy, game.button("See the answer")]) expect(await hiddenPart(part)).toBeNull();
}

test("mistakes are set again with the ships hidden, and end on a tally that is remembered", async ({ game, page }) => {
  await game.resume(solo(SOLO_SLOPPY));
  await game.press("Review");
  expect(await hiddenPart(game.button("Retry my mistakes"))).toBeNull();
  await game.press("Retry my mistakes");
  await expect(game.heading(/^Retry: mistake 1 of [2-5]$/)).toBeFocused();
  await expect(game.enemy.getByRole("gridcell", { name: "chance" })).toHaveCount(0);
  await expect(page.locator(".hull:not(.sunk)")).toHaveCount(0);

  // A ship lies on A10, and it is still a poor shot.
  await game.press(game.cell(game.enemy, "A10"));
  await expect(verdict(game)).toContainText(/There is a better shot.*A10: \d+%/);
  await expect(ways(game)).toHaveCount(0);
  await game.press("See the answer");
  await expect(ways(game)).not.toHaveCount(0);
  const best = (await verdict(game).innerText()).match(/The answer is (\w+)/)?.[1] ?? "";
  await expectInView(game);
  await expectAccessible(page);

  await game.press("Try again");
  await expect(ways(game)).toHaveCount(0);
  await game.press(game.cell(game.enemy, best));
  await expect(verdict(game)).toContainText(new RegExp(`the best shot!${best}: \\d+%`));
  await game.press("Next");
  await expect(verdict(game)).toContainText("Find a better cell");
  await page.reload();
  await expect(game.heading(/^Retry: mistake 2 of/)).toBeVisible();
  while (await game.button("Next").isVisible()) await game.press("Next");
  await game.press("Finish");
  await expect(game.heading("Retry my mistakes")).toBeFocused();
  await expect(verdict(game)).toContainText(/0 of \d right at the first try/);
  await expect(page.getByRole("button", { name: /^Lesson: / })).toBeVisible();
  await page.reload();
  await page.goBack();
  await expect(page.getByText(/Your best retry: 0 of \d/)).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(game.heading("Alice wins")).toBeVisible();
});

test("a mistake and a hint each give a reason, with a picture", async ({ game, page }) => {
  await game.resume(solo(SOLO_SLOPPY));
  await game.press("Review");
  await game.settled();
  await game.press("Next mistake");
  await expect(verdict(game)).toContainText(/^Mistake: .*\d+%\. .*\d+%\. .*In shots: \d\.\d given away, luck/);
  await expect(ways(game)).not.toHaveCount(0);
  for (const part of [game.enemy, game.button("Next")]) expect(await hiddenPart(part)).toBeNull();
  await game.resume({ ...solo(), id: "2" });
  await game.press("Hint");
  await expect(page.getByText(/Try [C-H][3-8] \(\d\d%\)\. It (is the widest water|leaves the fewest shots)/)).toBeVisible();
  await expect(ways(game)).toHaveCount(4);
});

test("a lesson works by keyboard and offline, and Back returns to the game", async ({ device, site }) => {
  const game = await device({ serviceWorkers: "allow", viewport: { width: 360, height: 650 } });
  const { page } = game;
  await game.resume(solo(SOLO_MIDWAY));
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.stop();
  await page.reload();
  const saved = await game.stored("battleship.game");
  await game.button("How to play").press("Enter");
  await game.outwaitDouble();
  await game.button("Finish a ship").press("Enter");
  await expect(game.heading("Finish a ship: 1 of 3")).toBeFocused();
  await expectInView(game);
  await game.outwaitDouble();
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(verdict(game)).toContainText("That is not what this lesson asks");
  for (const key of Array(4).fill(["ArrowRight", "ArrowDown"]).flat()) await page.keyboard.press(key);
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(verdict(game)).toContainText(/Yes.*F5: \d+%/);
  await expectAccessible(page);
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(game.heading("Finish a ship: 2 of 3")).toBeVisible();
  await expect(game.enemy.locator(":focus")).toHaveCount(1);
  await page.goBack();
  await expect(game.own).toBeVisible();
  expect(await game.stored("battleship.game")).toBe(saved);
});

test("a salvo's mistake is tried beside the salvo's better shots", async ({ game }) => {
  const { shots, fleets } = salvoWon();
  await game.resume({ ...salvo(), marks: undefined, shots, fleets });
  await game.press("Review");
  await game.press("Retry my mistakes");
  await expect(verdict(game)).toContainText("to the marked cells");
  await game.press(game.enemy.getByRole("gridcell", { name: "marked" }).first());
  await expect(verdict(game)).toContainText("Pick a cell of open water");
});

/** Alice fires along each ship in salvos of five, and the computer only misses. */
function salvoWon(): { shots: string; fleets: string[] } {
  const [targets, water] = [cellsOf(OTHER_FIVE), waterAround(FIVE)];
  const turns = [4, 3, 1].flatMap((reply) => [...targets.splice(0, 5), ...water.splice(0, reply)]);
  return { shots: [...turns, ...targets].join(" "), fleets: [FIVE, OTHER_FIVE] };
}

test("a late daily stays outside the streak, and Past games shows progress", async ({ game, page }) => {
  await page.clock.install({ time: "2026-12-26T12:00Z" });
  await game.resume(solo(SOLO_WON));
  await expect.poll(() => game.stored("battleship.records")).toContain('"habits"');
  await expect(page.getByText("personal best")).toHaveCount(0);
  await game.resume({ ...solo(alternate(cellsOf(OTHER_FIVE), waterAround(FIVE))), id: "2" });
  await expect(page.getByText("A personal best: the fewest shots yet!")).toBeVisible();

  await follow(game, `${game.url}#daily`);
  await game.press(page.getByText("Earlier days"));
  await expectAccessible(page);
  await game.press("Play the fleet of 25 December 2026");
  await expect(page.getByRole("main")).toContainText(/25 December 2026.*late/);
  await expect.poll(() => game.stored("battleship.daily")).toContain('"fleets"');
  await page.reload();
  await game.fireAll(cellsOf((await game.stored("battleship.daily")) ?? ""));
  await game.settled();
  await expect(game.heading("Streak").locator("+ p")).toHaveText("0 days");
  await expect(page.getByRole("textbox", { name: "Text to share" })).toHaveValue(/late/);

  await game.press("Past games");
  const panel = game.panel("Past games");
  await expect(panel.getByRole("listitem").first()).toContainText(/Daily fleet, sunk in 17 shots.*25 December 2026.*Played late/);
  await expect(panel.getByRole("img", { name: /^Aim over time, oldest first: [\w ]+, [\w ]+, [\w ]+$/ })).toContainText(/Cadet.*Captain.*Admiral.*26\/12\/2026/);
  await expect(panel.getByText(/^Next rank: /)).toBeVisible();
  await expect(game.heading("Quickest win").locator("+ p")).toHaveText("17 shots");
  const map = game.grid("Where the Admiral thinks you hide");
  await expect(map.getByRole("gridcell", { name: "% chance" })).toHaveCount(100);
  await expectAccessible(page);
  await game.press("Forget my habits");
  await game.press("Yes, forget them");
  await expect(map).toHaveCount(0);
});
