import { readFileSync } from "node:fs";
import { join } from "node:path";
import { cellsOf, waterAround } from "../support/fleets.ts";
import type { Game } from "../support/game.ts";
import { expect, follow, reloadOnceSaved, test } from "../support/modes.ts";
import { solo, SOLO_MIDWAY } from "../support/saves.ts";
import { PROJECT } from "../support/server.ts";

const SAMPLES = readFileSync(join(PROJECT, "tests/cases/daily-fleets.tsv"), "utf8").split("\n");
/** Longer than the page leaves between looks at the date. */
const A_WHILE = "01:00";

test.use({ timezoneId: "Europe/London", locale: "en-GB" });

function fleetOf(day: string): string {
  const sample = SAMPLES.find((line) => line.startsWith(day));
  if (!sample) throw new Error(`no sample for ${day}`);
  return sample.split("\t")[2];
}

const textToShare = (game: Game) => game.page.getByRole("textbox", { name: "Text to share" });
const main = (game: Game) => game.page.getByRole("main");
const figure = (game: Game, name: string) => game.heading(name).locator("+ p");

async function openAt(game: Game, time: string): Promise<void> {
  await game.page.clock.install({ time });
  await follow(game, `${game.url}#daily`);
}

/** Moves the clock of a page that stays open. */
async function passTo(game: Game, time: string): Promise<void> {
  await game.page.clock.setSystemTime(time);
  await game.page.clock.fastForward(A_WHILE);
}

/** Never missing, which can only be done to the right day's fleet. */
async function sink(game: Game, day: string): Promise<void> {
  await game.press("Ready");
  await game.fireAll(cellsOf(fleetOf(day)));
  await expect(game.heading(/^Sunk in 17 shots/)).toBeVisible();
}

test("one attempt, resumed, leads to the result, its text and the review", async ({ game, page }) => {
  const fleet = fleetOf("2026-12-25");
  await page.clock.install({ time: "2026-12-25T12:00Z" });
  await game.open();
  await game.press(game.radio("Daily fleet"));
  await game.press("Ready");
  await game.fireAll(waterAround(fleet).slice(0, 2));
  await expect(page.getByRole("grid")).toHaveCount(1);
  await expect(game.button("Hint")).toHaveCount(0);
  await expect(main(game)).not.toContainText(/\bpar\b/i);
  await reloadOnceSaved(game, "daily", "A1 B1");
  await expect(game.shots).toHaveCount(2);
  await page.goBack();
  await game.press("Ready");
  await expect(game.shots).toHaveCount(2);

  await game.fireAll(cellsOf(fleet));
  await expect(game.heading(/^Sunk in 19 shots/)).toBeFocused();
  await game.settled();
  const par = await figure(game, "Par").innerText();
  expect(Number(par)).toBeGreaterThan(25);
  await expect(figure(game, "Given away")).toHaveText(/^\d+$/);
  await expect(figure(game, "Streak")).toHaveText("1 day");
  const [facts, row, rest, address] = (await textToShare(game).inputValue()).split("\n");
  expect(facts).toMatch(new RegExp(`2026-12-25.*19 shots.*par ${par} \\(−${Number(par) - 19}\\)`));
  expect([row.slice(0, 6), [...row].length, [...rest].length, address]).toEqual(["🟦🟦🟥", 10, 9, `${game.url}#daily`]);
  await expect(game.button("Share")).toHaveCount(0);

  await game.press("Review");
  await expect(main(game)).toContainText("19 shots: 44 expected");
  await expect(game.button("Share")).toBeVisible();
  await game.press("Next");
  await expect(game.heading(/shot 1 of 19/)).toBeVisible();
  await follow(game, address);
  await expect(game.heading(/^Sunk in 19 shots/)).toBeVisible();
  await expect(game.button("Ready")).toHaveCount(0);
});

test("its address opens over a game in progress, and Back offers that again", async ({ game, page }) => {
  await game.resume(solo(SOLO_MIDWAY));
  await page.goto(`${game.url}#daily`);
  await game.press("Ready");
  await game.fire("A1");
  await expect(game.shots).toHaveCount(1);
  await page.goBack();
  await game.press("Carry on with my game");
  await expect(game.shots).toHaveCount(SOLO_MIDWAY.length);
  await page.goto(`${game.url}#daily`);
  await expect(game.shots).toHaveCount(1);
});

test("it plays offline", async ({ device, site }) => {
  const game = await device({ serviceWorkers: "allow" });
  await game.open();
  await game.page.waitForFunction(() => navigator.serviceWorker.controller);
  await site.stop();
  await openAt(game, "2026-12-25T12:00Z");
  await sink(game, "2026-12-25");
});

test("the fleet goes by the local date, at either end of the world", async ({ device }) => {
  // In UTC these are the day before and the day after.
  for (const [timezoneId, time] of [
    ["Pacific/Kiritimati", "2026-12-25T00:30+14:00"],
    ["Pacific/Pago_Pago", "2026-12-25T23:30-11:00"],
  ]) {
    const game = await device({ timezoneId });
    await openAt(game, time);
    await expect(main(game)).toContainText("25 December 2026");
    await sink(game, "2026-12-25");
    await game.page.close();
  }
});

test("a tab left open overnight offers the new day, and the streak grows", async ({ game }) => {
  await openAt(game, "2026-12-30T23:00Z");
  await passTo(game, "2026-12-31T08:00Z");
  await expect(main(game)).toContainText("31 December 2026");
  await sink(game, "2026-12-31");
  await passTo(game, "2027-01-01T08:00Z");
  await game.press("Play today's fleet");
  await sink(game, "2027-01-01");
  await expect(figure(game, "Streak")).toHaveText("2 days");
  await expect(game.page.getByRole("img", { name: /past days.*17, 17$/ })).toBeVisible();
});

test("an attempt begun before midnight counts for the day it began", async ({ game }) => {
  const cells = cellsOf(fleetOf("2026-12-25"));
  await openAt(game, "2026-12-25T23:50Z");
  await game.press("Ready");
  await game.fireAll(cells.slice(0, 2));
  await passTo(game, "2026-12-26T00:10Z");
  await reloadOnceSaved(game, "daily", "J2 J3");
  await expect(game.shots).toHaveCount(2);
  await follow(game, `${game.url}#daily`);
  await game.press(game.page.getByRole("button", { name: /25 December/ }));
  await game.fireAll(cells.slice(2));
  await game.settled();
  await expect(textToShare(game)).toHaveValue(/2026-12-25.*17 shots/);
  await game.press("Play today's fleet");
  await sink(game, "2026-12-26");
});

test("a day of 23 or of 25 hours ends at its own midnight", async ({ game }) => {
  await openAt(game, "2027-03-27T23:30Z");
  for (const [time, date] of [
    ["2027-03-28T00:30Z", "28 March"],
    ["2027-03-28T23:30+01:00", "28 March"],
    ["2027-03-29T00:30+01:00", "29 March"],
    ["2027-10-31T00:30+01:00", "31 October"],
    ["2027-10-31T23:30Z", "31 October"],
  ]) {
    await passTo(game, time);
    await expect(main(game), time).toContainText(date);
  }
  await sink(game, "2027-10-31");
});

test("a clock set back gives no second attempt, and loses no result", async ({ game, page }) => {
  await openAt(game, "2026-12-25T12:00Z");
  await sink(game, "2026-12-25");
  await passTo(game, "2026-12-26T12:00Z");
  await game.press("Play today's fleet");
  await sink(game, "2026-12-26");
  await expect.poll(() => game.stored("battleship.daily")).toContain('"day":"2026-12-26","shots":17');
  for (const [day, streak] of [["25", "1 day"], ["26", "2 days"]]) {
    await page.clock.setSystemTime(`2026-12-${day}T13:00Z`);
    await follow(game, `${game.url}#daily`);
    await expect(main(game)).toContainText(`${day} December`);
    await expect(figure(game, "Streak")).toHaveText(streak);
    await expect(game.button("Ready")).toHaveCount(0);
  }
});
